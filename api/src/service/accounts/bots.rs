//! Bot accounts: users that a person runs, and that sign in only by a token.

use std::sync::Arc;

use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::credentials::{Caller, Credentials, PersonalToken, Scope};
use super::user_lock::{lock_caller, lock_registered};
use super::users::{Profile, Users};
use crate::repo::accounts::credentials::{self, CredentialKey};
use crate::repo::accounts::tokens::{self, NewToken};
use crate::repo::accounts::users::{self, NewUser};
use crate::service::names::{DisplayName, NewUsername, Username};
use crate::service::{Error, Page, PageRequest, Result};

const MAX_BOTS: usize = 10;
/// The scopes of a bot account's token. `stake` is excluded, because every new account comes with chips,
/// which the owner could otherwise win from their own bot accounts.
const SCOPES: [Scope; 3] = [Scope::Read, Scope::Play, Scope::Webhooks];

pub struct Bots {
    pool: PgPool,
    credentials: Arc<Credentials>,
    users: Arc<Users>,
}

impl Bots {
    pub(in crate::service) fn new(
        pool: &PgPool,
        credentials: &Arc<Credentials>,
        users: &Arc<Users>,
    ) -> Self {
        Self { pool: pool.clone(), credentials: credentials.clone(), users: users.clone() }
    }

    /// Creates a bot account, and returns the account and its token.
    pub async fn create(
        &self,
        caller: Caller,
        username: &NewUsername,
        display_name: Option<&DisplayName>,
    ) -> Result<(Profile, String)> {
        let (id, owner) = (Uuid::now_v7(), caller.user());
        let mut db = self.pool.begin().await?;
        lock_registered(&mut db, caller).await?;
        if users::owned_by(&mut *db, owner).await?.len() >= MAX_BOTS {
            return Err(Error::limit(
                ("bot_accounts", MAX_BOTS),
                "You already have 10 bot accounts. Delete one first.",
            ));
        }
        let (username, display_name) = (username.as_str(), display_name.map(DisplayName::as_str));
        let bot = NewUser {
            id,
            username,
            display_name,
            password_hash: None,
            owner: Some(owner),
            time_zone: None,
            language: None,
        };
        users::create(&mut *db, bot).await?;
        let made = (users::me(&mut *db, id).await?.profile, issue_token(&mut db, id).await?);
        db.commit().await?;
        Ok(made)
    }

    pub async fn list(
        &self,
        caller: Caller,
        request: PageRequest<Uuid>,
    ) -> Result<Page<Profile, Uuid>> {
        let bots = users::owned_by(&self.pool, caller.user()).await?;
        Ok(request.newest_first(bots, |bot| bot.id))
    }

    /// Issues a new token for a bot account. Revoking the old token also deletes the webhooks created with
    /// it.
    pub async fn replace_token(
        &self,
        caller: Caller,
        name: &Username,
    ) -> Result<(Profile, String)> {
        let bot = self.own(caller, name).await?;
        let mut db = self.pool.begin().await?;
        lock_caller(&mut db, caller).await?;
        if !users::lock(&mut db, bot.id).await? {
            return Err(NO_SUCH_BOT);
        }
        let ended = credentials::delete_all(&mut *db, bot.id, None).await?;
        let token = issue_token(&mut db, bot.id).await?;
        db.commit().await?;
        self.credentials.note_ended(&ended);
        Ok((bot, token))
    }

    pub async fn delete(&self, caller: Caller, name: &Username) -> Result<()> {
        self.users.delete(self.own(caller, name).await?.id).await
    }

    async fn own(&self, caller: Caller, name: &Username) -> Result<Profile> {
        let mut bots = users::owned_by(&self.pool, caller.user()).await?.into_iter();
        bots.find(|bot| bot.username.eq_ignore_ascii_case(name.as_str())).ok_or(NO_SUCH_BOT)
    }
}

const NO_SUCH_BOT: Error = Error::NotFound("bot account of yours");

async fn issue_token(db: &mut PgConnection, bot: Uuid) -> Result<String> {
    let key = CredentialKey { user: bot, id: Uuid::now_v7() };
    let token = PersonalToken::generate(key);
    let (scopes, secret_hash) = (SCOPES.into_iter().collect(), token.secret_hash());
    let new = NewToken { key, name: "Bot account", scopes, secret_hash, lifetime: None, app: None };
    tokens::create(db, new).await?;
    Ok(token.to_string())
}
