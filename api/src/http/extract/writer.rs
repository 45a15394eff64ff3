use actix_web::HttpRequest;
use serde::Serialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{Format, from_request_head};
use crate::http::problem::{Problem, Result};
use crate::service::{Caller, GameRequest, Reply, RetryKey, Scope, SeenGame};

const KEY_HEADER: &str = "Idempotency-Key";
const MAX_KEY_CHARACTERS: usize = 255;

/// A caller who may play, and may send it again with the same `Idempotency-Key`.
pub struct Writer {
    pub caller: Caller,
    format: Format,
    /// The key, and the path that it came with.
    key: Option<(String, String)>,
}

from_request_head!(for Writer, |request| {
    let caller = super::caller::scoped(request, Scope::Play)?;
    // Ids and invite codes are read in any letter case.
    let key = key_of(request)?.map(|key| (key, request.path().to_ascii_lowercase()));
    Ok(Writer { caller, format: Format::of(request), key })
});

fn key_of(request: &HttpRequest) -> Result<Option<String>> {
    let Some(header) = request.headers().get(KEY_HEADER) else { return Ok(None) };
    match str::from_utf8(header.as_bytes()) {
        Ok(key) if (1..=MAX_KEY_CHARACTERS).contains(&key.chars().count()) => Ok(Some(key.into())),
        _ => Err(Problem::invalid(KEY_HEADER, "expected 1 to 255 characters, such as a UUID")),
    }
}

impl Writer {
    /// The body counts as it was parsed, so `7d` repeats `7D`, and `null` repeats an absent field.
    pub fn retry_key(&self, body: &impl Serialize) -> Option<RetryKey> {
        let (key, path) = self.key.as_ref()?;
        let mut body = serde_json::to_value(body).expect("a parsed body is plain data");
        drop_nulls(&mut body);
        let request_hash = Sha256::digest(format!("{path} {body}")).to_vec();
        Some(RetryKey { key: key.clone(), request_hash })
    }

    pub fn request(
        &self,
        body: &impl Serialize,
        render: fn(&SeenGame, Format) -> Reply,
    ) -> GameRequest {
        GameRequest { retry: self.retry_key(body), ..self.request_without_key(render) }
    }

    /// For a change that is safe to repeat as it is.
    pub fn request_without_key(&self, render: fn(&SeenGame, Format) -> Reply) -> GameRequest {
        let format = self.format;
        let render = Box::new(move |seen: &SeenGame| render(seen, format));
        GameRequest { caller: self.caller, retry: None, render }
    }
}

/// This also keeps a key's meaning the same across an upgrade that adds an optional field.
fn drop_nulls(value: &mut Value) {
    if let Value::Object(fields) = value {
        fields.values_mut().for_each(drop_nulls);
        fields
            .retain(|_, field| !field.is_null() && field.as_object().is_none_or(|f| !f.is_empty()));
    }
}
