use sevens_domain::game::{Sitting, Status};
use sevens_domain::tournament::{Entrant, MAX_ENTERED, TournamentRefusal};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{TournamentRef, TournamentRequest, Tournaments};
use crate::repo::accounts::users;
use crate::repo::moderation::{self, blocks};
use crate::repo::tournaments::{self, StoredTournament, due, entrants, invitations, list};
use crate::service::accounts::user_lock::lock_caller;
use crate::service::idempotency::IdempotentResponse;
use crate::service::names::{InviteCode, Username};
use crate::service::{Error, Result};

impl Tournaments {
    /// Whether a tournament's invite code lets someone sign up to a private server. The code is
    /// refused while the organiser is suspended, because the organiser could otherwise use the code
    /// to create a new account.
    pub(in crate::service) async fn admits_newcomers(&self, code: InviteCode) -> Result<bool> {
        let tournament = self.get(None, &TournamentRef::Invite(code)).await?.tournament;
        let suspension = moderation::suspension(&self.pool, tournament.organiser()).await?;
        Ok(tournament.stages_left() > 0 && suspension.is_none())
    }

    pub async fn join(
        &self,
        request: TournamentRequest,
        which: &TournamentRef,
        sitting: Sitting,
    ) -> Result<IdempotentResponse> {
        let user = request.caller.user();
        self.write(&request, which, async |db, stored| {
            stored.tournament.check_pool(request.caller.pool())?;
            stored.tournament.check_entry(user, stored.is_entered(), stored.counts)?;
            if blocks::is_blocked(&mut *db, stored.tournament.organiser(), user).await? {
                return Err(TournamentRefusal::Blocked.into());
            }
            lock_caller(db, request.caller).await?;
            let payer = request.caller.payer();
            // If the user left this tournament but their game is still in play, the tournament
            // already counts towards `MAX_ENTERED`, so the limit does not stop them from
            // re-entering.
            let is_counted = stored.entry.is_some_and(|entry| entry.game.is_some());
            let entries = list::count_entries(&mut *db, &[payer]).await?.remove(&payer);
            if !is_counted && entries.unwrap_or(0) >= MAX_ENTERED {
                let words =
                    format!("You are in {MAX_ENTERED} unfinished tournaments. Leave one first.");
                return Err(Error::limit(("tournaments_entered", MAX_ENTERED), words));
            }
            entrants::enter(&mut *db, stored.id, stored.tournament.status(), user, &sitting)
                .await?;
            note_changed_entry(db, stored).await
        })
        .await
    }

    pub async fn sit_out(
        &self,
        request: TournamentRequest,
        id: Uuid,
        sits_out: bool,
    ) -> Result<IdempotentResponse> {
        self.write(&request, &TournamentRef::Id(id), async |db, stored| {
            stored.tournament.check_sitting_out(stored.is_entered())?;
            entrants::set_sits_out(&mut *db, id, request.caller.user(), sits_out).await?;
            note_changed_entry(db, stored).await
        })
        .await
    }

    pub async fn leave(&self, request: TournamentRequest, id: Uuid) -> Result<IdempotentResponse> {
        self.write(&request, &TournamentRef::Id(id), async |db, stored| {
            if invitations::close(&mut *db, id, request.caller.user()).await? {
                return Ok(());
            }
            stored.tournament.check_leaving(stored.is_entered())?;
            entrants::withdraw(&mut *db, id, request.caller.user()).await?;
            note_changed_entry(db, stored).await
        })
        .await
    }

    /// Removes an entrant, or withdraws an invitation, at the organiser's request. A bot finishes a
    /// removed entrant's game.
    pub async fn remove(
        &self,
        request: TournamentRequest,
        id: Uuid,
        name: &Username,
    ) -> Result<IdempotentResponse> {
        let player = users::named(&self.pool, &[name.as_str()]).await?.pop().map(|it| it.id);
        let which = TournamentRef::Id(id);
        let removal = self.write(&request, &which, async |db, stored| {
            let (by, removed) = (request.caller.user(), player.unwrap_or_default());
            let entry = tournaments::get(&mut *db, id, player).await?.and_then(|it| it.entry);
            if invitations::close(&mut *db, id, removed).await? && entry.is_none() {
                return Ok(stored.tournament.check_removing(by)?);
            }
            stored.tournament.remove(by, removed)?;
            let player = entry.and(player).ok_or(Error::NotFound("entrant"))?;
            // Make the tournament due now, so that the worker unseats the entrant if this request
            // is interrupted after the commit.
            due::add(&mut *db, id, Some(stored.now)).await?;
            Ok(entrants::withdraw(db, id, player).await?)
        });
        let response = removal.await?;
        if let Err(error) = self.unseat_removed(id).await {
            tracing::warn!(%error, "a removal is left for the worker to finish");
        }
        Ok(response)
    }

    /// Gives removed entrants' seats to bots, so that no table waits for them.
    pub(super) async fn unseat_removed(&self, id: Uuid) -> Result<()> {
        for (user, game) in entrants::removed_in_play(&self.pool, id).await? {
            self.games.leave_for(game, user).await?;
        }
        Ok(())
    }

    /// Withdraws every user whom `organiser` has blocked, in each of the organiser's waiting tournaments.
    /// Also closes any invitation, in either direction, between the organiser and a blocked user.
    pub(in crate::service) async fn apply_blocks(&self, organiser: Uuid) -> Result<()> {
        invitations::close_blocked(&self.pool, organiser).await?;
        for id in list::unfinished(&self.pool, organiser).await?.run {
            self.write_unrequested(id, async |db, stored| {
                if stored.tournament.status() != Status::Waiting {
                    return Ok(());
                }
                let entered: Vec<_> =
                    entrants::roster(&mut *db, id).await?.iter().map(|it| it.user.id).collect();
                for (_, blocked) in blocks::between(&mut *db, &[organiser], &entered).await? {
                    entrants::withdraw(&mut *db, id, blocked).await?;
                }
                Ok(())
            })
            .await?;
        }
        Ok(())
    }

    /// Takes a deleted or suspended user out of every tournament. Once this method has returned, no
    /// new stage will seat the user.
    pub(in crate::service) async fn leave_all(&self, user: Uuid) -> Result<()> {
        invitations::delete_of_user(&self.pool, user).await?;
        let list::Unfinished { run, entered } = list::unfinished(&self.pool, user).await?;
        for id in entered.into_iter().chain(run) {
            self.write_unrequested(id, async |db, stored| {
                if stored.tournament.organiser() == user {
                    let roster: Vec<_> =
                        entrants::roster(&mut *db, id).await?.iter().map(Entrant::from).collect();
                    stored.tournament.lose_organiser(stored.counts, &roster, stored.now);
                }
                Ok(entrants::withdraw(db, id, user).await?)
            })
            .await?;
        }
        Ok(())
    }
}

/// Makes the tournament due now if its next stage is waiting for entrants, so that the worker
/// checks whether the changed entry lets the tournament continue.
async fn note_changed_entry(db: &mut PgConnection, stored: &StoredTournament) -> Result<()> {
    if stored.tournament.awaits_entrants(stored.now) {
        due::add(db, stored.id, Some(stored.now)).await?;
    }
    Ok(())
}
