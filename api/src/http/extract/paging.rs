use actix_web::HttpRequest;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use sevens_domain::Bounded;
use utoipa::IntoParams;

use super::from_request_head;
use crate::http::problem::{Problem, Result};
use crate::service::PageRequest;
use crate::wire::decode_cursor;

const DEFAULT_LIMIT: usize = 50;

/// The query parameters of every list.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// How many items to return at most.
    #[param(value_type = Option<u32>, minimum = 1, maximum = 200, default = 50)]
    limit: Option<Bounded<1, 200>>,
    /// The `next_cursor` of the previous page. Send the same filters as for that page.
    cursor: Option<String>,
}

from_request_head!(<K: DeserializeOwned> for PageRequest<K>, read);

fn read<K: DeserializeOwned>(request: &HttpRequest) -> Result<PageRequest<K>> {
    let Paging { limit, cursor } = super::query::read(request)?;
    let unknown = || Problem::invalid("cursor", "expected a `next_cursor` from this list");
    let after = cursor.map(|cursor| decode_cursor(&cursor).ok_or_else(unknown)).transpose()?;
    Ok(PageRequest { limit: limit.map_or(DEFAULT_LIMIT, Bounded::count), after })
}
