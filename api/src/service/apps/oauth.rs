//! An app's side of OAuth: client authentication, and issuing and revoking tokens.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::TimeDelta;
use sevens_domain::text::FromText;
use sqlx::{PgConnection, PgPool, Postgres, Transaction};
use uuid::Uuid;

use super::authorization::{UserCode, read_scopes};
use super::grants::{CODE_LIFETIME, lock_to_grant};
use super::oauth_error::OAuthCode::*;
use super::oauth_error::OAuthError;
use super::{App, ClientId, TOKEN_PREFIX};
use crate::repo::accounts::credentials::{self, CredentialKey, Scopes};
use crate::repo::accounts::tokens::{self, NewToken};
use crate::repo::apps::device_codes::{self, Known, NewDeviceCode};
use crate::repo::apps::{self, authorization_codes, grants};
use crate::service::accounts::credentials::{Credentials, PersonalToken, Scope};
use crate::service::{Error, Result, secret};

pub const TOKEN_LIFETIME: TimeDelta = TimeDelta::days(365);
/// The most tokens that a user may have for one app, which allows for signing in on several
/// devices. Past this limit, the user's oldest token for the app is revoked.
const TOKENS_PER_GRANT: i64 = 10;
const OWN_TOKENS: i64 = 20;
pub const POLL_SECONDS: i32 = 5;
/// How early a device flow poll may arrive without counting as too soon. Network jitter can bring
/// polls that were sent at the right interval a little closer together.
const POLL_SLACK: TimeDelta = TimeDelta::seconds(1);

const UNKNOWN_CLIENT: OAuthError = InvalidClient
    .because("The client_id or the client_secret is wrong. A confidential app must send its secret, and any other none.");
const UNKNOWN_CODE: OAuthError = InvalidGrant.because("This app has no such code.");
const USED_CODE: OAuthError = InvalidGrant.because("The code has been used.");

pub struct OAuth {
    pool: PgPool,
    credentials: Arc<Credentials>,
}

/// An authenticated app. A confidential app has sent its secret; a public app has only sent its id.
pub struct Client(App);

pub struct IssuedToken {
    pub text: String,
    /// The token's scopes. `None` for an app's own token.
    pub scopes: Option<Scopes>,
}

pub struct DeviceAuthorization {
    pub device_code: String,
    pub user_code: UserCode,
    pub lifetime: TimeDelta,
}

pub struct CodeExchange<'a> {
    pub code: &'a str,
    pub verifier: &'a str,
    pub redirect_uri: Option<&'a str>,
    pub scope: Option<&'a str>,
}

impl OAuth {
    pub(in crate::service) fn new(pool: &PgPool, credentials: &Arc<Credentials>) -> Self {
        Self { pool: pool.clone(), credentials: credentials.clone() }
    }

    pub async fn authenticate(&self, id: &str, secret: Option<&str>) -> Result<Client> {
        let ClientId(id) = ClientId::from_text(id).ok_or(UNKNOWN_CLIENT)?;
        let app = apps::get(&self.pool, id).await?;
        Ok(Client(
            app.filter(|app| app.secret_hash == secret.map(secret::hash)).ok_or(UNKNOWN_CLIENT)?,
        ))
    }

    pub async fn exchange_code(
        &self,
        Client(app): &Client,
        exchange: CodeExchange<'_>,
    ) -> Result<IssuedToken> {
        let hash = secret::hash(exchange.code);
        let found = authorization_codes::get(&self.pool, app.id, hash).await?;
        let approval = found.ok_or(UNKNOWN_CODE)?.approval;
        // Check the PKCE verifier and the redirect URI before checking whether the code has been used.
        // Reusing a code revokes its token, and someone who has only seen the code must not be able to cause
        // that.
        let is_verifier = (43..=128).contains(&exchange.verifier.len())
            && URL_SAFE_NO_PAD.encode(secret::hash(exchange.verifier)) == approval.challenge;
        if !is_verifier {
            return Err(InvalidGrant
                .because("The code_verifier does not match the code_challenge.")
                .into());
        }
        let asked_uri =
            approval.redirect_uri.as_ref().or(exchange.redirect_uri.and(app.redirect_uris.first()));
        if exchange.redirect_uri != asked_uri.map(String::as_str) {
            return Err(InvalidGrant
                .because(
                    "The redirect_uri is missing, or is not that of the authorization request.",
                )
                .into());
        }
        require_within(exchange.scope, approval.scopes)?;

        let mut db = self.begin_grant(approval.user, app).await?;
        let code = authorization_codes::get(&mut *db, app.id, hash).await?.ok_or(UNKNOWN_CODE)?;
        if let Some(id) = code.token {
            let key = CredentialKey { user: approval.user, id };
            credentials::delete(&mut *db, key).await?;
            db.commit().await?;
            self.credentials.note_ended(&[key]);
            return Err(USED_CODE.into());
        }
        if code.expired {
            return Err(InvalidGrant.because("The code has expired.").into());
        }
        let token = create_token(&mut db, approval.user, app, approval.scopes).await?;
        authorization_codes::mark_used(&mut *db, hash, token.key.id).await?;
        self.finish_grant(db, app, &token, approval.scopes).await
    }

