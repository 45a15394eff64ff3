use chrono::TimeDelta;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Repo, Result, Scopes, column};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CredentialKey {
    pub user: Uuid,
    pub id: Uuid,
}

/// A session, or with scopes and a secret a personal token.
#[derive(Debug, Clone, Copy)]
pub struct Credential {
    pub expired: bool,
    pub scopes: Option<Scopes>,
    pub secret_hash: Option<[u8; 32]>,
}

impl Repo {
    /// Says whether the password that was checked is still the user's. The lock makes a change of
    /// password wait, so that it then sees this session and ends it.
    pub async fn create_session(
        &self,
        session: CredentialKey,
        checked_hash: &str,
        lifetime: TimeDelta,
    ) -> Result<bool> {
        let insert = sqlx::query!(
            "INSERT INTO credentials (user_id, id, expires_at)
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
        session: CredentialKey,
        generation: i32,
        lifetime: TimeDelta,
    ) -> Result<bool> {
        let update = sqlx::query!(
            "UPDATE credentials SET generation = $3, expires_at = clock() + $4
             WHERE (user_id, id) = ($1, $2) AND generation <= $3 AND expires_at > clock()",
            session.user,
            session.id,
            generation,
            lifetime as _
        );
        Ok(update.execute(&self.pool).await?.rows_affected() == 1)
    }

    pub async fn delete_credential(&self, key: CredentialKey) -> Result<()> {
        sqlx::query!("DELETE FROM credentials WHERE (user_id, id) = ($1, $2)", key.user, key.id)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn credential(&self, key: CredentialKey) -> Result<Option<Credential>> {
        self.credential_reads.call(key).await
    }
}

pub(super) async fn read(
    db: &mut PgConnection,
    keys: &[CredentialKey],
) -> Result<Vec<Option<Credential>>> {
    let rows = sqlx::query!(
        r#"SELECT created_at IS NOT NULL AS "exists!", expires_at <= clock() AS expired,
                  scopes AS "scopes?", secret_hash AS "secret_hash?: [u8; 32]"
           FROM unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY AS asked (user_id, id, n)
           LEFT JOIN credentials USING (user_id, id)
           ORDER BY n"#,
        &column(keys, |key| key.user),
        &column(keys, |key| key.id)
    )
    .map(|row| {
        let (scopes, secret_hash) =
            (row.scopes.as_deref().map(Scopes::from_words), row.secret_hash);
        row.exists.then_some(Credential { expired: row.expired == Some(true), scopes, secret_hash })
    });
    Ok(rows.fetch_all(db).await?)
}

/// Ends all of a user's credentials, or, given an id to keep, just their other sessions.
pub(super) async fn end_all(
    db: &mut PgConnection,
    user: Uuid,
    keep: Option<Uuid>,
) -> Result<Vec<CredentialKey>> {
    let ended = sqlx::query_as!(
        CredentialKey,
        r#"DELETE FROM credentials WHERE user_id = $1 AND ($2::uuid IS NULL OR id <> $2 AND name IS NULL)
           RETURNING user_id AS "user", id"#,
        user,
        keep
    );
    Ok(ended.fetch_all(db).await?)
}
