use sevens_domain::stats::Pool;
use sqlx::PgPool;
use uuid::Uuid;

use crate::repo::accounts::users::{self, Profile};
pub use crate::repo::history::opponents::{HeadToHead, OpponentKey};
pub use crate::repo::history::ratings::{RatingKey, RatingPoint};
pub use crate::repo::history::stats::{Ranking, UserStats};
use crate::repo::history::{opponents, rated_pairs, ratings, stats};
use crate::service::accounts::credentials::Caller;
use crate::service::accounts::users::find;
use crate::service::names::Username;
use crate::service::{Page, PageRequest, Result};

pub struct Stats {
    pool: PgPool,
}

impl Stats {
    pub fn new(pool: &PgPool) -> Self {
        Self { pool: pool.clone() }
    }

    /// A user's stats. The totals include private games only if the viewer is that user.
    pub async fn of_user(&self, viewer: Option<Caller>, name: &Username) -> Result<UserStats> {
        let user = find(&self.pool, name).await?;
        let is_own = viewer.is_some_and(|viewer| viewer.user() == user.id);
        let totals =
            |stats: sevens_domain::stats::Stats| if is_own { stats.all } else { stats.public };
        Ok(stats::of_user(&mut *self.pool.acquire().await?, user, totals).await?)
    }

    pub async fn at_pair_limit(
        &self,
        caller: Caller,
        request: PageRequest<Uuid>,
    ) -> Result<Page<Profile, Uuid>> {
        let mut others = rated_pairs::at_limit_with(&self.pool, caller.user()).await?;
        others.sort_by(|one, other| other.cmp(one));
        let Page { items, next } = request.newest_first(others, |&id| id);
        Ok(Page { items: users::with_ids(&self.pool, &items).await?, next })
    }

    pub async fn ratings(
        &self,
        viewer: Option<Caller>,
        name: &Username,
        request: PageRequest<RatingKey>,
    ) -> Result<Page<RatingPoint, RatingKey>> {
        let user = find(&self.pool, name).await?.id;
        Ok(ratings::of_user(&self.pool, user, viewer.as_ref().map(Caller::user), request).await?)
    }

    pub async fn opponents(
        &self,
        caller: Caller,
        request: PageRequest<OpponentKey>,
    ) -> Result<Page<HeadToHead, OpponentKey>> {
        Ok(opponents::of_user(&self.pool, caller.user(), request).await?)
    }

    pub async fn opponent(&self, caller: Caller, name: &Username) -> Result<HeadToHead> {
        Ok(opponents::between(&self.pool, caller.user(), find(&self.pool, name).await?).await?)
    }

    pub async fn leaderboard(
        &self,
        pool: Pool,
        request: PageRequest<Ranking>,
    ) -> Result<Page<(Ranking, UserStats), Ranking>> {
        Ok(stats::leaderboard(&self.pool, pool, request).await?)
    }
}
