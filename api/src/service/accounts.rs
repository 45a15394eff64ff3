//! Making, changing and deleting users.

use sevens_domain::game::{Action, Command};
use uuid::Uuid;

use super::jwt::Kind;
use super::{
    Caller, DisplayName, Error, Me, NewPassword, NewUsername, Password, Profile, Result, Service,
    Session, Username,
};
use crate::repo::{CredentialKey, NewUser};

impl Service {
    pub async fn register(
        &self,
        username: &NewUsername,
        password: NewPassword,
        display_name: Option<&DisplayName>,
    ) -> Result<Session> {
        let hash = self.hasher.hash(password).await?;
        self.create_user(username.as_str(), display_name, Some(&hash)).await
    }

    pub async fn create_guest(&self, display_name: Option<&DisplayName>) -> Result<Session> {
        self.create_user(Username::for_guest().as_str(), display_name, None).await
    }

    async fn create_user(
        &self,
        username: &str,
        display_name: Option<&DisplayName>,
        password_hash: Option<&str>,
    ) -> Result<Session> {
        let display_name = display_name.map(DisplayName::as_str);
        let user = NewUser { username, display_name, password_hash };
        let session = CredentialKey { user: Uuid::now_v7(), id: Uuid::now_v7() };
        self.repo.create_user(user, session, Kind::Refresh.lifetime()).await?;
        self.issue(session, 0).await
    }

    pub async fn me(&self, caller: Caller) -> Result<Me> {
        Ok(self.repo.me(caller.user()).await?)
    }

    pub async fn user_named(&self, name: &Username) -> Result<Option<Profile>> {
        Ok(self.repo.users_named(&[name.as_str()]).await?.pop())
    }

    /// With `None`, the user is shown by their username again.
    pub async fn set_display_name(&self, caller: Caller, name: Option<&DisplayName>) -> Result<()> {
        self.repo.set_display_name(caller.user(), name.map(DisplayName::as_str)).await?;
        self.recent_games.forget_games_of(caller.user());
        Ok(())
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
        if !self.repo.register_guest(caller.user(), username.as_str(), &hash).await? {
            return Err(Error::AlreadyRegistered);
        }
        self.recent_games.forget_games_of(caller.user());
        self.me(caller).await
    }

    pub async fn change_password(
        &self,
        caller: Caller,
        current: Password,
        new: NewPassword,
    ) -> Result<()> {
        let wrong = Error::InvalidCredentials("`current_password` is wrong.");
        let username = self.me(caller).await?.profile.username;
        let Some((_, old_hash)) = self.repo.password_of(&username).await? else {
            return Err(Error::InvalidCredentials("A guest has no password. Register to set one."));
        };
        if !self.hasher.verify(current, Some(&old_hash)).await? {
            return Err(wrong);
        }
        let new_hash = self.hasher.hash(new).await?;
        let ended = self.repo.replace_password(caller.credential, &old_hash, &new_hash).await?;
        self.recent_credentials.end(ended.ok_or(wrong)?);
        Ok(())
    }

    /// Gives a registered user a random password, which it returns, and ends their sessions.
    pub async fn reset_password(&self, username: &Username) -> Result<String> {
        let found = self.repo.password_of(username.as_str()).await?;
        let (user, old_hash) = found.ok_or(Error::NotFound("registered user"))?;
        let password = super::names::random_code(20);
        let hash = self.hasher.hash(password.parse().map_err(Error::internal)?).await?;
        let keep_none = CredentialKey { user, id: Uuid::nil() };
        self.repo.replace_password(keep_none, &old_hash, &hash).await?.ok_or(Error::Overtaken)?;
        Ok(password)
    }

    pub async fn delete_user(&self, caller: Caller) -> Result<()> {
        let name = Username::for_deleted_user();
        self.recent_credentials.end(self.repo.mark_deleted(caller.user(), name.as_str()).await?);
        // The deletion stands, and the caller could not sign in to retry, so this is no failure.
        if let Err(error) = self.leave_all_games(caller.user()).await {
            tracing::warn!(%error, "a deletion is left for the worker to finish");
        }
        Ok(())
    }

    /// Finishes some of the deletions that were interrupted, and says how many it took on.
    pub async fn finish_deletions(&self, limit: usize) -> Result<usize> {
        let users = self.repo.lease_cleanups(limit as i64).await?;
        for &user in &users {
            if let Err(error) = self.leave_all_games(user).await {
                tracing::warn!(%user, %error, "a deletion could not be finished");
            }
        }
        Ok(users.len())
    }

    async fn leave_all_games(&self, user: Uuid) -> Result<()> {
        for game in self.repo.open_games_of(user).await? {
            match self.command(game.id, Command::By(user, Action::Leave)).await {
                // A refusal means that they had left already, or that the game has just ended.
                Ok(()) | Err(Error::Game(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.repo.finish_cleanup(user).await?)
    }
}
