use actix_web::body::BoxBody;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse, Responder};
use serde::Serialize;

use super::compression::Compression;
use super::extract::Format;
use super::text::{lists, table};
use crate::service::Page;
use crate::service::games::SeenGame;
use crate::service::idempotency::{IdempotentResponse, StoredResponse};
use crate::service::tournaments::SeenTournament;
use crate::wire;

pub const REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");

pub fn ok(value: &impl Serialize) -> HttpResponse {
    stored::ok(value).into()
}

/// A JSON response that may be gzipped. Use it only for a value with no hand, invite code or other secret,
/// because a compressed length can leak a secret (BREACH).
pub fn compressed(compression: Compression, value: &impl Serialize) -> HttpResponse {
    compressed_json(compression, wire::to_json(value))
}

pub fn compressed_json(compression: Compression, json: Bytes) -> HttpResponse {
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CACHE_CONTROL, "no-store")).content_type("application/json");
    compression.body(&mut response, json)
}

pub fn created(value: &impl Serialize) -> HttpResponse {
    StoredResponse { status: StatusCode::CREATED.as_u16(), ..stored::ok(value) }.into()
}

pub fn accepted() -> HttpResponse {
    StoredResponse { status: StatusCode::ACCEPTED.as_u16(), ..stored::no_content() }.into()
}

pub fn no_content() -> HttpResponse {
    stored::no_content().into()
}

pub fn game(seen: &SeenGame, format: Format) -> HttpResponse {
    stored::game(seen, format).into()
}

/// Responds with a page of games. A JSON page may be compressed, unless a game on it shows a
/// secret: the viewer's hand or an invite code.
pub fn games(
    (format, compression): (Format, Compression),
    page: Page<SeenGame, impl Serialize>,
) -> HttpResponse {
    if let Format::Text = format {
        return text(lists::games(&page));
    }
    let is_secret = |game: &SeenGame| game.view().you.is_some() || game.invite_code().is_some();
    let compression =
        if page.items.iter().any(is_secret) { Compression::None } else { compression };
    compressed(compression, &wire::GamePage::from(page))
}

pub fn text(text: String) -> HttpResponse {
    stored::text(text).into()
}

/// Responses in the form that can be stored under an idempotency key.
pub mod stored {
    use super::*;

    pub fn ok(value: &impl Serialize) -> StoredResponse {
        new(StatusCode::OK, "application/json", wire::to_json(value))
    }

    pub fn no_content() -> StoredResponse {
        new(StatusCode::NO_CONTENT, "", Bytes::new())
    }

    pub fn game(seen: &SeenGame, format: Format) -> StoredResponse {
        match format {
            Format::Usual => ok(&wire::Game::of(seen)),
            Format::Text => text(table::draw(seen)),
        }
    }

    pub fn text(text: String) -> StoredResponse {
        new(StatusCode::OK, "text/plain; charset=utf-8", text.into())
    }

    pub fn tournament(seen: &SeenTournament) -> StoredResponse {
        ok(&wire::Tournament::from(seen))
    }

    pub fn created_tournament(seen: &SeenTournament) -> StoredResponse {
        let location = Some(format!("/v1/tournaments/{}", seen.id));
        StoredResponse { status: StatusCode::CREATED.as_u16(), location, ..tournament(seen) }
    }

    pub fn created_game(seen: &SeenGame, format: Format) -> StoredResponse {
        let location = Some(format!("/v1/games/{}", seen.id()));
        StoredResponse { status: StatusCode::CREATED.as_u16(), location, ..game(seen, format) }
    }

    fn new(status: StatusCode, content_type: &str, body: Bytes) -> StoredResponse {
        let (status, content_type) = (status.as_u16(), content_type.into());
        StoredResponse { status, content_type, location: None, body }
    }
}

impl From<StoredResponse> for HttpResponse {
    fn from(StoredResponse { status, content_type, location, body }: StoredResponse) -> Self {
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = HttpResponse::build(status);
        // Forbid caching, because a response depends on who asks and when, and some contain tokens or hands.
        response.insert_header((header::CACHE_CONTROL, "no-store"));
        if !body.is_empty() {
            response.content_type(content_type);
        }
        if let Some(location) = location {
            response.insert_header((header::LOCATION, location));
        }
        response.body(body)
    }
}

impl Responder for IdempotentResponse {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        match self {
            Self::Fresh(stored) => stored.into(),
            Self::Replayed(stored) => {
                let mut response = HttpResponse::from(stored);
                response.headers_mut().insert(REPLAYED, header::HeaderValue::from_static("true"));
                response
            }
        }
    }
}

/// Makes a browser save the response as a file with this name.
pub fn attachment(mut response: HttpResponse, name: &str) -> HttpResponse {
    let disposition = header::HeaderValue::try_from(format!("attachment; filename=\"{name}\""));
    response
        .headers_mut()
        .insert(header::CONTENT_DISPOSITION, disposition.expect("the name is plain text"));
    response
}
