//! `/llms.txt`: a summary of the API in a few pages of plain text, for a reader such as a language
//! model, for which the OpenAPI document is too long.

use actix_web::HttpResponse;
use actix_web::web::{self, Bytes, Data, ServiceConfig};
use serde_json::Value;

use crate::http::compression::Compression;

pub struct Guide(Bytes);

impl Guide {
    pub fn of(document: &Value) -> Self {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let (introduction, playing) =
            (text(&document["info"]["description"]), include_str!("llms.md"));
        let mut guide = format!("# Sevens\n\n> {introduction}\n{playing}");
        for tag in document["tags"].as_array().into_iter().flatten() {
            let mut lines = String::new();
            for (path, item) in document["paths"].as_object().into_iter().flatten() {
                let operations = item.as_object().into_iter().flatten();
                for (method, operation) in operations.filter(|(_, it)| it["tags"][0] == tag["name"])
                {
                    let (method, summary) = (method.to_uppercase(), text(&operation["summary"]));
                    lines += &format!("- `{method} {path}`: {summary}\n");
                }
            }
            if !lines.is_empty() {
                guide += &format!("\n## Operations: {}\n\n{lines}", text(&tag["name"]));
            }
        }
        Self(guide.into())
    }
}

pub fn configure(config: &mut ServiceConfig) {
    config.service(web::resource("/llms.txt").get(page));
}

async fn page(guide: Data<Guide>, compression: Compression) -> HttpResponse {
    compression.body(HttpResponse::Ok().content_type("text/plain; charset=utf-8"), guide.0.clone())
}
