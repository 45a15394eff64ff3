use actix_web::{get, post};
use sevens_domain::TimeZone;

use crate::http::routes::prelude::*;
use crate::language::LanguageTag;
use crate::service::Error;
use crate::service::accounts::passwords::NewPassword;
use crate::service::accounts::signup::Signup;
use crate::service::accounts::users::{Introduction, Users};
use crate::service::names::{DisplayName, NewUsername, Username};

/// A user to register.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewUser {
    /// Unique without regard to case. It cannot start with `guest-` or `deleted-`.
    #[schema(value_type = String, required, pattern = "^[A-Za-z0-9_-]{3,24}$")]
    username: Option<NewUsername>,
    #[schema(value_type = String, required, min_length = 8, max_length = 256)]
    password: Option<NewPassword>,
    /// The name that others see, in any writing system. By default, the username.
    #[schema(value_type = Option<String>, min_length = 1, max_length = 40)]
    display_name: Option<DisplayName>,
    /// A private server requires either its sign-up code, or the invite code of a waiting game or an open
    /// tournament.
    signup_code: Option<String>,
    /// An IANA time zone name, used for the times in notices and mails.
    #[schema(value_type = Option<String>)]
    time_zone: Option<TimeZone>,
    /// A BCP 47 tag for the language of notices and mails.
    #[schema(value_type = Option<String>)]
    language: Option<LanguageTag>,
}

/// Sign up
///
/// Registers a user, gives them 10,000 chips and signs them in.
#[utoipa::path(
    tag = "accounts",
    request_body = NewUser,
    responses((status = 201, description = "The new user's session.", body = wire::Session)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([UsernameTaken, SignupClosed]))),
)]
#[post("/v1/users")]
pub async fn create_user(
    users: Data<Users>,
    signup: Data<Signup>,
    limits: ClientLimits,
    Body(new): Body<NewUser>,
) -> Result<HttpResponse> {
    let username = required(new.username, "username")?;
    let password = required(new.password, "password")?;
    admit(&signup, &limits, new.signup_code.as_deref()).await?;
    let introduction = Introduction {
        display_name: new.display_name,
        time_zone: new.time_zone,
        language: new.language,
    };
    let session = users.register(&username, password, &introduction).await?;
    Ok(response::created(&wire::Session::from(session)))
}

/// A guest to create.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewGuest {
    /// The name that others see, in any writing system. By default, the generated username.
    #[schema(value_type = Option<String>, min_length = 1, max_length = 40)]
    display_name: Option<DisplayName>,
    /// A private server requires either its sign-up code, or the invite code of a waiting game or an open
    /// tournament.
    signup_code: Option<String>,
    /// An IANA time zone name, used for the times in notices and mails.
    #[schema(value_type = Option<String>)]
    time_zone: Option<TimeZone>,
    /// A BCP 47 tag for the language of notices and mails.
    #[schema(value_type = Option<String>)]
    language: Option<LanguageTag>,
}

/// Play as a guest
///
/// Makes a user with 10,000 chips and no password. Keep the `refresh_token`: it is the only way
/// back in until the guest registers, makes a recovery code or confirms an email address.
#[utoipa::path(
    tag = "accounts",
    request_body = NewGuest,
    responses((status = 201, description = "The guest's session.", body = wire::Session)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([SignupClosed]))),
)]
#[post("/v1/guests")]
pub async fn create_guest(
    users: Data<Users>,
    signup: Data<Signup>,
    limits: ClientLimits,
    Body(new): Body<NewGuest>,
) -> Result<HttpResponse> {
    admit(&signup, &limits, new.signup_code.as_deref()).await?;
    let introduction = Introduction {
        display_name: new.display_name,
        time_zone: new.time_zone,
        language: new.language,
    };
    let session = users.create_guest(&introduction).await?;
    Ok(response::created(&wire::Session::from(session)))
}

/// Checks the sign-up code. A missing code does not count as a failed guess.
async fn admit(signup: &Signup, limits: &ClientLimits, code: Option<&str>) -> Result<()> {
    limits.charge_sign_in()?;
    match code.filter(|code| !code.trim().is_empty()) {
        _ if signup.is_open() => Ok(()),
        Some(code) => limits.try_code("sign-up code", signup.check(code)).await,
        None => Err(Error::SignupClosed.into()),
    }
}

/// Get a user
///
/// Finds a user by their name.
#[utoipa::path(
    tag = "accounts",
    params(AnyUsername),
    responses((status = 200, description = "The user.", body = wire::User)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/users/{username}")]
pub async fn get_user(
    users: Data<Users>,
    Viewer(viewer): Viewer,
    Segment(name): Segment<Username>,
) -> Result<HttpResponse> {
    let profile = users.named(&name).await?;
    Ok(response::ok(&wire::User::new(&profile, users.shows_time_off(&profile, viewer).await?)))
}
