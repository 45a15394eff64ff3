//! A user's side of OAuth: answering an app, and seeing and revoking what they have granted.

use std::sync::Arc;

use chrono::TimeDelta;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::authorization::{AuthorizationRequest, UserCode};
use super::oauth_error::OAuthCode;
use super::{App, ClientId};
pub use crate::repo::accounts::credentials::Scopes;
use crate::repo::accounts::users;
use crate::repo::apps::authorization_codes::{self, Approval};
use crate::repo::apps::device_codes::{self, Known};
pub use crate::repo::apps::grants::Grant;
use crate::repo::apps::{self, grants};
use crate::service::accounts::credentials::{Caller, Credentials};
use crate::service::accounts::user_lock::{lock_caller, lock_user};
use crate::service::operations::server::Server;
use crate::service::{Error, Page, PageRequest, Result, secret};

pub(in crate::service) const CODE_LIFETIME: TimeDelta = TimeDelta::minutes(10);
const MAX_CODES: i64 = 50;
const MAX_GRANTS: usize = 100;
/// The most users who may grant access to one confidential app. Other apps have no limit, because only a
/// confidential app can open a stream, which subscribes to every one of its users.
pub(in crate::service) const MAX_USERS: usize = 10_000;
const NO_SUCH_CODE: Error = Error::NotFound("code. It may have expired, or been answered");

pub struct Grants {
    pool: PgPool,
    credentials: Arc<Credentials>,
    server: Arc<Server>,
}

impl Grants {
    pub(in crate::service) fn new(
        pool: &PgPool,
        credentials: &Arc<Credentials>,
        server: &Arc<Server>,
    ) -> Self {
        Self { pool: pool.clone(), credentials: credentials.clone(), server: server.clone() }
    }

    /// Approves or denies a code flow request, and returns the URL to redirect the user to.
    pub async fn answer_request(
        &self,
        caller: Caller,
        ClientId(app): ClientId,
        request: &AuthorizationRequest,
        approve: bool,
    ) -> Result<String> {
        let unknown = || Error::expected("client_id", "the id of an app");
        let app = apps::get(&self.pool, app).await?.ok_or_else(unknown)?;
        let way_back = request.way_back(&app, &self.server.public_url)?;
        let declined = OAuthCode::AccessDenied.because("The user said no.");
        let (scopes, challenge) = match request.terms() {
            Ok(terms) if approve => terms,
            other => return Ok(way_back.with_error(other.err().unwrap_or(declined))),
        };
        let (user, redirect_uri) = (caller.user(), request.redirect_uri.clone());
        let approval =
            Approval { app: app.id, user, scopes, redirect_uri, challenge: challenge.into() };
        let code = secret::generate("");

        let mut db = self.pool.begin().await?;
        lock_caller(&mut db, caller).await?;
        lock_to_grant(&mut db, user, &app).await?;
        let hash = secret::hash(&code);
        authorization_codes::create(&mut *db, hash, &approval, CODE_LIFETIME, MAX_CODES - 1)
            .await?;
        db.commit().await?;
        Ok(way_back.with_code(&code))
    }

    /// The app and scopes of a device flow request that has not been answered or expired.
    pub async fn device_request(&self, code: &UserCode) -> Result<(App, Scopes)> {
        let found = device_codes::get(&self.pool, Known::ToUser(code.hash())).await?;
        let found = found.filter(|it| !it.expired && it.answer.is_none()).ok_or(NO_SUCH_CODE)?;
        Ok((apps::get(&self.pool, found.app).await?.ok_or(NO_SUCH_CODE)?, found.scopes))
    }

    /// Approves or denies a device flow request. Repeating the same answer succeeds and changes
    /// nothing.
    pub async fn answer_device(
        &self,
        caller: Caller,
        code: &UserCode,
        approve: bool,
    ) -> Result<()> {
        let found = device_codes::get(&self.pool, Known::ToUser(code.hash())).await?;
        let found = found.filter(|it| !it.expired).ok_or(NO_SUCH_CODE)?;
        let app = apps::get(&self.pool, found.app).await?.ok_or(NO_SUCH_CODE)?;
        let mut db = self.pool.begin().await?;
        if approve {
            lock_caller(&mut db, caller).await?;
            lock_to_grant(&mut db, caller.user(), &app).await?;
        }
        if !device_codes::answer(&mut *db, code.hash(), caller.user(), approve).await? {
            return Err(NO_SUCH_CODE);
        }
        Ok(db.commit().await?)
    }

    pub async fn list(
        &self,
        caller: Caller,
        request: PageRequest<Uuid>,
    ) -> Result<Page<(App, Grant), Uuid>> {
        let mut grants = grants::of_user(&self.pool, caller.user()).await?;
        let ids: Vec<_> = grants.iter().map(|grant| grant.app).collect();
        let with_grant = |app: App| {
            let place = grants.iter().position(|grant| grant.app == app.id)?;
            Some((app, grants.swap_remove(place)))
        };
        let apps = apps::get_all(&self.pool, &ids).await?;
        Ok(request
            .newest_first(apps.into_iter().filter_map(with_grant).collect(), |(app, _)| app.id))
    }

    /// Revokes the caller's grant to an app, including any code that the app has yet to exchange for a token.
    pub async fn revoke(&self, caller: Caller, ClientId(app): ClientId) -> Result<()> {
        let (user, mut db) = (caller.user(), self.pool.begin().await?);
        users::lock(&mut db, user).await?;
        let had_codes = grants::delete_codes(&mut *db, user, Some(app)).await?;
        let ended = grants::delete_tokens(&mut *db, user, app, 0).await?;
        if ended.is_empty() && !had_codes {
            return Err(Error::NotFound("grant"));
        }
        db.commit().await?;
        self.credentials.note_ended(&ended);
        Ok(())
    }
}

/// Locks the user and the app for the transaction. Refuses a new grant if the user has reached the limit on
/// apps, or the app has reached the limit on users.
pub(in crate::service) async fn lock_to_grant(
    db: &mut PgConnection,
    user: Uuid,
    app: &App,
) -> Result<()> {
    lock_user(db, user).await?;
    if !apps::hold(db, app.id).await? {
        return Err(Error::NotFound("app"));
    }
    let granted = grants::of_user(&mut *db, user).await?;
    if granted.iter().any(|grant| grant.app == app.id) {
        return Ok(());
    }
    if granted.len() >= MAX_GRANTS {
        return Err(Error::limit(
            ("grants", MAX_GRANTS),
            "You have granted 100 apps. Revoke one first.",
        ));
    }
    let is_full = app.secret_hash.is_some()
        && grants::users_of(db, app.id, MAX_USERS as i64).await?.len() >= MAX_USERS;
    if is_full {
        Err(Error::limit(
            ("app_users", MAX_USERS),
            "This app has 10,000 users, and can have no more.",
        ))
    } else {
        Ok(())
    }
}
