//! Requests that join a table if there is one, and otherwise open it.

use sevens_domain::game::{Action, Command, NewGame, Outcome, Sitting, Status};
use uuid::Uuid;

use super::write_path::Decision;
use super::{GameRequest, Target};
use crate::repo::{Condition, Lookup, StoredGame, table_kind};
use crate::service::{Answer, Error, Result, Service, Username};

impl Service {
    pub async fn quick_match(&self, request: GameRequest, new: NewGame) -> Result<Answer> {
        let user = request.caller.user();
        let join = Command::By(user, Action::Join(new.sitting.clone()));
        // All but one of those who want the same kind of table would lose the race for it. Races
        // between instances are still settled by the database.
        let _my_turn = self.quick_matches.enter(table_kind(&new.settings)).await;

        self.write(&request, Lookup::person(user), None, async |found| {
            let Some(table) = self.repo.quick_table(&new.settings, user).await? else {
                let opened = self.open(user, new.clone(), found.people, found.clock).await?;
                return Ok(Decision { condition: Some(Condition::NoTableFor(user)), ..opened });
            };
            let table = self.game_to_join(table, user).await?;
            match self.execute(table, join.clone(), found.clock).await {
                // Any refusal means that the table has changed since it was chosen.
                Err(Error::Game(_)) => Err(Error::Overtaken),
                joined => joined,
            }
        })
        .await
    }

    pub async fn rematch(
        &self,
        request: GameRequest,
        id: Uuid,
        sitting: Sitting,
    ) -> Result<Answer> {
        let user = request.caller.user();
        self.write(&request, Lookup::game(id), Some(id), async |found| {
            let clock = found.clock;
            let mut last = Target::Id(id).admit(found.into_game()?, Some(user))?;

            if let Some(next) = last.game.rematch_for(user)? {
                let next = self.game_to_join(next, user).await?;
                match (next.game.status(), next.game.seat_of(user)) {
                    (Status::Cancelled, _) => {}
                    (_, Some(_)) => return Ok(Decision::new(next, Outcome::default())),
                    _ => {
                        let join = Command::By(user, Action::Join(sitting.clone()));
                        return self.execute(next, join, clock).await;
                    }
                }
            }
            let is_deleted = |player| {
                last.people.iter().any(|p| p.id == player && Username::is_deleted(&p.username))
            };
            let new = last.game.rematch(user, sitting.clone(), is_deleted)?;
            let opened = self.open(user, new, last.people.clone(), clock).await?;
            last.game.link_rematch(opened.stored.id, clock.now());
            Ok(Decision { condition: Some(Condition::also_writing(&last)), ..opened })
        })
        .await
    }

    async fn game_to_join(&self, game: Uuid, user: Uuid) -> Result<StoredGame> {
        let found = self.repo.look_up(Lookup { newcomer: Some(user), ..Lookup::game(game) });
        found.await?.into_game()?.ok_or(Error::NotFound("game"))
    }
}