    pub async fn authorize_device(
        &self,
        Client(app): &Client,
        scope: Option<&str>,
    ) -> Result<DeviceAuthorization> {
        // Refuse the device flow to the built-in app of the API reference page, which is the only
        // app with no owner. Otherwise anyone could use that app to send people a device code that
        // appears to come from the server itself.
        if app.owner.is_none() {
            return Err(UnauthorizedClient
                .because("The API reference has only the code flow.")
                .into());
        }
        let (device_code, user_code, lifetime) =
            (secret::generate(""), UserCode::random(), CODE_LIFETIME);
        let new = NewDeviceCode {
            code_hash: secret::hash(&device_code),
            user_code_hash: user_code.hash(),
            app: app.id,
            scopes: read_scopes(scope)?,
            lifetime,
            interval_seconds: POLL_SECONDS,
        };
        device_codes::create(&self.pool, new).await?;
        Ok(DeviceAuthorization { device_code, user_code, lifetime })
    }

    pub async fn poll_device(
        &self,
        Client(app): &Client,
        device_code: &str,
        scope: Option<&str>,
    ) -> Result<IssuedToken> {
        let hash = secret::hash(device_code);
        let found = device_codes::get(&self.pool, Known::ToApp(hash)).await?;
        let code = found.filter(|code| code.app == app.id).ok_or(UNKNOWN_CODE)?;
        require_within(scope, code.scopes)?;
        let user = match code.answer {
            _ if code.used => Err(USED_CODE),
            _ if code.expired => {
                Err(ExpiredToken.because("The code has expired. Ask for another."))
            }
            Some((user, true)) => Ok(user),
            Some((_, false)) => Err(AccessDenied.because("The user said no.")),
            None if device_codes::poll(&self.pool, hash, POLL_SLACK, POLL_SECONDS).await? => {
                Err(SlowDown.because("From now on, wait 5 seconds longer between polls."))
            }
            None => Err(AuthorizationPending.because("The user has not answered yet.")),
        }?;
        let mut db = self.begin_grant(user, app).await?;
        if !device_codes::mark_used(&mut *db, hash).await? {
            return Err(USED_CODE.into());
        }
        let token = create_token(&mut db, user, app, code.scopes).await?;
        self.finish_grant(db, app, &token, code.scopes).await
    }

    pub async fn issue_own_token(
        &self,
        Client(app): &Client,
        scope: Option<&str>,
    ) -> Result<IssuedToken> {
        if app.secret_hash.is_none() {
            return Err(UnauthorizedClient
                .because("Only a confidential app has a token of its own.")
                .into());
        }
        require_within(scope, [Scope::Read].into_iter().collect())?;
        let text = secret::generate(TOKEN_PREFIX);
        let added =
            apps::add_token(&self.pool, app, secret::hash(&text), TOKEN_LIFETIME, OWN_TOKENS - 1);
        if added.await? {
            Ok(IssuedToken { text, scopes: None })
        } else {
            Err(UNKNOWN_CLIENT.into())
        }
    }

    /// Revokes one of the app's tokens. If the token is another app's or does not exist, this
    /// succeeds without effect, so that an app cannot use it to test whether other people's tokens
    /// are valid.
    pub async fn revoke(&self, Client(app): &Client, token: &str) -> Result<()> {
        let Some(token) = PersonalToken::parse(token) else {
            return Ok(apps::delete_token(&self.pool, app.id, secret::hash(token)).await?);
        };
        if grants::delete_token(&self.pool, token.key, token.secret_hash(), app.id).await? {
            self.credentials.note_ended(&[token.key]);
        }
        Ok(())
    }

    async fn begin_grant(&self, user: Uuid, app: &App) -> Result<Transaction<'static, Postgres>> {
        let mut db = self.pool.begin().await?;
        match lock_to_grant(&mut db, user, app).await {
            Err(Error::Unauthenticated | Error::NotFound(_)) => Err(UNKNOWN_CODE.into()),
            Err(Error::LimitReached { .. }) => Err(InvalidGrant
                .because("The user has too many apps, or the app too many users.")
                .into()),
            other => other.map(|()| db),
        }
    }

    async fn finish_grant(
        &self,
        mut db: Transaction<'_, Postgres>,
        app: &App,
        token: &PersonalToken,
        scopes: Scopes,
    ) -> Result<IssuedToken> {
        let ended =
            grants::delete_tokens(&mut *db, token.key.user, app.id, TOKENS_PER_GRANT).await?;
        db.commit().await?;
        self.credentials.note_ended(&ended);
        Ok(IssuedToken { text: token.to_string(), scopes: Some(scopes) })
    }
}

async fn create_token(
    db: &mut PgConnection,
    user: Uuid,
    app: &App,
    scopes: Scopes,
) -> Result<PersonalToken> {
    let key = CredentialKey { user, id: Uuid::now_v7() };
    let token = PersonalToken::generate(key);
    let (secret_hash, lifetime) = (token.secret_hash(), Some(TOKEN_LIFETIME));
    tokens::create(
        db,
        NewToken { key, name: &app.name, scopes, secret_hash, lifetime, app: Some(app.id) },
    )
    .await?;
    Ok(token)
}

/// Refuses a token request whose `scope` is wider than the grant.
fn require_within(scope: Option<&str>, granted: Scopes) -> Result<()> {
    let asked = read_scopes(scope.or(Some("")))?;
    let is_wider =
        Scope::ALL.iter().any(|&scope| asked.contains(scope) && !granted.contains(scope));
    if is_wider {
        Err(InvalidScope.because("That is more than was granted.").into())
    } else {
        Ok(())
    }
}
