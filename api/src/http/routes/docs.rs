//! The server's description of itself. Nothing on these pages is fetched from anywhere else.

use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::web::{self, Bytes, Redirect, ServiceConfig};
use utoipa_swagger_ui::{Config, SwaggerUi};

use crate::http::extract::Format;
use crate::http::{error_page, openapi};

static DOCUMENT: LazyLock<Bytes> = LazyLock::new(|| format!("{:#}\n", openapi::document()).into());

pub fn pages(config: &mut ServiceConfig) {
    let document =
        async || HttpResponse::Ok().content_type("application/json").body(DOCUMENT.clone());
    let swagger = Config::new(["/openapi.json"]).validator_url("none").use_base_layout();
    config
        .service(web::resource("/openapi.json").get(document))
        .service(web::resource("/errors").get(errors))
        .service(Redirect::new("/docs", "/docs/"))
        .service(SwaggerUi::new("/docs/{_:.*}").config(swagger));
}

async fn errors(format: Format) -> HttpResponse {
    let page = match format {
        Format::Usual => error_page::html(),
        Format::Text => error_page::markdown(),
    };
    let content_type = format.content_type("text/html; charset=utf-8");
    HttpResponse::Ok().content_type(content_type).insert_header(("Vary", "Accept")).body(page)
}
