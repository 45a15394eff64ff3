use chrono::TimeDelta;
use sevens_domain::Time;
use sevens_domain::chips::{EntryKind, OPENING_GRANT};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{CredentialKey, Error, Repo, Result};

/// What anyone may know of a user.
#[derive(Debug, Clone, sqlx::Type)]
#[sqlx(type_name = "profile")]
pub struct Profile {
    pub id: Uuid,
    pub username: String,
    pub display_name: String,
    pub created_at: Time,
    pub registered_at: Option<Time>,
}

impl Profile {
    pub const fn is_guest(&self) -> bool {
        self.registered_at.is_none()
    }
}

pub struct NewUser<'a> {
    pub username: &'a str,
    pub display_name: Option<&'a str>,
    /// A guest has none.
    pub password_hash: Option<&'a str>,
}

/// How long a deletion is left to whoever began it, before the worker takes it over.
const CLEANUP_LEASE: TimeDelta = TimeDelta::seconds(10);

impl Repo {
    /// Makes a user with their opening chips and their first session, or nothing.
    pub async fn create_user(
        &self,
        user: NewUser<'_>,
        session: CredentialKey,
        lifetime: TimeDelta,
    ) -> Result<()> {
        sqlx::query!(
            "WITH new_user AS (
                 INSERT INTO users (id, username, display_name, password_hash, registered_at)
                 VALUES ($1, $2, $3, $4, CASE WHEN $4::text IS NOT NULL THEN clock() END)
             ), new_account AS (
                 INSERT INTO accounts (user_id, balance, entries) VALUES ($1, $5, 1)
             ), opening_entry AS (
                 INSERT INTO ledger (user_id, number, at, kind, amount, balance_after)
                 VALUES ($1, 1, clock(), $6, $5, $5)
             )
             INSERT INTO credentials (user_id, id, expires_at) VALUES ($1, $7, clock() + $8)",
            session.user,
            user.username,
            user.display_name,
            user.password_hash,
            OPENING_GRANT,
            EntryKind::Grant.as_str(),
            session.id,
            lifetime as _
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// The users with these names, in any letter case and no particular order.
    pub async fn users_named(&self, names: &[&str]) -> Result<Vec<Profile>> {
        let names: Vec<_> = names.iter().map(|name| name.to_ascii_lowercase()).collect();
        let profiles = sqlx::query_scalar!(
            r#"SELECT profile AS "profile!: Profile" FROM users JOIN profiles USING (id)
               WHERE lower(username COLLATE "C") = ANY($1)"#,
            &names
        );
        Ok(profiles.fetch_all(&self.pool).await?)
    }

    /// The id and password hash of the registered user with this name.
    pub async fn password_of(&self, username: &str) -> Result<Option<(Uuid, String)>> {
        let row = sqlx::query!(
            r#"SELECT id, password_hash FROM users WHERE lower(username COLLATE "C") = $1"#,
            username.to_ascii_lowercase()
        );
        let row = row.fetch_optional(&self.pool).await?;
        Ok(row.and_then(|row| Some((row.id, row.password_hash?))))
    }

    pub async fn set_display_name(&self, user: Uuid, name: Option<&str>) -> Result<()> {
        sqlx::query!(
            "UPDATE users SET display_name = $2 WHERE id = $1 AND deleted_at IS NULL",
            user,
            name
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Says whether the user was still a guest.
    pub async fn register_guest(&self, user: Uuid, username: &str, hash: &str) -> Result<bool> {
        let update = sqlx::query!(
            "UPDATE users SET username = $2, password_hash = $3, registered_at = clock()
             WHERE id = $1 AND registered_at IS NULL AND deleted_at IS NULL",
            user,
            username,
            hash
        );
        Ok(update.execute(&self.pool).await?.rows_affected() == 1)
    }

    /// Ends every session but `keep`, and lists them. `None` if the hash is no longer `old_hash`.
    pub async fn replace_password(
        &self,
        keep: CredentialKey,
        old_hash: &str,
        new_hash: &str,
    ) -> Result<Option<Vec<CredentialKey>>> {
        let mut transaction = self.pool.begin().await?;
        let update = sqlx::query!(
            "UPDATE users SET password_hash = $3 WHERE id = $1 AND password_hash = $2",
            keep.user,
            old_hash,
            new_hash
        );
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(None);
        }
        let ended = super::credentials::end_all(&mut transaction, keep.user, Some(keep.id)).await?;
        transaction.commit().await?;
        Ok(Some(ended))
    }

    /// Makes the user anonymous, closes their account and ends their credentials, which it lists.
    /// They still have to leave their games.
    pub async fn mark_deleted(
        &self,
        user: Uuid,
        generated_name: &str,
    ) -> Result<Vec<CredentialKey>> {
        let mut transaction = self.pool.begin().await?;
        sqlx::query!(
            "WITH closed AS (UPDATE accounts SET closed = true WHERE user_id = $1 RETURNING user_id)
             UPDATE users
             SET username = $2, display_name = NULL, password_hash = NULL,
                 deleted_at = clock(), cleanup_due_at = clock() + $3
             FROM closed WHERE id = closed.user_id AND deleted_at IS NULL",
            user,
            generated_name,
            CLEANUP_LEASE as _
        )
        .execute(&mut *transaction)
        .await?;
        sqlx::query!("DELETE FROM webhooks WHERE user_id = $1", user)
            .execute(&mut *transaction)
            .await?;
        let ended = super::credentials::end_all(&mut transaction, user, None).await?;
        transaction.commit().await?;
        Ok(ended)
    }

    /// Takes over deletions that nobody finished.
    pub async fn lease_cleanups(&self, limit: i64) -> Result<Vec<Uuid>> {
        let users = sqlx::query_scalar!(
            "UPDATE users SET cleanup_due_at = clock() + $2
             WHERE id = ANY(ARRAY(
                 SELECT id FROM users WHERE cleanup_due_at <= clock()
                 ORDER BY cleanup_due_at LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED
             ))
             RETURNING id",
            limit,
            CLEANUP_LEASE as _
        );
        Ok(users.fetch_all(&self.pool).await?)
    }

    pub async fn finish_cleanup(&self, user: Uuid) -> Result<()> {
        sqlx::query!("UPDATE users SET cleanup_due_at = NULL WHERE id = $1", user)
            .execute(&self.pool)
            .await?;
        Ok(())
    }
}

/// Makes a user's own changes take turns, so that a count stays true and none follows a deletion.
pub(super) async fn lock(db: &mut PgConnection, user: Uuid) -> Result<()> {
    let alive = sqlx::query_scalar!(
        "SELECT id FROM users WHERE id = $1 AND deleted_at IS NULL FOR NO KEY UPDATE",
        user
    );
    alive.fetch_optional(db).await?.map(drop).ok_or(Error::AccountClosed(user))
}
