//! The write path for tournaments. A write locks the tournament's row, reads, decides, and stores
//! every result, all in one transaction. A stage is therefore created atomically, and only once.

use sevens_domain::game::NoticeKind;
use sevens_domain::tournament::{Entrant, MAX_RUN, Schedule, Tournament, TournamentSettings};
use sqlx::{PgConnection, Postgres, Transaction};
use tokio::sync::OwnedMutexGuard;
use uuid::Uuid;

use super::invitations::invite;
use super::{SeenTournament, TournamentRef, Tournaments};
use crate::repo::db::{clock, idempotency};
use crate::repo::games::Write;
use crate::repo::tournaments::{self, StoredTournament, due, entrants, invitations, list, notices};
use crate::service::accounts::credentials::Caller;
use crate::service::accounts::user_lock::lock_caller;
use crate::service::idempotency::{IdempotencyKey, IdempotentResponse, StoredResponse, replay};
use crate::service::names::{InviteCode, Username};
use crate::service::{Error, Result};

pub struct TournamentRequest {
    pub caller: Caller,
    pub key: Option<IdempotencyKey>,
    /// Renders the response. It runs before the commit, so that the response is stored atomically with the
    /// tournament.
    pub render: fn(&SeenTournament) -> StoredResponse,
}

/// A tournament to open.
pub struct Opening {
    pub settings: TournamentSettings,
    pub schedule: Option<Schedule>,
    pub invite: Vec<Username>,
}

/// A transaction that holds a tournament's row lock.
pub(super) struct Locked {
    pub db: Transaction<'static, Postgres>,
    /// Games created in this transaction. Their waiters are woken after the commit.
    new_games: Vec<Write>,
    _turn: OwnedMutexGuard<()>,
}

impl Locked {
    /// Reads the tournament, and withdraws the entrants who are suspended, deleted or absent too
    /// often. Returns the tournament both before and after those withdrawals. Every change starts
    /// with this method, so those entrants cannot win or be seated even if the worker has not yet
    /// dealt with them.
    pub async fn read(
        &mut self,
        id: Uuid,
        user: Option<Uuid>,
    ) -> Result<Option<(Tournament, StoredTournament)>> {
        let db = &mut *self.db;
        let closed = entrants::withdraw_closed(&mut *db, id).await?;
        let Some(mut stored) = tournaments::get(&mut *db, id, user).await? else { return Ok(None) };
        // Absent entrants are withdrawn after the tournament is read, so that their absences
        // include every game that the read counted as finished.
        let absences = stored.tournament.absences_to_withdraw();
        let absent = entrants::withdraw_absent(&mut *db, id, absences).await?;
        if !absent.is_empty() {
            notices::send(&mut *db, id, NoticeKind::TournamentWithdrawn, None, &absent).await?;
            let reread =
                tournaments::get(db, id, user).await?.ok_or(Error::NotFound("tournament"))?;
            (stored.entry, stored.counts.entrants) = (reread.entry, reread.counts.entrants);
        }
        let before = stored.tournament.clone();
        closed.into_iter().for_each(|entrant| stored.tournament.remove_closed(entrant));
        Ok(Some((before, stored)))
    }
}

impl Tournaments {
    pub async fn create(
        &self,
        request: TournamentRequest,
        Opening { settings, schedule, invite: invitees }: Opening,
    ) -> Result<IdempotentResponse> {
        let (id, user) = (Uuid::now_v7(), request.caller.user());
        self.quotas.wait_to_organise(request.caller.payer()).await;
        let mut db = self.pool.begin().await?;
        lock_caller(&mut db, request.caller).await?;
        if let Some(response) = earlier_response(&mut db, &request).await? {
            return Ok(response);
        }
        let now = clock::now(&mut *db).await?;
        let mut tournament = Tournament::open(user, settings, schedule, now, &mut rand::rng())?;
        require_room_to_run(&mut db, request.caller.payer(), "You already run").await?;
        tournaments::insert(&mut *db, id, id, InviteCode::random().as_str(), &tournament).await?;
        due::add(&mut *db, id, tournament.due_at(now)).await?;
        invite(&mut db, id, &mut tournament, user, "invite", &invitees).await?;
        let response = respond(&mut db, &request, id).await?;
        db.commit().await?;
        Ok(response)
    }

    /// Begins the next stage at the organiser's request.
    pub async fn advance(
        &self,
        request: TournamentRequest,
        id: Uuid,
        expected_stage: Option<u32>,
    ) -> Result<IdempotentResponse> {
        let user = request.caller.user();
        self.quotas.wait_to_organise(request.caller.payer()).await;
        // The queue of stages waiting to be seated has few places, so this lock limits each organiser to one
        // place in the queue at a time.
        let _organisers_turn = self.organisers.lock(request.caller.payer()).await;
        self.write(&request, &TournamentRef::Id(id), async |db, stored| {
            let roster = load_roster(db, stored).await?;
            Ok(stored.tournament.advance(
                user,
                expected_stage,
                stored.counts,
                &roster,
                stored.now,
            )?)
        })
        .await
    }

    pub async fn end(&self, request: TournamentRequest, id: Uuid) -> Result<IdempotentResponse> {
        self.write(&request, &TournamentRef::Id(id), async |_, stored| {
            Ok(stored.tournament.end(request.caller.user(), stored.counts, stored.now)?)
        })
        .await
    }

