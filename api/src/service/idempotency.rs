//! Idempotency keys: a repeated request gets its first response, and has no second effect.

use super::{Error, Result};
use crate::repo::db::idempotency::EarlierRequest;
pub use crate::repo::db::idempotency::{IdempotencyKey, StoredResponse};

/// The response to a request that may have had a key.
pub enum IdempotentResponse {
    /// The request has just been carried out.
    Fresh(StoredResponse),
    /// It had been carried out before, and this is what was sent then.
    Replayed(StoredResponse),
}

/// Answers a request whose key has been used, unless that was for a different request.
pub(super) fn replay(key: &IdempotencyKey, earlier: EarlierRequest) -> Result<IdempotentResponse> {
    if earlier.request_hash != key.request_hash {
        return Err(Error::KeyReused);
    }
    Ok(IdempotentResponse::Replayed(earlier.response))
}
