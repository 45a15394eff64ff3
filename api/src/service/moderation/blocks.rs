use std::sync::Arc;

use sqlx::PgPool;
use uuid::Uuid;

use crate::repo::accounts::users;
use crate::repo::moderation::blocks;
use crate::service::accounts::credentials::Caller;
use crate::service::accounts::user_lock::lock_user;
use crate::service::accounts::users::{Profile, find};
use crate::service::games::Games;
use crate::service::names::Username;
use crate::service::tournaments::Tournaments;
use crate::service::{Error, Page, PageRequest, Result};

const MAX_BLOCKS: usize = 1000;

pub struct Blocks {
    pool: PgPool,
    games: Arc<Games>,
    tournaments: Arc<Tournaments>,
}

impl Blocks {
    pub(in crate::service) fn new(
        pool: &PgPool,
        games: &Arc<Games>,
        tournaments: &Arc<Tournaments>,
    ) -> Self {
        Self { pool: pool.clone(), games: games.clone(), tournaments: tournaments.clone() }
    }

    /// Blocks a user. Calling this again is safe, and finishes the work of a call that was
    /// interrupted.
    pub async fn block(&self, caller: Caller, name: &Username) -> Result<()> {
        let (user, other) = (caller.user(), find(&self.pool, name).await?.id);
        if other == user {
            return Err(Error::expected("username", "someone other than you"));
        }
        let mut db = self.pool.begin().await?;
        lock_user(&mut db, user).await?;
        blocks::add(&mut *db, user, other).await?;
        if blocks::of_user(&mut *db, user).await?.len() > MAX_BLOCKS {
            return Err(Error::limit(
                ("blocks", MAX_BLOCKS),
                "You have blocked 1,000 users. Unblock one first.",
            ));
        }
        db.commit().await?;

        let bots = users::owned_by(&self.pool, user).await?;
        for user in bots.iter().map(|bot| bot.id).chain([user]) {
            self.games.apply_blocks(user).await?;
            self.tournaments.apply_blocks(user).await?;
        }
        Ok(())
    }

    pub async fn unblock(&self, caller: Caller, name: &Username) -> Result<()> {
        let other = find(&self.pool, name).await?.id;
        Ok(blocks::delete(&self.pool, caller.user(), Some(other)).await?)
    }

    pub async fn list(
        &self,
        caller: Caller,
        request: PageRequest<Uuid>,
    ) -> Result<Page<Profile, Uuid>> {
        let blocked = blocks::of_user(&self.pool, caller.user()).await?;
        let Page { items, next } = request.newest_first(blocked, |&id| id);
        Ok(Page { items: users::with_ids(&self.pool, &items).await?, next })
    }
}
