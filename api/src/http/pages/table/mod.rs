//! The browser table: its page, and the files of `api/web`.

mod edition;
mod imports;
mod translation;

use actix_web::http::header::{self, Accept};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, guard, web};

use self::edition::Edition;
use super::file::Caching;
use super::reader::{chosen_tag, language_of};
use crate::http::problem::code::Code;
use crate::http::problem::{Problem, Result};
use crate::language::{Language, PSEUDO};

/// The browser table's Content Security Policy. It forbids inline and third-party content, so that
/// a user's name could do no harm even if it were injected as markup. The one Trusted Types policy
/// is needed to register the service worker.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types service-worker";

/// The paths that people send each other as links. These serve the page even for `Accept: */*`,
/// which is what a chat app sends when it fetches a link preview.
const SHARED_VIEWS: [&str; 6] = [
    "/device",
    "/games/{id}",
    "/games/{id}/replay",
    "/players/{username}",
    "/leaderboard",
    "/tournaments/{id}",
];

/// Serves the table's page for any path outside the API that a browser navigates to.
pub fn configure(config: &mut web::ServiceConfig) {
    let is_view = guard::fn_guard(|request| {
        let wants_page = request.header::<Accept>().is_some_and(|a| a.preference() == "text/html");
        wants_page && !request.head().uri.path().starts_with("/v1")
    });
    let view = async |request| page(&request);
    let named = async |request: HttpRequest| file(&request, request.match_info().query("name"));
    let service_worker = async |request| file(&request, "service-worker.js");
    config
        .service(web::resource("/").get(view))
        // The service worker is served from the root, because a service worker controls only the
        // paths under the folder that it is served from.
        .service(web::resource("/service-worker.js").get(service_worker))
        .service(
            web::resource("/static/{edition:[0-9a-f]{12}}-{language}/{name:.*}")
                .get(file_of_edition),
        )
        .service(web::resource("/static/{name:.*}").get(named))
        .service(web::resource(SHARED_VIEWS).guard(takes_page()).get(view))
        .service(web::resource("/{view:.*}").guard(guard::Get()).guard(is_view).to(view));
}

/// Matches a request that prefers `text/html` or `*/*`. The wildcard is included because chat apps
/// send `Accept: */*` when they fetch a link preview.
pub(super) fn takes_page() -> impl guard::Guard {
    guard::fn_guard(|request| {
        let first_choice = request.header::<Accept>().map(|accept| accept.preference());
        first_choice.is_none_or(|it| matches!(it.essence_str(), "*/*" | "text/html"))
    })
}

/// The page for the requested path, in its reader's language.
pub fn page(request: &HttpRequest) -> HttpResponse {
    page_with(request, language_of(request, None), "")
}

/// The page with the markup `more` in its head. Browsers revalidate it on every visit, so it always links to the
/// running server's files.
pub(super) fn page_with(request: &HttpRequest, language: &Language, more: &str) -> HttpResponse {
    let tag = chosen_tag(request).filter(|&tag| tag == PSEUDO).unwrap_or(language.tag());
    let page = Edition::latest().page(tag, request.path(), more);
    let mut response = page.respond(request, Caching::Revalidate, guarded(&mut HttpResponse::Ok()));
    // List all these request headers in a single `Vary` header, because the CORS middleware keeps only one
    // `Vary` header.
    let varies_by =
        header::HeaderValue::from_static("Accept, Accept-Encoding, Accept-Language, Cookie");
    response.headers_mut().insert(header::VARY, varies_by);
    response
}

/// Serves a file, such as an icon, whose URL does not contain the digest of the web files.
fn file(request: &HttpRequest, name: &str) -> Result<HttpResponse> {
    let edition = Edition::current();
    let file = edition.file(name).ok_or_else(|| Problem::plain(Code::NotFound))?;
    Ok(file.respond(request, Caching::Revalidate, guarded(&mut HttpResponse::Ok())))
}

/// Serves a file whose URL contains the digest of the web files. A URL with an outdated digest gets a 404,
/// so a tab that was opened before an upgrade learns that it must reload.
async fn file_of_edition(request: HttpRequest) -> Result<HttpResponse> {
    let (edition, path) = (Edition::current(), request.match_info());
    let translation = edition
        .translation(path.query("language"))
        .filter(|_| path.query("edition") == edition.digest);
    let name = path.query("name");
    let file = translation.and_then(|it| it.script(name).or_else(|| edition.file(name)));
    let file = file.ok_or_else(|| Problem::plain(Code::NotFound))?;
    Ok(file.respond(&request, Caching::Immutable, &mut HttpResponse::Ok()))
}

/// Adds the security and caching headers for anything that a browser shows as a page.
pub fn guarded(response: &mut HttpResponseBuilder) -> &mut HttpResponseBuilder {
    response
        .insert_header((header::CACHE_CONTROL, "no-cache"))
        .insert_header((header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY))
        .insert_header((header::X_FRAME_OPTIONS, "DENY"))
        // Send no `Referer`, because a page's URL can contain an invite code.
        .insert_header((header::REFERRER_POLICY, "no-referrer"))
}
