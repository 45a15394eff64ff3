//! A user's ledger and top-ups. Holds and settlements are part of a game's write, and are not here.

use sqlx::PgPool;
use uuid::Uuid;

use crate::repo::accounts::users::Me;
use crate::repo::db::idempotency;
use crate::repo::games::chips;
pub use crate::repo::games::chips::LedgerEntry;
use crate::service::accounts::credentials::Caller;
use crate::service::accounts::lookup::me_for;
use crate::service::idempotency::{IdempotencyKey, IdempotentResponse, StoredResponse, replay};
use crate::service::{Error, Page, PageRequest, Result};

pub struct Chips {
    pool: PgPool,
}

impl Chips {
    pub fn new(pool: &PgPool) -> Self {
        Self { pool: pool.clone() }
    }

    pub async fn ledger(
        &self,
        caller: Caller,
        game: Option<Uuid>,
        request: PageRequest<i64>,
    ) -> Result<Page<LedgerEntry, i64>> {
        Ok(chips::ledger(&self.pool, caller.user(), game, request).await?)
    }

    pub async fn top_up(
        &self,
        caller: Caller,
        key: Option<IdempotencyKey>,
        render: impl FnOnce(&Me) -> StoredResponse,
    ) -> Result<IdempotentResponse> {
        let mut transaction = self.pool.begin().await?;
        // Lock the account before looking for a stored response, so that a concurrent retry waits
        // here and then finds the first request's response.
        let locked = chips::lock(&mut transaction, caller.user()).await?;
        let (mut account, now) = locked.ok_or(Error::Unauthenticated)?;
        if let Some(key) = &key
            && let Some(earlier) = idempotency::find(&mut *transaction, key).await?
        {
            return replay(key, earlier);
        }
        let payment = account.top_up(now).map_err(Error::Account)?;
        chips::add_top_up(&mut transaction, caller.user(), payment.amount, now).await?;

        let response = render(&me_for(&mut *transaction, caller).await?);
        if let Some(key) = &key {
            idempotency::save(&mut *transaction, key, &response).await?;
        }
        transaction.commit().await?;
        Ok(IdempotentResponse::Fresh(response))
    }
}
