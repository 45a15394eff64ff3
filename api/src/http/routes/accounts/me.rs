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

/// Changes to the caller's profile and settings. An absent field stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MeUpdate {
    /// The name that others see, in any writing system. Null resets it to the username.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 40)]
    display_name: Option<Option<DisplayName>>,
    /// Take time off until this time, which may be at most 14 days ahead. Null ends your time off now.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>, format = DateTime)]
    away_until: Option<Option<Timestamp>>,
    /// An IANA time zone name, used for the times in notices and mails. Null resets it to UTC.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>)]
    time_zone: Option<Option<TimeZone>>,
    /// A BCP 47 tag for the language of notices and mails. If the tag is not among the server's
    /// `languages`, the nearest language is used, or else English. Null resets it to English.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>)]
    language: Option<Option<LanguageTag>>,
    /// Whether notices are mailed to your email address.
    email_notices: Option<bool>,
}

/// Change your profile or take time off
///
/// A new display name shows everywhere, past games included.
///
/// At a table with `time_off`, your turn's clock stops while you are away, and you may still move. You may
/// take 30 days off in any 365. Part of a day counts as a whole day, and if you come back early, the unused
/// days are returned to you.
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

/// The username and password with which a guest registers.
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
/// A guest becomes a registered user, keeping their games, chips and session.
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
    /// If true, your personal tokens, grants, bot accounts' tokens, apps' secrets and webhooks keep
    /// working. Your other sessions, recovery code and mailed links still end.
    #[schema(default = false)]
    keep_tokens: Option<bool>,
}

/// Change your password
///
/// Ends the caller's other sessions, and revokes their recovery code and any mailed links. Unless
/// `keep_tokens` is true, it also revokes their personal tokens, grants, bot accounts' tokens and apps'
/// secrets, and disables every webhook except this session's push subscription.
///
/// The account's email address is kept. A client should show that address to the user, because anyone who
/// knew the old password could have set it.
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
/// Takes the caller out of their unfinished games, and ends all their credentials. Their past games and
/// ledger stay, under a generated name, and their username becomes free. The names that they gave to tables
/// and tournaments are removed. A suspended user can [sign in](#/accounts/create_session) to delete their
/// account.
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
