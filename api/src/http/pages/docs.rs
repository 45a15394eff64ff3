//! The OpenAPI document, and Swagger UI to read it with.

use std::io::Read;
use std::sync::LazyLock;

use actix_web::web::{self, Bytes, Redirect, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use flate2::bufread::DeflateDecoder;
use serde_json::json;
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;

use super::file::{Caching, File};
use crate::http::{openapi, response};

static DOCUMENT: LazyLock<File> =
    LazyLock::new(|| File::new("application/json", format!("{:#}\n", openapi::document())));
static SCRIPT: LazyLock<File> =
    LazyLock::new(|| File::new("text/javascript", unzip("/dist/swagger-ui-bundle.js")));
static STYLE: LazyLock<File> =
    LazyLock::new(|| File::new("text/css", unzip("/dist/swagger-ui.css")));
static REDIRECT: LazyLock<File> =
    LazyLock::new(|| File::new("text/html", unzip("/dist/oauth2-redirect.html")));
static REDIRECT_SCRIPT: LazyLock<File> =
    LazyLock::new(|| File::new("text/javascript", unzip("/dist/oauth2-redirect.js")));
static PAGE: LazyLock<File> = LazyLock::new(|| {
    let page = include_str!("docs.html")
        .replace("{script}", SCRIPT.digest())
        .replace("{style}", STYLE.digest());
    File::new("text/html", page)
});

pub fn configure(config: &mut ServiceConfig) {
    let files = [
        ("/openapi.json", &DOCUMENT),
        ("/docs/", &PAGE),
        ("/docs/index.html", &PAGE),
        ("/docs/swagger-ui-bundle.js", &SCRIPT),
        ("/docs/swagger-ui.css", &STYLE),
        ("/docs/oauth2-redirect.html", &REDIRECT),
        ("/docs/oauth2-redirect.js", &REDIRECT_SCRIPT),
    ];
    for (path, file) in files {
        let respond = move |request: HttpRequest| async move {
            let names_content = request.query_string() == file.digest();
            let caching = if names_content { Caching::Immutable } else { Caching::Revalidate };
            file.respond(&request, caching, &mut HttpResponse::Ok())
        };
        config.service(web::resource(path).get(respond));
    }
    config.service(Redirect::new("/docs", "/docs/"));
    config.service(web::resource(["/v1", "/v1/"]).get(index));
}

/// Links to the docs from `/v1`, which is the first URL that a newcomer tries.
async fn index() -> HttpResponse {
    response::ok(&json!({ "openapi": "/openapi.json", "docs": "/docs/", "errors": "/errors" }))
}

/// A file from the archive of Swagger UI that is built into the program.
fn unzip(path_end: &str) -> Bytes {
    let read = || -> anyhow::Result<Bytes> {
        let archive = rawzip::ZipArchive::from_slice(SWAGGER_UI_VENDORED)?;
        let mut entries = archive.entries();
        while let Some(entry) = entries.next_entry()? {
            if entry.file_path().as_ref().ends_with(path_end.as_bytes()) {
                let (packed, mut file) = (archive.get_entry(entry.wayfinder())?, vec![]);
                DeflateDecoder::new(packed.data()).read_to_end(&mut file)?;
                return Ok(file.into());
            }
        }
        anyhow::bail!("there is no such file")
    };
    read().expect("the archive holds Swagger UI")
}
