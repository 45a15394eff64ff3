use actix_web::http::Method;
use actix_web::{HttpMessage, HttpRequest, web};

use super::from_request_head;
use crate::http::problem::Result;
use crate::service::accounts::credentials::Caller;
use crate::service::notices::mail::{Presence, Visit};

/// Until this value is dropped, the caller counts as present at the game that the path names, so that they
/// are not mailed about it. A GET counts only if it uses a session, because a script or an app that watches
/// a user's games does not show that the user is there.
pub struct AtTable {
    _visit: Option<Visit>,
}

from_request_head!(for AtTable, |request: &HttpRequest| {
    let presence = request.app_data::<web::Data<Presence>>().expect("every service is provided");
    let caller = request.extensions().get::<Caller>().copied();
    let person = caller.filter(|caller| caller.is_session() || request.method() != Method::GET);
    let game = request.match_info().query("id").parse().ok();
    Ok(AtTable { _visit: person.zip(game).and_then(|(caller, game)| presence.visit(caller.user(), game)) })
});
