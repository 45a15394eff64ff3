//! Users' webhooks, and the log of what was sent to them.

use sevens_domain::Time;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::format::WebhookFormat;
use crate::repo::{Page, PageRequest, Result};

pub struct Webhook {
    pub id: Uuid,
    pub url: String,
    pub format: WebhookFormat,
    pub types: Vec<String>,
    pub delay_seconds: i32,
    pub enabled: bool,
}

impl Webhook {
    /// Cuts the URL to its origin. A chat or push URL is a secret, since anyone who knows it can post to it.
    pub fn without_path(self) -> Self {
        let origin = url::Url::parse(&self.url).map(|url| url.origin().ascii_serialization());
        Self { url: origin.unwrap_or_default(), ..self }
    }
}

/// The fields of a webhook that are stored but never shown in a list of webhooks.
pub struct WebhookSecrets {
    pub secret: String,
    pub push_keys: Option<Vec<u8>>,
    /// The personal token or session that the webhook is tied to. Deleting that credential also
    /// deletes the webhook.
    pub credential: Option<Uuid>,
}

/// Whose webhooks a request may read or change.
#[derive(Debug, Clone, Copy)]
pub struct WebhookOwner {
    pub user: Uuid,
    /// Set if the request uses a personal token, which may see only the webhooks that it made.
    pub token: Option<Uuid>,
}

/// Changes to a webhook. A field that is `None` is left unchanged.
pub struct WebhookUpdate {
    pub url: Option<String>,
    pub types: Option<Vec<String>>,
    pub delay_seconds: Option<i32>,
    pub enabled: Option<bool>,
}

pub struct Delivery {
    pub id: Uuid,
    pub message_id: Uuid,
    pub notice_type: String,
    pub attempt: i32,
    pub at: Time,
    pub status: Option<i16>,
    pub error: Option<String>,
}

/// Creates the webhook, unless the payer and their bot accounts already have `limit` webhooks.
/// Returns whether the webhook was created. The payer's row must be locked, or the count could be
/// stale.
pub async fn create(
    db: impl PgExecutor<'_>,
    (user, payer): (Uuid, Uuid),
    webhook: &Webhook,
    secrets: &WebhookSecrets,
    limit: i64,
) -> Result<bool> {
    let insert = sqlx::query!(
        "INSERT INTO webhooks
             (user_id, id, url, format, types, delay_seconds, secret, push_keys, credential_id)
         SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9
         WHERE $10 > (
             SELECT count(*) FROM webhooks
             WHERE user_id = ANY(ARRAY(SELECT id FROM users WHERE $11 IN (id, owner_id)))
         )",
        user,
        webhook.id,
        webhook.url,
        webhook.format.as_str(),
        &webhook.types,
        webhook.delay_seconds,
        secrets.secret,
        secrets.push_keys,
        secrets.credential,
        limit,
        payer
    );
    Ok(insert.execute(db).await?.rows_affected() == 1)
}

/// Newest first.
pub async fn list(db: impl PgExecutor<'_>, owner: WebhookOwner) -> Result<Vec<Webhook>> {
    let webhooks = sqlx::query_as!(
        Webhook,
        r#"SELECT id, url, format AS "format: _", types, delay_seconds, enabled FROM webhooks
           WHERE user_id = $1 AND ($2::uuid IS NULL OR credential_id = $2) ORDER BY id DESC"#,
        owner.user,
        owner.token
    );
    Ok(webhooks.fetch_all(db).await?)
}

pub struct Namesake {
    pub id: Uuid,
    pub format: WebhookFormat,
    pub credential: Option<Uuid>,
}

/// All of a user's webhooks that have this URL, whichever token made them.
pub async fn at_address(db: impl PgExecutor<'_>, user: Uuid, url: &str) -> Result<Vec<Namesake>> {
    let found = sqlx::query_as!(
        Namesake,
        r#"SELECT id, format AS "format: _", credential_id AS credential FROM webhooks
           WHERE user_id = $1 AND url = $2"#,
        user,
        url
    );
    Ok(found.fetch_all(db).await?)
}

/// Updates a webhook. Changing its URL ends any pause in deliveries that the old receiver asked for.
pub async fn update(
    db: impl PgExecutor<'_>,
    user: Uuid,
    id: Uuid,
    update: &WebhookUpdate,
) -> Result<()> {
    sqlx::query!(
        "UPDATE webhooks
         SET url = coalesce($3, url), types = coalesce($4, types), enabled = coalesce($5, enabled),
             delay_seconds = coalesce($6, delay_seconds),
             paused_until = CASE WHEN url <> $3 THEN NULL ELSE paused_until END
         WHERE (user_id, id) = ($1, $2)
           AND (url <> $3 OR types <> $4 OR enabled <> $5 OR delay_seconds <> $6)",
        user,
        id,
        update.url,
        update.types.as_deref(),
        update.enabled,
        update.delay_seconds
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Disables a user's webhooks, except for those tied to the credential `spared`.
pub async fn disable_all(db: impl PgExecutor<'_>, user: Uuid, spared: Option<Uuid>) -> Result<()> {
    sqlx::query!(
        "UPDATE webhooks SET enabled = false WHERE user_id = $1 AND (credential_id = $2) IS NOT TRUE",
        user,
        spared
    )
        .execute(db)
        .await?;
    Ok(())
}

pub async fn delete(db: impl PgExecutor<'_>, user: Uuid, id: Uuid) -> Result<()> {
    sqlx::query!("DELETE FROM webhooks WHERE (user_id, id) = ($1, $2)", user, id)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn delete_all(db: impl PgExecutor<'_>, user: Uuid) -> Result<()> {
    sqlx::query!("DELETE FROM webhooks WHERE user_id = $1", user).execute(db).await?;
    Ok(())
}

/// Newest first.
pub async fn deliveries(
    db: impl PgExecutor<'_>,
    user: Uuid,
    webhook: Uuid,
    request: PageRequest<Uuid>,
) -> Result<Page<Delivery, Uuid>> {
    let deliveries = sqlx::query_as!(
        Delivery,
        "SELECT id, message_id, type AS notice_type, attempt, at, status, error FROM deliveries
         WHERE (user_id, webhook_id) = ($1, $2) AND id < $3 ORDER BY id DESC LIMIT $4",
        user,
        webhook,
        request.after.unwrap_or(Uuid::max()),
        request.rows()
    );
    Ok(request.page(deliveries.fetch_all(db).await?, |delivery| delivery.id))
}
