use actix_web::{delete, get, post};
use uuid::Uuid;

use crate::http::routes::prelude::*;
use crate::service::accounts::bots::Bots;
use crate::service::names::{DisplayName, NewUsername, Username};

/// A bot account to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewBotAccount {
    /// Unique among all users, without regard to case.
    #[schema(value_type = String, required, pattern = "^[A-Za-z0-9_-]{3,24}$")]
    username: Option<NewUsername>,
    /// The name that others see. By default, the username.
    #[schema(value_type = Option<String>, min_length = 1, max_length = 40)]
    display_name: Option<DisplayName>,
}

/// Create a bot account
///
/// A bot account has no password, and plays through its token. A registered user may own 10 bot accounts.
/// They share their owner's rate limits, and are deleted when their owner is.
#[utoipa::path(
    tag = "bots",
    request_body = NewBotAccount,
    responses((status = 201, description = "The account, and its token.", body = wire::BotAccount)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([UsernameTaken, LimitReached]))),
)]
#[post("/v1/me/bots")]
pub async fn create_bot(
    bots: Data<Bots>,
    caller: Caller,
    limits: ClientLimits,
    Body(new): Body<NewBotAccount>,
) -> Result<HttpResponse> {
    let username = required(new.username, "username")?;
    limits.charge_sign_in()?;
    let made = bots.create(caller, &username, new.display_name.as_ref()).await?;
    Ok(response::created(&wire::BotAccount::from(made)))
}

/// List your bot accounts
///
/// Newest first.
#[utoipa::path(
    tag = "bots",
    params(Paging),
    responses((status = 200, description = "A page of bot accounts.", body = wire::UserPage)),
    security(("bearer" = ["session"])),
)]
#[get("/v1/me/bots")]
pub async fn list_bots(
    bots: Data<Bots>,
    caller: Caller,
    page: PageRequest<Uuid>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::UserPage::from(bots.list(caller, page).await?)))
}

/// Replace a bot account's token
///
/// The old token stops working within five seconds, and the webhooks that were created with it are deleted.
#[utoipa::path(
    tag = "bots",
    params(AnyUsername),
    responses((status = 201, description = "The account, and its new token.", body = wire::BotAccount)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[post("/v1/me/bots/{username}/token")]
pub async fn replace_bot_token(
    bots: Data<Bots>,
    caller: Caller,
    Segment(name): Segment<Username>,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    Ok(response::created(&wire::BotAccount::from(bots.replace_token(caller, &name).await?)))
}

/// Delete a bot account
///
/// Like any deleted user, the bot account leaves its games, and stays in their history under a generated
/// name.
#[utoipa::path(
    tag = "bots",
    params(AnyUsername),
    responses((status = 204, description = "The account is deleted.")),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[delete("/v1/me/bots/{username}")]
pub async fn delete_bot(
    bots: Data<Bots>,
    caller: Caller,
    Segment(name): Segment<Username>,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    bots.delete(caller, &name).await?;
    Ok(response::no_content())
}
