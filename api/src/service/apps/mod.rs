//! Lets users create and manage their own OAuth apps.

pub mod authorization;
pub mod grants;
pub mod oauth;
pub mod oauth_error;
pub mod redirect_uri;
pub mod stream;

use std::sync::Arc;

use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use sqlx::PgPool;
use uuid::Uuid;

use super::accounts::credentials::{Caller, Credentials};
use super::accounts::user_lock::{lock_caller, lock_registered};
use super::names::FreeText;
use super::{Error, Page, PageRequest, Result, secret};
pub use crate::repo::apps::App;
use crate::repo::apps::{self, NewApp};

const MAX_APPS: usize = 10;
const SECRET_PREFIX: &str = "sevens.secret.";
/// The prefix of an app's own token. It cannot be confused with a personal token, which never contains a dot.
pub const TOKEN_PREFIX: &str = "sevens.app.";
const NO_SUCH_APP: Error = Error::NotFound("app");

pub type AppName = FreeText<80>;

#[derive(Clone, Copy)]
pub struct ClientId(pub Uuid);

impl FromText for ClientId {
    const EXPECTED: &str = "an app's `client_id`";

    fn from_text(text: &str) -> Option<Self> {
        text.trim().parse().ok().map(Self)
    }
}

parsed_from_text!(ClientId);

/// An app that is calling with its own token.
#[derive(Clone, Copy)]
pub struct AppCaller {
    pub id: Uuid,
    pub owner: Uuid,
    pub(super) token_hash: [u8; 32],
}

pub struct Apps {
    pool: PgPool,
    credentials: Arc<Credentials>,
}

impl Apps {
    pub(super) fn new(pool: &PgPool, credentials: &Arc<Credentials>) -> Self {
        Self { pool: pool.clone(), credentials: credentials.clone() }
    }

    /// Creates an app. Returns the app, and its secret if it is a confidential app.
    pub async fn create(
        &self,
        caller: Caller,
        name: &AppName,
        redirect_uris: &[String],
        confidential: bool,
    ) -> Result<(App, Option<String>)> {
        let (id, owner) = (Uuid::now_v7(), caller.user());
        let secret = confidential.then(|| secret::generate(SECRET_PREFIX));
        let (name, secret_hash) = (name.as_str(), secret.as_deref().map(secret::hash));

        let mut db = self.pool.begin().await?;
        lock_registered(&mut db, caller).await?;
        if apps::of_owner(&mut *db, owner).await?.len() >= MAX_APPS {
            return Err(Error::limit(
                ("apps", MAX_APPS),
                "You already have 10 apps. Delete one first.",
            ));
        }
        apps::create(&mut *db, NewApp { id, owner, name, redirect_uris, secret_hash }).await?;
        let app = apps::get(&mut *db, id).await?.ok_or(NO_SUCH_APP)?;
        db.commit().await?;
        Ok((app, secret))
    }

    pub async fn get(&self, ClientId(id): ClientId) -> Result<App> {
        apps::get(&self.pool, id).await?.ok_or(NO_SUCH_APP)
    }

    async fn get_own(&self, caller: Caller, id: ClientId) -> Result<App> {
        let app = self.get(id).await?;
        let is_own = app.owner.as_ref().is_some_and(|owner| owner.id == caller.user());
        if is_own { Ok(app) } else { Err(NO_SUCH_APP) }
    }

    pub async fn list(
        &self,
        caller: Caller,
        request: PageRequest<Uuid>,
    ) -> Result<Page<App, Uuid>> {
        Ok(request.newest_first(apps::of_owner(&self.pool, caller.user()).await?, |app| app.id))
    }

    /// Changes the name and redirect URIs of the caller's app. An argument of `None` leaves that
    /// field unchanged.
    pub async fn update(
        &self,
        caller: Caller,
        id: ClientId,
        name: Option<&AppName>,
        redirect_uris: Option<&[String]>,
    ) -> Result<App> {
        let app = self.get_own(caller, id).await?;
        let mut db = self.pool.begin().await?;
        lock_caller(&mut db, caller).await?;
        apps::update(&mut *db, app.id, name.map(AppName::as_str), redirect_uris).await?;
        db.commit().await?;
        self.get(id).await
    }

    pub async fn replace_secret(&self, caller: Caller, id: ClientId) -> Result<(App, String)> {
        let app = self.get_own(caller, id).await?;
        app.secret_hash.ok_or(Error::NotFound("confidential app"))?;
        let secret = secret::generate(SECRET_PREFIX);
        let mut db = self.pool.begin().await?;
        lock_caller(&mut db, caller).await?;
        apps::replace_secret(&mut db, app.id, secret::hash(&secret)).await?;
        db.commit().await?;
        Ok((app, secret))
    }

    pub async fn delete(&self, caller: Caller, id: ClientId) -> Result<()> {
        let app = self.get_own(caller, id).await?;
        let mut db = self.pool.begin().await?;
        let ended = apps::delete(&mut db, app.id).await?;
        db.commit().await?;
        self.credentials.note_ended(&ended);
        Ok(())
    }

    pub async fn authenticate(&self, token: &str) -> Result<AppCaller> {
        AppCaller::find(&self.pool, secret::hash(token)).await
    }
}

impl AppCaller {
    pub(super) async fn find(pool: &PgPool, token_hash: [u8; 32]) -> Result<Self> {
        match apps::with_token(pool, token_hash).await?.ok_or(Error::Unauthenticated)? {
            (.., true) => Err(Error::Suspended(None)),
            (id, owner, false) => Ok(Self { id, owner, token_hash }),
        }
    }
}
