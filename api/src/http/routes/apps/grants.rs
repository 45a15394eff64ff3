use actix_web::{delete, get, post};
use uuid::Uuid;

use crate::http::routes::prelude::*;
use crate::service::apps::ClientId;
use crate::service::apps::authorization::{AuthorizationRequest, UserCode};
use crate::service::apps::grants::Grants;

const DEVICE_CODES: &str = "device codes";

/// Get what a device asks for
///
/// Returns the app and the scopes that a device's code stands for. An IP address may try 10 wrong codes a
/// minute.
#[utoipa::path(
    tag = "apps",
    params(("user_code" = String, Path, description = "Case, spaces and hyphens are ignored.")),
    responses((status = 200, description = "The app, and the scopes.", body = wire::DeviceRequest)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/device-codes/{user_code}")]
pub async fn get_device_request(
    grants: Data<Grants>,
    _: Caller,
    Segment(code): Segment<UserCode>,
    limits: ClientLimits,
) -> Result<HttpResponse> {
    let request = limits.try_code(DEVICE_CODES, grants.device_request(&code)).await?;
    Ok(response::ok(&wire::DeviceRequest::from(request)))
}

/// Your answer to an app: `approve`, with either a `user_code` or the parameters that the app sent to
/// `/oauth/authorize`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Consent {
    #[schema(value_type = bool, required)]
    approve: Option<bool>,
    /// The code that a device shows.
    #[schema(value_type = Option<String>)]
    user_code: Option<UserCode>,
    #[schema(value_type = Option<String>)]
    client_id: Option<ClientId>,
    response_type: Option<String>,
    redirect_uri: Option<String>,
    scope: Option<String>,
    state: Option<String>,
    code_challenge: Option<String>,
    code_challenge_method: Option<String>,
}

/// Where to send the user after they approve or refuse an app.
#[derive(Serialize, ToSchema)]
struct ConsentResult {
    /// The URL to send the user to. It carries the authorization code, or an OAuth error if the user
    /// refused or the app's request is invalid. It is null in the device flow.
    redirect_to: Option<String>,
}

/// Answer an app
///
/// Approves or refuses an app's request to act for you. The consent page does nothing more than call this
/// route. The grant begins once the app fetches its token. A user may grant access to 100 apps.
#[utoipa::path(
    tag = "apps",
    request_body = Consent,
    responses((status = 200, description = "The answer is given.", body = ConsentResult)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound, LimitReached]))),
)]
#[post("/v1/me/grants")]
pub async fn answer_app(
    grants: Data<Grants>,
    caller: Caller,
    limits: ClientLimits,
    Body(consent): Body<Consent>,
) -> Result<HttpResponse> {
    let approve = (consent.approve)
        .ok_or_else(|| Problem::invalid("approve", "missing, expected `true` or `false`"))?;
    // In OAuth, a parameter that is empty counts as left out.
    let given = |parameter: Option<String>| parameter.filter(|text| !text.is_empty());
    let request = AuthorizationRequest {
        response_type: given(consent.response_type),
        redirect_uri: given(consent.redirect_uri),
        scope: given(consent.scope),
        state: given(consent.state),
        code_challenge: given(consent.code_challenge),
        code_challenge_method: given(consent.code_challenge_method),
    };
    let redirect_to = match consent.user_code {
        Some(_) if consent.client_id.is_some() || request != AuthorizationRequest::default() => {
            return Err(Problem::invalid("user_code", "expected nothing beside it but `approve`"));
        }
        Some(code) => {
            limits.try_code(DEVICE_CODES, grants.answer_device(caller, &code, approve)).await?;
            None
        }
        None => {
            let app = required(consent.client_id, "client_id")?;
            Some(grants.answer_request(caller, app, &request, approve).await?)
        }
    };
    Ok(response::ok(&ConsentResult { redirect_to }))
}

/// List the apps that may act for you
///
/// The newest app comes first.
#[utoipa::path(
    tag = "apps",
    params(Paging),
    responses((status = 200, description = "A page of grants.", body = wire::GrantPage)),
    security(("bearer" = ["session"])),
)]
#[get("/v1/me/grants")]
pub async fn list_grants(
    grants: Data<Grants>,
    caller: Caller,
    page: PageRequest<Uuid>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::GrantPage::from(grants.list(caller, page).await?)))
}

/// Revoke an app
///
/// Within five seconds the tokens that you granted to the app stop working, and its stream stops sending
/// your notices. The webhooks that the app created for you are deleted.
#[utoipa::path(
    tag = "apps",
    params(AppId),
    responses((status = 204, description = "The grant is revoked.")),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[delete("/v1/me/grants/{client_id}")]
pub async fn revoke_grant(
    grants: Data<Grants>,
    caller: Caller,
    Segment(id): Segment<ClientId>,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    grants.revoke(caller, id).await?;
    Ok(response::no_content())
}
