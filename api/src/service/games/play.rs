use futures_util::future::try_join_all;
use sevens_domain::game::{Action, Amendment, Command, NewGame, Outcome, Status, Visibility};
use uuid::Uuid;

use super::decide::Decision;
use super::invitations::name_invitee;
use super::{GameRef, GameRequest, Games, context};
use crate::repo::games::{self, Found, Lookup, StoredGame, list};
use crate::service::idempotency::IdempotentResponse;
use crate::service::names::Username;
use crate::service::{Error, Result};

const NAMES_AT_ONCE: i64 = 32;

impl Games {
    /// Opens a table, and keeps a seat for each of the users named in `invite`.
    pub async fn create(
        &self,
        request: GameRequest,
        new: NewGame,
        invite: &[Username],
        visibility: Option<Visibility>,
    ) -> Result<IdempotentResponse> {
        let host = request.caller.user();
        self.quotas.wait_to_open(request.caller.payer(), &new).await;
        self.write(&request, Lookup::person(host), async |found| {
            let newcomer = context::newcomer(request.caller, &found, false)?;
            let Found { clock, mut people, .. } = found;
            let (guests, invitees) = self.invitees(host, "invite", invite).await?;
            let invite = guests.iter().map(|user| user.id).collect();
            people.extend_from_slice(&guests);
            let mut new = NewGame { invite, ..new.clone() };
            new.settings.visibility = visibility.unwrap_or(new.usual_visibility());
            let opened =
                self.decide_new_game((request.caller, newcomer), new, (people, invitees), clock);
            opened.await.map_err(|error| name_invitee(error, "invite", &guests))
        })
        .await
    }

    /// Joins, starts or leaves a game, moves in it, or changes the caller's seat.
    pub async fn act(
        &self,
        request: GameRequest,
        game: &GameRef,
        action: Action,
    ) -> Result<IdempotentResponse> {
        let (user, id) = (request.caller.user(), game.id(&self.pool).await?);
        let newcomer = matches!(action, Action::Join(_)).then_some(user);

        // Try the cached game first. It may be stale, so a refusal or conflict falls back to the database.
        if matches!(action, Action::Move { .. })
            && let Some((cached, clock)) = self.store.cache().get(id)
            && cached.stored.game.awaited() == Some(user)
            && let Ok(decision) =
                self.decide_action(cached.stored.clone(), user, action.clone(), clock).await
        {
            match self.commit(&request, decision).await {
                Err(Error::Conflict) => {}
                result => return result,
            }
        }
        let write = self.write(&request, Lookup { newcomer, ..Lookup::game(id) }, async |found| {
            let has_code = matches!(game, GameRef::Invite(_));
            let newcomer = newcomer.map(|_| context::newcomer(request.caller, &found, has_code));
            let (newcomer, clock) = (newcomer.transpose()?, found.clock);
            let stored = game.require_visible(found.into_game()?, Some(user))?;
            self.decide(stored, Command::By(user, action.clone()), newcomer, clock).await
        });
        // Box the future, because it is large. Unboxed, it would be copied through every layer for
        // every move.
        Box::pin(write).await
    }

    /// Takes a user out of all their unfinished games, declines their invitations, and closes the
    /// tables that they host.
    pub(in crate::service) async fn leave_all(&self, user: Uuid) -> Result<()> {
        for game in self.unfinished_ids(user).await? {
            self.leave_for(game, user).await?;
        }
        Ok(())
    }

    pub(in crate::service) async fn leave_for(&self, game: Uuid, user: Uuid) -> Result<()> {
        let leave =
            async |stored, clock| self.decide_action(stored, user, Action::Leave, clock).await;
        match self.write_unrequested(game, leave).await {
            // A refusal means that the user had already left, or that the game has just ended.
            Err(Error::Game(_)) => Ok(()),
            result => result,
        }
    }

    /// The unfinished games that a user sits in or is invited to, and the waiting ones that they host.
    pub(super) async fn unfinished_ids(&self, user: Uuid) -> Result<Vec<Uuid>> {
        let hosted = list::hosted_waiting(&self.pool, user).await?;
        let played = self.store.unfinished_games_of(user).await?;
        Ok(played.iter().map(|game| game.id).chain(hosted).collect())
    }

    /// Call this when a guest registers. It updates the facets of the user's waiting games, because the
    /// registration may make those games rated.
    pub(in crate::service) async fn note_registration(&self, user: Uuid) -> Result<()> {
        self.note_profile_change(user);
        for game in self.store.unfinished_games_of(user).await? {
            // Commit an empty outcome, because every write recomputes the game's facet.
            self.write_unrequested(game.id, async |stored: StoredGame, _| {
                let outcome = (stored.game.status() == Status::Waiting).then(Outcome::default);
                Ok(Decision { stored, outcome, condition: None })
            })
            .await?;
        }
        Ok(())
    }

    /// Clears every table name that the user chose, a few at a time.
    pub(in crate::service) async fn forget_names_by(&self, user: Uuid) -> Result<()> {
        let forget = async |stored, clock| {
            self.decide(stored, Command::Amend(Amendment::ForgetName), None, clock).await
        };
        loop {
            let named = games::named_by(&self.pool, user, NAMES_AT_ONCE).await?;
            if named.is_empty() {
                return Ok(());
            }
            try_join_all(named.into_iter().map(|id| self.write_unrequested(id, &forget))).await?;
        }
    }
}
