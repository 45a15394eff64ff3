use actix_web::HttpRequest;
use serde::Serialize;
use serde_json::Value;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::caller::caller_of;
use super::{Format, from_request_head};
use crate::http::problem::{Problem, Result};
use crate::service::accounts::credentials::Caller;
use crate::service::games::{GameRequest, SeenGame};
use crate::service::idempotency::{IdempotencyKey, StoredResponse};
use crate::service::names::draws_nothing;
use crate::service::tournaments::{SeenTournament, TournamentRequest};

const KEY_HEADER: &str = "Idempotency-Key";
const MAX_KEY_CHARACTERS: usize = 255;

/// The caller and optional `Idempotency-Key` of a request that changes a game, a tournament or chips.
pub struct WriteContext {
    pub caller: Caller,
    format: Format,
    key: Option<String>,
    request: HttpRequest,
}

from_request_head!(for WriteContext, |request: &HttpRequest| {
    let (caller, key) = (caller_of(request)?, key_of(request)?);
    Ok(WriteContext { caller, key, format: Format::of(request), request: request.clone() })
});

fn key_of(request: &HttpRequest) -> Result<Option<String>> {
    let Some(header) = request.headers().get(KEY_HEADER) else { return Ok(None) };
    match str::from_utf8(header.as_bytes()) {
        Ok(key) if (1..=MAX_KEY_CHARACTERS).contains(&key.chars().count()) => Ok(Some(key.into())),
        _ => Err(Problem::invalid(KEY_HEADER, "expected 1 to 255 characters, such as a UUID")),
    }
}

impl WriteContext {
    /// The request's idempotency key, if it has one, with a hash of the path and body. The parsed
    /// body is hashed, so `7d` equals `7D`, and `null` equals an absent field. The hash depends on
    /// the order of the body struct's fields, so a release must not reorder them.
    pub fn idempotency_key(&self, body: &impl Serialize) -> Option<IdempotencyKey> {
        let (key, user) = (self.key.clone()?, self.caller.user());
        let mut body = serde_json::to_value(body).expect("a parsed body is plain data");
        drop_nulls(&mut body);
        // Lowercase the path before hashing it, because the ids and invite codes in it are case-insensitive.
        let path = self.request.path().to_ascii_lowercase();
        let request_hash = Sha256::digest(format!("{path} {body}")).to_vec();
        let id = self.request.match_info().get("id");
        let game = id.and_then(|id| Uuid::parse_str(id.trim_matches(draws_nothing)).ok());
        Some(IdempotencyKey { scope: game.unwrap_or(user), user, key, request_hash })
    }

    pub fn request(
        &self,
        body: &impl Serialize,
        render: fn(&SeenGame, Format) -> StoredResponse,
    ) -> GameRequest {
        GameRequest { key: self.idempotency_key(body), ..self.request_without_key(render) }
    }

    pub fn tournament_request(
        &self,
        body: &impl Serialize,
        render: fn(&SeenTournament) -> StoredResponse,
    ) -> TournamentRequest {
        TournamentRequest { caller: self.caller, key: self.idempotency_key(body), render }
    }

    /// Builds a request that ignores any `Idempotency-Key`, for a change that is already safe to repeat.
    pub fn request_without_key(
        &self,
        render: fn(&SeenGame, Format) -> StoredResponse,
    ) -> GameRequest {
        let format = self.format;
        let render = Box::new(move |seen: &SeenGame| render(seen, format));
        GameRequest { caller: self.caller, key: None, render }
    }
}

/// Removes null fields and empty objects before a body is hashed. This keeps a request's hash the
/// same after an upgrade that adds an optional field.
fn drop_nulls(value: &mut Value) {
    if let Value::Object(fields) = value {
        fields.values_mut().for_each(drop_nulls);
        fields
            .retain(|_, field| !field.is_null() && field.as_object().is_none_or(|f| !f.is_empty()));
    }
}
