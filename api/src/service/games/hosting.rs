//! A host's invitations and removals at a waiting table.

use sevens_domain::game::{Action, Command, Context, Refusal};
use uuid::Uuid;

use super::invitations::name_invitee;
use super::{GameRef, GameRequest, Games, context};
use crate::repo::games::Lookup;
use crate::service::Result;
use crate::service::idempotency::IdempotentResponse;
use crate::service::names::Username;

impl Games {
    pub async fn invite(
        &self,
        request: GameRequest,
        id: Uuid,
        name: Username,
    ) -> Result<IdempotentResponse> {
        let (host, names) = (request.caller.user(), [name]);
        self.write(&request, Lookup::game(id), async |found| {
            let clock = found.clock;
            let mut stored = GameRef::Id(id).require_visible(found.into_game()?, Some(host))?;
            stored.game.check_host(host)?;
            let (guests, invitees) = self.invitees(host, "username", &names).await?;
            stored.people.extend_from_slice(&guests);
            let context = Context { invitees, ..context::of(&stored.people, clock.now()) };
            let invite = Command::By(host, Action::Invite(guests[0].id));
            let decision = self.decide_in(context, stored, invite, clock).await;
            decision.map_err(|error| name_invitee(error, "username", &guests))
        })
        .await
    }

    /// Withdraws someone's invitation, or takes their seat away.
    pub async fn remove(
        &self,
        request: GameRequest,
        id: Uuid,
        name: &Username,
    ) -> Result<IdempotentResponse> {
        let host = request.caller.user();
        self.write(&request, Lookup::game(id), async |found| {
            let clock = found.clock;
            let stored = GameRef::Id(id).require_visible(found.into_game()?, Some(host))?;
            stored.game.check_host(host)?;
            let named =
                stored.people.iter().find(|it| it.username.eq_ignore_ascii_case(name.as_str()));
            let action = Action::Remove(named.ok_or(Refusal::NoSuchPlayer)?.id);
            self.decide_action(stored, host, action, clock).await
        })
        .await
    }
}
