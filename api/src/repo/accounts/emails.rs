//! Users' email addresses, and the codes that are mailed to them. Lock the user's row before changing either.

use chrono::TimeDelta;
use sevens_domain::keywords;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::users::{Email, Profile};
use crate::repo::Result;

keywords! {
    /// What a mailed code does.
    pub enum Purpose {
        Confirm = "confirm",
        SignIn = "sign_in",
    }
}

/// An account that has confirmed an email address, and so can be signed in to by a mailed link.
pub struct Holder {
    pub email_id: Uuid,
    pub address: String,
    pub user: Profile,
}

pub async fn get(db: impl PgExecutor<'_>, user: Uuid) -> Result<Option<Email>> {
    let email = sqlx::query_as!(
        Email,
        "SELECT id, address, confirmed, subscribed, refused FROM emails WHERE user_id = $1",
        user
    );
    Ok(email.fetch_optional(db).await?)
}

/// Stores a user's email address. The user must not have one already.
pub async fn insert(db: impl PgExecutor<'_>, user: Uuid, address: &str) -> Result<()> {
    sqlx::query!(
        "INSERT INTO emails (user_id, id, address) VALUES ($1, gen_random_uuid(), $2)",
        user,
        address
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Deletes a user's email address, with its codes and its waiting notices. Returns the deleted address.
pub async fn delete(db: impl PgExecutor<'_>, user: Uuid) -> Result<Option<Email>> {
    let email = sqlx::query_as!(
        Email,
        "WITH notices AS (DELETE FROM messages WHERE (user_id, webhook_id) = ($1, $2))
         DELETE FROM emails WHERE user_id = $1 RETURNING id, address, confirmed, subscribed, refused",
        user,
        Uuid::nil()
    );
    Ok(email.fetch_optional(db).await?)
}

/// Records that a link which was mailed to the address has been used, so the address works.
pub async fn confirm(db: impl PgExecutor<'_>, user: Uuid) -> Result<()> {
    sqlx::query!("UPDATE emails SET confirmed = true, refused = false WHERE user_id = $1", user)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_subscribed(
    db: impl PgExecutor<'_>,
    email_id: Uuid,
    subscribed: bool,
) -> Result<()> {
    sqlx::query!("UPDATE emails SET subscribed = $2 WHERE id = $1", email_id, subscribed)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_refused(db: impl PgExecutor<'_>, email_ids: &[Uuid]) -> Result<()> {
    sqlx::query!("UPDATE emails SET refused = true WHERE id = ANY($1)", email_ids)
        .execute(db)
        .await?;
    Ok(())
}

/// The accounts that have confirmed this address, in any letter case, and are not suspended. Oldest first.
pub async fn holders(db: impl PgExecutor<'_>, address: &str, limit: usize) -> Result<Vec<Holder>> {
    let holders = sqlx::query_as!(
        Holder,
        r#"SELECT emails.id AS email_id, address, profile AS "user!: Profile"
           FROM emails JOIN users ON users.id = user_id JOIN user_profiles ON user_profiles.id = user_id
           WHERE lower(address COLLATE "C") = $1 AND confirmed AND suspended_at IS NULL
           ORDER BY user_id LIMIT $2"#,
        address.to_ascii_lowercase(),
        limit as i64
    );
    Ok(holders.fetch_all(db).await?)
}

/// Stores the hash of a code that is mailed to an address. Returns false, and stores nothing, if the address
/// has been removed.
pub async fn add_code(
    db: impl PgExecutor<'_>,
    email_id: Uuid,
    purpose: Purpose,
    hash: &[u8],
    lifetime: TimeDelta,
) -> Result<bool> {
    let insert = sqlx::query!(
        "INSERT INTO email_codes (email_id, purpose, hash, expires_at)
         SELECT id, $2, $3, clock() + $4 FROM emails WHERE id = $1 FOR KEY SHARE",
        email_id,
        purpose.as_str(),
        hash,
        lifetime as _
    );
    Ok(insert.execute(db).await?.rows_affected() == 1)
}

/// If the code is valid and unexpired, deletes it along with the address's other codes for the same
/// purpose. Returns the code's user, whose row stays locked until the transaction ends.
pub async fn use_code(
    db: &mut PgConnection,
    purpose: Purpose,
    hash: &[u8],
) -> Result<Option<Uuid>> {
    let user = sqlx::query_scalar!(
        "SELECT id FROM users
         WHERE id = (SELECT user_id FROM email_codes JOIN emails ON emails.id = email_id WHERE hash = $1)
         FOR NO KEY UPDATE",
        hash
    );
    let Some(user) = user.fetch_optional(&mut *db).await? else { return Ok(None) };
    // The code is looked up again, because another request may have used it while this one waited for the lock.
    let delete = sqlx::query!(
        "DELETE FROM email_codes WHERE purpose = $2 AND email_id = (
             SELECT email_id FROM email_codes WHERE hash = $1 AND purpose = $2 AND expires_at > clock()
         )",
        hash,
        purpose.as_str()
    );
    Ok((delete.execute(db).await?.rows_affected() > 0).then_some(user))
}

/// Deletes every code that has been mailed to a user.
pub async fn delete_codes(db: impl PgExecutor<'_>, user: Uuid) -> Result<()> {
    sqlx::query!(
        "DELETE FROM email_codes WHERE email_id = (SELECT id FROM emails WHERE user_id = $1)",
        user
    )
    .execute(db)
    .await?;
    Ok(())
}
