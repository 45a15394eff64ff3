use chrono::TimeDelta;
use sqlx::PgExecutor;

use crate::repo::Result;

const RESPONSES_KEPT: TimeDelta = TimeDelta::hours(24);
const DELIVERIES_KEPT: TimeDelta = TimeDelta::days(7);
const EXPIRED_CODES_KEPT: TimeDelta = TimeDelta::hours(1);
/// Longer than any turn, since an outage can excuse a missed one.
const OUTAGES_KEPT: TimeDelta = TimeDelta::days(30);

/// Deletes up to `limit` expired rows from each table, and returns the total. Old outages are all deleted,
/// and are not counted.
pub async fn remove_expired(db: impl PgExecutor<'_>, limit: i64) -> Result<usize> {
    let removed = sqlx::query_scalar!(
        r#"WITH old_replies AS (
               DELETE FROM stored_responses WHERE ctid = ANY(ARRAY(
                   SELECT ctid FROM stored_responses WHERE at < clock() - $2::interval
                   ORDER BY at LIMIT $1 FOR UPDATE SKIP LOCKED
               )) RETURNING 1
           ), old_deliveries AS (
               DELETE FROM deliveries WHERE ctid = ANY(ARRAY(
                   SELECT ctid FROM deliveries WHERE at < clock() - $3::interval
                   ORDER BY at LIMIT $1 FOR UPDATE SKIP LOCKED
               )) RETURNING 1
           ), old_posts AS (
               DELETE FROM posts WHERE ctid = ANY(ARRAY(
                   SELECT ctid FROM posts WHERE at < clock() - $3::interval
                   ORDER BY at LIMIT $1 FOR UPDATE SKIP LOCKED
               )) RETURNING 1
           ), old_outages AS (
               DELETE FROM outages WHERE ended < clock() - $4::interval
           ), old_pairs AS (
               DELETE FROM rated_pairs WHERE ctid = ANY(ARRAY(
                   SELECT ctid FROM rated_pairs WHERE until < clock()
                   ORDER BY until LIMIT $1 FOR UPDATE SKIP LOCKED
               )) RETURNING 1
           ), old_credentials AS (
               DELETE FROM credentials WHERE ctid = ANY(ARRAY(
                   SELECT ctid FROM credentials WHERE expires_at < clock()
                   ORDER BY expires_at LIMIT $1 FOR UPDATE SKIP LOCKED
               )) RETURNING 1
           ), old_codes AS (
               DELETE FROM authorization_codes WHERE ctid = ANY(ARRAY(
                   SELECT ctid FROM authorization_codes WHERE expires_at < clock() - $5::interval
                   ORDER BY expires_at LIMIT $1 FOR UPDATE SKIP LOCKED
               )) RETURNING 1
           ), old_device_codes AS (
               DELETE FROM device_codes WHERE ctid = ANY(ARRAY(
                   SELECT ctid FROM device_codes WHERE expires_at < clock() - $5::interval
                   ORDER BY expires_at LIMIT $1 FOR UPDATE SKIP LOCKED
               )) RETURNING 1
           )
           SELECT count(*) AS "removed!"
           FROM (TABLE old_replies UNION ALL TABLE old_deliveries UNION ALL TABLE old_credentials
                 UNION ALL TABLE old_posts UNION ALL TABLE old_pairs UNION ALL TABLE old_codes UNION ALL TABLE old_device_codes) AS gone"#,
        limit,
        RESPONSES_KEPT as _,
        DELIVERIES_KEPT as _,
        OUTAGES_KEPT as _,
        EXPIRED_CODES_KEPT as _
    );
    Ok(removed.fetch_one(db).await? as usize)
}
