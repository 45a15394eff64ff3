use actix_web::HttpRequest;

use super::from_request_head;
use crate::http::problem::Result;

/// The `return` preference of the `Prefer` header (RFC 7240).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Return {
    Representation,
    Minimal,
}

from_request_head!(for Return, |request| Ok(Return::of(request)));

impl Return {
    /// Reads the preference. As RFC 7240 says, only the first `return` counts, and anything that is
    /// not understood is ignored.
    fn of(request: &HttpRequest) -> Self {
        let headers = request.headers().get_all("prefer").filter_map(|value| value.to_str().ok());
        let mut preferences = (headers.flat_map(|header| header.split(',')))
            .filter_map(|preference| preference.split(';').next()?.split_once('='));
        match preferences.find(|(name, _)| name.trim().eq_ignore_ascii_case("return")) {
            Some((_, value)) if value.trim().trim_matches('"').eq_ignore_ascii_case("minimal") => {
                Self::Minimal
            }
            _ => Self::Representation,
        }
    }
}
