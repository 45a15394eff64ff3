//! Deletes a user in two steps. The first step closes the account and revokes its credentials
//! immediately. The second takes the user out of their tournaments and games.

use sqlx::PgConnection;
use uuid::Uuid;

use super::Users;
use crate::repo::accounts::credentials::{self, CredentialKey};
use crate::repo::accounts::deletions;
use crate::repo::accounts::{emails, users};
use crate::repo::apps::{self, grants};

use crate::repo::moderation::blocks;
use crate::repo::notices::{account_mails, webhooks};
use crate::service::Result;
use crate::service::names::Username;

impl Users {
    /// Deletes a user, with their bot accounts and their apps.
    pub async fn delete(&self, user: Uuid) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let mut ended = close(&mut transaction, user).await?;
        // The user's row is now locked, so they cannot create more bot accounts or apps.
        let bots = users::owned_by(&mut *transaction, user).await?;
        // Go through `bots` in reverse, because the list is newest first and accounts must be
        // locked in ascending id order to avoid deadlocks.
        for bot in bots.iter().rev() {
            ended.extend(close(&mut transaction, bot.id).await?);
        }
        for app in apps::of_owner(&mut *transaction, user).await? {
            ended.extend(apps::delete(&mut transaction, app.id).await?);
        }
        transaction.commit().await?;
        self.credentials.note_ended(&ended);

        // The user is now deleted, and could not sign in to retry. So a failure from here on is only logged,
        // and the worker finishes the deletion.
        for user in bots.iter().map(|bot| bot.id).chain([user]) {
            if let Err(error) = self.finish_deletion(user).await {
                tracing::warn!(%error, "a deletion is left for the worker to finish");
            }
        }
        Ok(())
    }

    /// Leases unfinished deletions for the worker.
    pub async fn lease_deletions(&self, limit: usize) -> Result<Vec<Uuid>> {
        Ok(deletions::lease_deletions(&self.pool, limit as i64).await?)
    }

    /// Removes a deleted or suspended user from their tournaments, and then from their unfinished
    /// games. Tournaments come first so that no new game seats the user. For a deleted user, also
    /// clears the names that the user gave to tournaments and games.
    pub async fn finish_deletion(&self, user: Uuid) -> Result<()> {
        self.tournaments.leave_all(user).await?;
        self.games.leave_all(user).await?;
        if deletions::is_deleted(&self.pool, user).await? {
            // Clear the tournaments' names before the games' names, because a stage that began in between
            // would copy its tournament's name to new tables.
            self.tournaments.forget_names_by(user).await?;
            self.games.forget_names_by(user).await?;
        }
        Ok(deletions::finish_deletion(&self.pool, user).await?)
    }
}

/// The first step of a deletion: anonymises the user, and deletes their credentials and private
/// data. Returns the revoked credentials.
async fn close(db: &mut PgConnection, user: Uuid) -> Result<Vec<CredentialKey>> {
    deletions::mark_deleted(&mut *db, user, Username::for_deleted_user().as_str()).await?;

    webhooks::delete_all(&mut *db, user).await?;
    emails::delete(&mut *db, user).await?;
    account_mails::delete_of_user(&mut *db, user, None).await?;
    blocks::delete(&mut *db, user, None).await?;
    grants::delete_codes(&mut *db, user, None).await?;
    Ok(credentials::delete_all(db, user, None).await?)
}
