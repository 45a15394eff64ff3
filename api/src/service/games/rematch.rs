use sevens_domain::game::{Action, Command, Outcome, Sitting, Status};
use uuid::Uuid;

use super::write::Decision;
use super::{GameRef, GameRequest, Games};
use crate::repo::games::{Condition, Lookup};
use crate::service::Result;
use crate::service::idempotency::IdempotentResponse;
use crate::service::names::Username;

impl Games {
    /// Joins the game that follows a finished one, or opens it if there is none.
    pub async fn rematch(
        &self,
        request: GameRequest,
        id: Uuid,
        sitting: Sitting,
    ) -> Result<IdempotentResponse> {
        let user = request.caller.user();
        self.write(&request, Lookup::game(id), async |found| {
            let clock = found.clock;
            let mut last = GameRef::Id(id).require_visible(found.into_game()?, Some(user))?;

            if let Some(next) = last.game.rematch_for(user)? {
                let next = self.game_to_join(next, user).await?;
                match (next.game.status(), next.game.seat_of(user)) {
                    (Status::Cancelled, _) => {}
                    (_, Some(_)) => return Ok(Decision::new(next, Outcome::default())),
                    _ => {
                        let join = Command::By(user, Action::Join(sitting.clone()));
                        return self.decide_command(next, join, clock).await;
                    }
                }
            }
            let is_deleted = |player| {
                last.people.iter().any(|p| p.id == player && Username::is_deleted(&p.username))
            };
            let new = last.game.rematch(user, sitting.clone(), is_deleted)?;
            let opened = self.decide_new_game(user, new, last.people.clone(), clock).await?;
            last.game.link_rematch(opened.stored.id, clock.now());
            Ok(Decision { condition: Some(Condition::also_writing(&last)), ..opened })
        })
        .await
    }
}
