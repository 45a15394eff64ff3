//! OAuth 2's own endpoints. They take forms and answer as their RFCs say, unlike the rest of the API.

mod authorize;
mod form;
mod refusal;
mod tokens;

use actix_web::{HttpResponse, web};
use serde_json::json;

use super::response;
use crate::service::accounts::credentials::Scope;
use crate::service::operations::server::Server;

pub const AUTHORIZE: &str = "/oauth/authorize";
const TOKEN: &str = "/oauth/token";
const DEVICE_AUTHORIZATION: &str = "/oauth/device_authorization";
const REVOKE: &str = "/oauth/revoke";

pub fn configure(config: &mut web::ServiceConfig) {
    let endpoint = |path| web::resource(path).default_service(web::to(refusal::only_post));
    config
        .service(web::resource("/.well-known/oauth-authorization-server").get(metadata))
        .service(web::resource(AUTHORIZE).get(authorize::consent_page))
        .service(endpoint(TOKEN).post(tokens::issue))
        .service(endpoint(DEVICE_AUTHORIZATION).post(tokens::authorize_device))
        .service(endpoint(REVOKE).post(tokens::revoke));
}

/// Serves the authorization server's metadata (RFC 8414).
async fn metadata(server: web::Data<Server>) -> HttpResponse {
    let url = |path| format!("{}{path}", server.public_url);
    let authentication = ["none", "client_secret_basic", "client_secret_post"];
    response::ok(&json!({
        "issuer": url(""),
        "authorization_endpoint": url(AUTHORIZE),
        "token_endpoint": url(TOKEN),
        "device_authorization_endpoint": url(DEVICE_AUTHORIZATION),
        "revocation_endpoint": url(REVOKE),
        "service_documentation": url("/docs/"),
        "scopes_supported": Scope::ALL,
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": tokens::GRANT_TYPES,
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": authentication,
        "revocation_endpoint_auth_methods_supported": authentication,
        "authorization_response_iss_parameter_supported": true,
    }))
}
