//! Reads the parts of a user's data export that no other service provides.

use std::sync::Arc;

use serde_json::Value;
use sqlx::PgPool;
use tokio::sync::Semaphore;
use uuid::Uuid;

use super::credentials::{Caller, Credentials};
use crate::repo::accounts::export;
pub use crate::repo::accounts::export::Rows;
use crate::service::{Page, PageRequest, Result};

pub struct Exports {
    pool: PgPool,
    credentials: Arc<Credentials>,
    /// Limits how many database connections exports use at once, however many exports are in
    /// progress.
    readers: Semaphore,
}

impl Exports {
    pub(in crate::service) fn new(pool: &PgPool, credentials: &Arc<Credentials>) -> Self {
        Self { pool: pool.clone(), credentials: credentials.clone(), readers: Semaphore::new(2) }
    }

    /// Runs one of an export's reads once a permit is free. Fails if the caller's session has ended.
    pub async fn read<T>(
        &self,
        caller: Caller,
        read: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        self.credentials.require_still_valid(caller).await?;
        let _permit = self.readers.acquire().await;
        read.await
    }

    pub async fn rows(
        &self,
        caller: Caller,
        rows: Rows,
        request: PageRequest<Uuid>,
    ) -> Result<Page<Value, Uuid>> {
        Ok(export::page(&self.pool, caller.user(), rows, request).await?)
    }
}
