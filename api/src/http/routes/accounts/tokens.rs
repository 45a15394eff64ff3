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
    /// A name that says what the token is for, so that you can tell it from your other tokens.
    #[schema(value_type = String, required, min_length = 1, max_length = 80)]
    name: Option<FreeText<80>>,
    /// What the token may do. By default it has every scope. It always has `read`.
    #[schema(value_type = Option<Vec<schema::Scope>>, max_items = 16)]
    scopes: Option<List<Scope, 16>>,
    /// How many days the token lasts. By default it never expires.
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
/// The token stops working within five seconds, even on open streams. The webhooks that were created with
/// it are deleted, as they are when a token expires.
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
