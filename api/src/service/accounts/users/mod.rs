mod deletion;

use std::sync::Arc;

use sevens_domain::{Time, TimeZone};
use sqlx::PgPool;
use uuid::Uuid;

use super::credentials::{Caller, Credentials};
use super::lock_out::{Tokens, lock_out};
use super::lookup::me_for;
use super::passwords::{Hasher, NewPassword, Password};
use super::sessions::{LIFETIME, Session, Sessions};
use crate::language::LanguageTag;
use crate::repo::accounts::credentials::CredentialKey;
use crate::repo::accounts::passwords;
use crate::repo::accounts::users::{self, NewUser};
pub use crate::repo::accounts::users::{Me, Profile};
use crate::repo::accounts::{emails, sessions, time_off};
use crate::service::games::Games;
use crate::service::names::{DisplayName, NewUsername, Username};
use crate::service::quotas::Quotas;
use crate::service::tournaments::Tournaments;
use crate::service::{Error, Result};

pub struct Users {
    pool: PgPool,
    hasher: Arc<Hasher>,
    credentials: Arc<Credentials>,
    sessions: Arc<Sessions>,
    games: Arc<Games>,
    tournaments: Arc<Tournaments>,
    quotas: Arc<Quotas>,
}

/// Changes to a user. A field that is `None` is left unchanged.
pub struct UserChange {
    /// `Some(None)` resets the display name to the username.
    pub display_name: Option<Option<DisplayName>>,
    /// `Some(None)` ends the user's time off.
    pub away_until: Option<Option<Time>>,
    pub time_zone: Option<Option<TimeZone>>,
    pub language: Option<Option<LanguageTag>>,
    pub email_notices: Option<bool>,
}

/// The optional profile details that a user can give when signing up.
pub struct Introduction {
    pub display_name: Option<DisplayName>,
    pub time_zone: Option<TimeZone>,
    pub language: Option<LanguageTag>,
}

impl Users {
    pub(in crate::service) fn new(
        pool: &PgPool,
        hasher: &Arc<Hasher>,
        credentials: &Arc<Credentials>,
        sessions: &Arc<Sessions>,
        games: &Arc<Games>,
        tournaments: &Arc<Tournaments>,
        quotas: &Arc<Quotas>,
    ) -> Self {
        Self {
            pool: pool.clone(),
            hasher: hasher.clone(),
            credentials: credentials.clone(),
            sessions: sessions.clone(),
            games: games.clone(),
            tournaments: tournaments.clone(),
            quotas: quotas.clone(),
        }
    }

    pub async fn register(
        &self,
        username: &NewUsername,
        password: NewPassword,
        introduction: &Introduction,
    ) -> Result<Session> {
        let hash = self.hasher.hash(password).await?;
        self.create(username.as_str(), introduction, Some(&hash)).await
    }

    pub async fn create_guest(&self, introduction: &Introduction) -> Result<Session> {
        self.create(Username::for_guest().as_str(), introduction, None).await
    }

    async fn create(
        &self,
        username: &str,
        introduction: &Introduction,
        password_hash: Option<&str>,
    ) -> Result<Session> {
        let display_name = introduction.display_name.as_ref().map(DisplayName::as_str);
        let (time_zone, language) =
            (introduction.time_zone.as_ref(), introduction.language.as_ref());
        let session = CredentialKey { user: Uuid::now_v7(), id: Uuid::now_v7() };
        let user = NewUser {
            id: session.user,
            username,
            display_name,
            password_hash,
            owner: None,
            time_zone,
            language,
        };
        let mut transaction = self.pool.begin().await?;
        users::create(&mut *transaction, user).await?;
        sessions::insert(&mut *transaction, session, LIFETIME).await?;
        transaction.commit().await?;
        self.sessions.issue_tokens(session, 0).await
    }

    pub async fn me(&self, caller: Caller) -> Result<Me> {
        me_for(&self.pool, caller).await
    }

    pub async fn named(&self, name: &Username) -> Result<Profile> {
        find(&self.pool, name).await
    }

    /// Whether a viewer may know when this user comes back from time off.
    pub async fn shows_time_off(&self, user: &Profile, viewer: Option<Caller>) -> Result<bool> {
        let Some(viewer) = viewer.filter(|_| user.is_away).map(|it| it.user()) else {
            return Ok(false);
        };
        Ok(viewer == user.id || time_off::are_playing_together(&self.pool, user.id, viewer).await?)
    }

    pub async fn update(&self, caller: Caller, change: UserChange) -> Result<Me> {
        let user = caller.user();
        if change.away_until.is_some() {
            self.quotas.wait_to_change_time_off(user).await;
        }
        let mut transaction = self.pool.begin().await?;
        if let Some(back_at) = change.away_until {
            let found = time_off::lock(&mut transaction, user).await?;
            let (before, now) = found.ok_or(Error::Unauthenticated)?;
            let after = before.until(back_at, now)?;
            if after != before {
                time_off::save(&mut transaction, user, &after).await?;
            }
        }
        if let Some(name) = &change.display_name {
            let name = name.as_ref().map(DisplayName::as_str);
            users::set_display_name(&mut *transaction, user, name).await?;
        }
        if let Some(zone) = &change.time_zone {
            users::set_time_zone(&mut *transaction, user, zone.as_ref()).await?;
        }
        if let Some(language) = &change.language {
            users::set_language(&mut *transaction, user, language.as_ref()).await?;
        }
        if let Some(subscribed) = change.email_notices {
            let no_address =
                || Error::expected("email_notices", "nothing until you have given an address");
            let email = emails::get(&mut *transaction, user).await?.ok_or_else(no_address)?;
            emails::set_subscribed(&mut *transaction, email.id, subscribed).await?;
        }
        transaction.commit().await?;
        self.games.note_profile_change(user);
        self.me(caller).await
    }

    pub async fn register_guest(
        &self,
        caller: Caller,
        username: &NewUsername,
        password: NewPassword,
    ) -> Result<Me> {
        if !self.me(caller).await?.profile.is_guest() {
            return Err(Error::AlreadyRegistered);
        }
        let hash = self.hasher.hash(password).await?;
        if !passwords::register_guest(&self.pool, caller.user(), username.as_str(), &hash).await? {
            return Err(Error::AlreadyRegistered);
        }
        self.games.note_registration(caller.user()).await?;
        self.me(caller).await
    }

    /// Changes the caller's password. This also deletes their recovery code, and revokes the access of anyone
    /// who knew the old password.
    pub async fn change_password(
        &self,
        caller: Caller,
        current: Password,
        new: NewPassword,
        tokens: Tokens,
    ) -> Result<()> {
        let wrong = Error::InvalidCredentials("`current_password` is wrong.");
        let user = caller.user();
        let Some(old_hash) = passwords::password_hash(&self.pool, user).await? else {
            return Err(Error::InvalidCredentials("A guest has no password. Register to set one."));
        };
        if !self.hasher.verify(current, Some(&old_hash)).await? {
            return Err(wrong);
        }
        let new_hash = self.hasher.hash(new).await?;

        let mut transaction = self.pool.begin().await?;
        if !passwords::replace_password(&mut *transaction, user, &old_hash, &new_hash).await? {
            return Err(wrong);
        }
        let own_session = Some(caller.credential().id);
        let ended = lock_out(&mut transaction, user, own_session, tokens).await?;
        transaction.commit().await?;
        self.credentials.note_ended(&ended);
        Ok(())
    }
}

pub(in crate::service) async fn find(pool: &PgPool, name: &Username) -> Result<Profile> {
    users::named(pool, &[name.as_str()]).await?.pop().ok_or(Error::NotFound("user"))
}
