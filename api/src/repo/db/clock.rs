use std::time::Instant;

use chrono::SubsecRound;
use sevens_domain::Time;
use sqlx::PgExecutor;

use crate::repo::Result;

/// The database's clock, which every instance shares. It is read once, then advanced by the local clock.
#[derive(Clone, Copy)]
pub struct Clock {
    reading: Time,
    read_at: Instant,
}

impl Clock {
    pub(in crate::repo) fn just_read(reading: Time) -> Self {
        Self { reading, read_at: Instant::now() }
    }

    pub const fn read_at(self) -> Instant {
        self.read_at
    }

    /// The database's current time, truncated to milliseconds as the SQL function `clock()` is.
    pub fn now(self) -> Time {
        (self.reading + self.read_at.elapsed()).trunc_subsecs(3)
    }
}

pub async fn now(db: impl PgExecutor<'_>) -> Result<Time> {
    Ok(sqlx::query_scalar!(r#"SELECT clock() AS "now!""#).fetch_one(db).await?)
}
