//! The page that a problem's `type` URL points to. It contains no text from users.

use actix_web::HttpResponse;
use actix_web::web::{self, ServiceConfig};

use crate::http::compression::Compression;
use crate::http::extract::Format;
use crate::http::problem::code::Code;

const INTRODUCTION: &str = "Every error under `/v1` is `application/problem+json`. Programs should go by its \
    `code`, and show its `detail` to people. A refused request changes nothing.";

pub fn configure(config: &mut ServiceConfig) {
    config.service(web::resource("/errors").get(page));
}

async fn page(format: Format, compression: Compression) -> HttpResponse {
    let page = match format {
        Format::Usual => html(),
        Format::Text => markdown(),
    };
    let content_type = format.content_type("text/html; charset=utf-8");
    compression.body(HttpResponse::Ok().content_type(content_type), page)
}

fn markdown() -> String {
    let row =
        |code: &Code| format!("| {} | `{code}` | {} |\n", code.status().as_u16(), code.advice());
    let rows: String = Code::ALL.iter().map(row).collect();
    format!("# Errors\n\n{INTRODUCTION}\n\n| Status | Code | What to do |\n|---|---|---|\n{rows}")
}

fn html() -> String {
    let section = |code: &Code| {
        let (status, title) = (code.status().as_u16(), code.title());
        let advice = with_code_spans(code.advice());
        format!(
            "<section id=\"{code}\"><h2>{status} <code>{code}</code>: {title}</h2>\
             <p>{advice}</p></section>\n"
        )
    };
    let sections: String = Code::ALL.iter().map(section).collect();
    format!(
        "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>Sevens: errors</title>\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <style>html {{ color-scheme: light dark; font: 1rem/1.5 system-ui; max-width: 44rem; margin: auto }}\n\
         main, section {{ padding: .1rem 1rem }} h2 {{ font-size: 1.1rem }} :target {{ outline: 2px solid }}</style>\n\
         <main><h1>Errors</h1><p>{}</p>\n{sections}</main></html>\n",
        with_code_spans(INTRODUCTION)
    )
}

fn with_code_spans(markdown: &str) -> String {
    let piece = |(index, text): (usize, &str)| match index % 2 {
        0 => text.to_owned(),
        _ => format!("<code>{text}</code>"),
    };
    markdown.split('`').enumerate().map(piece).collect()
}
