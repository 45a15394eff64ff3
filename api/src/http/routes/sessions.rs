use actix_web::{delete, post};

use super::prelude::*;
use crate::service::Password;

/// A registered user's name and password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Credentials {
    /// In any letter case.
    #[schema(value_type = String, required)]
    username: Option<String>,
    #[schema(value_type = String, required)]
    password: Option<Password>,
}

/// Sign in
///
/// Starts a session. A user may have several at once.
#[utoipa::path(
    tag = "accounts",
    request_body = Credentials,
    responses((status = 201, description = "The new session.", body = wire::Session)),
    extensions(("x-terms" = json!(Terms::open(&[InvalidCredentials])))),
)]
#[post("/v1/sessions")]
pub async fn create_session(
    service: Service,
    origin: Origin,
    Body(given): Body<Credentials>,
) -> Result<Reply> {
    let username = required(given.username, "username")?;
    let password = required(given.password, "password")?;
    let session = origin.guessing(&username, service.sign_in(&username, password)).await?;
    Ok(reply::created(&wire::Session::from(session)))
}

/// A session to go on with.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Refresh {
    /// The newest one that you were given.
    #[schema(value_type = String, required)]
    refresh_token: Option<String>,
}

/// Refresh a session
///
/// Gives a new access token and a new refresh token. Send no `Authorization` header, since an
/// expired token there is refused as on any route.
///
/// A refresh token works until one issued from it has been used, so a lost answer can be asked for
/// again. Using it after that ends the session. Tokens issued from the same one count as one token,
/// so two programs cannot each keep their own line of a session: let them share the newest.
#[utoipa::path(
    tag = "accounts",
    request_body = Refresh,
    responses((status = 200, description = "The session, with new tokens.", body = wire::Session)),
    extensions(("x-terms" = json!(Terms::open(&[])))),
)]
#[post("/v1/sessions/refresh")]
pub async fn refresh_session(service: Service, Body(given): Body<Refresh>) -> Result<Reply> {
    let session = service.refresh(&required(given.refresh_token, "refresh_token")?).await?;
    Ok(reply::ok(&wire::Session::from(session)))
}

/// Sign out
///
/// Ends the caller's session, so that its access and refresh tokens stop working.
#[utoipa::path(
    tag = "accounts",
    responses((status = 204, description = "The session has ended.")),
    extensions(("x-terms" = json!(Terms::session(&[])))),
)]
#[delete("/v1/sessions/current")]
pub async fn end_session(
    service: Service,
    InSession(caller): InSession,
    _: Body<Nothing>,
) -> Result<Reply> {
    service.sign_out(caller).await?;
    Ok(reply::no_content())
}
