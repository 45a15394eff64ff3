//! What a game must be told about ratings before its change is stored.

use sevens_domain::game::{EventKind, Outcome};
use sqlx::PgExecutor;
use uuid::Uuid;

use super::Games;
use crate::repo::games::{StoredGame, Write, facets};
use crate::repo::rated_pairs;
use crate::repo::ratings::{self, NewRating, Ratings};
use crate::service::Result;

impl Games {
    /// The write for a decision. If the game's players have changed, this first sees whether it can
    /// count, and if it has just finished, what that does to their ratings. The commit checks both.
    pub(super) async fn prepare(&self, stored: &mut StoredGame, outcome: Outcome) -> Result<Write> {
        let has = |wanted: fn(&EventKind) -> bool| outcome.events.iter().any(|it| wanted(&it.kind));
        let is_unsettled =
            stored.game.started_at().is_none() || has(|it| *it == EventKind::GameStarted);
        // These futures are boxed, so that a move in the middle of a game does not carry them.
        if is_unsettled {
            Box::pin(self.apply_pair_limit(stored)).await?;
        }
        let ratings = match has(|it| *it == EventKind::GameFinished) {
            true => Box::pin(rate(&self.pool, stored)).await?,
            false => vec![],
        };
        Ok(Write::new(stored, outcome).with_ratings(ratings))
    }

    /// A guest who has just registered no longer keeps their waiting games from being rated.
    pub(in crate::service) async fn note_registration(&self, user: Uuid) -> Result<()> {
        self.forget_recent_games_of(user);
        let games = self.store.unfinished_games_of(user).await?;
        for stored in self.store.get_all(games.iter().map(|game| game.id)).await? {
            facets::save_if_waiting(&self.pool, &stored).await?;
        }
        Ok(())
    }

    async fn apply_pair_limit(&self, stored: &mut StoredGame) -> Result<()> {
        let pairs = stored.game.pairs_to_limit(|user| stored.member(user));
        let is_reached = !pairs.is_empty()
            && !rated_pairs::at_limit(&self.pool, &seated(stored)).await?.is_empty();
        stored.game.apply_pair_limit(is_reached);
        Ok(())
    }
}

/// The new ratings of a game's players, if it is rated and has just finished.
pub(in crate::service) async fn rate(
    db: impl PgExecutor<'_>,
    stored: &mut StoredGame,
) -> Result<Vec<NewRating>> {
    if !stored.game.status().is_over()
        || stored.game.unrated_reason(|user| stored.member(user)).is_some()
    {
        return Ok(vec![]);
    }
    let Ratings { of_users, met_by } = ratings::read(db, &seated(stored)).await?;
    Ok(NewRating::all_of(&stored.game.rate(of_users, |opponent| met_by[&opponent])))
}

fn seated(stored: &StoredGame) -> Vec<Uuid> {
    stored.game.seated().map(|(_, user)| user).collect()
}
