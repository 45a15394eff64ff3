use actix_web::HttpRequest;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sevens_domain::Bounded;
use utoipa::IntoParams;

use super::from_request_head;
use crate::http::problem::{Problem, Result};
use crate::service::PageRequest;

const DEFAULT_LIMIT: usize = 50;

/// The query parameters of every list.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// How many items to return at most.
    #[param(value_type = Option<u32>, minimum = 1, maximum = 200, default = 50)]
    limit: Option<Bounded<1, 200>>,
    /// The `next_cursor` of the page before, with the same filters.
    cursor: Option<String>,
}

from_request_head!(<K: DeserializeOwned> for PageRequest<K>, read);

fn read<K: DeserializeOwned>(request: &HttpRequest) -> Result<PageRequest<K>> {
    let Paging { limit, cursor } = super::query::read(request)?;
    let unknown = || Problem::invalid("cursor", "expected a `next_cursor` from this list");
    let after = cursor.map(|cursor| decode_cursor(&cursor).ok_or_else(unknown)).transpose()?;
    Ok(PageRequest { limit: limit.map_or(DEFAULT_LIMIT, Bounded::count), after })
}

/// A cursor is the last item's key. It is opaque so that keys can change, but it is no secret.
pub fn encode_cursor(key: &impl Serialize) -> String {
    URL_SAFE_NO_PAD.encode(serde_json::to_vec(key).expect("a key is plain data"))
}

fn decode_cursor<K: DeserializeOwned>(cursor: &str) -> Option<K> {
    serde_json::from_slice(&URL_SAFE_NO_PAD.decode(cursor).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::service::GameKey;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_cursor_reads_back_and_anything_else_is_a_key_or_refused(key: i64, text: String, bytes: Vec<u8>) {
            prop_assert_eq!(decode_cursor(&encode_cursor(&key)), Some(key));
            prop_assert_eq!(decode_cursor::<GameKey>(&encode_cursor(&key)), None);
            for cursor in [URL_SAFE_NO_PAD.encode(bytes), encode_cursor(&text), text] {
                prop_assert_eq!(decode_cursor::<GameKey>(&cursor), None);
                if let Some(seq) = decode_cursor::<u32>(&cursor) {
                    prop_assert_eq!(decode_cursor(&encode_cursor(&seq)), Some(seq));
                }
            }
        }
    }
}
