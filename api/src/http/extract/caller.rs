//! Extractors for the caller. They enforce the operation's `security`.

use actix_web::{HttpMessage, HttpRequest, web};

use super::from_request_head;
use crate::http::access::Access;
use crate::http::catalog::Catalog;
use crate::http::problem::code::Code;
use crate::http::problem::{Problem, Result};
use crate::service::Error;
use crate::service::accounts::credentials::Caller;
use crate::service::apps::AppCaller;

/// The caller of a route that is open to all, if they are signed in.
pub struct Viewer(pub Option<Caller>);

from_request_head!(for Viewer, |request| viewer_of(request).map(Viewer));
from_request_head!(for Caller, caller_of);
from_request_head!(for AppCaller, |request: &HttpRequest| {
    let app = request.extensions().get().copied();
    app.ok_or_else(|| viewer_of(request).err().unwrap_or_else(not_signed_in))
});

pub(super) fn caller_of(request: &HttpRequest) -> Result<Caller> {
    viewer_of(request)?.ok_or_else(not_signed_in)
}

/// The request's caller, checked against the operation's `security`. By this point the middleware
/// has either refused an invalid token or stored the caller in the request.
fn viewer_of(request: &HttpRequest) -> Result<Option<Caller>> {
    let catalog = request.app_data::<web::Data<Catalog>>().expect("the app has a catalog");
    match (request.extensions().get().copied(), catalog.access_to(request)?) {
        (Some(caller), access) => Ok(access.check(caller).map(|()| Some(caller))?),
        (None, Access::Open | Access::Operator) => Ok(None),
        (None, _) if request.extensions().contains::<AppCaller>() => {
            Err(Error::NeedsUserToken.into())
        }
        (None, Access::App) => Err(Problem::new(Code::Unauthenticated, Error::NeedsAppToken)),
        (None, _) => Err(not_signed_in()),
    }
}

fn not_signed_in() -> Problem {
    let detail = "This route needs `Authorization: Bearer` and a token. \
                  `POST /v1/guests` gives you one with no signup.";
    Problem::new(Code::Unauthenticated, detail)
}
