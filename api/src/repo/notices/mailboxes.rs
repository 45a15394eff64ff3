//! The outbox messages that are sent by mail. They are leased one user at a time, because one mail
//! carries all of a user's notices. These messages have the nil UUID as their `webhook_id`. The
//! queries write that UUID as a literal, so that Postgres can use the partial index `mail_due`.

use chrono::TimeDelta;
use sevens_domain::Time;
use sevens_domain::game::NoticeKind;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::outbox::Facts;
use crate::repo::Result;
use crate::repo::accounts::users::Profile;

/// A user who has notices due, with their address and when they were last mailed.
pub struct Mailbox {
    pub user: Profile,
    pub email_id: Uuid,
    pub address: String,
    /// False if the address no longer takes notices, or its user is suspended.
    pub is_open: bool,
    /// When the user was last at a table.
    pub seen_at: Option<Time>,
    pub turns_sent_at: Option<Time>,
    pub news_sent_at: Option<Time>,
    /// How many attempts in a row to mail the user have failed.
    pub failures: i32,
    /// The database's time when the mailbox was leased.
    pub now: Time,
}

pub struct Waiting {
    pub id: Uuid,
    pub facts: Facts,
}

/// What became of a leased mailbox's notices.
#[derive(Default)]
pub struct Settlement {
    /// The messages that were sent, or are no longer worth sending.
    pub done: Vec<Uuid>,
    /// The messages to postpone. They next become due at `until`.
    pub postponed: Vec<Uuid>,
    pub until: Option<Time>,
    pub sent_turns: bool,
    pub sent_news: bool,
    /// Whether sending the mail failed. If so, the user is mailed nothing before `until`, not even
    /// a new notice.
    pub has_failed: bool,
}

/// Finds up to `limit` due messages, skipping `busy` users, and leases their mailboxes. Also deletes the messages
/// of any of those users who has no email address. Those messages exist because a move can queue a
/// message just as the address is being removed.
pub async fn lease(
    db: impl PgExecutor<'_>,
    lease: TimeDelta,
    limit: i64,
    busy: &[Uuid],
) -> Result<Vec<Mailbox>> {
    let mailboxes = sqlx::query_as!(
        Mailbox,
        r#"WITH due AS (
               SELECT user_id FROM messages
               WHERE webhook_id = '00000000-0000-0000-0000-000000000000' AND due_at <= clock()
                 AND user_id <> ALL($3)
                 AND NOT EXISTS (SELECT FROM emails WHERE user_id = messages.user_id AND leased_until > clock() OFFSET 0)
               ORDER BY due_at LIMIT $2
           ), orphans AS (
               DELETE FROM messages
               WHERE webhook_id = '00000000-0000-0000-0000-000000000000' AND user_id = ANY(ARRAY(
                   SELECT user_id FROM due WHERE NOT EXISTS (SELECT FROM emails WHERE user_id = due.user_id)
               ))
           )
           UPDATE emails SET leased_until = clock() + $1
           WHERE user_id = ANY(ARRAY(
               SELECT user_id FROM emails WHERE user_id = ANY(ARRAY(TABLE due)) AND leased_until <= clock()
               FOR NO KEY UPDATE SKIP LOCKED
           ))
           RETURNING (SELECT profile FROM user_profiles WHERE user_profiles.id = user_id) AS "user!: Profile",
                     id AS email_id, address,
                     confirmed AND subscribed AND NOT refused
                         AND (SELECT suspended_at IS NULL FROM users WHERE users.id = user_id) AS "is_open!",
                     seen_at, turns_sent_at, news_sent_at, failures, clock() AS "now!""#,
        lease as _,
        limit,
        busy
    );
    Ok(mailboxes.fetch_all(db).await?)
}

