use sevens_domain::Time;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::Result;
use crate::repo::accounts::users::Profile;
use crate::repo::db::rows::column;
use crate::repo::games::{self, Lookup};

pub struct NewReport<'a> {
    pub reporter: Uuid,
    /// The user who is reported. A report is about either `user` or `game`.
    pub user: Option<Uuid>,
    pub game: Option<Uuid>,
    pub reason: &'a str,
}

pub struct OpenReport {
    pub id: Uuid,
    pub created_at: Time,
    pub reporter: Profile,
    pub user: Option<Profile>,
    pub game: Option<Uuid>,
    pub game_name: Option<String>,
    pub reason: String,
}

/// Stores a report, and returns its id and time. If an identical report from the last 24 hours is
/// still open, that report is returned instead. Returns `None` if the reporter has made `limit`
/// reports in those 24 hours. The reporter's row must be locked.
pub async fn create(
    db: impl PgExecutor<'_>,
    new: &NewReport<'_>,
    limit: i64,
) -> Result<Option<(Uuid, Time)>> {
    let report = sqlx::query!(
        r#"WITH today AS (
               SELECT * FROM reports WHERE reporter_id = $2 AND created_at > clock() - interval '24 hours'
           ), same AS (
               SELECT id, created_at FROM today
               WHERE (user_id, game_id, reason) IS NOT DISTINCT FROM ($3, $4, $5) AND closed_at IS NULL
           ), new AS (
               INSERT INTO reports (id, reporter_id, user_id, game_id, reason)
               SELECT $1, $2, $3, $4, $5 WHERE NOT EXISTS (TABLE same) AND (SELECT count(*) FROM today) < $6
               RETURNING id, created_at
           )
           SELECT id AS "id!", created_at AS "created_at!" FROM (TABLE same UNION ALL TABLE new) AS report"#,
        Uuid::now_v7(),
        new.reporter,
        new.user,
        new.game,
        new.reason,
        limit
    );
    Ok(report.fetch_optional(db).await?.map(|row| (row.id, row.created_at)))
}

/// Up to `limit` open reports that are newer than `last`, oldest first.
pub async fn open_after(db: &mut PgConnection, last: Uuid, limit: i64) -> Result<Vec<OpenReport>> {
    let reports = sqlx::query_as!(
        OpenReport,
        r#"SELECT id, created_at, game_id AS game, reason,
                  (SELECT profile FROM user_profiles WHERE id = reporter_id) AS "reporter!: Profile",
                  (SELECT profile FROM user_profiles WHERE id = user_id) AS "user: Profile",
                  NULL AS game_name
           FROM reports WHERE closed_at IS NULL AND id > $1 ORDER BY id LIMIT $2"#,
        last,
        limit
    );
    let mut reports = reports.fetch_all(&mut *db).await?;
    let lookups = column(&reports, |report| Lookup { game: report.game, ..Lookup::default() });
    for (report, found) in reports.iter_mut().zip(games::read(db, &lookups).await?) {
        // If the game cannot be read, leave out its name instead of failing, so that the operator
        // can still see the reports.
        report.game_name =
            found.into_game().ok().flatten().and_then(|it| it.game.settings().name.clone());
    }
    Ok(reports)
}

/// Closes a report, and returns whether it was open.
pub async fn close(db: impl PgExecutor<'_>, id: Uuid) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE reports SET closed_at = clock() WHERE id = $1 AND closed_at IS NULL",
        id
    );
    Ok(update.execute(db).await?.rows_affected() == 1)
}
