use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use html_escape::encode_double_quoted_attribute as escape;
use sevens_domain::text::FromText;

use super::form::Form;
use crate::http::pages;
use crate::http::problem::{OwnWords, Result};
use crate::service::Error;
use crate::service::apps::authorization::AuthorizationRequest;
use crate::service::apps::{Apps, ClientId};
use crate::service::operations::server::Server;

/// Serves OAuth's consent page, if the authorization request is valid. An invalid request never
/// redirects automatically, because anyone can register an app, and could then use this server as
/// an open redirector.
pub async fn consent_page(
    apps: Data<Apps>,
    server: Data<Server>,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let form = match Form::parse(request.query_string().as_bytes()) {
        Ok(form) => form,
        Err(error) => return Ok(refusal_page(&request, error.description, None)),
    };
    let id =
        form.get("client_id").and_then(ClientId::from_text).unwrap_or(ClientId(Default::default()));
    let app = match apps.get(id).await {
        Err(Error::NotFound(_)) => {
            return Ok(refusal_page(&request, "No app has this client_id.", None));
        }
        other => other?,
    };
    let given = |name| form.get(name).map(str::to_owned);
    let asked = AuthorizationRequest {
        response_type: given("response_type"),
        redirect_uri: given("redirect_uri"),
        scope: given("scope"),
        state: given("state"),
        code_challenge: given("code_challenge"),
        code_challenge_method: given("code_challenge_method"),
    };
    match (asked.way_back(&app, &server.public_url), asked.terms()) {
        (Err(error), _) => Ok(refusal_page(&request, &error.to_string(), None)),
        (Ok(way_back), Err(error)) => {
            let why = format!("{}: {error}", error.code);
            Ok(refusal_page(&request, &why, Some(&way_back.with_error(error))))
        }
        (Ok(_), Ok(_)) => Ok(pages::page(&request)),
    }
}

/// The page for an invalid authorization request. `why` is meant for the app's author, so it is not
/// translated.
fn refusal_page(request: &HttpRequest, why: &str, way_back: Option<&str>) -> HttpResponse {
    let language = pages::language_of(request, None);
    let say = |id| escape(&language.text(id, &[])).into_owned();
    let link = way_back
        .map(|to| format!("<p><a href=\"{}\">{}</a></p>", escape(to), say("faulty-app-back")));
    let page = format!(
        "<!doctype html><html lang=\"{}\"><meta charset=\"utf-8\"><title>Sevens</title>\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <link rel=\"stylesheet\" href=\"/static/styles.css\">\n\
         <main><div class=\"page narrow\"><h1>{}</h1>\n<p>{}</p>\n\
         <p><code lang=\"en\">{}</code></p>{}</div></main></html>\n",
        language.tag(),
        say("faulty-app-title"),
        say("faulty-app-text"),
        escape(why),
        link.unwrap_or_default()
    );
    let mut response = HttpResponse::BadRequest();
    response.extensions_mut().insert(OwnWords);
    pages::guarded(&mut response).content_type("text/html; charset=utf-8").body(page)
}
