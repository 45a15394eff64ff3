use actix_web::HttpRequest;
use actix_web::http::header::{Accept, Header};

use super::from_request_head;
use crate::http::problem::Result;

/// Whether `Accept` prefers plain text to the route's usual media type.
#[derive(Debug, Clone, Copy)]
pub enum Format {
    Usual,
    Text,
}

from_request_head!(for Format, |request| Ok(Format::of(request)));

impl Format {
    /// The content type for a body that is text in both formats: `usual`, or `text/plain` if the client
    /// prefers it. Browsers and generated clients that do not know the `usual` type can ask for plain text.
    pub const fn content_type(self, usual: &'static str) -> &'static str {
        match self {
            Self::Usual => usual,
            Self::Text => "text/plain; charset=utf-8",
        }
    }

    /// Chooses plain text only if it is the first preference in `Accept`, because many clients list
    /// `text/plain` as a fallback without wanting it.
    pub(super) fn of(request: &HttpRequest) -> Self {
        match Accept::parse(request).map(|accept| accept.preference()) {
            Ok(first) if first.essence_str() == "text/plain" => Self::Text,
            _ => Self::Usual,
        }
    }
}
