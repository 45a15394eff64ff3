pub mod format;
pub mod outbox;
pub mod webhooks;
