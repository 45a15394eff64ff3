pub mod destinations;
pub mod mail;
mod notice;
pub mod outbox;
pub mod push;
mod sentences;
pub mod vapid;
pub mod webhooks;

pub use self::notice::Notice;
pub(super) use self::notice::{Subject, is_unwelcome};
pub use self::sentences::{marked_name, unlinked};
