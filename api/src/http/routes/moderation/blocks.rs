use actix_web::{delete, get, put};
use uuid::Uuid;

use crate::http::routes::prelude::*;
use crate::service::moderation::blocks::Blocks;
use crate::service::names::Username;

/// Block a user
///
/// The blocked user and their bot accounts can no longer invite you or your bot accounts, join what you host,
/// or open a rematch of a game with you, and quick match keeps you apart. Their open invitations are
/// declined, and they leave your waiting tables and tournaments. Games in play go on.
///
/// For 30 days after a block, guests and users who registered after the block are restricted, unless you have
/// played with them. Together they can have only three invitations waiting for you, and their invitations
/// send no notice. You may block 1,000 users.
#[utoipa::path(
    tag = "moderation",
    params(AnyUsername),
    responses((status = 204, description = "They are blocked.")),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound, LimitReached]))),
)]
#[put("/v1/me/blocks/{username}")]
pub async fn block_user(
    blocks: Data<Blocks>,
    caller: Caller,
    Segment(name): Segment<Username>,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    blocks.block(caller, &name).await?;
    Ok(response::no_content())
}

/// Unblock a user
///
/// It is no error if they were not blocked.
#[utoipa::path(
    tag = "moderation",
    params(AnyUsername),
    responses((status = 204, description = "They are not blocked.")),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[delete("/v1/me/blocks/{username}")]
pub async fn unblock_user(
    blocks: Data<Blocks>,
    caller: Caller,
    Segment(name): Segment<Username>,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    blocks.unblock(caller, &name).await?;
    Ok(response::no_content())
}

/// List those whom you have blocked
///
/// The user whose account was created most recently comes first.
#[utoipa::path(
    tag = "moderation",
    params(Paging),
    responses((status = 200, description = "A page of users.", body = wire::UserPage)),
    security(("bearer" = ["session"])),
)]
#[get("/v1/me/blocks")]
pub async fn list_blocks(
    blocks: Data<Blocks>,
    caller: Caller,
    page: PageRequest<Uuid>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::UserPage::from(blocks.list(caller, page).await?)))
}
