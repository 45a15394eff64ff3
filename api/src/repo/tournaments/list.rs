//! Lists of tournaments, as ids, newest first.

use std::collections::HashMap;

use sevens_domain::game::Status;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::{Page, PageRequest, Result};

/// The statuses as they are stored in the database. An empty list stands for every status.
fn words(statuses: &[Status]) -> Vec<&'static str> {
    let is_wanted = |status: &&Status| statuses.is_empty() || statuses.contains(status);
    Status::ALL.iter().filter(is_wanted).map(|status| status.as_str()).collect()
}

pub async fn public(
    db: impl PgExecutor<'_>,
    statuses: &[Status],
    request: PageRequest<Uuid>,
) -> Result<Page<Uuid, Uuid>> {
    // The status is compared as a range, and not with `=`, so that only the index on the status can
    // supply the sort order. Postgres therefore chooses that index.
    let ids = sqlx::query_scalar!(
        "SELECT id FROM unnest($1::text[]) AS wanted (status), LATERAL (
             SELECT id FROM tournaments
             WHERE public AND status >= wanted.status AND (status, id) < (wanted.status, $2)
             ORDER BY status DESC, id DESC LIMIT $3
         ) AS tournament
         ORDER BY id DESC LIMIT $3",
        words(statuses) as _,
        request.after.unwrap_or(Uuid::max()),
        request.rows()
    );
    Ok(request.page(ids.fetch_all(db).await?, |&id| id))
}

/// The tournaments that a user organises, has a standing in, or is invited to.
pub async fn of_user(
    db: impl PgExecutor<'_>,
    user: Uuid,
    statuses: &[Status],
    request: PageRequest<Uuid>,
) -> Result<Page<Uuid, Uuid>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM unnest($1::text[]) AS wanted (status), LATERAL (
               (SELECT id FROM tournaments WHERE organiser_id = $4 AND status = wanted.status AND id < $2
                ORDER BY id DESC LIMIT $3)
               UNION
               (SELECT tournament_id FROM entrants
                WHERE user_id = $4 AND status = wanted.status AND tournament_id < $2
                ORDER BY tournament_id DESC LIMIT $3)
               UNION
               (SELECT tournament_id FROM tournament_invitations JOIN tournaments ON id = tournament_id
                WHERE user_id = $4 AND open AND status = wanted.status AND tournament_id < $2
                  AND wanted.status IN ('waiting', 'active')
                ORDER BY tournament_id DESC LIMIT $3)
           ) AS tournament
           ORDER BY id DESC LIMIT $3"#,
        words(statuses) as _,
        request.after.unwrap_or(Uuid::max()),
        request.rows(),
        user
    );
    Ok(request.page(ids.fetch_all(db).await?, |&id| id))
}

/// The unfinished tournaments that a user organises or has entered.
pub struct Unfinished {
    pub run: Vec<Uuid>,
    /// The tournaments that the user has entered. One that they have withdrawn from is included only while
    /// their game in it is still in play.
    pub entered: Vec<Uuid>,
}

pub async fn unfinished(db: impl PgExecutor<'_>, user: Uuid) -> Result<Unfinished> {
    let unfinished = sqlx::query_as!(
        Unfinished,
        r#"SELECT ARRAY(SELECT id FROM tournaments
                        WHERE organiser_id = $1 AND status IN ('waiting', 'active')) AS "run!",
                  ARRAY(SELECT tournament_id FROM entrants
                        WHERE user_id = $1 AND status IN ('waiting', 'active')
                          AND (NOT withdrawn OR game_id IS NOT NULL)) AS "entered!""#,
        user
    );
    Ok(unfinished.fetch_one(db).await?)
}

/// The tournaments whose name the user chose.
pub async fn named_by(db: impl PgExecutor<'_>, user: Uuid) -> Result<Vec<Uuid>> {
    let ids = sqlx::query_scalar!("SELECT id FROM tournaments WHERE named_by = $1", user);
    Ok(ids.fetch_all(db).await?)
}

/// For each payer, how many entries the payer and their bot accounts have in unfinished
/// tournaments. A payer with no entries is left out.
pub async fn count_entries(
    db: impl PgExecutor<'_>,
    payers: &[Uuid],
) -> Result<HashMap<Uuid, usize>> {
    let counts = sqlx::query!(
        r#"SELECT coalesce(owner_id, id) AS "payer!", count(*) AS "count!"
           FROM users JOIN entrants ON user_id = id
           WHERE (id = ANY($1) OR owner_id = ANY($1))
             AND status IN ('waiting', 'active') AND (NOT withdrawn OR game_id IS NOT NULL)
           GROUP BY 1"#,
        payers
    );
    Ok(counts.fetch_all(db).await?.into_iter().map(|row| (row.payer, row.count as usize)).collect())
}

/// How many unfinished tournaments a user and their bot accounts run.
pub async fn count_run(db: impl PgExecutor<'_>, payer: Uuid) -> Result<usize> {
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM tournaments
           WHERE organiser_id = ANY(ARRAY(SELECT id FROM users WHERE $1 IN (id, owner_id)))
             AND status IN ('waiting', 'active')"#,
        payer
    );
    Ok(count.fetch_one(db).await? as usize)
}
