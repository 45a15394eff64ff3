//! Idempotency keys: a repeated request gets its first answer, and has no second effect.

use uuid::Uuid;

use super::{Caller, Error, Reply, Result};
use crate::repo::{ReplyKey, StoredReply};

pub struct RetryKey {
    pub key: String,
    /// The same for a repeat, and different for any other request.
    pub request_hash: Vec<u8>,
}

pub struct Answer {
    pub reply: Reply,
    /// Whether the reply is an earlier request's.
    pub replayed: bool,
}

impl RetryKey {
    /// Keys are each user's own, and apart for each game that a request is addressed to.
    pub(super) fn locate(&self, caller: Caller, game: Option<Uuid>) -> ReplyKey {
        ReplyKey {
            scope: game.unwrap_or(caller.user()),
            user: caller.user(),
            key: self.key.clone(),
        }
    }

    pub(super) fn replay(&self, earlier: StoredReply) -> Result<Answer> {
        if earlier.request_hash != self.request_hash {
            return Err(Error::KeyReused);
        }
        Ok(Answer { reply: earlier.reply, replayed: true })
    }
}
