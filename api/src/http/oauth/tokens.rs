use actix_web::http::header;
use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse, Result};
use serde_json::json;

use super::form::Form;
use super::refusal;
use crate::http::extract::ClientLimits;
use crate::http::response;
use crate::service::apps::oauth::{CodeExchange, OAuth, POLL_SECONDS, TOKEN_LIFETIME};
use crate::service::apps::oauth_error::OAuthCode::{InvalidRequest, UnsupportedGrantType};
use crate::service::operations::server::Server;

const CODE: &str = "authorization_code";
const DEVICE_CODE: &str = "urn:ietf:params:oauth:grant-type:device_code";
const CLIENT_CREDENTIALS: &str = "client_credentials";
pub const GRANT_TYPES: [&str; 3] = [CODE, DEVICE_CODE, CLIENT_CREDENTIALS];

macro_rules! required {
    ($form:expr, $name:literal) => {
        $form.get($name).ok_or(InvalidRequest.because(concat!($name, " is missing.")))?
    };
}

pub async fn issue(
    oauth: Data<OAuth>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse> {
    let (form, client) = Form::from_app(&oauth, &request, body).await?;
    let scope = form.get("scope");
    let issued = match required!(form, "grant_type") {
        CODE => {
            let (code, verifier) = (required!(form, "code"), required!(form, "code_verifier"));
            let redirect_uri = form.get("redirect_uri");
            oauth.exchange_code(&client, CodeExchange { code, verifier, redirect_uri, scope }).await
        }
        DEVICE_CODE => oauth.poll_device(&client, required!(form, "device_code"), scope).await,
        CLIENT_CREDENTIALS => oauth.issue_own_token(&client, scope).await,
        _ => Err(UnsupportedGrantType.because("See grant_types_supported in the metadata.").into()),
    };
    let token = issued.map_err(refusal::of)?;
    let mut body = json!({
        "access_token": token.text,
        "token_type": "Bearer",
        "expires_in": TOKEN_LIFETIME.num_seconds(),
    });
    if let Some(scopes) = token.scopes {
        body["scope"] = scopes.words().join(" ").into();
    }
    // RFC 6749, 5.1 requires `Pragma: no-cache` on a token response, as well as `Cache-Control`.
    let mut response = response::ok(&body);
    response.headers_mut().insert(header::PRAGMA, header::HeaderValue::from_static("no-cache"));
    Ok(response)
}

/// Starts the device flow, by issuing a device code and a user code (RFC 8628).
pub async fn authorize_device(
    oauth: Data<OAuth>,
    server: Data<Server>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse> {
    let (form, client) = Form::from_app(&oauth, &request, body).await?;
    ClientLimits::of(&request).charge_sign_in()?;
    let device = oauth.authorize_device(&client, form.get("scope")).await.map_err(refusal::of)?;
    let page = format!("{}/device", server.public_url);
    Ok(response::ok(&json!({
        "device_code": device.device_code,
        "user_code": device.user_code.to_string(),
        "verification_uri": page,
        "verification_uri_complete": format!("{page}?user_code={}", device.user_code),
        "expires_in": device.lifetime.num_seconds(),
        "interval": POLL_SECONDS,
    })))
}

/// Revokes a token at its app's request (RFC 7009).
pub async fn revoke(
    oauth: Data<OAuth>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse> {
    let (form, client) = Form::from_app(&oauth, &request, body).await?;
    oauth.revoke(&client, required!(form, "token")).await.map_err(refusal::of)?;
    Ok(HttpResponse::Ok().finish())
}
