//! The outbox: messages that are waiting to be sent to webhooks. Messages that go by mail are leased in
//! `mailboxes.rs`.

use chrono::TimeDelta;
use sevens_domain::Time;
use sevens_domain::game::NoticeKind;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::format::{Readers, WebhookFormat};
use crate::repo::Result;

/// How long an instance has to send a leased message. It is longer than an attempt's timeout.
const LEASE: TimeDelta = TimeDelta::seconds(20);

/// How many of one webhook's messages are leased at a time.
const MESSAGES_PER_WEBHOOK: i64 = 8;

pub struct Message {
    pub user_id: Uuid,
    pub webhook_id: Uuid,
    pub id: Uuid,
    /// How many attempts have failed so far.
    pub failures: i32,
    pub facts: Facts,
    /// Absent if the webhook has been deleted, or its user or app is suspended.
    pub receiver: Option<Receiver>,
}

/// What a notice says.
#[derive(Default, sqlx::Type)]
#[sqlx(type_name = "notice")]
pub struct Facts {
    pub user_id: Uuid,
    pub at: Time,
    pub notice_type: String,
    pub game_id: Option<Uuid>,
    /// Set if the notice is about a whole tournament.
    pub tournament_id: Option<Uuid>,
    pub version: Option<i32>,
    pub seat: Option<i16>,
    pub deadline: Option<Time>,
    pub autoplay: Option<String>,
    pub turn: Option<i32>,
}

impl Facts {
    /// `None` for a ping.
    pub fn kind(&self) -> Option<NoticeKind> {
        self.notice_type.parse().ok()
    }
}

/// The fields of a webhook that a delivery needs. The fields must be in the same order as in the
/// `receiver` record that [`lease`] selects.
#[derive(sqlx::Type)]
#[sqlx(type_name = "record", no_pg_array)]
pub struct Receiver {
    pub url: String,
    pub format: WebhookFormat,
    pub secret: String,
    pub push_keys: Option<Vec<u8>>,
    pub delay_seconds: i32,
    pub enabled: bool,
    /// The display name of the webhook's user.
    pub display_name: String,
    /// Whether another user has a webhook with the same URL.
    pub is_shared: bool,
}

