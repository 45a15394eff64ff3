use chrono::TimeDelta;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;
use crate::repo::accounts::credentials::Scopes;

pub struct NewDeviceCode {
    pub code_hash: [u8; 32],
    pub user_code_hash: [u8; 32],
    pub app: Uuid,
    pub scopes: Scopes,
    pub lifetime: TimeDelta,
    pub interval_seconds: i32,
}

pub struct DeviceCode {
    pub app: Uuid,
    pub scopes: Scopes,
    pub expired: bool,
    /// The user who answered the app's request for access, and whether they approved it.
    pub answer: Option<(Uuid, bool)>,
    pub used: bool,
}

/// The hash by which a device code's row is looked up. The app knows the device code, and the user knows the
/// shorter user code.
#[derive(Clone, Copy)]
pub enum Known {
    ToApp([u8; 32]),
    ToUser([u8; 32]),
}

pub async fn create(db: impl PgExecutor<'_>, new: NewDeviceCode) -> Result<()> {
    sqlx::query!(
        "INSERT INTO device_codes (code_hash, user_code_hash, app_id, expires_at, scopes, interval_seconds)
         VALUES ($1, $2, $3, clock() + $4, $5, $6)",
        &new.code_hash,
        &new.user_code_hash,
        new.app,
        new.lifetime as _,
        &new.scopes.words(),
        new.interval_seconds
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn get(db: impl PgExecutor<'_>, known: Known) -> Result<Option<DeviceCode>> {
    let (code_hash, user_code_hash) = match known {
        Known::ToApp(hash) => (Some(hash), None),
        Known::ToUser(hash) => (None, Some(hash)),
    };
    let code = sqlx::query!(
        r#"SELECT app_id, scopes, user_id, approved, used, expires_at <= clock() AS "expired!"
           FROM device_codes WHERE code_hash = $1 OR user_code_hash = $2"#,
        code_hash as _,
        user_code_hash as _
    )
    .map(|row| DeviceCode {
        app: row.app_id,
        scopes: Scopes::from_words(&row.scopes),
        expired: row.expired,
        answer: row.user_id.zip(row.approved),
        used: row.used,
    });
    Ok(code.fetch_optional(db).await?)
}

/// Records a user's answer. Returns false if the code is gone, or already has a different answer.
pub async fn answer(
    db: impl PgExecutor<'_>,
    user_code_hash: [u8; 32],
    user: Uuid,
    approved: bool,
) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE device_codes SET user_id = $2, approved = $3
         WHERE user_code_hash = $1 AND (user_id IS NULL OR (user_id, approved) = ($2, $3))",
        &user_code_hash,
        user,
        approved
    );
    Ok(update.execute(db).await?.rows_affected() == 1)
}

/// Records that the app polled for a device code, and returns whether the poll was more than
/// `slack` early. An early poll adds `step` seconds to the code's polling interval.
pub async fn poll(
    db: impl PgExecutor<'_>,
    code_hash: [u8; 32],
    slack: TimeDelta,
    step: i32,
) -> Result<bool> {
    let too_soon = sqlx::query_scalar!(
        r#"UPDATE device_codes
           SET polled_at = clock(), interval_seconds = interval_seconds + $3 * too_soon::integer
           FROM (
               SELECT coalesce(clock() + $2 < polled_at + make_interval(secs => interval_seconds), false)
                   AS too_soon
               FROM device_codes WHERE code_hash = $1 FOR NO KEY UPDATE
           ) AS poll
           WHERE code_hash = $1 RETURNING too_soon AS "too_soon!""#,
        &code_hash,
        slack as _,
        step
    );
    Ok(too_soon.fetch_optional(db).await? == Some(true))
}

/// Marks a device code as used. Returns false if the code is gone or already used.
pub async fn mark_used(db: impl PgExecutor<'_>, code_hash: [u8; 32]) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE device_codes SET used = true WHERE code_hash = $1 AND NOT used",
        &code_hash
    );
    Ok(update.execute(db).await?.rows_affected() == 1)
}
