//! Which language to serve a page in.

use actix_web::http::header::{self, AcceptLanguage};
use actix_web::{HttpMessage, HttpRequest};

use crate::language::Language;

/// The language tag in the `language` cookie. The browser table copies the user's chosen language
/// (`Me.language`) into the cookie, because a request for a page has no token from which the server
/// could look the language up. The cookie does not identify the user.
pub fn chosen_tag(request: &HttpRequest) -> Option<&str> {
    let headers = request
        .headers()
        .get_all(header::COOKIE)
        .filter_map(|header| str::from_utf8(header.as_bytes()).ok());
    headers
        .flat_map(|header| header.split(';'))
        .find_map(|cookie| cookie.trim().strip_prefix("language="))
}

/// The language from the `language` cookie, or else the first language in `Accept-Language` that
/// has a catalogue, or else `fallback`.
pub fn language_of(request: &HttpRequest, fallback: Option<&str>) -> &'static Language {
    let mut accepted = request.get_header::<AcceptLanguage>().unwrap_or(AcceptLanguage(vec![]));
    accepted.retain(|language| language.quality > header::Quality::ZERO);
    let accepted = accepted.ranked();
    let accepted = accepted.iter().filter_map(|preference| Some(preference.item()?.as_str()));
    Language::best_for(chosen_tag(request).into_iter().chain(accepted).chain(fallback))
}
