use sevens_domain::game::{Action, Amendment, Command, Newcomer, Sitting, Status, Welcome};
use uuid::Uuid;

use super::decide::Decision;
use super::{GameRef, GameRequest, Games, context};
use crate::repo::games::{Clock, Condition, Lookup, StoredGame, Write};
use crate::repo::moderation::blocks;
use crate::service::Result;
use crate::service::accounts::credentials::Caller;
use crate::service::idempotency::IdempotentResponse;

impl Games {
    /// Joins a finished game's rematch, or opens the rematch if there is none. With `reopen`, also opens a
    /// new rematch if the existing table has no seat for the user.
    pub async fn rematch(
        &self,
        request: GameRequest,
        id: Uuid,
        sitting: Sitting,
        reopen: bool,
    ) -> Result<IdempotentResponse> {
        let (caller, user) = (request.caller, request.caller.user());
        self.write(&request, Lookup { newcomer: Some(user), ..Lookup::game(id) }, async |found| {
            let (newcomer, clock) = (context::newcomer(caller, &found, true)?, found.clock);
            let last = GameRef::Id(id).require_visible(found.into_game()?, Some(user))?;
            // Use the existing rematch only if it can still be read. A rematch that never started
            // may have been deleted by `prune`.
            if let Some(next) = last.game.rematch_for(user)?
                && let Some((next, newcomer)) = self.game_to_join(next, caller).await?
            {
                match (next.game.status(), next.game.seat_of(user)) {
                    (Status::Cancelled, _) => {}
                    _ if reopen && !next.game.has_place_for(user) => {}
                    (_, Some(_)) => return Ok(Decision::unchanged(next)),
                    _ if blocks::is_blocked(&self.pool, user, next.game.host()).await? => {}
                    _ => {
                        let join = Command::By(user, Action::Join(sitting.clone()));
                        return self.decide(next, join, Some(newcomer), clock).await;
                    }
                }
            }
            self.open_rematch((caller, newcomer), last, sitting.clone(), clock).await
        })
        .await
    }

    async fn open_rematch(
        &self,
        (caller, newcomer): (Caller, Newcomer),
        last: StoredGame,
        sitting: Sitting,
        clock: Clock,
    ) -> Result<Decision> {
        let user = caller.user();
        let others = last.game.seated().map(|(_, other)| other).filter(|&other| other != user);
        let both_ways: Vec<_> = others.flat_map(|other| [(user, other), (other, user)]).collect();
        let welcomes = blocks::welcomes(&self.pool, &both_ways).await?;
        let is_gone = |player| {
            let mut pairs = both_ways.iter().zip(&welcomes);
            pairs.any(|(&(one, other), &it)| it == Welcome::None && [one, other].contains(&player))
        };
        let new = last.game.rematch((user, &newcomer), sitting, is_gone)?;
        self.quotas.wait_to_open(caller.payer(), &new).await;
        let mut opened = self
            .decide_new_game((caller, newcomer), new, (last.people.clone(), vec![]), clock)
            .await?;
        opened.stored.named_by = last.named_by;
        let link = Command::Amend(Amendment::Rematch(opened.stored.id));
        let Decision { mut stored, outcome, .. } = self.decide(last, link, None, clock).await?;
        let link = Write::new(&mut stored, outcome.unwrap_or_default())?;
        Ok(Decision { condition: Some(Condition::Also(link.into())), ..opened })
    }
}
