//! OAuth apps, and the tokens with which an app acts as itself.

pub mod authorization_codes;
pub mod device_codes;
pub mod grants;
pub mod news;

use chrono::TimeDelta;
use sevens_domain::Time;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::Result;
use super::accounts::credentials::CredentialKey;
use super::accounts::users::Profile;

pub struct App {
    pub id: Uuid,
    /// The app's owner. `None` for the built-in app through which the server's API reference page
    /// signs in.
    pub owner: Option<Profile>,
    /// Whether the owner is suspended.
    pub suspended: bool,
    pub created_at: Time,
    pub name: String,
    pub redirect_uris: Vec<String>,
    /// The hash of the app's client secret. Only a confidential app has a secret.
    pub secret_hash: Option<[u8; 32]>,
}

impl App {
    /// The redirect URI to use when a request names none. An app has a default only if it registered exactly
    /// one (RFC 6749, 3.1.2.3).
    pub fn default_redirect_uri(&self) -> Option<&str> {
        let [only] = &self.redirect_uris[..] else { return None };
        Some(only)
    }
}

pub struct NewApp<'a> {
    pub id: Uuid,
    pub owner: Uuid,
    pub name: &'a str,
    pub redirect_uris: &'a [String],
    pub secret_hash: Option<[u8; 32]>,
}

pub async fn create(db: impl PgExecutor<'_>, new: NewApp<'_>) -> Result<()> {
    sqlx::query!(
        "INSERT INTO apps (id, owner_id, name, redirect_uris, secret_hash) VALUES ($1, $2, $3, $4, $5)",
        new.id,
        new.owner,
        new.name,
        new.redirect_uris,
        new.secret_hash as _
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The app with this id. `None` if there is no such app, or its owner is suspended.
pub async fn get(db: impl PgExecutor<'_>, id: Uuid) -> Result<Option<App>> {
    Ok(select(db, &[id], None).await?.pop().filter(|app| !app.suspended))
}

/// The apps with these ids, newest first.
pub async fn get_all(db: impl PgExecutor<'_>, ids: &[Uuid]) -> Result<Vec<App>> {
    select(db, ids, None).await
}

/// The apps that a user owns, newest first.
pub async fn of_owner(db: impl PgExecutor<'_>, owner: Uuid) -> Result<Vec<App>> {
    select(db, &[], Some(owner)).await
}

async fn select(db: impl PgExecutor<'_>, ids: &[Uuid], owner: Option<Uuid>) -> Result<Vec<App>> {
    let apps = sqlx::query_as!(
        App,
        r#"SELECT id, (SELECT profile FROM user_profiles WHERE id = apps.owner_id) AS "owner: Profile",
                  EXISTS (SELECT FROM users WHERE id = apps.owner_id AND suspended_at IS NOT NULL) AS "suspended!",
                  created_at, name, redirect_uris, secret_hash AS "secret_hash: [u8; 32]"
           FROM apps WHERE id = ANY($1) OR owner_id = $2 ORDER BY id DESC"#,
        ids,
        owner
    );
    Ok(apps.fetch_all(db).await?)
}

/// Changes an app's name and redirect URIs. An argument of `None` leaves that field unchanged.
pub async fn update(
    db: impl PgExecutor<'_>,
    id: Uuid,
    name: Option<&str>,
    redirect_uris: Option<&[String]>,
) -> Result<()> {
    sqlx::query!(
        "UPDATE apps SET name = coalesce($2, name), redirect_uris = coalesce($3, redirect_uris)
         WHERE id = $1",
        id,
        name,
        redirect_uris
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Replaces an app's secret, and deletes the app's own tokens. The `UPDATE` waits for a concurrent
/// `add_token`, so no token that was issued under the old secret survives.
pub async fn replace_secret(db: &mut PgConnection, id: Uuid, hash: [u8; 32]) -> Result<()> {
    sqlx::query!("UPDATE apps SET secret_hash = $2 WHERE id = $1", id, &hash)
        .execute(&mut *db)
        .await?;
    sqlx::query!("DELETE FROM app_tokens WHERE app_id = $1", id).execute(db).await?;
    Ok(())
}

/// Deletes an app and the tokens granted to it, and returns those tokens' keys. The app's row is
/// locked first, so that no new token can be granted meanwhile.
pub async fn delete(db: &mut PgConnection, id: Uuid) -> Result<Vec<CredentialKey>> {
    sqlx::query!("SELECT id FROM apps WHERE id = $1 FOR UPDATE", id).fetch_all(&mut *db).await?;
    let ended = sqlx::query_as!(
        CredentialKey,
        r#"WITH app AS (DELETE FROM apps WHERE id = $1)
           DELETE FROM credentials WHERE app_id = $1 RETURNING user_id AS "user", id"#,
        id
    );
    Ok(ended.fetch_all(db).await?)
}

/// Locks the app against deletion until the transaction ends, and returns whether it still exists.
pub async fn hold(db: &mut PgConnection, id: Uuid) -> Result<bool> {
    let found = sqlx::query!("SELECT id FROM apps WHERE id = $1 FOR KEY SHARE", id);
    Ok(found.fetch_optional(db).await?.is_some())
}

/// Stores a token with which an app acts as itself, unless the app's secret has changed since `app`
/// was read. Of the app's earlier tokens, only the newest `kept` are kept.
pub async fn add_token(
    db: impl PgExecutor<'_>,
    app: &App,
    token_hash: [u8; 32],
    lifetime: TimeDelta,
    kept: i64,
) -> Result<bool> {
    let insert = sqlx::query!(
        "WITH oldest AS (
             DELETE FROM app_tokens WHERE token_hash IN (
                 SELECT token_hash FROM app_tokens WHERE app_id = $1 ORDER BY expires_at DESC OFFSET $5
             )
         )
         INSERT INTO app_tokens
         SELECT $3, id, clock() + $4 FROM apps WHERE (id, secret_hash) = ($1, $2) FOR SHARE",
        app.id,
        app.secret_hash as _,
        &token_hash,
        lifetime as _,
        kept
    );
    Ok(insert.execute(db).await?.rows_affected() == 1)
}

/// For an unexpired app token: the app, its owner, and whether the owner is suspended.
pub async fn with_token(
    db: impl PgExecutor<'_>,
    token_hash: [u8; 32],
) -> Result<Option<(Uuid, Uuid, bool)>> {
    let app = sqlx::query!(
        r#"SELECT app_id, users.id AS owner, suspended_at IS NOT NULL AS "suspended!"
           FROM app_tokens JOIN apps ON apps.id = app_id JOIN users ON users.id = apps.owner_id
           WHERE token_hash = $1 AND expires_at > clock()"#,
        &token_hash
    );
    Ok(app.fetch_optional(db).await?.map(|row| (row.app_id, row.owner, row.suspended)))
}

pub async fn delete_token(db: impl PgExecutor<'_>, app: Uuid, token_hash: [u8; 32]) -> Result<()> {
    sqlx::query!("DELETE FROM app_tokens WHERE (app_id, token_hash) = ($1, $2)", app, &token_hash)
        .execute(db)
        .await?;
    Ok(())
}
