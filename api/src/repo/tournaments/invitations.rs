//! Invitations to tournaments. The tournament must be locked for every change.

use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// Opens an invitation for each user. Returns the users who had never been invited to this
/// tournament before.
pub async fn open(db: impl PgExecutor<'_>, tournament: Uuid, users: &[Uuid]) -> Result<Vec<Uuid>> {
    let newly_invited = sqlx::query_scalar!(
        "WITH reopened AS (
             UPDATE tournament_invitations SET open = true WHERE tournament_id = $1 AND user_id = ANY($2)
         )
         INSERT INTO tournament_invitations (tournament_id, user_id) SELECT $1, unnest($2::uuid[])
         ON CONFLICT DO NOTHING RETURNING user_id",
        tournament,
        users
    );
    Ok(newly_invited.fetch_all(db).await?)
}

/// Closes invitations until each user has at most `kept` open. Those that go first are the oldest from
/// whichever organiser has sent the user the most. The invitation to the tournament `spared` stays open. The
/// caller has locked only `spared`, so an invitation that another transaction is changing is skipped.
pub async fn close_excess(
    db: impl PgExecutor<'_>,
    users: &[Uuid],
    spared: Uuid,
    kept: i64,
) -> Result<()> {
    sqlx::query!(
        "UPDATE tournament_invitations SET open = false WHERE ctid = ANY(ARRAY(
             SELECT ctid FROM tournament_invitations WHERE (tournament_id, user_id) IN (
                 SELECT tournament_id, invitee FROM unnest($1::uuid[]) AS invitee, LATERAL (
                     SELECT tournament_id FROM tournament_invitations JOIN tournaments ON id = tournament_id
                     WHERE user_id = invitee AND open AND tournament_id <> $2
                     ORDER BY row_number() OVER (PARTITION BY organiser_id ORDER BY id DESC), id DESC
                     OFFSET $3::int8 - 1
                 ) AS old
             )
             FOR NO KEY UPDATE SKIP LOCKED
         ))",
        users,
        spared,
        kept
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The organiser of each tournament to which the user has an open invitation, apart from `except`.
pub async fn organisers(
    db: impl PgExecutor<'_>,
    user: Uuid,
    except: Option<Uuid>,
) -> Result<Vec<Uuid>> {
    let organisers = sqlx::query_scalar!(
        "SELECT organiser_id FROM tournaments WHERE id = ANY(ARRAY(
             SELECT tournament_id FROM tournament_invitations
             WHERE user_id = $1 AND open AND tournament_id IS DISTINCT FROM $2
         ))",
        user,
        except
    );
    Ok(organisers.fetch_all(db).await?)
}

/// How many invitations a tournament has, whether open or not.
pub async fn count(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<usize> {
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM tournament_invitations WHERE tournament_id = $1"#,
        tournament
    );
    Ok(count.fetch_one(db).await? as usize)
}

/// Declines or withdraws an invitation. Returns whether it was open.
pub async fn close(db: impl PgExecutor<'_>, tournament: Uuid, user: Uuid) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE tournament_invitations SET open = false WHERE (tournament_id, user_id) = ($1, $2) AND open",
        tournament,
        user
    );
    Ok(update.execute(db).await?.rows_affected() == 1)
}

pub async fn delete_all(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<()> {
    sqlx::query!("DELETE FROM tournament_invitations WHERE tournament_id = $1", tournament)
        .execute(db)
        .await?;
    Ok(())
}

/// Closes the invitations that a user has from organisers whom the user has blocked, and the
/// invitations that the user has sent to people whom the user has blocked. No tournament needs to
/// be locked, because this statement only closes invitations.
pub async fn close_blocked(db: impl PgExecutor<'_>, user: Uuid) -> Result<()> {
    sqlx::query!(
        "UPDATE tournament_invitations SET open = false WHERE open AND (tournament_id, user_id) IN (
             SELECT tournament_id, user_id FROM tournament_invitations JOIN tournaments ON id = tournament_id
             WHERE user_id = $1 AND organiser_id IN (SELECT blocked_id FROM shut_out WHERE user_id = $1)
             UNION ALL
             SELECT tournament_id, user_id FROM tournament_invitations JOIN tournaments ON id = tournament_id
             WHERE organiser_id = $1 AND status IN ('waiting', 'active')
               AND user_id IN (SELECT blocked_id FROM shut_out WHERE user_id = $1)
         )",
        user
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Deletes the invitations of a user who has been deleted or suspended.
pub async fn delete_of_user(db: impl PgExecutor<'_>, user: Uuid) -> Result<()> {
    sqlx::query!("DELETE FROM tournament_invitations WHERE user_id = $1", user).execute(db).await?;
    Ok(())
}
