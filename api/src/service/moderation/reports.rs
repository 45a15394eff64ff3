use sevens_domain::Time;
use sqlx::PgPool;
use uuid::Uuid;

use crate::repo::games::GameStore;
use crate::repo::moderation::reports::{self, NewReport};
use crate::service::accounts::credentials::Caller;
use crate::service::accounts::user_lock::lock_user;
use crate::service::accounts::users::find;
use crate::service::games::SeenGame;
use crate::service::names::{FreeText, Username};
use crate::service::{Error, Result};

const REPORTS_A_DAY: i64 = 10;

pub type Reason = FreeText<1000>;

pub enum Reported {
    User(Username),
    Game(Uuid),
}

pub struct Reports {
    pool: PgPool,
    store: GameStore,
}

impl Reports {
    pub(in crate::service) fn new(pool: &PgPool, store: &GameStore) -> Self {
        Self { pool: pool.clone(), store: store.clone() }
    }

    /// Files a report, and returns its id and time. Repeating an open report within 24 hours
    /// returns that report.
    pub async fn create(
        &self,
        caller: Caller,
        about: Reported,
        reason: &Reason,
    ) -> Result<(Uuid, Time)> {
        let (user, game) = match about {
            Reported::User(name) => (Some(find(&self.pool, &name).await?.id), None),
            Reported::Game(id) => {
                (None, Some(SeenGame::load(&self.store, Some(caller), id).await?.id()))
            }
        };
        let new = NewReport { reporter: caller.user(), user, game, reason: reason.as_str() };
        let mut db = self.pool.begin().await?;
        lock_user(&mut db, new.reporter).await?;
        let report = reports::create(&mut *db, &new, REPORTS_A_DAY).await?;
        let report = report.ok_or(Error::limit(
            ("reports", REPORTS_A_DAY as usize),
            "You have made 10 reports in the last day. Try again tomorrow.",
        ))?;
        db.commit().await?;
        Ok(report)
    }
}
