//! Errors, as RFC 9457 problem details.

pub(super) mod code;
pub(super) mod refusals;

use std::sync::LazyLock;
use std::time::Duration;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use regex_lite::Regex;
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use self::code::Code;
use crate::wire;

pub const CONTENT_TYPE: &str = "application/problem+json";

pub type Result<T> = std::result::Result<T, Problem>;

/// Marks an error response that is already in OAuth's own format, so that the `normalize`
/// middleware does not turn it into a problem.
pub struct OwnWords;

/// Why a request was refused. A refused request changes nothing.
#[derive(Debug, Clone, Serialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    /// A page on this server that explains the code.
    #[schema(value_type = String, format = "uri-reference")]
    r#type: Box<str>,
    /// A short phrase that names the error code, for people.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// What went wrong, for programs. Each operation lists its codes, and more may be added.
    #[schema(value_type = String)]
    code: Code,
    /// What went wrong and what to do next, for people.
    #[schema(value_type = String)]
    detail: Box<str>,
    /// The field at fault, as a dotted path such as `rules.ace`.
    #[schema(value_type = Option<String>)]
    field: Option<Box<str>>,
    /// The values that `detail` mentions, so that a client can write its own message. Where a code has
    /// several causes, `reason` names the cause of this error. More values may be added.
    #[schema(value_type = Object, additional_properties)]
    params: Box<Value>,
    #[serde(skip)]
    retry_after_seconds: Option<u64>,
    /// The underlying cause of a server failure. It is logged, and never sent to the client.
    #[serde(skip)]
    cause: Option<Box<str>>,
}

impl Problem {
    pub fn new(code: Code, detail: impl std::fmt::Display) -> Self {
        Self {
            r#type: format!("/errors#{code}").into(),
            title: code.title(),
            status: code.status().as_u16(),
            code,
            detail: detail.to_string().into(),
            field: None,
            params: json!({}).into(),
            retry_after_seconds: (code == Code::Unavailable).then_some(1),
            cause: None,
        }
    }

    /// A problem whose `detail` is its code's standard advice.
    pub fn plain(code: Code) -> Self {
        Self::new(code, code.advice())
    }

    pub fn invalid(field: &str, why: impl std::fmt::Display) -> Self {
        let why = why.to_string();
        let problem = Self::new(Code::InvalidField, format!("Invalid `{field}`: {why}."));
        problem.in_field(field).with(bounds_in(&why))
    }

    pub fn rate_limited(limit: &str, wait: Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        let detail = format!("The limit is {limit}. Try again in {seconds} s.");
        let problem = Self::new(Code::RateLimited, detail).with(json!({ "seconds": seconds }));
        Self { retry_after_seconds: Some(seconds), ..problem }
    }

    /// A server failure. The cause is logged, and not sent to the client.
    pub fn caused_by(code: Code, cause: impl std::fmt::Display) -> Self {
        Self { cause: Some(cause.to_string().into()), ..Self::plain(code) }
    }

    pub const fn code(&self) -> Code {
        self.code
    }

    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }

    /// Logs an error that happens in the middle of a streamed response. The request's log line was written
    /// when the response began, so it cannot report the error.
    pub fn log_unsent(&self) {
        if let Some(cause) = self.cause() {
            tracing::warn!(cause, "a stream was broken off");
        }
    }

    pub fn in_field(self, field: &str) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    pub fn with(self, params: Value) -> Self {
        Self { params: params.into(), ..self }
    }
}

/// Parses `min` and `max` out of a field's error message, because serde's errors can carry only text.
fn bounds_in(why: &str) -> Value {
    static BOUNDS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^[a-z ]*?(?:(\d[\d,]*) to|at most) (\d[\d,]*)\b").expect("it is valid")
    });
    let found = why.rsplit_once("expected ").and_then(|(_, wanted)| BOUNDS.captures(wanted));
    let bound = |(group, name)| {
        let number: u64 = found.as_ref()?.get(group)?.as_str().replace(',', "").parse().ok()?;
        Some((name, number))
    };
    [(1, "min"), (2, "max")].into_iter().filter_map(bound).collect()
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        self.code.status()
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if self.status_code() == StatusCode::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        if let Some(seconds) = self.retry_after_seconds {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        // Add the CORS headers here, because some error responses bypass the CORS middleware. A
        // script on another origin must be able to read those errors too.
        response.insert_header((header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"));
        response.insert_header((header::ACCESS_CONTROL_EXPOSE_HEADERS, "retry-after"));
        // Forbid caching of errors. Otherwise, during an upgrade, a cache could keep a 404 for a
        // file that an upgraded instance already serves.
        response.insert_header((header::CACHE_CONTROL, "no-store"));
        response.content_type(CONTENT_TYPE).body(wire::to_json(self))
    }
}
