use actix_web::HttpRequest;
use actix_web::http::header::{Accept, Header};

use super::from_request_head;
use crate::http::problem::Result;

/// Whether the caller would rather have plain text than a route's usual form.
#[derive(Debug, Clone, Copy)]
pub enum Format {
    Usual,
    Text,
}

from_request_head!(for Format, |request| Ok(Format::of(request)));

impl Format {
    /// For an answer that is lines of text either way. Browsers and client generators that do not
    /// know its own type can still ask for it as plain text.
    pub const fn content_type(self, usual: &'static str) -> &'static str {
        match self {
            Self::Usual => usual,
            Self::Text => "text/plain; charset=utf-8",
        }
    }

    /// Text only as the first choice: many clients list it further down without wanting it.
    pub(super) fn of(request: &HttpRequest) -> Self {
        match Accept::parse(request).map(|accept| accept.preference()) {
            Ok(first) if first.essence_str() == "text/plain" => Self::Text,
            _ => Self::Usual,
        }
    }
}
