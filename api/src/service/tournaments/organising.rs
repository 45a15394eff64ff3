//! An organiser's actions: editing a tournament, inviting users, and opening the next season.

use sevens_domain::Rules;
use sevens_domain::game::Autoplay;
use sevens_domain::tournament::{Edit, MAX_ENTERED, MAX_INVITATIONS, TournamentRefusal};
use sqlx::PgConnection;
use uuid::Uuid;

use super::invitations::{candidates, invite, tell_invited};
use super::seen::may_succeed;
use super::write::{earlier_response, require_room_to_run, respond};
use super::{TournamentRef, TournamentRequest, Tournaments};
use crate::repo::accounts::users::Profile;
use crate::repo::tournaments::{self, due, entrants, invitations, list};
use crate::service::accounts::lookup::find_all;
use crate::service::accounts::user_lock::{lock_caller, lock_user};
use crate::service::idempotency::IdempotentResponse;
use crate::service::names::{InviteCode, Username};
use crate::service::{Error, Result};

impl Tournaments {
    /// Changes the settings, and then hands the tournament to `organiser` if one is named. `edit`
    /// receives the tournament's present rules, so that it can change only some of them.
    pub async fn edit(
        &self,
        request: TournamentRequest,
        id: Uuid,
        edit: impl FnOnce(Rules) -> Edit,
        organiser: Option<Username>,
    ) -> Result<IdempotentResponse> {
        let by = request.caller.user();
        self.quotas.wait_to_organise(request.caller.payer()).await;
        self.write(&request, &TournamentRef::Id(id), async |db, stored| {
            let old = stored.tournament.settings().rules;
            stored.tournament.edit(by, edit(old), stored.now)?;
            for &setting in
                Autoplay::revealing_after_change(old, stored.tournament.settings().rules)
            {
                entrants::turn_off_autoplay(&mut *db, id, setting).await?;
            }
            for user in find_all(&mut *db, "organiser", organiser.as_slice()).await? {
                let successor = candidates(db, id, by, std::slice::from_ref(&user)).await?[0];
                stored.tournament.hand_over(by, successor)?;
                if user.payer() != request.caller.payer() {
                    let refused = |error| match error {
                        Error::Unauthenticated => TournamentRefusal::NoSuccessor.into(),
                        other => other,
                    };
                    lock_user(db, user.payer()).await.map_err(refused)?;
                    require_room_to_run(db, user.payer(), "They already run").await?;
                }
            }
            Ok(due::add(db, id, Some(stored.now)).await?)
        })
        .await
    }

    pub async fn invite(
        &self,
        request: TournamentRequest,
        id: Uuid,
        name: Username,
    ) -> Result<IdempotentResponse> {
        self.write(&request, &TournamentRef::Id(id), async |db, stored| {
            invite(db, id, &mut stored.tournament, request.caller.user(), "username", &[name]).await
        })
        .await
    }

    /// Opens the next season of a tournament that has ended, and enters the old season's entrants
    /// in the new season.
    pub async fn open_next_season(
        &self,
        request: TournamentRequest,
        id: Uuid,
    ) -> Result<IdempotentResponse> {
        let (by, next_id, which) = (request.caller.user(), Uuid::now_v7(), TournamentRef::Id(id));
        self.quotas.wait_to_organise(request.caller.payer()).await;
        let mut locked = self.lock(id).await?;
        let db = &mut *locked.db;
        if let Some(response) = earlier_response(db, &request).await? {
            return Ok(response);
        }
        let old = which.require_visible(tournaments::get(&mut *db, id, Some(by)).await?)?;
        if old.next_id.is_some() {
            return Err(TournamentRefusal::NextSeasonOpen.into());
        }
        let next = old.tournament.next_season(by, may_succeed(&old), old.now, &mut rand::rng())?;
        lock_caller(db, request.caller).await?;
        require_room_to_run(db, request.caller.payer(), "You already run").await?;

        // The invite code moves to the new season, so that the link that people have kept goes on working.
        tournaments::set_invite_code(&mut *db, id, InviteCode::random().as_str()).await?;
        tournaments::insert(&mut *db, next_id, old.league_id, &old.invite_code, &next).await?;
        due::add(&mut *db, next_id, next.due_at(old.now)).await?;
        carry_entrants_over(db, id, next_id, by).await?;
        let response = respond(db, &request, next_id).await?;
        self.commit(locked).await?;
        Ok(response)
    }
}

/// Enters the old season's entrants in the new season, and sends them a notice. An entrant who has
/// reached the limit of `MAX_ENTERED` tournaments is invited instead.
async fn carry_entrants_over(db: &mut PgConnection, old: Uuid, new: Uuid, by: Uuid) -> Result<()> {
    let roster = entrants::roster(&mut *db, old).await?;
    let users: Vec<_> = roster.into_iter().map(|entrant| entrant.user).collect();
    let payers: Vec<_> = users.iter().map(Profile::payer).collect();
    let mut entries = list::count_entries(&mut *db, &payers).await?;
    let (mut entered, mut invited) = (vec![], vec![]);
    for (candidate, payer) in candidates(db, old, by, &users).await?.into_iter().zip(payers) {
        let count = entries.entry(payer).or_default();
        if candidate.is_estranged() {
            continue;
        }
        *count += 1;
        if *count <= MAX_ENTERED { &mut entered } else { &mut invited }.push(candidate.player);
    }
    entrants::carry_over(&mut *db, old, new, &entered).await?;
    invited.truncate(MAX_INVITATIONS);
    invitations::open(&mut *db, new, &invited).await?;
    tell_invited(
        db,
        new,
        by,
        entered.into_iter().chain(invited).filter(|&user| user != by).collect(),
    )
    .await
}
