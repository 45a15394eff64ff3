use actix_web::{delete, get, post};
use chrono::TimeDelta;
use sevens_domain::Bounded;
use uuid::Uuid;

use super::prelude::*;
use crate::service::{FreeText, Scope};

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
    extensions(("x-terms" = json!(Terms::session(&[LimitReached])))),
)]
#[post("/v1/me/tokens")]
pub async fn create_token(
    service: Service,
    InSession(caller): InSession,
    Body(new): Body<NewToken>,
) -> Result<Reply> {
    let name =
        new.name.ok_or_else(|| Problem::invalid("name", "missing, expected 1 to 80 characters"))?;
    let scopes = new.scopes.map_or(Scope::ALL.into(), |List(scopes)| scopes);
    let lifetime = new.expires_in_days.map(|days| TimeDelta::days(days.get().into()));
    let (token, text) = service.create_token(caller, name.as_str(), &scopes, lifetime).await?;
    Ok(reply::created(&wire::Token::from(token).with_text(text)))
}

/// List your personal tokens
///
/// Newest first.
#[utoipa::path(
    tag = "accounts",
    params(Paging),
    responses((status = 200, description = "A page of tokens.", body = wire::TokenPage)),
    extensions(("x-terms" = json!(Terms::session(&[])))),
)]
#[get("/v1/me/tokens")]
pub async fn list_tokens(
    service: Service,
    InSession(caller): InSession,
    page: PageRequest<Uuid>,
) -> Result<Reply> {
    Ok(reply::ok(&wire::TokenPage::from(service.tokens(caller, page).await?)))
}

/// Revoke a personal token
///
/// It stops working within five seconds, on open streams too. The webhooks that it made go with it,
/// as they do when it expires.
#[utoipa::path(
    tag = "accounts",
    params(("id" = String, Path, description = "The token's id.")),
    responses((status = 204, description = "The token is revoked.")),
    extensions(("x-terms" = json!(Terms::session(&[NotFound])))),
)]
#[delete("/v1/me/tokens/{id}")]
pub async fn revoke_token(
    service: Service,
    InSession(caller): InSession,
    Id(id): Id,
    _: Body<Nothing>,
) -> Result<Reply> {
    service.revoke_token(caller, id).await?;
    Ok(reply::no_content())
}
