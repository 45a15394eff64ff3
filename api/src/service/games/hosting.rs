//! A host's invitations and removals at a waiting table.

use sevens_domain::game::{Action, Refusal};
use uuid::Uuid;

use super::{GameRef, GameRequest, Games};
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
            let guest = self.invitees(host, "username", &names).await?.remove(0);
            let action = Action::Invite(guest.id);
            stored.people.push(guest);
            self.decide_action(stored, host, action, clock).await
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
