use actix_web::post;

use crate::http::routes::prelude::*;
use crate::service::accounts::codes::CodeHash;
use crate::service::accounts::passwords::{NewPassword, Password};
use crate::service::accounts::recovery::Recovery;

/// Proof that the caller is the account's owner.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewRecoveryCode {
    /// Your password. A guest leaves it out.
    #[schema(value_type = Option<String>)]
    password: Option<Password>,
}

/// A code with which a user can sign in without their password.
#[derive(Serialize, ToSchema)]
struct RecoveryCode {
    /// The recovery code, which is never shown again. Whoever has it can sign in as you.
    code: String,
}

/// Create a recovery code
///
/// The new code replaces the caller's previous code. It works until it is replaced, or until the password
/// is changed without using the code.
#[utoipa::path(
    tag = "accounts",
    request_body = NewRecoveryCode,
    responses((status = 201, description = "The code.", body = RecoveryCode)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([InvalidCredentials]))),
)]
#[post("/v1/me/recovery-code")]
pub async fn create_recovery_code(
    recovery: Data<Recovery>,
    caller: Caller,
    limits: ClientLimits,
    Body(new): Body<NewRecoveryCode>,
) -> Result<HttpResponse> {
    let attempt = recovery.create_code(caller, new.password);
    let code = limits.try_password(&caller.user().to_string(), attempt).await?;
    Ok(response::created(&RecoveryCode { code }))
}

/// A recovery code or the code of a mailed link, and perhaps a password to replace a forgotten one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Recover {
    /// Letter case, spaces and hyphens do not matter.
    #[schema(value_type = String, required)]
    code: Option<CodeHash>,
    /// Replaces the password and ends every other session. A guest cannot give one.
    #[schema(value_type = Option<String>, min_length = 8, max_length = 256)]
    new_password: Option<NewPassword>,
    /// Unless this is true, a `new_password` also revokes tokens and disables webhooks, as any change of
    /// password does.
    #[schema(default = false)]
    keep_tokens: Option<bool>,
}

/// Sign in with a recovery code
///
/// This is for a user who has forgotten their password, or a guest on another device. A recovery code can
/// be used again. The code of a [mailed link](#/accounts/request_sign_in_link) works once, and using it
/// with a `new_password` also revokes the account's recovery code.
#[utoipa::path(
    tag = "accounts",
    request_body = Recover,
    responses((status = 201, description = "The new session.", body = wire::Session)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([InvalidCredentials]))),
)]
#[post("/v1/sessions/recover")]
pub async fn recover_session(
    recovery: Data<Recovery>,
    limits: ClientLimits,
    Body(given): Body<Recover>,
) -> Result<HttpResponse> {
    let attempt = recovery.sign_in(
        required(given.code, "code")?,
        given.new_password,
        given.keep_tokens.into(),
    );
    // A wrong code identifies no account, so all guesses from an address share one counter.
    let session = limits.try_password("any recovery code", attempt).await?;
    Ok(response::created(&wire::Session::from(session)))
}
