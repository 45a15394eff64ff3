use std::borrow::Cow;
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
const MOST_FIELDS_REPEATED: usize = 12;
const LONGEST_VALUE_REPEATED: usize = 40;
const TIME_TO_SEND: Duration = Duration::from_secs(10);

/// A request body that is parsed as a JSON object whatever its `Content-Type` says, so that plain `curl -d`
/// works.
pub struct Body<T>(pub T);

/// The body type for a route that accepts no fields.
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
        Err(error) => Err(malformed(match form_as_json(&text) {
            Some(json) => format!("it is a form. Send {json} instead"),
            None if text.contains("form-data;") => {
                "it is a form. With curl, use `-d` and not `-F`".into()
            }
            None => format!("it is not JSON: {error}"),
        })),
    }
}

/// Converts a form-encoded body such as `bots=3&name=Friday` to the JSON that its sender probably
/// meant, for an error message to suggest. Values that may be secret are not copied, because people
/// often paste errors elsewhere.
fn form_as_json(text: &str) -> Option<Value> {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|it| it.is_ascii_alphabetic() || it == b'_')
    };
    text.split_once('=').filter(|(first, _)| is_name(first.trim_start()))?;
    let field = |(name, value): (Cow<str>, Cow<str>)| {
        let is_secret =
            ["password", "token", "secret", "code", "url"].iter().any(|it| name.contains(it));
        let value = match serde_json::from_str(&value) {
            _ if is_secret || value.len() > LONGEST_VALUE_REPEATED => "...".into(),
            Ok(value @ (Value::Number(_) | Value::Bool(_))) => value,
            _ => value.into(),
        };
        (name.into_owned(), value)
    };
    let fields = form_urlencoded::parse(text.trim().as_bytes());
    let fields = fields.filter(|(name, _)| is_name(name) && name.len() <= LONGEST_VALUE_REPEATED);
    Some(fields.take(MOST_FIELDS_REPEATED).map(field).collect())
}

fn malformed(why: impl std::fmt::Display) -> Problem {
    let detail =
        format!(r#"The body must be a JSON object, written {{"name": value}}, but {why}."#);
    Problem::new(Code::MalformedRequest, detail)
}
