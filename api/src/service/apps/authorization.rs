//! An app's request for access: the code flow's parameters, scopes, and the device flow's user code.

use rand::seq::IndexedRandom;
use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;

use super::oauth_error::{OAuthCode, OAuthError};
use super::{App, redirect_uri};
use crate::repo::accounts::credentials::Scopes;
use crate::service::accounts::credentials::Scope;
use crate::service::names::read_code;
use crate::service::operations::server::PublicUrl;
use crate::service::{Error, Result, secret};

const DEFAULT_SCOPE: &str = "read play";
const LONGEST_STATE: usize = 2000;

/// The scopes that a `scope` parameter names. As with any personal token, `read` is always among them.
pub fn read_scopes(scope: Option<&str>) -> std::result::Result<Scopes, OAuthError> {
    let words = scope.unwrap_or(DEFAULT_SCOPE).split([' ', ',']).filter(|word| !word.is_empty());
    let scopes = words.map(Scope::from_text).chain([Some(Scope::Read)]).collect::<Option<_>>();
    scopes.ok_or(OAuthCode::InvalidScope.because("The scopes are read, play, stake and webhooks."))
}

/// The parameters of an OAuth authorization request (RFC 6749, 4.1.1), including PKCE's (RFC 7636).
#[derive(Default, PartialEq, Eq)]
pub struct AuthorizationRequest {
    pub response_type: Option<String>,
    pub redirect_uri: Option<String>,
    pub scope: Option<String>,
    pub state: Option<String>,
    pub code_challenge: Option<String>,
    pub code_challenge_method: Option<String>,
}

impl AuthorizationRequest {
    /// Validates the redirect URI and `state`. An error from this method must not be sent to the app by
    /// redirect, because the URI or the `state` is not safe to use.
    pub fn way_back<'a>(&'a self, app: &'a App, issuer: &'a PublicUrl) -> Result<WayBack<'a>> {
        let is_registered =
            |given: &&str| app.redirect_uris.iter().any(|it| redirect_uri::matches(it, given));
        let uri = match self.redirect_uri.as_deref() {
            None => app.default_redirect_uri(),
            given => given.filter(is_registered),
        };
        let uri = uri.ok_or(Error::expected("redirect_uri", "one that the app has registered"))?;
        if self.state.as_ref().is_some_and(|state| state.len() > LONGEST_STATE) {
            return Err(Error::expected("state", "at most 2,000 bytes"));
        }
        Ok(WayBack { uri, state: self.state.as_deref(), issuer })
    }

    /// Validates every parameter but the client id, the redirect URI and `state`. Returns the scopes and the
    /// PKCE challenge.
    pub fn terms(&self) -> std::result::Result<(Scopes, &str), OAuthError> {
        match self.response_type.as_deref() {
            Some("code") => {}
            Some(_) => return Err(OAuthCode::UnsupportedResponseType.because("It must be code.")),
            None => return Err(OAuthCode::InvalidRequest.because("response_type is missing.")),
        }
        let is_challenge = |text: &&str| {
            text.len() == 43
                && text.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b))
        };
        let is_s256 = self.code_challenge_method.as_deref() == Some("S256");
        let challenge = self.code_challenge.as_deref().filter(|it| is_s256 && is_challenge(it));
        let challenge = challenge.ok_or(OAuthCode::InvalidRequest.because(
            "PKCE is required: send code_challenge_method=S256 and a code_challenge of 43 characters, in base64url with no = at its end.",
        ))?;
        Ok((read_scopes(self.scope.as_deref())?, challenge))
    }
}

/// A validated redirect URI, with the `state` and `iss` that every redirect to it carries.
pub struct WayBack<'a> {
    uri: &'a str,
    state: Option<&'a str>,
    issuer: &'a PublicUrl,
}

impl WayBack<'_> {
    pub fn with_code(&self, code: &str) -> String {
        self.with(&[("code", code)])
    }

    pub fn with_error(&self, error: OAuthError) -> String {
        self.with(&[("error", error.code.as_str()), ("error_description", error.description)])
    }

    /// The redirect URL, with `parameters`, `state` and `iss` in its query. `iss` lets an app that
    /// uses several servers see which server answered (RFC 9207).
    fn with(&self, parameters: &[(&str, &str)]) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(parameters).extend_pairs(self.state.map(|state| ("state", state)));
        query.append_pair("iss", &self.issuer.to_string());
        format!("{}{}{}", self.uri, if self.uri.contains('?') { '&' } else { '?' }, query.finish())
    }
}

/// The code that a user types in the device flow. It has only 34 bits, so guesses must be rate limited.
pub struct UserCode(String);

impl UserCode {
    /// The letters of a user code. There are no vowels, so that a code spells no word, and no
    /// letters that could be mistaken for digits.
    const LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ";
    const LENGTH: usize = 8;

    pub(in crate::service) fn random() -> Self {
        let letters = (0..Self::LENGTH).filter_map(|_| Self::LETTERS.choose(&mut rand::rng()));
        Self(letters.map(|&letter| char::from(letter)).collect())
    }

    pub(in crate::service) fn hash(&self) -> [u8; 32] {
        secret::hash(&self.0)
    }
}

impl std::fmt::Display for UserCode {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (first, second) = self.0.split_at(Self::LENGTH / 2);
        write!(out, "{first}-{second}")
    }
}

impl FromText for UserCode {
    const EXPECTED: &str = "a code of 8 letters, such as `WDJB-MJHT`";

    fn from_text(text: &str) -> Option<Self> {
        let code = read_code(text);
        let fits = code.len() == Self::LENGTH && code.bytes().all(|b| b.is_ascii_alphanumeric());
        fits.then_some(Self(code))
    }
}

parsed_from_text!(UserCode);
