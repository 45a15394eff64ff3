use actix_web::{HttpMessage, HttpRequest};

use super::from_request_head;
use crate::http::code::Code;
use crate::http::problem::{Problem, Result};
use crate::service::{Caller, Scope};

/// The caller of a route that is open to all, if they are signed in.
pub struct Viewer(pub Option<Caller>);

from_request_head!(for Viewer, |request| Ok(Viewer(signed_in(request).ok())));
from_request_head!(for Caller, signed_in);

/// A caller who has signed in, and is not using a personal token.
pub struct InSession(pub Caller);

from_request_head!(for InSession, |request| {
    signed_in(request).and_then(|caller| Ok(Self(caller.require_session()?)))
});

/// A caller who may manage webhooks.
pub struct WithWebhooks(pub Caller);

from_request_head!(for WithWebhooks, |request| scoped(request, Scope::Webhooks).map(Self));

pub(super) fn scoped(request: &HttpRequest, scope: Scope) -> Result<Caller> {
    Ok(signed_in(request)?.require(scope)?)
}

/// The [gate](crate::http::gate) has already refused any token that is not good.
fn signed_in(request: &HttpRequest) -> Result<Caller> {
    request.extensions().get().copied().ok_or_else(|| {
        let detail = "This route needs `Authorization: Bearer` and a token. \
                      `POST /v1/guests` gives you one with no signup.";
        Problem::new(Code::Unauthenticated, detail)
    })
}
