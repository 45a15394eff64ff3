//! Asking the domain what a command does. Where a bot may search, that is done on another thread.

use sevens_domain::Time;
use sevens_domain::game::{Command, Game, NewGame};
use uuid::Uuid;

use super::write_path::Decision;
use crate::repo::StoredGame;
use crate::service::{InviteCode, Profile, Result, Service};

impl Service {
    pub(super) async fn open(
        &self,
        host: Uuid,
        new: NewGame,
        people: Vec<Profile>,
        now: Time,
    ) -> Result<Decision> {
        self.decide(new.may_search(), move || {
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
        now: Time,
    ) -> Result<Decision> {
        self.decide(stored.game.may_search(&command), move || {
            let outcome = stored.game.execute(command, now, &mut rand::rng())?;
            Ok(Decision::new(stored, outcome))
        })
        .await
    }

    async fn decide(
        &self,
        may_search: bool,
        decide: impl FnOnce() -> Result<Decision> + Send + 'static,
    ) -> Result<Decision> {
        // Boxed, so that the usual request does not carry the room that this needs.
        if may_search { Box::pin(self.searches.run(decide)).await? } else { decide() }
    }
}
