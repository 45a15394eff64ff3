//! Idempotency keys: a repeated request gets its first response, and has no second effect.

use super::{Error, Result};
use crate::repo::db::idempotency::EarlierRequest;
pub use crate::repo::db::idempotency::{IdempotencyKey, StoredResponse};

pub enum IdempotentResponse {
    Fresh(StoredResponse),
    /// The stored response to an earlier request with the same key.
    Replayed(StoredResponse),
}

/// Returns the stored response, or `KeyReused` if the key was used for a different request.
pub(super) fn replay(key: &IdempotencyKey, earlier: EarlierRequest) -> Result<IdempotentResponse> {
    if earlier.request_hash != key.request_hash {
        return Err(Error::KeyReused);
    }
    Ok(IdempotentResponse::Replayed(earlier.response))
}
