use actix_web::HttpRequest;
use sevens_domain::text::FromText;
use uuid::Uuid;

use super::from_request_head;
use crate::http::problem::code::Code;
use crate::http::problem::{Problem, Result};
use crate::service::names::draws_nothing;

/// The path's `{id}`. A malformed id is read as the nil UUID, which matches no row. So a malformed
/// id gets the same 404 as an unknown id, and only after the same earlier checks.
pub struct Id(pub Uuid);

from_request_head!(for Id, |request: &HttpRequest| {
    Ok(Id(request.match_info().query("id").trim_matches(draws_nothing).parse().unwrap_or(Uuid::nil())))
});

/// The last parameter in the path.
pub struct Segment<T>(pub T);

from_request_head!(<T: FromText> for Segment<T>, |request: &HttpRequest| {
    let segment = request.match_info().iter().last().and_then(|(_, text)| T::from_text(text));
    let detail = || format!("There is nothing at this path: expected {}.", T::EXPECTED);
    segment.map(Segment).ok_or_else(|| Problem::new(Code::NotFound, detail()))
});
