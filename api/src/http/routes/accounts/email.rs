use actix_web::{delete, post, put};

use crate::http::routes::prelude::*;
use crate::service::accounts::codes::CodeHash;
use crate::service::accounts::emails::Emails;
use crate::service::accounts::passwords::Password;
use crate::service::notices::mail::EmailAddress;

/// An address for the caller's account.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EmailChange {
    #[schema(value_type = String, required, max_length = 254)]
    email: Option<EmailAddress>,
    /// Your password. A guest leaves it out.
    #[schema(value_type = Option<String>)]
    password: Option<Password>,
}

/// Give your email address
///
/// Mails the address a link that ends in `#code=CODE`, for [confirming](#/accounts/confirm_email) it. Any
/// earlier address is removed from the account at once, and is sent a mail that says so if it was
/// confirmed. Giving the same address again sends another link, unless the address is confirmed and
/// working. A user may ask ten times a day, and a mailbox is sent at most five confirmation links a day.
#[utoipa::path(
    tag = "accounts",
    request_body = EmailChange,
    responses((status = 202, description = "The address is stored, and its mail is on its way.")),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([InvalidCredentials, EmailUnavailable, LimitReached]))),
)]
#[put("/v1/me/email")]
pub async fn set_email(
    emails: Data<Emails>,
    caller: Caller,
    limits: ClientLimits,
    Body(change): Body<EmailChange>,
) -> Result<HttpResponse> {
    emails.require_available()?;
    let address = required(change.email, "email")?;
    limits.charge_mail()?;
    limits
        .try_password(&caller.user().to_string(), emails.set(caller, &address, change.password))
        .await?;
    Ok(response::accepted())
}

/// The code from a mailed link.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Confirmation {
    #[schema(value_type = String, required)]
    code: Option<CodeHash>,
}

/// Confirm an email address
///
/// A confirmed address gets notices, and can be used to sign in. A confirmation code works once, expires
/// after three days, and signs nobody in. Up to ten accounts may have the same address.
#[utoipa::path(
    tag = "accounts",
    request_body = Confirmation,
    responses((status = 204, description = "The address is confirmed.")),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([InvalidCredentials, EmailUnavailable, LimitReached]))),
)]
#[post("/v1/email/confirm")]
pub async fn confirm_email(
    emails: Data<Emails>,
    limits: ClientLimits,
    Body(given): Body<Confirmation>,
) -> Result<HttpResponse> {
    emails.require_available()?;
    limits.try_password("any mailed code", emails.confirm(required(given.code, "code")?)).await?;
    Ok(response::no_content())
}

/// Remove your email address
///
/// If the address was confirmed, it is sent a mail that says it was removed. To stop notices but keep the
/// address for signing in, set `email_notices` instead.
#[utoipa::path(
    tag = "accounts",
    responses((status = 204, description = "You have no address.")),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([EmailUnavailable]))),
)]
#[delete("/v1/me/email")]
pub async fn delete_email(
    emails: Data<Emails>,
    caller: Caller,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    emails.remove(caller).await?;
    Ok(response::no_content())
}

/// The code from the link at the foot of a mail.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Unsubscription {
    #[schema(value_type = String, required)]
    code: Option<String>,
}

/// Stop mailed notices
///
/// Sets `email_notices` to false for the account that the mail was about, with no need to sign in.
#[utoipa::path(
    tag = "accounts",
    request_body = Unsubscription,
    responses((status = 204, description = "The address gets no more notices.")),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([InvalidCredentials]))),
)]
#[post("/v1/email/unsubscribe")]
pub async fn unsubscribe_email(
    emails: Data<Emails>,
    Body(given): Body<Unsubscription>,
) -> Result<HttpResponse> {
    emails.unsubscribe(&required(given.code, "code")?).await?;
    Ok(response::no_content())
}

/// The address of an account to sign in to.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SignInRequest {
    #[schema(value_type = String, required, max_length = 254)]
    email: Option<EmailAddress>,
}

/// Ask for a link to sign in by
///
/// If any account has confirmed the address, this mails the address a link that ends in `#code=CODE`.
/// [Recovery](#/accounts/recover_session) accepts that code once, within 15 minutes. The response is the
/// same whether or not the address is known. A mailbox is sent at most five sign-in links an hour. Once it
/// has been sent ten in a day, the limit is one an hour.
#[utoipa::path(
    tag = "accounts",
    request_body = SignInRequest,
    responses((status = 202, description = "If the address is known, its mail is on its way.")),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([EmailUnavailable]))),
)]
#[post("/v1/sessions/email")]
pub async fn request_sign_in_link(
    emails: Data<Emails>,
    limits: ClientLimits,
    Body(given): Body<SignInRequest>,
) -> Result<HttpResponse> {
    emails.require_available()?;
    let address = required(given.email, "email")?;
    limits.charge_mail()?;
    emails.ask_to_sign_in(&address).await?;
    Ok(response::accepted())
}
