use chrono::TimeDelta;
use sqlx::{AssertSqlSafe, PgPool};

use crate::repo::Result;

/// Each table whose rows expire, as the table's name, an indexed time column, and how long after
/// that time a row is kept.
const EXPIRING: [(&str, &str, TimeDelta); 12] = [
    ("stored_responses", "at", TimeDelta::hours(24)),
    ("deliveries", "at", TimeDelta::days(7)),
    ("posts", "at", TimeDelta::days(7)),
    // Outages are kept for longer than the longest turn, because an outage can excuse a missed turn.
    ("outages", "ended", TimeDelta::days(30)),
    ("rated_pairs", "until", TimeDelta::zero()),
    ("credentials", "expires_at", TimeDelta::zero()),
    ("authorization_codes", "expires_at", TimeDelta::hours(1)),
    ("device_codes", "expires_at", TimeDelta::hours(1)),
    // An app's stream can ask for the tournament notices of the last seven days, so they are kept longer.
    ("tournament_notices", "at", TimeDelta::days(8)),
    ("email_codes", "expires_at", TimeDelta::zero()),
    ("account_mails", "at", TimeDelta::days(7)),
    ("mail_charges", "at", TimeDelta::days(1)),
];

/// Deletes up to `limit` expired rows from each table, and returns the total.
pub async fn remove_expired(pool: &PgPool, limit: i64) -> Result<usize> {
    let mut removed = 0;
    for (table, column, kept) in EXPIRING {
        let delete = sqlx::query(AssertSqlSafe(format!(
            "DELETE FROM {table} WHERE ctid = ANY(ARRAY(
                 SELECT ctid FROM {table} WHERE {column} < clock() - $2
                 ORDER BY {column} LIMIT $1 FOR UPDATE SKIP LOCKED
             ))"
        )));
        removed += delete.bind(limit).bind(kept).execute(pool).await?.rows_affected() as usize;
    }
    Ok(removed)
}
