//! The queue of mails about an account, and the counts of recent mails that the rate limits use.

use chrono::TimeDelta;
use sevens_domain::{Time, keywords};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::Result;

keywords! {
    #[derive(sqlx::Type)]
    #[sqlx(type_name = "text", rename_all = "snake_case")]
    pub enum AccountMailKind {
        /// Asks the owner of a new address to confirm the address.
        Confirm = "confirm",
        /// Contains a sign-in link for each account that has confirmed the address.
        SignIn = "sign_in",
        /// Tells the old address that the account's address has been changed.
        Replaced = "replaced",
        Removed = "removed",
    }
}

pub struct AccountMail {
    pub id: Uuid,
    pub kind: AccountMailKind,
    /// `None` for `SignIn`.
    pub user_id: Option<Uuid>,
    pub address: String,
    pub at: Time,
    /// How many attempts have failed so far.
    pub failures: i32,
    /// The database's time when the mail was leased.
    pub now: Time,
}

/// A rate limit on mails, such as the mails to one mailbox or the mails that one user asks for.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub an_hour: i64,
    pub a_day: i64,
    /// Whether one mail an hour is still allowed after the daily limit has been reached.
    pub has_trickle: bool,
}

/// Queues a mail about an account, and returns the mail's id.
pub async fn enqueue(
    db: impl PgExecutor<'_>,
    kind: AccountMailKind,
    user: Option<Uuid>,
    address: &str,
) -> Result<Uuid> {
    let id = sqlx::query_scalar!(
        "INSERT INTO account_mails (kind, user_id, address) VALUES ($1, $2, $3) RETURNING id",
        kind.as_str(),
        user,
        address
    );
    Ok(id.fetch_one(db).await?)
}

pub async fn lease(
    db: impl PgExecutor<'_>,
    lease: TimeDelta,
    limit: i64,
    busy: &[Uuid],
) -> Result<Vec<AccountMail>> {
    let mails = sqlx::query_as!(
        AccountMail,
        r#"UPDATE account_mails SET due_at = clock() + $1
           WHERE id = ANY(ARRAY(
               SELECT id FROM account_mails WHERE due_at <= clock() AND id <> ALL($3)
               ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED
           ))
           RETURNING id, kind AS "kind: _", user_id, address, at, failures, clock() AS "now!""#,
        lease as _,
        limit,
        busy
    );
    Ok(mails.fetch_all(db).await?)
}

pub async fn retry(db: impl PgExecutor<'_>, id: Uuid, after: TimeDelta) -> Result<()> {
    sqlx::query!(
        "UPDATE account_mails SET failures = failures + 1, due_at = clock() + $2 WHERE id = $1",
        id,
        after as _
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn delete(db: impl PgExecutor<'_>, id: Uuid) -> Result<()> {
    sqlx::query!("DELETE FROM account_mails WHERE id = $1", id).execute(db).await?;
    Ok(())
}

/// Deletes a user's waiting mails: those of one kind, or with `None` all of them.
pub async fn delete_of_user(
    db: impl PgExecutor<'_>,
    user: Uuid,
    kind: Option<AccountMailKind>,
) -> Result<()> {
    sqlx::query!(
        "DELETE FROM account_mails WHERE user_id = $1 AND kind = coalesce($2, kind)",
        user,
        kind.map(AccountMailKind::as_str)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Counts a mail against the rate limit for `key`. Returns false, and counts nothing, if
/// `allowance` is used up. A mail that is charged twice counts only once. `db` must be in a
/// transaction, because the lock on `key` lasts until the transaction ends.
pub async fn charge(
    db: &mut PgConnection,
    key: &[u8],
    mail: Uuid,
    allowance: Allowance,
) -> Result<bool> {
    sqlx::query!("SELECT pg_advisory_xact_lock(hashtextextended(encode($1, 'hex'), 0))", key)
        .execute(&mut *db)
        .await?;
    let insert = sqlx::query!(
        "INSERT INTO mail_charges (key, mail_id)
         SELECT $1, $2 FROM mail_charges WHERE key = $1 AND at > clock() - interval '1 day'
         HAVING bool_or(mail_id = $2)
             OR (count(*) FILTER (WHERE at > clock() - interval '1 hour') < $3 AND count(*) < $4)
             OR ($5 AND max(at) <= clock() - interval '1 hour')
         ON CONFLICT (key, mail_id) DO UPDATE SET at = clock()",
        key,
        mail,
        allowance.an_hour,
        allowance.a_day,
        allowance.has_trickle
    );
    Ok(insert.execute(db).await?.rows_affected() == 1)
}
