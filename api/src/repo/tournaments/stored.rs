//! A tournament's own row.

use std::collections::HashSet;

use sevens_domain::Time;
use sevens_domain::game::Visibility;
use sevens_domain::tournament::{Counts, SavedTournament, Tournament, WithdrawnReason};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::entrants::StoredEntrant;
use crate::repo::Result;
use crate::repo::accounts::users::Profile;

/// A tournament with its related rows, as read for one user.
pub struct StoredTournament {
    pub id: Uuid,
    /// The id of the league's first season.
    pub league_id: Uuid,
    pub previous_id: Option<Uuid>,
    pub next_id: Option<Uuid>,
    pub invite_code: String,
    pub tournament: Tournament,
    pub organiser: Profile,
    /// Whether the organiser is deleted or suspended.
    pub is_organiser_closed: bool,
    pub counts: Counts,
    /// The entry of the user for whom the tournament was read, if the user is in the standings.
    pub entry: Option<Entry>,
    /// The access of the user for whom the tournament was read.
    pub access: Access,
    /// The users who have an open invitation. Empty unless the tournament was read for its
    /// organiser.
    pub invited: Vec<Profile>,
    /// The entrants who have not withdrawn, best first. Reading a tournament leaves this list
    /// empty. The list is loaded only for a change that may begin a stage.
    pub roster: Vec<StoredEntrant>,
    /// The top entrants who have points and were not removed. Empty until the tournament is finished.
    pub winners: Vec<Profile>,
    /// The database's time when the tournament was read.
    pub now: Time,
}

/// The facts that decide whether one user may see a tournament.
#[derive(Clone, Copy)]
pub struct Access {
    pub is_public: bool,
    /// Whether the user has an open invitation.
    pub is_invited: bool,
    /// Whether the tournament is private and the user is one of its [`people`].
    pub has_part: bool,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub withdrawn: bool,
    pub withdrawn_reason: Option<WithdrawnReason>,
    pub sits_out: bool,
    /// The entrant's game in play.
    pub game: Option<Uuid>,
}

impl StoredTournament {
    pub fn is_entered(&self) -> bool {
        self.entry.is_some_and(|entry| !entry.withdrawn)
    }
}

