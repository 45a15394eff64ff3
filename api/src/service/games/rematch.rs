use sevens_domain::game::{Sitting, Status, Welcome};
use uuid::Uuid;

use super::decide::{Decision, Newcomer};
use super::{GameRef, GameRequest, Games};
use crate::repo::blocks;
use crate::repo::games::{Condition, Lookup};
use crate::service::Result;
use crate::service::idempotency::IdempotentResponse;

impl Games {
    /// Joins the game that follows a finished one, or opens it if there is none. With `reopen`,
    /// one that has no place for the user counts as none.
    pub async fn rematch(
        &self,
        request: GameRequest,
        id: Uuid,
        sitting: Sitting,
        reopen: bool,
    ) -> Result<IdempotentResponse> {
        let user = request.caller.user();
        self.write(
            &request,
            Lookup { newcomer: Some(user), ..Lookup::game(id) },
            async |mut found| {
                let (newcomer, clock) = (Newcomer::new(request.caller, &found), found.clock);
                let blockers = std::mem::take(&mut found.blockers);
                let mut last = GameRef::Id(id).require_visible(found.into_game()?, Some(user))?;

                // A rematch that never started may have been pruned.
                let next = match last.game.rematch_for(user)? {
                    Some(id) => self
                        .store
                        .look_up(Lookup { newcomer: Some(user), ..Lookup::game(id) })
                        .await
                        .map(Some)?,
                    None => None,
                };
                if let Some(mut found) = next
                    && let (blockers, Some(next)) =
                        (std::mem::take(&mut found.blockers), found.into_game()?)
                {
                    match (next.game.status(), next.game.seat_of(user)) {
                        (Status::Cancelled, _) => {}
                        _ if reopen && !next.game.has_place_for(user) => {}
                        (_, Some(_)) => return Ok(Decision::unchanged(next)),
                        _ if blocks::is_blocked(&self.pool, user, next.game.host()).await? => {}
                        _ => {
                            next.game.check_not_blocked(&blockers)?;
                            return self.decide_join(newcomer, next, sitting.clone(), clock).await;
                        }
                    }
                }
                last.game.check_may_open_rematch(&blockers)?;
                let others =
                    last.game.seated().map(|(_, other)| other).filter(|&other| other != user);
                let others: Vec<_> = others.collect();
                let both_ways: Vec<_> =
                    others.iter().flat_map(|&it| [(user, it), (it, user)]).collect();
                let welcomes = blocks::welcomes(&self.pool, &both_ways).await?;
                let is_gone = |player| {
                    let mut pairs = both_ways.iter().zip(&welcomes);
                    pairs.any(|(&(one, other), &it)| {
                        it == Welcome::None && (one == player || other == player)
                    })
                };
                let new = last.game.rematch(user, sitting.clone(), is_gone)?;
                self.quotas.wait_to_open(request.caller.payer(), &new).await;
                let mut opened =
                    self.decide_new_game(newcomer, new, last.people.clone(), clock).await?;
                opened.stored.named_by = last.named_by;
                last.game.link_rematch(opened.stored.id, clock.now());
                Ok(Decision { condition: Some(Condition::also_writing(&last)), ..opened })
            },
        )
        .await
    }
}
