use actix_web::{delete, get, patch, post};
use sevens_domain::game::NoticeKind;
use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use uuid::Uuid;

use super::prelude::*;
use crate::service::destinations::WebhookUrl;
use crate::service::webhooks::{WebhookChange, Webhooks};

/// A `ping` is always sent, so asking for it is allowed and changes nothing.
struct NoticeType(Option<NoticeKind>);

impl FromText for NoticeType {
    const EXPECTED: &str = NoticeKind::EXPECTED;

    fn from_text(text: &str) -> Option<Self> {
        let ping = text.trim().eq_ignore_ascii_case("ping").then_some(None);
        ping.or(NoticeKind::from_text(text).map(Some)).map(Self)
    }
}

parsed_from_text!(NoticeType);

type NoticeTypes = List<NoticeType, 32>;

fn kinds(types: Option<NoticeTypes>) -> Vec<NoticeKind> {
    types.map_or(NoticeKind::ALL.into(), |List(types)| types.iter().filter_map(|t| t.0).collect())
}

/// An address to send notices to.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewWebhook {
    /// An http or https URL with a public address. Redirects are not followed.
    #[schema(value_type = String, required, max_length = 2000)]
    url: Option<WebhookUrl>,
    /// The notices to send. By default, all of them.
    #[schema(value_type = Option<Vec<schema::NoticeType>>, max_items = 32)]
    types: Option<NoticeTypes>,
}

/// Create a webhook
///
/// Notices about all the caller's games are then sent to it, signed as Standard Webhooks specifies:
/// at least once, in any order. A user may have five.
#[utoipa::path(
    tag = "webhooks",
    request_body = NewWebhook,
    responses((status = 201, description = "The webhook, with its secret.", body = wire::Webhook)),
    security(("bearer" = ["webhooks"])),
    extensions(("x-errors" = json!([LimitReached]))),
)]
#[post("/v1/me/webhooks")]
pub async fn create_webhook(
    webhooks: Data<Webhooks>,
    caller: Caller,
    Body(new): Body<NewWebhook>,
) -> Result<HttpResponse> {
    let url = required(new.url, "url")?;
    let (webhook, secret) = webhooks.create(caller, &url, &kinds(new.types)).await?;
    Ok(response::created(&wire::Webhook::from(webhook).with_secret(secret)))
}

/// List your webhooks
///
/// Newest first.
#[utoipa::path(
    tag = "webhooks",
    params(Paging),
    responses((status = 200, description = "A page of webhooks.", body = wire::WebhookPage)),
    security(("bearer" = ["webhooks"])),
)]
#[get("/v1/me/webhooks")]
pub async fn list_webhooks(
    webhooks: Data<Webhooks>,
    caller: Caller,
    page: PageRequest<Uuid>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::WebhookPage::from(webhooks.list(caller, page).await?)))
}

/// Changes to a webhook. An absent field stays as it is, and null resets one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct WebhookUpdate {
    #[serde(default, with = "double_option")]
    #[schema(value_type = String, required = false, max_length = 2000)]
    url: Option<Option<WebhookUrl>>,
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<Vec<schema::NoticeType>>, max_items = 32)]
    types: Option<Option<NoticeTypes>>,
    /// Nothing is kept for a webhook while it is disabled.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<bool>)]
    enabled: Option<Option<bool>>,
}

/// Change a webhook
///
/// Moves it, chooses other notices, or enables or disables it. Its secret stays the same.
#[utoipa::path(
    tag = "webhooks",
    params(("id" = String, Path, description = "The webhook's id.")),
    request_body = WebhookUpdate,
    responses((status = 200, description = "The webhook.", body = wire::Webhook)),
    security(("bearer" = ["webhooks"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[patch("/v1/me/webhooks/{id}")]
pub async fn update_webhook(
    webhooks: Data<Webhooks>,
    caller: Caller,
    Id(id): Id,
    Body(update): Body<WebhookUpdate>,
) -> Result<HttpResponse> {
    let change = WebhookChange {
        url: update.url.map(|url| required(url, "url")).transpose()?,
        types: update.types.map(kinds),
        enabled: update.enabled.map(|enabled| enabled.unwrap_or(true)),
    };
    Ok(response::ok(&wire::Webhook::from(webhooks.update(caller, id, change).await?)))
}

/// Delete a webhook
///
/// Its log and any notices not yet sent go with it.
#[utoipa::path(
    tag = "webhooks",
    params(("id" = String, Path, description = "The webhook's id.")),
    responses((status = 204, description = "The webhook is deleted.")),
    security(("bearer" = ["webhooks"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[delete("/v1/me/webhooks/{id}")]
pub async fn delete_webhook(
    webhooks: Data<Webhooks>,
    caller: Caller,
    Id(id): Id,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    webhooks.delete(caller, id).await?;
    Ok(response::no_content())
}

/// Test a webhook
///
/// Sends it a `ping`, even if it is disabled. Its deliveries show what came of it.
#[utoipa::path(
    tag = "webhooks",
    params(("id" = String, Path, description = "The webhook's id.")),
    responses((status = 202, description = "The ping is on its way.")),
    security(("bearer" = ["webhooks"])),
    extensions(("x-errors" = json!([NotFound, LimitReached]))),
)]
#[post("/v1/me/webhooks/{id}/test")]
pub async fn test_webhook(
    webhooks: Data<Webhooks>,
    caller: Caller,
    Id(id): Id,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    webhooks.ping(caller, id).await?;
    Ok(response::accepted())
}

/// List a webhook's deliveries
///
/// Every attempt of the last seven days, newest first.
#[utoipa::path(
    tag = "webhooks",
    params(("id" = String, Path, description = "The webhook's id."), Paging),
    responses((status = 200, description = "A page of deliveries.", body = wire::DeliveryPage)),
    security(("bearer" = ["webhooks"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/me/webhooks/{id}/deliveries")]
pub async fn list_deliveries(
    webhooks: Data<Webhooks>,
    caller: Caller,
    Id(id): Id,
    page: PageRequest<Uuid>,
    compression: Compression,
) -> Result<HttpResponse> {
    Ok(response::compressed(
        compression,
        &wire::DeliveryPage::from(webhooks.deliveries(caller, id, page).await?),
    ))
}
