use std::sync::Arc;

use sqlx::PgPool;

use crate::repo::notices::{mailboxes, outbox};
use crate::repo::operations::retention;
use crate::service::Result;
use crate::service::notices::mail::OLDEST_NEWS;
use crate::service::quotas::Quotas;

/// How many rows one statement deletes. The number is small enough to keep each statement short.
const ROWS_AT_ONCE: i64 = 2000;
/// The most undelivered messages that are kept for one webhook. Beyond this, the oldest are
/// deleted.
const MESSAGES_PER_WEBHOOK: i64 = 10_000;

pub struct Retention {
    pool: PgPool,
    quotas: Arc<Quotas>,
}

impl Retention {
    pub(in crate::service) fn new(pool: &PgPool, quotas: &Arc<Quotas>) -> Self {
        Self { pool: pool.clone(), quotas: quotas.clone() }
    }

    /// Deletes one batch of expired rows, and returns how many.
    pub async fn remove_expired(&self) -> Result<usize> {
        self.quotas.forget_idle_users();
        let unsent = mailboxes::remove_abandoned(&self.pool, OLDEST_NEWS, ROWS_AT_ONCE).await?;
        Ok(unsent + retention::remove_expired(&self.pool, ROWS_AT_ONCE).await?)
    }

    /// Deletes one batch of messages beyond `MESSAGES_PER_WEBHOOK`, and returns how many.
    pub async fn trim_outbox(&self) -> Result<usize> {
        Ok(outbox::trim(&self.pool, MESSAGES_PER_WEBHOOK, ROWS_AT_ONCE).await?)
    }
}
