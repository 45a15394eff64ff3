//! OAuth's form parameters and client authentication.

use std::collections::HashMap;

use actix_web::http::header;
use actix_web::{HttpRequest, web};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;

use super::refusal;
use crate::http::extract::receive;
use crate::service::apps::oauth::{Client, OAuth};
use crate::service::apps::oauth_error::OAuthCode::{InvalidClient, InvalidRequest};
use crate::service::apps::oauth_error::OAuthError;

/// The parameters of an OAuth request. As RFC 6749 says, an unknown parameter is ignored, an empty
/// one counts as absent, and a repeated one is an error.
pub struct Form(HashMap<String, String>);

impl Form {
    pub fn parse(bytes: &[u8]) -> Result<Self, OAuthError> {
        let mut parameters = HashMap::new();
        for (name, value) in form_urlencoded::parse(bytes).filter(|(_, value)| !value.is_empty()) {
            if parameters.insert(name.into_owned(), value.into_owned()).is_some() {
                return Err(InvalidRequest.because("A parameter is given twice."));
            }
        }
        Ok(Self(parameters))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Parses the request's body, and authenticates the app that sent it.
    pub async fn from_app(
        oauth: &OAuth,
        request: &HttpRequest,
        body: web::Payload,
    ) -> actix_web::Result<(Self, Client)> {
        let body = receive(&mut body.into_inner()).await?;
        if body.starts_with(b"{") {
            return Err(InvalidRequest.because("OAuth takes a form, and not JSON.").into());
        }
        let form = Self::parse(&body)?;
        let (id, secret) = form.credentials(request)?;
        let client = oauth.authenticate(&id, secret.as_deref()).await.map_err(refusal::of)?;
        Ok((form, client))
    }

    fn credentials(&self, request: &HttpRequest) -> Result<(String, Option<String>), OAuthError> {
        let (id, secret) = (self.get("client_id"), self.get("client_secret"));
        let Some(authorization) = request.headers().get(header::AUTHORIZATION) else {
            let id = id.ok_or(InvalidClient.because("client_id is missing."))?;
            return Ok((id.into(), secret.map(str::to_owned)));
        };
        let unreadable =
            InvalidClient.because("Authorization must be Basic, with an id and a secret.");
        let basic = basic(authorization).ok_or(unreadable)?;
        if secret.is_some() || id.is_some_and(|id| id != basic.0) {
            return Err(InvalidRequest.because("Use either Basic or the form to say who you are."));
        }
        Ok(basic)
    }
}

/// Parses the client's id and secret from a Basic `Authorization` header. OAuth percent-encodes each before
/// joining them (RFC 6749, 2.3.1).
fn basic(authorization: &header::HeaderValue) -> Option<(String, Option<String>)> {
    let (scheme, encoded) = authorization.to_str().ok()?.trim().split_once(' ')?;
    let joined =
        STANDARD.decode(encoded.trim()).ok().filter(|_| scheme.eq_ignore_ascii_case("basic"))?;
    let (id, secret) = str::from_utf8(&joined).ok()?.split_once(':')?;
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    Some((decode(id), (!secret.is_empty()).then(|| decode(secret))))
}
