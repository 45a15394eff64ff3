//! VAPID (RFC 8292): the key that identifies this server to push services.

use std::time::{Duration, Instant};

use anyhow::anyhow;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::{TimeDelta, Utc};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::json;
use sqlx::PgPool;
use url::Url;

use crate::repo::operations::secrets;
use crate::util::ExpiringCache;

const TOKEN_LIFETIME: TimeDelta = TimeDelta::hours(12);
/// How long a token is cached and reused. Apple's push service asks servers to make no more than
/// one new token an hour.
const TOKEN_REUSED_FOR: Duration = Duration::from_secs(6 * 60 * 60);
const PUSH_SERVICES_REMEMBERED: usize = 256;

pub struct Vapid {
    key: EncodingKey,
    public_key: String,
    /// The token's `sub` claim: a URL at which a push service can contact whoever runs this server.
    contact: String,
    tokens: ExpiringCache<String, String>,
}

impl Vapid {
    /// Loads the VAPID key from the database, storing a new key if there is none. All instances
    /// must keep using the same key, because a push subscription works only with the key that it
    /// was created for.
    pub(in crate::service) async fn load(pool: &PgPool, host: &str) -> anyhow::Result<Self> {
        let (random, unusable) = (SystemRandom::new(), || anyhow!("the VAPID key cannot be used"));
        let proposal = EcdsaKeyPair::generate_pkcs8(&ES256, &random).map_err(|_| unusable())?;
        let key = secrets::get_or_insert(pool, "vapid_key", proposal.as_ref()).await?;
        let pair = EcdsaKeyPair::from_pkcs8(&ES256, &key, &random).map_err(|_| unusable())?;
        Ok(Self {
            key: EncodingKey::from_ec_der(&key),
            public_key: URL_SAFE_NO_PAD.encode(pair.public_key()),
            contact: format!("https://{host}"),
            tokens: ExpiringCache::new(PUSH_SERVICES_REMEMBERED, TOKEN_REUSED_FOR),
        })
    }

    pub fn public_key(&self) -> &str {
        &self.public_key
    }

    /// The `Authorization` header for a push to this endpoint.
    pub fn authorization(&self, endpoint: &Url) -> jsonwebtoken::errors::Result<String> {
        let audience = endpoint.origin().ascii_serialization();
        let token = match self.tokens.get(&audience) {
            Some(token) => token,
            None => {
                let expiry = (Utc::now() + TOKEN_LIFETIME).timestamp();
                let claims = json!({ "aud": audience, "exp": expiry, "sub": self.contact });
                let token =
                    jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &self.key)?;
                self.tokens.insert(&audience, Instant::now(), token.clone());
                token
            }
        };
        Ok(format!("vapid t={token},k={}", self.public_key))
    }
}
