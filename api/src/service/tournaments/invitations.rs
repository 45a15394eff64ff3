use sevens_domain::game::{NoticeKind, Welcome};
use sevens_domain::tournament::{Candidate, MAX_INVITATIONS, Tournament, TournamentRefusal};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::repo::accounts::users::Profile;
use crate::repo::moderation::blocks;
use crate::repo::tournaments::{entrants, invitations, notices};
use crate::service::accounts::lookup::find_all;
use crate::service::names::Username;
use crate::service::{Error, Result};

/// How many open invitations one user may have. Beyond this limit a new invitation closes an
/// older one, so that nobody can block a user's invitations by filling the limit.
const INVITATIONS_HELD: i64 = 50;
/// How many invitation notices one organiser may send to one user in an hour. Further invitations
/// are still made, but send no notice.
const NOTICES_AN_HOUR: i64 = 5;

/// Invites the users with these names. `field` is the request field that held the names, and is
/// used in error messages.
pub(super) async fn invite(
    db: &mut PgConnection,
    id: Uuid,
    tournament: &mut Tournament,
    by: Uuid,
    field: &'static str,
    names: &[Username],
) -> Result<()> {
    tournament.check_inviting(by)?;
    if names.is_empty() {
        return Ok(());
    }
    let (users, mut to_tell) = (find_all(&mut *db, field, names).await?, vec![]);
    for (user, invitee) in users.iter().zip(candidates(db, id, by, &users).await?) {
        let held = match invitee.welcome {
            Welcome::Doubtful => blocks::welcomes_held(db, user.id, Some(id)).await?,
            _ => vec![],
        };
        match tournament.invite(by, invitee, &held) {
            Ok(is_told) => to_tell.extend(is_told.then_some(user.id)),
            Err(TournamentRefusal::NotInvitable) => {
                return Err(Error::not_invitable(field, &user.username));
            }
            Err(refusal) => return Err(refusal.into()),
        }
    }
    let ids: Vec<_> = users.iter().map(|user| user.id).collect();
    let mut newly_invited = invitations::open(&mut *db, id, &ids).await?;
    if !newly_invited.is_empty() && invitations::count(&mut *db, id).await? > MAX_INVITATIONS {
        let words = format!(
            "{MAX_INVITATIONS} people have been invited and have not entered. Share the `invite_code` instead."
        );
        return Err(Error::limit(("tournament_invitations", MAX_INVITATIONS), words));
    }
    invitations::close_excess(&mut *db, &ids, id, INVITATIONS_HELD).await?;
    newly_invited.retain(|user| to_tell.contains(user));
    tell_invited(db, id, by, newly_invited).await
}

/// Sends a `TournamentInvited` notice to each of `users`, except those who have had
/// `NOTICES_AN_HOUR` of these notices from the organiser `by` in the last hour.
pub(super) async fn tell_invited(
    db: &mut PgConnection,
    id: Uuid,
    by: Uuid,
    mut users: Vec<Uuid>,
) -> Result<()> {
    let kind = NoticeKind::TournamentInvited;
    let told_enough = notices::told_often(&mut *db, by, kind, NOTICES_AN_HOUR).await?;
    users.retain(|user| !told_enough.contains(user));
    Ok(notices::send(db, id, kind, None, &users).await?)
}

/// What the domain needs to know about each of these users, in the same order.
pub(super) async fn candidates(
    db: &mut PgConnection,
    tournament: Uuid,
    organiser: Uuid,
    users: &[Profile],
) -> Result<Vec<Candidate>> {
    let ids: Vec<_> = users.iter().map(|user| user.id).collect();
    let pairs: Vec<_> = ids.iter().map(|&user| (organiser, user)).collect();
    let welcomes = blocks::welcomes(&mut *db, &pairs).await?;
    let blocked = blocks::between(&mut *db, &[organiser], &ids).await?;
    let entered = entrants::entered_among(db, tournament, &ids).await?;
    let candidate = |(user, welcome): (&Profile, Welcome)| Candidate {
        player: user.id,
        pool: user.member().pool(),
        welcome,
        is_blocked: blocked.contains(&(organiser, user.id)),
        is_entered: entered.contains(&user.id),
    };
    Ok(users.iter().zip(welcomes).map(candidate).collect())
}
