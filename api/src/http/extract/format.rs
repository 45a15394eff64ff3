use actix_web::HttpRequest;
use actix_web::http::header::{Accept, Header};

use super::from_request_head;
use crate::http::problem::Result;

/// How a single game is to be shown.
#[derive(Debug, Clone, Copy)]
pub enum Format {
    Json,
    Text,
}

from_request_head!(for Format, |request| Ok(Format::of(request)));

impl Format {
    /// Text only as the first choice: many clients list it further down without wanting it.
    pub(super) fn of(request: &HttpRequest) -> Self {
        match Accept::parse(request).map(|accept| accept.preference()) {
            Ok(first) if first.essence_str() == "text/plain" => Self::Text,
            _ => Self::Json,
        }
    }
}
