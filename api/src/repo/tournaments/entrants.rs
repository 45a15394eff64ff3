use serde::{Deserialize, Serialize};
use sevens_domain::Entropy;
use sevens_domain::game::{NoticeKind, Sitting, Status};
use sevens_domain::tournament::{Place, Tally};
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::accounts::users::Profile;
use crate::repo::{Error, Page, PageRequest, Result};

pub struct Standing {
    pub place: Place,
    pub user: Profile,
    pub withdrawn: bool,
    pub removed: bool,
    /// Whether the reader may see when this entrant comes back from time off.
    pub shows_absence: bool,
}

/// A page cursor: the place and id of the last entrant.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StandingKey(Place, Uuid);

/// An entrant who re-enters keeps their results. The tournament must be locked.
pub async fn enter(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    status: Status,
    user: Uuid,
    sitting: &Sitting,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO entrants (tournament_id, user_id, status, autoplay, entropy)
         VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (tournament_id, user_id) DO UPDATE
         SET withdrawn = false, absent_at = NULL, autoplay = $4, entropy = $5",
        tournament,
        user,
        status.as_str(),
        sitting.autoplay.as_str(),
        sitting.entropy.as_ref().map(Entropy::as_str)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// An entrant who was never seated is deleted from the standings. The tournament must be locked.
pub async fn withdraw(db: impl PgExecutor<'_>, tournament: Uuid, user: Uuid) -> Result<()> {
    sqlx::query!(
        "WITH unseated AS (
             DELETE FROM entrants
             WHERE (tournament_id, user_id) = ($1, $2) AND games = 0 AND game_id IS NULL
         )
         UPDATE entrants SET withdrawn = true, absent_at = NULL
         WHERE (tournament_id, user_id) = ($1, $2) AND (games > 0 OR game_id IS NOT NULL)",
        tournament,
        user
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The entrants of an unfinished tournament who are suspended or deleted.
pub async fn closed(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<Vec<Uuid>> {
    let users = sqlx::query_scalar!(
        "SELECT user_id FROM entrants JOIN accounts USING (user_id)
         WHERE tournament_id = $1 AND status IN ('waiting', 'active') AND closed",
        tournament
    );
    Ok(users.fetch_all(db).await?)
}

/// The removed entrants whose game is still in play, each with that game.
pub async fn removed_in_play(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
) -> Result<Vec<(Uuid, Uuid)>> {
    let rows = sqlx::query!(
        r#"SELECT user_id, game_id AS "game_id!" FROM entrants
           WHERE tournament_id = $1 AND withdrawn AND game_id IS NOT NULL
             AND (SELECT (state -> 'removed')::jsonb FROM tournaments WHERE id = $1) ? user_id::text"#,
        tournament
    );
    Ok(rows.map(|row| (row.user_id, row.game_id)).fetch_all(db).await?)
}

/// The entrants who have not withdrawn, best first.
pub async fn to_seat(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<Vec<(Profile, Sitting)>> {
    let rows = sqlx::query!(
        r#"SELECT (SELECT profile FROM user_profiles WHERE id = user_id) AS "user!: Profile", autoplay, entropy
           FROM entrants WHERE tournament_id = $1 AND NOT withdrawn
           ORDER BY points DESC, score DESC, user_id DESC"#,
        tournament
    );
    let entrants = rows.fetch_all(db).await?.into_iter().map(|row| {
        let entropy = row.entropy.map(|text| text.parse()).transpose().ok()?;
        Some((row.user, Sitting { autoplay: row.autoplay.parse().ok()?, entropy }))
    });
    entrants.collect::<Option<_>>().ok_or_else(|| Error::damaged("entrant"))
}

/// Best first.
pub async fn standings(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    reader: Option<Uuid>,
    request: PageRequest<StandingKey>,
) -> Result<Page<Standing, StandingKey>> {
    let StandingKey(mut place, last) =
        request.after.unwrap_or(StandingKey(Place::TOP, Uuid::max()));
    let rows = sqlx::query!(
        r#"SELECT (SELECT profile FROM user_profiles WHERE id = user_id) AS "user!: Profile",
                  points, score, games, withdrawn,
                  withdrawn AND (SELECT (state -> 'removed')::jsonb FROM tournaments WHERE id = $1)
                      ? user_id::text AS "removed!",
                  status = 'active' AND NOT withdrawn AND (
                      EXISTS (SELECT FROM entrants WHERE (tournament_id, user_id) = ($1, $6) AND NOT withdrawn)
                      OR EXISTS (SELECT FROM tournaments WHERE (id, organiser_id) = ($1, $6))
                  ) AS "is_running_for_both!"
           FROM entrants WHERE tournament_id = $1 AND (points, score, user_id) < ($2, $3, $4)
           ORDER BY points DESC, score DESC, user_id DESC LIMIT $5"#,
        tournament,
        place.tally.points,
        place.tally.score,
        last,
        request.rows(),
        reader
    );
    let standings = rows.fetch_all(db).await?.into_iter().map(|row| {
        place = place.followed_by(Tally { points: row.points, score: row.score, games: row.games });
        let shows_absence = row.is_running_for_both || reader == Some(row.user.id);
        Standing {
            place,
            user: row.user,
            withdrawn: row.withdrawn,
            removed: row.removed,
            shows_absence,
        }
    });
    Ok(request.page(standings.collect(), |it| StandingKey(it.place, it.user.id)))
}

/// Puts a notice in the outbox of the organiser and of everyone in the standings.
pub async fn notify_all(db: impl PgExecutor<'_>, tournament: Uuid, kind: NoticeKind) -> Result<()> {
    sqlx::query!(
        "INSERT INTO messages (user_id, webhook_id, type, tournament_id)
         SELECT user_id, id, $2, $1 FROM webhooks
         WHERE enabled AND $2 = ANY(types) AND user_id = ANY(ARRAY(
             SELECT user_id FROM entrants WHERE tournament_id = $1
             UNION SELECT organiser_id FROM tournaments WHERE id = $1
         ))",
        tournament,
        kind.as_str()
    )
    .execute(db)
    .await?;
    Ok(())
}
