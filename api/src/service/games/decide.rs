//! Asking the domain what a command does. Where a bot may search, that is done on another thread.

use sevens_domain::Time;
use sevens_domain::game::{Command, Game, NewGame};
use uuid::Uuid;

use super::write_path::Decision;
use crate::repo::{Clock, StoredGame};
use crate::service::{InviteCode, Profile, Result, Service};

impl Service {
    pub(super) async fn open(
        &self,
        host: Uuid,
        new: NewGame,
        people: Vec<Profile>,
        clock: Clock,
    ) -> Result<Decision> {
        self.decide(new.may_search(), clock, move |now| {
            let (game, outcome) = Game::open(host, new, now, &mut rand::rng())?;
            let invite_code = InviteCode::random().as_str().to_owned();
            let stored = StoredGame { id: Uuid::now_v7(), revision: 0, invite_code, game, people };
            Ok(Decision::new(stored, outcome))
        })
        .await
    }

    pub(super) async fn execute(
        &self,
        mut stored: StoredGame,
        command: Command,
        clock: Clock,
    ) -> Result<Decision> {
        self.decide(stored.game.may_search(&command, clock.now()), clock, move |now| {
            let outcome = stored.game.execute(command, now, &mut rand::rng())?;
            Ok(Decision::new(stored, outcome))
        })
        .await
    }

    /// The time is taken after any wait in the queue, which must not come out of the next turn.
    async fn decide(
        &self,
        may_search: bool,
        clock: Clock,
        decide: impl FnOnce(Time) -> Result<Decision> + Send + 'static,
    ) -> Result<Decision> {
        let decide = move || decide(clock.now());
        // Boxed, so that the usual request does not carry the room that this needs.
        if may_search { Box::pin(self.searches.run(decide)).await? } else { decide() }
    }
}
