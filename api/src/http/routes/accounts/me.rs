use actix_web::{delete, get, patch, post, put};
use sevens_domain::TimeZone;

use crate::http::routes::prelude::*;
use crate::language::LanguageTag;
use crate::service::accounts::passwords::{NewPassword, Password};
use crate::service::accounts::users::{UserChange, Users};
use crate::service::names::{DisplayName, NewUsername};

/// Get yourself
///
/// The caller, with their chips.
#[utoipa::path(
    tag = "accounts",
    responses((status = 200, description = "The caller.", body = wire::Me)),
    security(("bearer" = ["read"])),
)]
#[get("/v1/me")]
pub async fn get_me(users: Data<Users>, caller: Caller) -> Result<HttpResponse> {
    Ok(response::ok(&wire::Me::from(&users.me(caller).await?)))
}

/// Changes to the caller. An absent field stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MeUpdate {
    /// What others see you called, in any script. Null goes back to the username.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 40)]
    display_name: Option<Option<DisplayName>>,
    /// Take time off until then, at most 14 days ahead. Null comes back now.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>, format = DateTime)]
    away_until: Option<Option<Timestamp>>,
    /// An IANA name, for the times in notices and mails. Null goes back to UTC.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>)]
    time_zone: Option<Option<TimeZone>>,
    /// A BCP 47 tag, for notices and mails. One that is not among the server's `languages` gets the nearest, or
    /// English. Null goes back to English.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>)]
    language: Option<Option<LanguageTag>>,
    /// Whether your address gets notices.
    email_notices: Option<bool>,
}

/// Change your profile or take time off
///
/// A new display name shows everywhere, past games included.
///
/// At a table with `time_off`, your turn's clock stops while you are away, and you may still move. You
/// have 30 days in any 365. A day that has begun counts whole, and coming back early returns the rest.
#[utoipa::path(
    tag = "accounts",
    request_body = MeUpdate,
    responses((status = 200, description = "The caller.", body = wire::Me)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([LimitReached]))),
)]
#[patch("/v1/me")]
pub async fn update_me(
    users: Data<Users>,
    caller: Caller,
    Body(update): Body<MeUpdate>,
) -> Result<HttpResponse> {
    let change = UserChange {
        display_name: update.display_name,
        away_until: update.away_until.map(|until| until.as_ref().map(Timestamp::to_stored)),
        time_zone: update.time_zone,
        language: update.language,
        email_notices: update.email_notices,
    };
    Ok(response::ok(&wire::Me::from(&users.update(caller, change).await?)))
}

/// The name and password that a guest takes.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Registration {
    /// Unique without regard to case. It cannot start with `guest-` or `deleted-`.
    #[schema(value_type = String, required, pattern = "^[A-Za-z0-9_-]{3,24}$")]
    username: Option<NewUsername>,
    #[schema(value_type = String, required, min_length = 8, max_length = 256)]
    password: Option<NewPassword>,
}

/// Register as the guest you are
///
/// A guest becomes a user, keeping their games, chips and session.
#[utoipa::path(
    tag = "accounts",
    request_body = Registration,
    responses((status = 200, description = "The caller, no longer a guest.", body = wire::Me)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([UsernameTaken, AlreadyRegistered]))),
)]
#[post("/v1/me/register")]
pub async fn register_guest(
    users: Data<Users>,
    caller: Caller,
    limits: ClientLimits,
    Body(new): Body<Registration>,
) -> Result<HttpResponse> {
    let username = required(new.username, "username")?;
    limits.charge_sign_in()?;
    let me = users.register_guest(caller, &username, required(new.password, "password")?).await?;
    Ok(response::ok(&wire::Me::from(&me)))
}

/// The caller's password, and the one to replace it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PasswordChange {
    #[schema(value_type = String, required)]
    current_password: Option<Password>,
    #[schema(value_type = String, required, min_length = 8, max_length = 256)]
    new_password: Option<NewPassword>,
    /// With true, only your other sessions and your recovery code end.
    #[schema(default = false)]
    keep_tokens: Option<bool>,
}

/// Change your password
///
/// Ends every session but the caller's, their recovery code and any mailed links. Their email address stays, so
/// show it to them: whoever else knew the password could have set it. Unless `keep_tokens` is true, it also
/// ends their personal tokens, grants, bot accounts' tokens and apps' secrets, and disables every webhook
/// but this session's push.
#[utoipa::path(
    tag = "accounts",
    request_body = PasswordChange,
    responses((status = 204, description = "The password has changed.")),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([InvalidCredentials]))),
)]
#[put("/v1/me/password")]
pub async fn change_password(
    users: Data<Users>,
    caller: Caller,
    limits: ClientLimits,
    Body(change): Body<PasswordChange>,
) -> Result<HttpResponse> {
    let current = required(change.current_password, "current_password")?;
    let new = required(change.new_password, "new_password")?;
    let attempt = users.change_password(caller, current, new, change.keep_tokens.into());
    limits.try_password(&caller.user().to_string(), attempt).await?;
    Ok(response::no_content())
}

/// Delete yourself
///
/// Leaves the caller's open games and ends all their credentials. Their past games and ledger
/// stay, under a generated name, and their username becomes free. The names that they gave to tables and
/// tournaments go. A suspended user can [sign in](#/accounts/create_session) for this.
#[utoipa::path(
    tag = "accounts",
    responses((status = 204, description = "The user is deleted.")),
    security(("bearer" = ["session"])),
    extensions(("x-allows-suspended" = json!(true))),
)]
#[delete("/v1/me")]
pub async fn delete_me(
    users: Data<Users>,
    caller: Caller,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    users.delete(caller.user()).await?;
    Ok(response::no_content())
}