pub async fn insert(
    db: impl PgExecutor<'_>,
    id: Uuid,
    league_id: Uuid,
    invite_code: &str,
    tournament: &Tournament,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO tournaments (id, organiser_id, public, status, invite_code, state, league_id, season, named_by)
         VALUES ($1, $2, $3, $4, $5, $6::jsonb, $7, $8, $9)",
        id,
        tournament.organiser(),
        tournament.settings().visibility == Visibility::Public,
        tournament.status().as_str(),
        invite_code,
        Json(SavedTournament(tournament.clone())) as _,
        league_id,
        tournament.season() as i16,
        tournament.named_by()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Stores a tournament's state, and copies its status to its entrants. The tournament must be locked.
pub async fn save(db: impl PgExecutor<'_>, id: Uuid, tournament: &Tournament) -> Result<()> {
    sqlx::query!(
        "WITH entries AS (UPDATE entrants SET status = $2 WHERE tournament_id = $1 AND status <> $2)
         UPDATE tournaments
         SET status = $2, state = $3::jsonb, finished_at = $4, public = $5, organiser_id = $6, named_by = $7
         WHERE id = $1",
        id,
        tournament.status().as_str(),
        Json(SavedTournament(tournament.clone())) as _,
        tournament.finished_at(),
        tournament.settings().visibility == Visibility::Public,
        tournament.organiser(),
        tournament.named_by()
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_invite_code(db: impl PgExecutor<'_>, id: Uuid, code: &str) -> Result<()> {
    sqlx::query!("UPDATE tournaments SET invite_code = $2 WHERE id = $1", id, code)
        .execute(db)
        .await?;
    Ok(())
}

/// Locks a tournament until the transaction ends. While the lock is held, nothing else can change the
/// tournament, except that its games can still finish.
pub async fn lock(db: &mut PgConnection, id: Uuid) -> Result<()> {
    sqlx::query!("SELECT id FROM tournaments WHERE id = $1 FOR NO KEY UPDATE", id)
        .fetch_optional(db)
        .await?;
    Ok(())
}

pub async fn get(
    db: impl PgExecutor<'_>,
    id: Uuid,
    user: Option<Uuid>,
) -> Result<Option<StoredTournament>> {
    Ok(get_all(db, &[id], user).await?.pop())
}

/// Newest first.
pub async fn get_all(
    db: impl PgExecutor<'_>,
    ids: &[Uuid],
    user: Option<Uuid>,
) -> Result<Vec<StoredTournament>> {
    let rows = sqlx::query!(
        r#"SELECT id, league_id, invite_code, public, state AS "state: Json<SavedTournament>", clock() AS "now!",
                  (SELECT id FROM tournaments AS other
                   WHERE (league_id, season) = (tournaments.league_id, tournaments.season - 1)) AS previous_id,
                  (SELECT id FROM tournaments AS other
                   WHERE (league_id, season) = (tournaments.league_id, tournaments.season + 1)) AS next_id,
                  EXISTS (SELECT FROM tournament_invitations
                          WHERE (tournament_id, user_id) = (id, $2) AND open OFFSET 0) AS "is_invited!",
                  NOT public AND EXISTS (SELECT FROM tournament_people
                                         WHERE (tournament_id, user_id) = (id, $2) OFFSET 0) AS "has_part!",
                  ARRAY(SELECT (SELECT profile FROM user_profiles WHERE id = user_id) FROM tournament_invitations
                        WHERE tournament_id = id AND open AND organiser_id = $2 ORDER BY user_id)
                      AS "invited!: Vec<Profile>",
                  (SELECT profile FROM user_profiles WHERE id = organiser_id) AS "organiser!: Profile",
                  (SELECT closed FROM accounts WHERE user_id = organiser_id) IS TRUE AS "is_organiser_closed!",
                  (SELECT count(*) FROM entrants WHERE tournament_id = id AND NOT withdrawn)
                      AS "entrants!",
                  (SELECT count(*) FROM tournament_games WHERE tournament_id = id AND NOT finished)
                      AS "games_in_play!",
                  (SELECT (withdrawn, withdrawn AND absences > 0, sits_out, game_id) FROM entrants
                   WHERE (tournament_id, user_id) = (id, $2)) AS "entry: (bool, bool, bool, Option<Uuid>)",
                  ARRAY(
                      SELECT (SELECT profile FROM user_profiles WHERE id = user_id) FROM (
                          SELECT user_id FROM entrants
                          WHERE tournament_id = id AND tournaments.status = 'finished' AND points > 0
                            AND NOT (SELECT (state -> 'removed')::jsonb) ? user_id::text
                          ORDER BY points DESC, score DESC FETCH FIRST 1 ROW WITH TIES
                      ) AS winner
                      ORDER BY user_id DESC
                  ) AS "winners!: Vec<Profile>"
           FROM tournaments WHERE id = ANY($1) ORDER BY id DESC"#,
        ids,
        user
    )
    .map(|row| StoredTournament {
        id: row.id,
        league_id: row.league_id,
        previous_id: row.previous_id,
        next_id: row.next_id,
        invite_code: row.invite_code,
        tournament: row.state.0.0,
        organiser: row.organiser,
        is_organiser_closed: row.is_organiser_closed,
        counts: Counts { entrants: row.entrants as usize, games_in_play: row.games_in_play as usize },
        entry: row.entry.map(|(withdrawn, was_absent, sits_out, game)| Entry {
            withdrawn,
            sits_out,
            withdrawn_reason: was_absent.then_some(WithdrawnReason::Absent),
            game,
        }),
        access: Access { is_public: row.public, is_invited: row.is_invited, has_part: row.has_part },
        invited: row.invited,
        roster: vec![],
        winners: row.winners,
        now: row.now,
    });
    Ok(rows.fetch_all(db).await?)
}

/// The user whose limits the tournament counts against: its organiser, or a bot organiser's owner.
pub async fn payer(db: impl PgExecutor<'_>, id: Uuid) -> Result<Uuid> {
    let payer = sqlx::query_scalar!(
        r#"SELECT coalesce(owner_id, organiser_id) AS "payer!"
           FROM tournaments JOIN users ON users.id = organiser_id WHERE tournaments.id = $1"#,
        id
    );
    Ok(payer.fetch_one(db).await?)
}

pub async fn with_invite_code(db: impl PgExecutor<'_>, code: &str) -> Result<Option<Uuid>> {
    let id = sqlx::query_scalar!("SELECT id FROM tournaments WHERE invite_code = $1", code);
    Ok(id.fetch_optional(db).await?)
}

/// Reads only a user's access, which costs the same however many entrants there are.
pub async fn access(
    db: impl PgExecutor<'_>,
    id: Uuid,
    user: Option<Uuid>,
) -> Result<Option<Access>> {
    let access = sqlx::query_as!(
        Access,
        r#"SELECT public AS is_public,
                  EXISTS (SELECT FROM tournament_invitations
                          WHERE (tournament_id, user_id) = ($1, $2) AND open) AS "is_invited!",
                  NOT public AND EXISTS (SELECT FROM tournament_people
                                         WHERE (tournament_id, user_id) = ($1, $2)) AS "has_part!"
           FROM tournaments WHERE id = $1"#,
        id,
        user
    );
    Ok(access.fetch_optional(db).await?)
}

/// A tournament's people: the organiser and everyone in the standings, both of this season and of every later
/// season.
pub async fn people(db: impl PgExecutor<'_>, id: Uuid) -> Result<HashSet<Uuid>> {
    let people = sqlx::query_scalar!(
        r#"SELECT DISTINCT user_id AS "user!" FROM tournament_people WHERE tournament_id = $1"#,
        id
    );
    Ok(people.fetch_all(db).await?.into_iter().collect())
}

/// Whether a user is one of the tournament's [`people`].
pub async fn has_part(db: impl PgExecutor<'_>, id: Uuid, user: Uuid) -> Result<bool> {
    let found = sqlx::query_scalar!(
        "SELECT user_id FROM tournament_people WHERE (tournament_id, user_id) = ($1, $2) LIMIT 1",
        id,
        user
    );
    Ok(found.fetch_optional(db).await?.is_some())
}
