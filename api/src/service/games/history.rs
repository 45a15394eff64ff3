//! A game's past, for someone who has been allowed to see the game.

use sevens_domain::game::{EventType, RoundView};

use uuid::Uuid;

use super::{SeenGame, Target};
use crate::service::{Caller, Error, LoggedEvent, Page, PageRequest, Result, Service};

impl Service {
    pub async fn events(
        &self,
        seen: &SeenGame,
        only: Option<EventType>,
        request: PageRequest<u32>,
    ) -> Result<Page<LoggedEvent, u32>> {
        let after = request.after.unwrap_or(0);
        let events = self.repo.events(&seen.stored, only, after, request.limit + 1).await?;
        Ok(request.page(events, |logged| logged.event.seq))
    }

    /// Every round dealt so far, oldest first, in the form that `show` gives it.
    pub async fn rounds<T>(
        &self,
        seen: &SeenGame,
        show: impl Fn(&RoundView) -> T,
    ) -> Result<Vec<T>> {
        let ended = self.repo.ended_rounds(&seen.stored).await?;
        Ok(seen.stored.game.round_views(&ended, seen.viewer).iter().map(show).collect())
    }

    /// The game as it stood after one of its events.
    pub async fn game_at(&self, viewer: Option<Caller>, id: Uuid, seq: u32) -> Result<SeenGame> {
        let mut seen = self.game(viewer, &Target::Id(id)).await?;
        let version = seen.stored.game.version();
        if !(1..=version).contains(&seq) {
            return Err(Error::invalid("at", format!("a whole number from 1 to {version}")));
        }
        let logged = self.repo.events(&seen.stored, None, 0, seq as usize).await?;
        let rounds = self.repo.ended_rounds(&seen.stored).await?;
        let (events, users): (Vec<_>, Vec<_>) =
            logged.into_iter().map(|logged| (logged.event, logged.user)).unzip();

        seen.stored.game = seen.stored.game.replay(&events, &rounds).map_err(Error::internal)?;
        // Some of the people at the table then may have left it since.
        seen.stored.people.extend(users.into_iter().flatten());
        seen.in_the_past = true;
        Ok(seen)
    }
}
