//! Users' webhooks, and the log of what was sent to them.

use sevens_domain::Time;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::{Page, PageRequest, Result};

pub struct Webhook {
    pub id: Uuid,
    pub url: String,
    pub types: Vec<String>,
    pub enabled: bool,
}

/// Whose webhooks a request may touch.
#[derive(Debug, Clone, Copy)]
pub struct WebhookOwner {
    pub user: Uuid,
    /// A personal token sees only the webhooks that it made.
    pub token: Option<Uuid>,
}

/// `None` leaves that part as it is.
pub struct WebhookUpdate {
    pub url: Option<String>,
    pub types: Option<Vec<String>>,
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

/// Creates the webhook unless the user already has `limit`, and says whether it did. The user must
/// be locked, or the count could be outdated.
pub async fn create(
    db: impl PgExecutor<'_>,
    owner: WebhookOwner,
    webhook: &Webhook,
    secret: &str,
    limit: i64,
) -> Result<bool> {
    let insert = sqlx::query!(
        "INSERT INTO webhooks (user_id, id, url, types, secret, token_id)
         SELECT $1, $2, $3, $4, $5, $7 WHERE (SELECT count(*) FROM webhooks WHERE user_id = $1) < $6",
        owner.user,
        webhook.id,
        webhook.url,
        &webhook.types,
        secret,
        limit,
        owner.token
    );
    Ok(insert.execute(db).await?.rows_affected() == 1)
}

/// Newest first.
pub async fn list(db: impl PgExecutor<'_>, owner: WebhookOwner) -> Result<Vec<Webhook>> {
    let webhooks = sqlx::query_as!(
        Webhook,
        "SELECT id, url, types, enabled FROM webhooks
         WHERE user_id = $1 AND ($2::uuid IS NULL OR token_id = $2) ORDER BY id DESC",
        owner.user,
        owner.token
    );
    Ok(webhooks.fetch_all(db).await?)
}

pub async fn update(
    db: impl PgExecutor<'_>,
    user: Uuid,
    id: Uuid,
    update: &WebhookUpdate,
) -> Result<Option<Webhook>> {
    let webhook = sqlx::query_as!(
        Webhook,
        r#"WITH changed AS (
               UPDATE webhooks
               SET url = coalesce($3, url), types = coalesce($4, types), enabled = coalesce($5, enabled)
               WHERE (user_id, id) = ($1, $2) AND (url <> $3 OR types <> $4 OR enabled <> $5)
               RETURNING id, url, types, enabled
           )
           SELECT id AS "id!", url AS "url!", types AS "types!", enabled AS "enabled!" FROM changed
           UNION ALL
           SELECT id, url, types, enabled FROM webhooks
           WHERE (user_id, id) = ($1, $2) AND NOT EXISTS (TABLE changed)"#,
        user,
        id,
        update.url,
        update.types.as_deref(),
        update.enabled
    );
    Ok(webhook.fetch_optional(db).await?)
}

pub async fn disable_all(db: impl PgExecutor<'_>, user: Uuid) -> Result<()> {
    sqlx::query!("UPDATE webhooks SET enabled = false WHERE user_id = $1", user)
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
