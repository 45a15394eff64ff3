use sevens_domain::game::{Acquaintance, Welcome};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::db::rows::column;
use crate::repo::{Result, games, tournaments};

/// How many of a host's latest games are searched to find out whether they have played with an invitee.
const GAMES_SEARCHED: i64 = 100;

/// Records that `user` blocks `blocked`. Repeating a block changes nothing. A new block raises the
/// revision of the waiting games of the user and their bot accounts, so that a concurrent join that
/// did not see the block conflicts and is retried.
pub async fn add(db: impl PgExecutor<'_>, user: Uuid, blocked: Uuid) -> Result<()> {
    sqlx::query!(
        "WITH added AS (
             INSERT INTO blocks (user_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING 1
         )
         UPDATE live_games SET revision = revision + 1
         WHERE EXISTS (TABLE added) AND id = ANY(ARRAY(
             SELECT id FROM live_games WHERE id = ANY(ARRAY(
                 SELECT id FROM unfinished_games
                 WHERE user_id = ANY(ARRAY(SELECT id FROM users WHERE $1 IN (id, owner_id)))
                   AND part IN ('hosting', 'invited', 'seated') AND status = 'waiting'
             ))
             ORDER BY id FOR NO KEY UPDATE
         ))",
        user,
        blocked
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Lifts the user's block on `blocked`, or all the user's blocks if `blocked` is `None`.
pub async fn delete(db: impl PgExecutor<'_>, user: Uuid, blocked: Option<Uuid>) -> Result<()> {
    sqlx::query!(
        "DELETE FROM blocks WHERE user_id = $1 AND blocked_id = coalesce($2, blocked_id)",
        user,
        blocked
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The users whom `user` has blocked, by descending id.
pub async fn of_user(db: impl PgExecutor<'_>, user: Uuid) -> Result<Vec<Uuid>> {
    let blocked = sqlx::query_scalar!(
        "SELECT blocked_id FROM blocks WHERE user_id = $1 ORDER BY 1 DESC",
        user
    );
    Ok(blocked.fetch_all(db).await?)
}

/// For each `(host, invitee)` pair, in order, the `Welcome` that says whether the invitation is allowed,
/// restricted or refused.
pub async fn welcomes(db: impl PgExecutor<'_>, pairs: &[(Uuid, Uuid)]) -> Result<Vec<Welcome>> {
    if pairs.is_empty() {
        return Ok(vec![]);
    }
    // The query searches for past games between the host and the invitee only if the invitee has blocked
    // someone recently, because otherwise those games do not affect the result.
    let known = sqlx::query_as!(
        Acquaintance,
        r#"SELECT EXISTS (SELECT FROM shut_out WHERE (user_id, blocked_id) = (person, host)) AS "is_blocked!",
                  EXISTS (SELECT FROM accounts WHERE user_id = person AND closed) AS "is_closed!",
                  first_recent_block, (SELECT registered_at FROM users WHERE id = host) AS host_registered_at,
                  first_recent_block IS NOT NULL AND EXISTS (
                      SELECT FROM (
                          SELECT game_id FROM players WHERE user_id = host AND status = 'finished'
                          ORDER BY game_id DESC LIMIT $4
                      ) AS played JOIN players USING (game_id)
                      WHERE user_id = person AND status = 'finished'
                  ) AS "have_played!"
           FROM unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY AS asked (host, person, n), LATERAL (
               SELECT min(created_at) AS first_recent_block FROM blocks
               WHERE user_id = person AND created_at > clock() - $3::interval
           ) AS recent
           ORDER BY n"#,
        &column(pairs, |pair| pair.0),
        &column(pairs, |pair| pair.1),
        Welcome::DOUBTED_FOR as _,
        GAMES_SEARCHED
    );
    Ok(known.fetch_all(db).await?.into_iter().map(Welcome::from).collect())
}

/// The `Welcome` of each invitation that the user has open, apart from any to the tournament `except`.
pub async fn welcomes_held(
    db: &mut PgConnection,
    user: Uuid,
    except: Option<Uuid>,
) -> Result<Vec<Welcome>> {
    let mut hosts = tournaments::invitations::organisers(&mut *db, user, except).await?;
    hosts.extend(games::invitations::of_user(&mut *db, user).await?.iter().map(|it| it.host));
    welcomes(db, &hosts.into_iter().map(|host| (host, user)).collect::<Vec<_>>()).await
}

pub async fn welcome(db: impl PgExecutor<'_>, host: Uuid, person: Uuid) -> Result<Welcome> {
    Ok(welcomes(db, &[(host, person)]).await?[0])
}

/// Whether `by` or their owner has blocked `other` or `other`'s owner.
pub async fn is_blocked(db: impl PgExecutor<'_>, by: Uuid, other: Uuid) -> Result<bool> {
    Ok(!between(db, &[by], &[other]).await?.is_empty())
}

/// Every pair from `users` and `others` for which [`is_blocked`] holds.
pub async fn between(
    db: impl PgExecutor<'_>,
    users: &[Uuid],
    others: &[Uuid],
) -> Result<Vec<(Uuid, Uuid)>> {
    let pairs = sqlx::query!(
        r#"SELECT user_id AS "user!", blocked_id AS "other!" FROM shut_out
           WHERE user_id = ANY($1) AND blocked_id IN (SELECT unnest($2::uuid[]))"#,
        users,
        others
    );
    Ok(pairs.map(|row| (row.user, row.other)).fetch_all(db).await?)
}
