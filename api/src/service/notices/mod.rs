pub mod destinations;
pub mod mail;
pub mod outbox;
pub mod push;
mod sentences;
pub mod vapid;
pub mod webhooks;

pub use self::sentences::{Notice, unlinked};
pub(super) use self::sentences::{Subject, is_unwelcome};
