use actix_web::{delete, post};

use crate::http::routes::prelude::*;
use crate::service::accounts::passwords::Password;
use crate::service::accounts::sessions::Sessions;

/// A registered user's name and password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Credentials {
    /// Your username, in any letter case.
    #[schema(value_type = String, required)]
    username: Option<String>,
    #[schema(value_type = String, required)]
    password: Option<Password>,
    /// If true, the sign-in succeeds even if the user is suspended. A suspended user's session can only
    /// export their data, delete their account and sign out, and cannot be refreshed.
    #[schema(default = false)]
    allow_suspended: Option<bool>,
}

/// Sign in
///
/// Starts a session. A user may have several at once.
#[utoipa::path(
    tag = "accounts",
    request_body = Credentials,
    responses((status = 201, description = "The new session.", body = wire::Session)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([InvalidCredentials]))),
)]
#[post("/v1/sessions")]
pub async fn create_session(
    sessions: Data<Sessions>,
    limits: ClientLimits,
    Body(given): Body<Credentials>,
) -> Result<HttpResponse> {
    let username = required(given.username, "username")?;
    let password = required(given.password, "password")?;
    let attempt = sessions.sign_in(&username, password, given.allow_suspended == Some(true));
    let session = limits.try_password(&username, attempt).await?;
    Ok(response::created(&wire::Session::from(session)))
}

/// The refresh token of the session to refresh.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Refresh {
    /// The newest refresh token that you were given for the session.
    #[schema(value_type = String, required)]
    refresh_token: Option<String>,
}

/// Refresh a session
///
/// Returns a new access token and a new refresh token. Send no `Authorization` header, because an expired
/// token in that header is refused here as on any route.
///
/// A refresh token works until a refresh token that was issued in exchange for it has been used, so you can
/// repeat a request whose response was lost. Using the older token after that ends the session. All the
/// refresh tokens issued in exchange for one token count as the same token. So two programs cannot refresh
/// one session independently: they must share the newest refresh token.
#[utoipa::path(
    tag = "accounts",
    request_body = Refresh,
    responses((status = 200, description = "The session, with new tokens.", body = wire::Session)),
    security((), ("bearer" = [])),
)]
#[post("/v1/sessions/refresh")]
pub async fn refresh_session(
    sessions: Data<Sessions>,
    Body(given): Body<Refresh>,
) -> Result<HttpResponse> {
    let session = sessions.refresh(&required(given.refresh_token, "refresh_token")?).await?;
    Ok(response::ok(&wire::Session::from(session)))
}

/// Sign out
///
/// Ends the caller's session, so that its access and refresh tokens stop working.
#[utoipa::path(
    tag = "accounts",
    responses((status = 204, description = "The session has ended.")),
    security(("bearer" = ["session"])),
    extensions(("x-allows-suspended" = json!(true))),
)]
#[delete("/v1/sessions/current")]
pub async fn end_session(
    sessions: Data<Sessions>,
    caller: Caller,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    sessions.sign_out(caller).await?;
    Ok(response::no_content())
}

/// Sign out of other devices
///
/// Ends all the caller's other sessions, and the push notifications that those sessions turned on. Use this
/// after losing a phone. Guests can use it too. Personal tokens, grants and the recovery code go on
/// working.
#[utoipa::path(
    tag = "accounts",
    responses((status = 204, description = "The other sessions have ended.")),
    security(("bearer" = ["session"])),
)]
#[delete("/v1/sessions/others")]
pub async fn end_other_sessions(
    sessions: Data<Sessions>,
    caller: Caller,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    sessions.sign_out_others(caller).await?;
    Ok(response::no_content())
}
