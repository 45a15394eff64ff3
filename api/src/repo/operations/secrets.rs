//! Keys that are made once and shared by all instances.

use sqlx::PgExecutor;

use crate::repo::Result;

/// Returns the secret with this name, first storing `proposal` if there is none.
pub async fn get_or_insert(
    db: impl PgExecutor<'_>,
    name: &str,
    proposal: &[u8],
) -> Result<Vec<u8>> {
    let secret = sqlx::query_scalar!(
        "INSERT INTO secrets (name, value) VALUES ($1, $2)
         ON CONFLICT (name) DO UPDATE SET value = secrets.value
         RETURNING value",
        name,
        proposal
    );
    Ok(secret.fetch_one(db).await?)
}
