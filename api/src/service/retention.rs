//! Removing what is only kept for a while.

use sqlx::PgPool;

use super::Result;
use crate::repo::retention;

const ROWS_AT_ONCE: i64 = 2000;

pub struct Retention {
    pool: PgPool,
}

impl Retention {
    pub fn new(pool: &PgPool) -> Self {
        Self { pool: pool.clone() }
    }

    /// Removes some expired rows, and says how many.
    pub async fn remove_expired(&self) -> Result<usize> {
        Ok(retention::remove_expired(&self.pool, ROWS_AT_ONCE).await?)
    }
}