impl Receiver {
    /// Whether people other than the webhook's user may read what is sent.
    pub const fn is_channel(&self) -> bool {
        match self.format.habits().readers {
            Readers::Channel => true,
            Readers::Subscribers => self.is_shared,
            Readers::Program | Readers::User => false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NextStep {
    Done,
    /// Retry the message once `after` has passed. If `pause` is set, none of the webhook's messages
    /// is sent for that long.
    Retry {
        after: TimeDelta,
        pause: Option<TimeDelta>,
    },
    DisableWebhook,
}

/// Adds a message unless the webhook already has `limit` of its type queued, and returns whether it did.
pub async fn enqueue(
    db: impl PgExecutor<'_>,
    user: Uuid,
    webhook: Uuid,
    notice_type: &str,
    limit: i64,
) -> Result<bool> {
    let insert = sqlx::query!(
        "INSERT INTO messages (user_id, webhook_id, type)
         SELECT $1, $2, $3 WHERE $4 > (
             SELECT count(*) FROM messages WHERE (user_id, webhook_id, type) = ($1, $2, $3)
         )",
        user,
        webhook,
        notice_type,
        limit
    );
    Ok(insert.execute(db).await?.rows_affected() == 1)
}

/// Leases due messages: none for a webhook that is `busy` or paused, and only a few for each other webhook,
/// so that one receiver's backlog cannot delay another's messages.
pub async fn lease(db: impl PgExecutor<'_>, busy: &[Uuid], limit: i64) -> Result<Vec<Message>> {
    let messages = sqlx::query_as!(
        Message,
        r#"WITH due AS (
               SELECT user_id, webhook_id, id FROM messages
               WHERE due_at <= clock() AND webhook_id <> ALL($1)
                 AND webhook_id <> '00000000-0000-0000-0000-000000000000'
                 AND webhook_id NOT IN (SELECT id FROM webhooks WHERE paused_until > clock())
               ORDER BY due_at LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED
           ), ranked AS (
               SELECT *, row_number() OVER (PARTITION BY webhook_id) AS place FROM due
           ), leased AS (
               UPDATE messages SET due_at = clock() + $4 FROM ranked
               WHERE (messages.user_id, messages.webhook_id, messages.id)
                   = (ranked.user_id, ranked.webhook_id, ranked.id) AND place <= $3
               RETURNING messages.*
           )
           SELECT user_id, webhook_id, id, failures,
                  (user_id, at, type, game_id, tournament_id, version, seat, deadline, autoplay, turn)::notice
                   AS "facts!: Facts", (
                      SELECT (url, format, secret, push_keys, delay_seconds, enabled,
                       (SELECT (profile).display_name FROM user_profiles WHERE user_profiles.id = leased.user_id),
                       EXISTS (
                           SELECT FROM webhooks AS other WHERE url = webhooks.url AND user_id <> leased.user_id
                       ))
               FROM webhooks
                      WHERE (user_id, id) = (leased.user_id, leased.webhook_id)
                        AND (SELECT suspended_at IS NULL FROM users WHERE users.id = leased.user_id)
                        AND NOT EXISTS (
                            SELECT FROM credentials
                            WHERE (user_id, id) = (leased.user_id, credential_id) AND is_suspended_app(app_id)
                        )
                  ) AS "receiver: Receiver"
           FROM leased"#,
        busy,
        limit,
        MESSAGES_PER_WEBHOOK,
        LEASE as _
    );
    Ok(messages.fetch_all(db).await?)
}

/// Claims `key` for a message, so that duplicate posts are sent only once. Returns true for the
/// first message to claim the key, including on that message's retries, and false for every other
/// message.
pub async fn claim_post(db: impl PgExecutor<'_>, key: &[u8], message: Uuid) -> Result<bool> {
    let claimant = sqlx::query_scalar!(
        "INSERT INTO posts (key, message_id) VALUES ($1, $2)
         ON CONFLICT (key) DO UPDATE SET at = posts.at RETURNING message_id",
        key,
        message
    );
    Ok(claimant.fetch_one(db).await? == message)
}

pub async fn delete(db: impl PgExecutor<'_>, message: &Message) -> Result<()> {
    sqlx::query!(
        "DELETE FROM messages WHERE (user_id, webhook_id, id) = ($1, $2, $3)",
        message.user_id,
        message.webhook_id,
        message.id
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Deletes old messages so that each webhook keeps only its newest `kept`. Deletes at most `limit`
/// messages, and returns how many were deleted.
pub async fn trim(db: impl PgExecutor<'_>, kept: i64, limit: i64) -> Result<usize> {
    let trimmed = sqlx::query!(
        "DELETE FROM messages WHERE ctid = ANY(ARRAY(
             SELECT excess.ctid
             FROM (
                 SELECT user_id, webhook_id FROM messages GROUP BY 1, 2 HAVING count(*) > $1
             ) AS behind, LATERAL (
                 SELECT ctid FROM messages
                 WHERE (user_id, webhook_id) = (behind.user_id, behind.webhook_id)
                 ORDER BY at DESC OFFSET $1
             ) AS excess
             LIMIT $2
         ))",
        kept,
        limit
    );
    Ok(trimmed.execute(db).await?.rows_affected() as usize)
}

/// Logs a delivery, with the receiver's HTTP status or the error, and applies `next_step` atomically.
pub async fn record_attempt(
    db: impl PgExecutor<'_>,
    message: &Message,
    attempt: std::result::Result<u16, &str>,
    next_step: NextStep,
) -> Result<()> {
    let (retry_after, pause) = match next_step {
        NextStep::Retry { after, pause } => (Some(after), pause),
        NextStep::Done | NextStep::DisableWebhook => (None, None),
    };
    sqlx::query!(
        "WITH retried AS (
             UPDATE messages SET failures = $4, due_at = clock() + $5
             WHERE (user_id, webhook_id, id) = ($1, $2, $3) AND $5::interval IS NOT NULL
         ), finished AS (
             DELETE FROM messages WHERE (user_id, webhook_id, id) = ($1, $2, $3) AND $5 IS NULL
         ), held_back AS (
             -- The URL is compared, because the user may have replaced the one that failed.
             UPDATE webhooks
             SET enabled = enabled AND NOT $6, paused_until = greatest(paused_until, clock() + $12)
             WHERE ($6 OR $12::interval IS NOT NULL) AND (user_id, id, url) = ($1, $2, $7)
         )
         INSERT INTO deliveries (user_id, webhook_id, message_id, attempt, id, type, status, error)
         SELECT $1, id, $3, $4, $8, $9, $10, $11
         FROM webhooks WHERE (user_id, id) = ($1, $2) FOR KEY SHARE",
        message.user_id,
        message.webhook_id,
        message.id,
        message.failures + 1,
        retry_after as _,
        next_step == NextStep::DisableWebhook,
        message.receiver.as_ref().map(|receiver| &receiver.url),
        Uuid::now_v7(),
        message.facts.notice_type,
        attempt.ok().map(|status| status as i16),
        attempt.err(),
        pause as _
    )
    .execute(db)
    .await?;
    Ok(())
}
