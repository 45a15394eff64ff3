//! The OpenAPI document, and Swagger UI to read it with.

use std::io::Read;
use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::web::{self, Bytes, Redirect, ServiceConfig};
use flate2::bufread::DeflateDecoder;
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;

use crate::http::openapi;

/// Each is made when it is first asked for.
static DOCUMENT: LazyLock<Bytes> = LazyLock::new(|| format!("{:#}\n", openapi::document()).into());
static PAGE: LazyLock<Bytes> = LazyLock::new(|| include_str!("docs.html").into());
static SCRIPT: LazyLock<Bytes> = LazyLock::new(|| unzip("/dist/swagger-ui-bundle.js"));
static STYLE: LazyLock<Bytes> = LazyLock::new(|| unzip("/dist/swagger-ui.css"));

pub fn configure(config: &mut ServiceConfig) {
    let files = [
        ("/openapi.json", "application/json", &DOCUMENT),
        ("/docs/", "text/html; charset=utf-8", &PAGE),
        ("/docs/index.html", "text/html; charset=utf-8", &PAGE),
        ("/docs/swagger-ui-bundle.js", "text/javascript; charset=utf-8", &SCRIPT),
        ("/docs/swagger-ui.css", "text/css; charset=utf-8", &STYLE),
    ];
    for (path, content_type, body) in files {
        let respond = move || async move {
            HttpResponse::Ok().content_type(content_type).body((*body).clone())
        };
        config.service(web::resource(path).get(respond));
    }
    config.service(Redirect::new("/docs", "/docs/"));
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
