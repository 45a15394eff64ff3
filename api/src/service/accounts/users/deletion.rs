//! Deleting a user: at once from everything that lets them act, and then from their games.

use sqlx::PgConnection;
use uuid::Uuid;

use super::Users;
use crate::repo::accounts::credentials::{self, CredentialKey};
use crate::repo::accounts::users;
use crate::repo::apps::{self, grants};
use crate::repo::history::stats;
use crate::repo::moderation::blocks;
use crate::repo::notices::webhooks;
use crate::service::Result;
use crate::service::names::Username;

impl Users {
    /// Deletes a user, with their bot accounts and their apps.
    pub async fn delete(&self, user: Uuid) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let mut ended = close(&mut transaction, user).await?;
        // Their row is locked now, so they can make no more of either.
        let bots = users::owned_by(&mut *transaction, user).await?;
        // Accounts are always locked in the order of their ids.
        for bot in bots.iter().rev() {
            ended.extend(close(&mut transaction, bot.id).await?);
        }
        for app in apps::of_owner(&mut *transaction, user).await? {
            ended.extend(apps::delete(&mut transaction, app.id).await?);
        }
        transaction.commit().await?;
        self.credentials.note_ended(&ended);

        // The user is deleted now, and could not sign in to try again. So a failure from here on is
        // not reported to them: the worker finishes the job.
        for user in bots.iter().map(|bot| bot.id).chain([user]) {
            if let Err(error) = self.finish_deletion(user).await {
                tracing::warn!(%error, "a deletion is left for the worker to finish");
            }
        }
        Ok(())
    }

    /// Takes over some of the deletions that were interrupted.
    pub async fn lease_deletions(&self, limit: usize) -> Result<Vec<Uuid>> {
        Ok(users::lease_deletions(&self.pool, limit as i64).await?)
    }

    /// Takes a deleted or suspended user out of their tournaments, so that no new game is made for them, and then
    /// out of their unfinished games. The names that a deleted user gave to either go too.
    pub async fn finish_deletion(&self, user: Uuid) -> Result<()> {
        self.tournaments.leave_all(user).await?;
        self.games.leave_all(user).await?;
        if users::is_deleted(&self.pool, user).await? {
            // Tournaments come first, because a new stage's tables are named after theirs.
            self.tournaments.forget_names_by(user).await?;
            self.games.forget_names_by(user).await?;
        }
        Ok(users::finish_deletion(&self.pool, user).await?)
    }
}

/// The part of a deletion that is done at once. It lists the credentials that have ended.
async fn close(db: &mut PgConnection, user: Uuid) -> Result<Vec<CredentialKey>> {
    users::mark_deleted(&mut *db, user, Username::for_deleted_user().as_str()).await?;
    stats::relist(&mut *db, user).await?;
    webhooks::delete_all(&mut *db, user).await?;
    blocks::delete(&mut *db, user, None).await?;
    grants::delete_codes(&mut *db, user, None).await?;
    Ok(credentials::delete_all(db, user, None).await?)
}
