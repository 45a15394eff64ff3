use actix_web::{delete, get, post};
use chrono::TimeDelta;
use sevens_domain::Bounded;
use uuid::Uuid;

use crate::http::routes::prelude::*;
use crate::service::accounts::credentials::Scope;
use crate::service::accounts::tokens::Tokens;
use crate::service::names::FreeText;

/// A personal token to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewToken {
    /// What it is for, to tell it from your others.
    #[schema(value_type = String, required, min_length = 1, max_length = 80)]
    name: Option<FreeText<80>>,
    /// What it may do. By default, everything that a token can. It always has `read`.
    #[schema(value_type = Option<Vec<schema::Scope>>, max_items = 16)]
    scopes: Option<List<Scope, 16>>,
    /// By default it never expires.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 3650)]
    expires_in_days: Option<Bounded<1, 3650>>,
}

/// Create a personal token
///
/// For scripts and third-party clients: it never needs refreshing, and can do only what its scopes
/// allow. A user may have 50.
#[utoipa::path(
    tag = "accounts",
    request_body = NewToken,
    responses((status = 201, description = "The token, shown this once.", body = wire::Token)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([LimitReached]))),
)]
#[post("/v1/me/tokens")]
pub async fn create_token(
    tokens: Data<Tokens>,
    caller: Caller,
    Body(new): Body<NewToken>,
) -> Result<HttpResponse> {
    let name =
        new.name.ok_or_else(|| Problem::invalid("name", "missing, expected 1 to 80 characters"))?;
    let scopes = new.scopes.map_or(Scope::ALL.into(), |List(scopes)| scopes);
    let lifetime = new.expires_in_days.map(|days| TimeDelta::days(days.get().into()));
    let (token, text) = tokens.create(caller, name.as_str(), &scopes, lifetime).await?;
    Ok(response::created(&wire::Token::from(token).with_text(text)))
}

/// List your personal tokens
///
/// Newest first.
#[utoipa::path(
    tag = "accounts",
    params(Paging),
    responses((status = 200, description = "A page of tokens.", body = wire::TokenPage)),
    security(("bearer" = ["session"])),
)]
#[get("/v1/me/tokens")]
pub async fn list_tokens(
    tokens: Data<Tokens>,
    caller: Caller,
    page: PageRequest<Uuid>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::TokenPage::from(tokens.list(caller, page).await?)))
}

/// Revoke a personal token
///
/// It stops working within five seconds, on open streams too. The webhooks that it made go with it,
/// as they do when it expires.
#[utoipa::path(
    tag = "accounts",
    params(("id" = String, Path, description = "The token's id.")),
    responses((status = 204, description = "The token is revoked.")),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[delete("/v1/me/tokens/{id}")]
pub async fn revoke_token(
    tokens: Data<Tokens>,
    caller: Caller,
    Id(id): Id,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    tokens.revoke(caller, id).await?;
    Ok(response::no_content())
}
