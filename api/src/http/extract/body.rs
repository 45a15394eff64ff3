use std::time::Duration;

use actix_web::body::{BodyStream, to_bytes_limited};
use actix_web::dev::Payload;
use actix_web::http::header::ContentLength;
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fields;
use crate::http::problem::code::Code;
use crate::http::problem::{Problem, Result};

const LIMIT_BYTES: usize = 64 * 1024;
const TIME_TO_SEND: Duration = Duration::from_secs(10);

/// A JSON object, whatever its `Content-Type` says, so that plain `curl -d` works.
pub struct Body<T>(pub T);

/// The body of a route that takes none.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let announced = request.get_header().map_or(0, |length: ContentLength| length.into_inner());
        let mut payload = payload.take();
        Box::pin(async move {
            if announced > LIMIT_BYTES {
                return Err(Problem::plain(Code::BodyTooLarge));
            }
            fields::read(parse(&receive(&mut payload).await?)?).map(Self)
        })
    }
}

/// Reads the whole body, within the size and time limits.
pub async fn receive(payload: &mut Payload) -> Result<Bytes> {
    tokio::time::timeout(TIME_TO_SEND, to_bytes_limited(BodyStream::new(payload), LIMIT_BYTES))
        .await
        .map_err(|_| malformed("it did not all arrive within 10 seconds"))?
        .map_err(|_| Problem::plain(Code::BodyTooLarge))?
        .map_err(|why| malformed(format!("it could not be read: {why}")))
}

fn parse(bytes: &[u8]) -> Result<Value> {
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
    if had_errors {
        return Err(malformed("it is not UTF-8, nor UTF-16 with a byte order mark"));
    }
    if text.trim().is_empty() {
        return Ok(Value::Object(Default::default()));
    }
    match serde_json::from_str(&text) {
        Ok(object @ Value::Object(_)) => Ok(object),
        Ok(_) => Err(malformed("it is another kind of JSON value, from line 1 column 1")),
        Err(error) => Err(malformed(format!("it is not JSON: {error}"))),
    }
}

fn malformed(why: impl std::fmt::Display) -> Problem {
    let detail =
        format!(r#"The body must be a JSON object, written {{"name": value}}, but {why}."#);
    Problem::new(Code::MalformedRequest, detail)
}
