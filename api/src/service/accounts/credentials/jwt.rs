//! Access and refresh tokens.

use chrono::{TimeDelta, Utc};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::repo::accounts::credentials::CredentialKey;
use crate::service::{Error, Result};

/// A signing key. RFC 7518 requires an HS256 key to be at least as long as the hash's output, which
/// is 32 bytes.
pub struct SecretKey(Vec<u8>);

impl SecretKey {
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        (bytes.len() >= 32).then_some(Self(bytes))
    }

    pub(in crate::service) fn into_bytes(self) -> Vec<u8> {
        self.0
    }
}

/// A token's kind. The kind is one of the signed claims, so that an access token cannot be used as a refresh
/// token, or the reverse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TokenKind {
    Access,
    Refresh,
}

impl TokenKind {
    pub const fn lifetime(self) -> TimeDelta {
        match self {
            Self::Access => TimeDelta::hours(1),
            Self::Refresh => TimeDelta::days(90),
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Claims {
    kind: TokenKind,
    sub: Uuid,
    sid: Uuid,
    /// How many times the session had been refreshed when this token was issued.
    generation: i32,
    iat: i64,
    exp: i64,
}

const TOKENS_REMEMBERED: usize = 4096;

pub struct Signer {
    encoding: EncodingKey,
    decoding: DecodingKey,
    validation: Validation,
    /// Caches verified tokens, because a client sends the same token many times, and each
    /// verification costs about a twentieth as much as handling a move.
    verified: Cache<String, Claims>,
}

impl Signer {
    pub fn new(key: &[u8]) -> jsonwebtoken::errors::Result<Self> {
        crate::service::accounts::jwt_provider::install();
        let mut validation = Validation::new(Algorithm::HS256);
        validation.leeway = 0;
        let (encoding, decoding) = (EncodingKey::from_secret(key)?, DecodingKey::from_secret(key)?);
        Ok(Self { encoding, decoding, validation, verified: Cache::new(TOKENS_REMEMBERED) })
    }

    pub fn sign(&self, kind: TokenKind, session: CredentialKey, generation: i32) -> Result<String> {
        let now = Utc::now();
        let (iat, exp) = (now.timestamp(), (now + kind.lifetime()).timestamp());
        let claims = Claims { kind, sub: session.user, sid: session.id, generation, iat, exp };
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.encoding)
            .map_err(Error::internal)
    }

    /// The token's session and generation. This does not check whether the session has ended.
    pub fn verify(&self, kind: TokenKind, token: &str) -> Result<(CredentialKey, i32)> {
        match self.claims_of(token) {
            Ok(claims) if claims.kind == kind => {
                Ok((CredentialKey { user: claims.sub, id: claims.sid }, claims.generation))
            }
            Ok(_) => Err(Error::WrongKindOfToken),
            Err(error) if *error.kind() == ErrorKind::ExpiredSignature => Err(Error::TokenExpired),
            _ => Err(Error::Unauthenticated),
        }
    }

    fn claims_of(&self, token: &str) -> jsonwebtoken::errors::Result<Claims> {
        let is_live = |claims: &Claims| Utc::now().timestamp() < claims.exp;
        if let Some(claims) = self.verified.get(token).filter(is_live) {
            return Ok(claims);
        }
        let claims = jsonwebtoken::decode(token, &self.decoding, &self.validation)?.claims;
        self.verified.insert(token.to_owned(), claims);
        Ok(claims)
    }
}