/// Up to `limit` of a user's messages: first the due messages and then the others, each newest
/// first. Due messages come first so that messages that are not due can never crowd them out.
pub async fn waiting(db: impl PgExecutor<'_>, user: Uuid, limit: i64) -> Result<Vec<Waiting>> {
    let waiting = sqlx::query_as!(
        Waiting,
        r#"SELECT id, (user_id, at, type, game_id, tournament_id, version, seat, deadline, autoplay, turn)::notice
                      AS "facts!: Facts"
           FROM messages WHERE (user_id, webhook_id) = ($1, '00000000-0000-0000-0000-000000000000')
           ORDER BY due_at > clock(), at DESC LIMIT $2"#,
        user,
        limit
    );
    Ok(waiting.fetch_all(db).await?)
}

/// Deletes and postpones messages as `settlement` says, records what was sent, and ends the
/// mailbox's lease.
pub async fn settle(
    db: impl PgExecutor<'_>,
    mailbox: &Mailbox,
    settlement: &Settlement,
) -> Result<()> {
    sqlx::query!(
        "WITH done AS (
             DELETE FROM messages
             WHERE (user_id, webhook_id) = ($1, '00000000-0000-0000-0000-000000000000') AND id = ANY($3)
         ), postponed AS (
             UPDATE messages SET due_at = $5
             WHERE (user_id, webhook_id) = ($1, '00000000-0000-0000-0000-000000000000') AND id = ANY($4)
         )
         UPDATE emails
         SET turns_sent_at = CASE WHEN $6 THEN clock() ELSE turns_sent_at END,
             news_sent_at = CASE WHEN $7 THEN clock() ELSE news_sent_at END,
             failures = CASE WHEN $8 THEN failures + 1 WHEN $6 OR $7 THEN 0 ELSE failures END,
             leased_until = CASE WHEN $8 THEN $5 ELSE clock() END
         WHERE id = $2",
        mailbox.user.id,
        mailbox.email_id,
        &settlement.done,
        &settlement.postponed,
        settlement.until,
        settlement.sent_turns,
        settlement.sent_news,
        settlement.has_failed
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Deletes up to `limit` mail messages that have been due for longer than `age`. Messages stay due
/// for that long when the operator has turned email off.
pub async fn remove_abandoned(
    db: impl PgExecutor<'_>,
    age: TimeDelta,
    limit: i64,
) -> Result<usize> {
    let delete = sqlx::query!(
        "DELETE FROM messages WHERE ctid = ANY(ARRAY(
             SELECT ctid FROM messages
             WHERE webhook_id = '00000000-0000-0000-0000-000000000000' AND due_at < clock() - $1::interval
             ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED
         ))",
        age as _,
        limit
    );
    Ok(delete.execute(db).await?.rows_affected() as usize)
}

/// Records that each user `users[i]` is now at the game `games[i]`. Also deletes the user's unmailed notices
/// about that game whose kinds are in `seen`. Locked rows are skipped, so that the statement can never
/// deadlock.
pub async fn note_seen(
    db: impl PgExecutor<'_>,
    users: &[Uuid],
    games: &[Uuid],
    seen: &[NoticeKind],
) -> Result<()> {
    let seen: Vec<_> = seen.iter().map(|kind| kind.as_str()).collect();
    sqlx::query!(
        "WITH known AS (
             DELETE FROM messages WHERE ctid = ANY(ARRAY(
                 SELECT ctid FROM messages
                 WHERE user_id = ANY($1) AND webhook_id = '00000000-0000-0000-0000-000000000000' AND type = ANY($3)
                   AND (user_id, game_id) IN (SELECT * FROM unnest($1::uuid[], $2::uuid[]))
                 FOR UPDATE SKIP LOCKED
             ))
         )
         UPDATE emails SET seen_at = clock() WHERE user_id = ANY(ARRAY(
             SELECT user_id FROM emails WHERE user_id = ANY($1) FOR NO KEY UPDATE SKIP LOCKED
         ))",
        users,
        games,
        seen as _
    )
    .execute(db)
    .await?;
    Ok(())
}
