use actix_web::{delete, get, patch, post};
use sevens_domain::game::NoticeKind;
use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use uuid::Uuid;

use crate::http::routes::prelude::*;
use crate::service::notices::destinations::WebhookUrl;
use crate::service::notices::push::{self, AuthSecret, BrowserKey};
use crate::service::notices::webhooks::{
    self, DelaySeconds, WebhookChange, WebhookFormat, Webhooks,
};
use crate::wire::Object;

/// A notice type that a webhook asks for. `None` stands for `ping`, which every webhook receives anyway, so
/// asking for it is allowed and changes nothing.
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

fn kinds(List(types): NoticeTypes) -> Vec<NoticeKind> {
    types.into_iter().filter_map(|NoticeType(kind)| kind).collect()
}

/// An address to send notices to.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewWebhook {
    /// An http or https URL with a public address. Redirects are not followed.
    #[schema(value_type = String, required, max_length = 2000)]
    url: Option<WebhookUrl>,
    /// The format in which notices are sent. By default, `standard`.
    #[schema(value_type = Option<schema::WebhookFormat>)]
    format: Option<WebhookFormat>,
    #[schema(value_type = Option<PushKeys>)]
    keys: Option<Object<PushKeys>>,
    /// The notices to send. By default all of them for `standard`, and otherwise `your_turn`,
    /// `turn_expiring`, `turn_timed_out`, `invited`, `game_finished`, `tournament_finished`,
    /// `tournament_withdrawn`, `tournament_invited` and `stage_soon`.
    #[schema(value_type = Option<Vec<schema::NoticeType>>, max_items = 32)]
    types: Option<NoticeTypes>,
    /// How long a `your_turn` notice is delayed before it is sent. The notice is dropped if the turn ends
    /// during the delay. The default is 0 for the format `standard`, and 30 for other formats.
    #[schema(value_type = Option<u32>, maximum = 3600)]
    delay_seconds: Option<DelaySeconds>,
}

/// The `keys` of a browser's push subscription, used only with the format `web_push`. The subscription's
/// `endpoint` goes in the webhook's `url`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PushKeys {
    /// A point on the curve P-256, in base64url.
    #[schema(value_type = String, required)]
    p256dh: Option<BrowserKey>,
    /// 16 bytes in base64url.
    #[schema(value_type = String, required)]
    auth: Option<AuthSecret>,
}

impl PushKeys {
    fn into_service(self) -> Result<push::PushKeys> {
        let p256dh = required(self.p256dh, "keys.p256dh")?;
        Ok(push::PushKeys { p256dh, auth: required(self.auth, "keys.auth")? })
    }
}

/// Create a webhook
///
/// Notices about all the caller's games are then sent to the webhook, signed as Standard Webhooks specifies.
/// Each notice is sent at least once, in no fixed order. A user and their bot accounts may have 20 webhooks.
/// An existing webhook with the same `url` is replaced, and keeps its id.
///
/// Every format but `standard` is meant for a person to read. Outside a tournament, those formats send no
/// `your_turn` if bots play all the other seats. A `web_push` webhook ends when the session or token that
/// created it ends.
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
    let new = webhooks::NewWebhook {
        url: required(new.url, "url")?,
        format: new.format.unwrap_or_default(),
        keys: new.keys.map(|Object(keys)| keys.into_service()).transpose()?,
        types: new.types.map(kinds),
        delay_seconds: new.delay_seconds,
    };
    let (webhook, secret) = webhooks.create(caller, new).await?;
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

/// Changes to a webhook. An absent field stays as it is, and a null field is reset to its default.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct WebhookUpdate {
    #[serde(default, with = "double_option")]
    #[schema(value_type = String, required = false, max_length = 2000)]
    url: Option<Option<WebhookUrl>>,
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<Vec<schema::NoticeType>>, max_items = 32)]
    types: Option<Option<NoticeTypes>>,
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<u32>, maximum = 3600)]
    delay_seconds: Option<Option<DelaySeconds>>,
    /// Whether the webhook is sent notices. Notices that arise while it is disabled are not saved for later.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<bool>)]
    enabled: Option<Option<bool>>,
}

/// Change a webhook
///
/// Changes the webhook's URL, notice types or delay, or enables or disables it. Its format and secret stay
/// the same.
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
        types: update.types.map(|types| types.map(kinds)),
        delay_seconds: update.delay_seconds,
        enabled: update.enabled.map(|enabled| enabled.unwrap_or(true)),
    };
    Ok(response::ok(&wire::Webhook::from(webhooks.update(caller, id, change).await?)))
}

/// Delete a webhook
///
/// Also deletes the webhook's log of deliveries, and any of its notices that have not been sent.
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
/// Sends a `ping` to the webhook, even if the webhook is disabled. The result appears in the webhook's list
/// of deliveries.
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