    /// Carries out a request. If the request's idempotency key has already been used, returns the
    /// stored response instead.
    pub(super) async fn write(
        &self,
        request: &TournamentRequest,
        which: &TournamentRef,
        decide: impl AsyncFnOnce(&mut PgConnection, &mut StoredTournament) -> Result<()>,
    ) -> Result<IdempotentResponse> {
        let (id, user) = (which.id(&self.pool).await?, Some(request.caller.user()));
        // Lock first, so that a concurrent retry waits here and then finds the stored response.
        let mut locked = self.lock(id).await?;
        if let Some(response) = earlier_response(&mut locked.db, request).await? {
            return Ok(response);
        }
        let (before, found) = locked.read(id, user).await?.ok_or(which.not_found())?;
        let mut stored = match which {
            // Only a join names a tournament by its invite code. The visibility check is skipped, so that
            // someone who joins too late is told why, instead of getting a 404.
            TournamentRef::Invite(_) => found,
            TournamentRef::Id(_) => which.require_visible(Some(found))?,
        };
        decide(&mut locked.db, &mut stored).await?;
        self.save(&mut locked, &before, &stored).await?;
        let response = respond(&mut locked.db, request, id).await?;
        self.commit(locked).await?;
        Ok(response)
    }

    /// Like `write`, but for a change that the server makes by itself, so there is no response and
    /// no idempotency key.
    pub(super) async fn write_unrequested(
        &self,
        id: Uuid,
        decide: impl AsyncFnOnce(&mut PgConnection, &mut StoredTournament) -> Result<()>,
    ) -> Result<()> {
        let mut locked = self.lock(id).await?;
        let (before, mut stored) =
            locked.read(id, None).await?.ok_or(Error::NotFound("tournament"))?;
        decide(&mut locked.db, &mut stored).await?;
        self.save(&mut locked, &before, &stored).await?;
        self.commit(locked).await
    }

    /// Clears the name of every tournament that the user named.
    pub(in crate::service) async fn forget_names_by(&self, user: Uuid) -> Result<()> {
        for id in list::named_by(&self.pool, user).await? {
            self.write_unrequested(id, async |_, stored| {
                if stored.tournament.named_by() == user {
                    stored.tournament.forget_name();
                }
                Ok(())
            })
            .await?;
        }
        Ok(())
    }

    pub(super) async fn lock(&self, id: Uuid) -> Result<Locked> {
        let _turn = self.turns.lock(id).await;
        let mut db = self.pool.begin().await?;
        tournaments::lock(&mut db, id).await?;
        Ok(Locked { db, new_games: vec![], _turn })
    }

    /// Saves the tournament if it has changed. If a stage has just begun, also seats the stage. If
    /// the tournament has just ended, also queues the `TournamentFinished` notices.
    pub(super) async fn save(
        &self,
        locked: &mut Locked,
        before: &Tournament,
        stored: &StoredTournament,
    ) -> Result<()> {
        let (id, after) = (stored.id, &stored.tournament);
        if after == before {
            return Ok(());
        }
        tournaments::save(&mut *locked.db, id, after).await?;
        if after.stage() > before.stage() {
            entrants::end_sitting_out(&mut *locked.db, id).await?;
            locked.new_games = Box::pin(self.seat_stage(&mut locked.db, stored)).await?;
        }
        if after.status().is_over() && !before.status().is_over() {
            due::clear(&mut *locked.db, id).await?;
            invitations::delete_all(&mut *locked.db, id).await?;
            let people = entrants::with_organiser(&mut *locked.db, id).await?;
            notices::send(&mut *locked.db, id, NoticeKind::TournamentFinished, None, &people)
                .await?;
        }
        Ok(())
    }

    pub(super) async fn commit(&self, locked: Locked) -> Result<()> {
        locked.db.commit().await?;
        self.store.publish(&locked.new_games);
        Ok(())
    }
}

/// Loads `stored.roster` if no game is in play, because a stage can begin only then. Returns the
/// roster as the domain's `Entrant`s. The roster is kept in `stored` so that the decision to begin
/// a stage and the seating of the stage use the same rows.
pub(super) async fn load_roster(
    db: &mut PgConnection,
    stored: &mut StoredTournament,
) -> Result<Vec<Entrant>> {
    if stored.counts.games_in_play == 0 {
        stored.roster = entrants::roster(db, stored.id).await?;
    }
    Ok(stored.roster.iter().map(Entrant::from).collect())
}

/// Fails if the payer already runs `MAX_RUN` unfinished tournaments. `who_runs` is the start of the
/// error message, such as "You already run". The payer's row must be locked.
pub(super) async fn require_room_to_run(
    db: &mut PgConnection,
    payer: Uuid,
    who_runs: &str,
) -> Result<()> {
    if list::count_run(db, payer).await? >= MAX_RUN {
        let words = format!("{who_runs} {MAX_RUN} unfinished tournaments. One must end first.");
        return Err(Error::limit(("tournaments_run", MAX_RUN), words));
    }
    Ok(())
}

pub(super) async fn earlier_response(
    db: &mut PgConnection,
    request: &TournamentRequest,
) -> Result<Option<IdempotentResponse>> {
    let Some(key) = &request.key else { return Ok(None) };
    idempotency::find(db, key).await?.map(|earlier| replay(key, earlier)).transpose()
}

/// Renders the tournament's current state as the response, and stores the response under the
/// request's idempotency key, if the request has one.
pub(super) async fn respond(
    db: &mut PgConnection,
    request: &TournamentRequest,
    id: Uuid,
) -> Result<IdempotentResponse> {
    let user = Some(request.caller.user());
    let stored =
        tournaments::get(&mut *db, id, user).await?.ok_or(Error::NotFound("tournament"))?;
    let response = (request.render)(&SeenTournament::new(stored, user));
    if let Some(key) = &request.key {
        idempotency::save(db, key, &response).await?;
    }
    Ok(IdempotentResponse::Fresh(response))
}
