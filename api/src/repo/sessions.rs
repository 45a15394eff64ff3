use chrono::TimeDelta;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Repo, Result, column};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SessionKey {
    pub user: Uuid,
    pub id: Uuid,
}

impl Repo {
    /// Says whether the password that was checked is still the user's. The lock makes a change of
    /// password wait, so that it then sees this session and ends it.
    pub async fn create_session(
        &self,
        session: SessionKey,
        checked_hash: &str,
        lifetime: TimeDelta,
    ) -> Result<bool> {
        let insert = sqlx::query!(
            "INSERT INTO sessions (user_id, id, expires_at)
             SELECT id, $2, clock() + $4 FROM users WHERE id = $1 AND password_hash = $3 FOR SHARE",
            session.user,
            session.id,
            checked_hash,
            lifetime as _
        );
        Ok(insert.execute(&self.pool).await?.rows_affected() == 1)
    }

    /// Says whether the session is live and no later generation has been used.
    pub async fn renew_session(
        &self,
        session: SessionKey,
        generation: i32,
        lifetime: TimeDelta,
    ) -> Result<bool> {
        let update = sqlx::query!(
            "UPDATE sessions SET generation = $3, expires_at = clock() + $4
             WHERE (user_id, id) = ($1, $2) AND generation <= $3 AND expires_at > clock()",
            session.user,
            session.id,
            generation,
            lifetime as _
        );
        Ok(update.execute(&self.pool).await?.rows_affected() == 1)
    }

    pub async fn end_session(&self, session: SessionKey) -> Result<()> {
        sqlx::query!(
            "DELETE FROM sessions WHERE (user_id, id) = ($1, $2)",
            session.user,
            session.id
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    pub async fn is_live(&self, session: SessionKey) -> Result<bool> {
        self.session_checks.call(session).await
    }
}

pub(super) async fn are_live(db: &mut PgConnection, keys: &[SessionKey]) -> Result<Vec<bool>> {
    let live = sqlx::query_scalar!(
        r#"SELECT coalesce(sessions.expires_at > clock(), false) AS "live!"
           FROM unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY AS asked (user_id, id, n)
           LEFT JOIN sessions USING (user_id, id)
           ORDER BY n"#,
        &column(keys, |key| key.user),
        &column(keys, |key| key.id)
    );
    Ok(live.fetch_all(db).await?)
}

pub(super) async fn end_all(
    db: &mut PgConnection,
    user: Uuid,
    keep: Option<Uuid>,
) -> Result<Vec<Uuid>> {
    let ended = sqlx::query_scalar!(
        "DELETE FROM sessions WHERE user_id = $1 AND id IS DISTINCT FROM $2 RETURNING id",
        user,
        keep
    );
    Ok(ended.fetch_all(db).await?)
}
