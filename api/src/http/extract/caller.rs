use actix_web::{HttpMessage, HttpRequest};

use super::from_request_head;
use crate::http::code::Code;
use crate::http::problem::{Problem, Result};
use crate::service::Caller;

/// The caller of a route that is open to all, if they are signed in.
pub struct Viewer(pub Option<Caller>);

from_request_head!(for Viewer, |request| Ok(Viewer(signed_in(request).ok())));
from_request_head!(for Caller, signed_in);

/// The [gate](crate::http::gate) has already refused any token that is not good.
pub(super) fn signed_in(request: &HttpRequest) -> Result<Caller> {
    request.extensions().get().copied().ok_or_else(|| {
        let detail = "This route needs `Authorization: Bearer` and a token. \
                      `POST /v1/guests` gives you one with no signup.";
        Problem::new(Code::Unauthenticated, detail)
    })
}
