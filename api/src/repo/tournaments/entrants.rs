use sevens_domain::Entropy;
use sevens_domain::game::{Autoplay, Sitting, Status};
use sevens_domain::tournament::Entrant;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::accounts::users::Profile;
use crate::repo::{Error, Result};

/// An entrant who has not withdrawn, with what a stage needs to seat them.
#[derive(Clone)]
pub struct StoredEntrant {
    pub user: Profile,
    pub sitting: Sitting,
    pub sits_out: bool,
}

impl From<&StoredEntrant> for Entrant {
    fn from(StoredEntrant { user, sits_out, .. }: &StoredEntrant) -> Self {
        Self { player: user.id, sits_out: *sits_out, away_until: user.away_until }
    }
}

/// Enters a user in a tournament, and deletes their invitation if they have one. A user who enters
/// again after withdrawing keeps their earlier results. The tournament must be locked.
pub async fn enter(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    status: Status,
    user: Uuid,
    sitting: &Sitting,
) -> Result<()> {
    sqlx::query!(
        "WITH accepted AS (DELETE FROM tournament_invitations WHERE (tournament_id, user_id) = ($1, $2))
         INSERT INTO entrants (tournament_id, user_id, status, autoplay, entropy)
         VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (tournament_id, user_id) DO UPDATE
         SET withdrawn = false, absences = 0, autoplay = $4, entropy = $5",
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

/// Marks an entrant as withdrawn. An entrant who was never seated is deleted from the standings
/// instead. The tournament must be locked.
pub async fn withdraw(db: impl PgExecutor<'_>, tournament: Uuid, user: Uuid) -> Result<()> {
    sqlx::query!(
        "WITH unseated AS (
             DELETE FROM entrants
             WHERE (tournament_id, user_id) = ($1, $2) AND games = 0 AND game_id IS NULL
         )
         UPDATE entrants SET withdrawn = true, absences = 0, sits_out = false
         WHERE (tournament_id, user_id) = ($1, $2) AND (games > 0 OR game_id IS NOT NULL)",
        tournament,
        user
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Does what [`withdraw`] does for each entrant of an unfinished tournament who is suspended or
/// deleted. Returns those who stay in the standings. The tournament must be locked.
pub async fn withdraw_closed(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<Vec<Uuid>> {
    let users = sqlx::query_scalar!(
        r#"WITH closed AS (
               SELECT user_id, entrants.games > 0 OR game_id IS NOT NULL AS was_seated
               FROM entrants JOIN accounts USING (user_id)
               WHERE tournament_id = $1 AND status IN ('waiting', 'active') AND closed
           ), unseated AS (
               DELETE FROM entrants
               WHERE tournament_id = $1 AND user_id = ANY(ARRAY(SELECT user_id FROM closed WHERE NOT was_seated))
           ), seated AS (
               UPDATE entrants SET withdrawn = true, absences = 0, sits_out = false
               WHERE tournament_id = $1 AND user_id = ANY(ARRAY(SELECT user_id FROM closed WHERE was_seated))
                 AND (NOT withdrawn OR absences > 0)
           )
           SELECT user_id AS "user!" FROM closed WHERE was_seated"#,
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
pub async fn roster(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<Vec<StoredEntrant>> {
    let rows = sqlx::query!(
        r#"SELECT (SELECT profile FROM user_profiles WHERE id = user_id) AS "user!: Profile", autoplay, entropy,
                  sits_out
           FROM entrants WHERE tournament_id = $1 AND NOT withdrawn
           ORDER BY points DESC, score DESC, user_id DESC"#,
        tournament
    );
    let entrants = rows.fetch_all(db).await?.into_iter().map(|row| {
        let entropy = row.entropy.map(|text| text.parse()).transpose().ok()?;
        let sitting = Sitting { autoplay: row.autoplay.parse().ok()?, entropy };
        Some(StoredEntrant { user: row.user, sitting, sits_out: row.sits_out })
    });
    entrants.collect::<Option<_>>().ok_or_else(|| Error::damaged("entrant"))
}

/// The users among `users` who have entered the tournament and have not withdrawn.
pub async fn entered_among(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    users: &[Uuid],
) -> Result<Vec<Uuid>> {
    let entered = sqlx::query_scalar!(
        "SELECT user_id FROM entrants WHERE tournament_id = $1 AND user_id = ANY($2) AND NOT withdrawn",
        tournament,
        users
    );
    Ok(entered.fetch_all(db).await?)
}

/// The organiser, and everyone in this season's standings.
pub async fn with_organiser(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<Vec<Uuid>> {
    let users = sqlx::query_scalar!(
        r#"SELECT user_id AS "user!" FROM entrants WHERE tournament_id = $1
           UNION SELECT organiser_id FROM tournaments WHERE id = $1"#,
        tournament
    );
    Ok(users.fetch_all(db).await?)
}

/// Withdraws the entrants who have missed at least `absences` whole games in a row, and returns
/// their ids. The tournament must be locked.
pub async fn withdraw_absent(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    absences: i16,
) -> Result<Vec<Uuid>> {
    let users = sqlx::query_scalar!(
        "UPDATE entrants SET withdrawn = true, sits_out = false
         WHERE tournament_id = $1 AND NOT withdrawn AND absences >= $2 AND status = 'active'
         RETURNING user_id",
        tournament,
        absences
    );
    Ok(users.fetch_all(db).await?)
}

/// Sets whether an entrant sits out the next stage. The tournament must be locked.
pub async fn set_sits_out(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    user: Uuid,
    sits_out: bool,
) -> Result<()> {
    sqlx::query!(
        "UPDATE entrants SET sits_out = $3 WHERE (tournament_id, user_id) = ($1, $2)",
        tournament,
        user,
        sits_out
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Clears every entrant's `sits_out` flag. Call this function once the stage that they sat out has
/// begun or has been skipped. The tournament must be locked.
pub async fn end_sitting_out(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<()> {
    sqlx::query!(
        "UPDATE entrants SET sits_out = false WHERE tournament_id = $1 AND sits_out",
        tournament
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Turns autoplay off for each entrant who has it on `setting`. The tournament must be locked.
pub async fn turn_off_autoplay(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    setting: Autoplay,
) -> Result<()> {
    sqlx::query!(
        "UPDATE entrants SET autoplay = $3 WHERE (tournament_id, autoplay) = ($1, $2)",
        tournament,
        setting.as_str(),
        Autoplay::Off.as_str()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Enters users in a new season, with the autoplay setting that they had in the old season. Their
/// entropy (their contribution to the shuffle) is not copied. The server knew the old entropy
/// before it committed to the new season's seeds, so the old entropy could not show that the new
/// deals are fair.
pub async fn carry_over(
    db: impl PgExecutor<'_>,
    old: Uuid,
    new: Uuid,
    users: &[Uuid],
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO entrants (tournament_id, user_id, status, autoplay)
         SELECT $2, user_id, 'waiting', autoplay FROM entrants WHERE tournament_id = $1 AND user_id = ANY($3)",
        old,
        new,
        users
    )
    .execute(db)
    .await?;
    Ok(())
}
