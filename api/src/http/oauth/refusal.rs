use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde_json::json;

use crate::http::problem::{OwnWords, Problem};
use crate::http::response;
use crate::service;
use crate::service::apps::oauth_error::{OAuthCode, OAuthError};

/// Converts a service's error for an OAuth endpoint. An OAuth error is sent in OAuth's own format.
/// OAuth has no code for a rate limit or an outage, so those are sent as ordinary problems.
pub fn of(error: service::Error) -> actix_web::Error {
    match error {
        service::Error::OAuth(error) => error.into(),
        other => Problem::from(other).into(),
    }
}

pub async fn only_post() -> HttpResponse {
    let mut response = OAuthCode::InvalidRequest.because("Use POST.").error_response();
    *response.status_mut() = StatusCode::METHOD_NOT_ALLOWED;
    response.headers_mut().insert(header::ALLOW, header::HeaderValue::from_static("POST"));
    response
}

/// Sends the error in OAuth's own format (RFC 6749, 5.2).
impl ResponseError for OAuthError {
    fn status_code(&self) -> StatusCode {
        match self.code {
            OAuthCode::InvalidClient => StatusCode::UNAUTHORIZED,
            _ => StatusCode::BAD_REQUEST,
        }
    }

    fn error_response(&self) -> HttpResponse {
        let body = json!({ "error": self.code, "error_description": self.description });
        let mut response = response::ok(&body);
        *response.status_mut() = self.status_code();
        response.extensions_mut().insert(OwnWords);
        if self.code == OAuthCode::InvalidClient {
            let challenge = header::HeaderValue::from_static(r#"Basic realm="Sevens""#);
            response.headers_mut().insert(header::WWW_AUTHENTICATE, challenge);
        }
        response
    }
}
