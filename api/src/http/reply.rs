//! Successful answers.

use actix_web::body::BoxBody;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse, Responder};
use serde::Serialize;

use super::extract::Format;
use super::{text_table, wire};
use crate::service::{Answer, Reply, SeenGame};

pub const REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");

/// It ends with a newline, so that a terminal's prompt does not follow on the same line.
pub fn json(value: &impl Serialize) -> Bytes {
    let mut body = Vec::with_capacity(2048);
    serde_json::to_writer(&mut body, value).expect("wire types hold nothing that JSON cannot");
    body.push(b'\n');
    body.into()
}

pub fn ok(value: &impl Serialize) -> Reply {
    of(StatusCode::OK, "application/json", json(value))
}

pub fn created(value: &impl Serialize) -> Reply {
    Reply { status: StatusCode::CREATED.as_u16(), ..ok(value) }
}

pub fn accepted() -> Reply {
    of(StatusCode::ACCEPTED, "", Bytes::new())
}

pub fn no_content() -> Reply {
    of(StatusCode::NO_CONTENT, "", Bytes::new())
}

pub fn game(seen: &SeenGame, format: Format) -> Reply {
    match format {
        Format::Usual => ok(&wire::Game::of(seen)),
        Format::Text => {
            of(StatusCode::OK, "text/plain; charset=utf-8", text_table::draw(seen).into())
        }
    }
}

pub fn created_game(seen: &SeenGame, format: Format) -> Reply {
    let location = Some(format!("/v1/games/{}", seen.id()));
    Reply { status: StatusCode::CREATED.as_u16(), location, ..game(seen, format) }
}

fn of(status: StatusCode, content_type: &str, body: Bytes) -> Reply {
    Reply { status: status.as_u16(), content_type: content_type.into(), location: None, body }
}

impl Responder for Reply {
    type Body = BoxBody;

    fn respond_to(self, request: &HttpRequest) -> HttpResponse {
        Answer { reply: self, replayed: false }.respond_to(request)
    }
}

impl Responder for Answer {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        let Reply { status, content_type, location, body } = self.reply;
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = HttpResponse::build(status);
        // An answer depends on who asks and when, and some hold tokens or hands.
        response.insert_header((header::CACHE_CONTROL, "no-store"));
        if !body.is_empty() {
            response.content_type(content_type);
        }
        if let Some(location) = location {
            response.insert_header((header::LOCATION, location));
        }
        if self.replayed {
            response.insert_header((REPLAYED, "true"));
        }
        response.body(body)
    }
}
