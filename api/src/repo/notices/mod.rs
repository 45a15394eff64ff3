pub mod outbox;
pub mod webhooks;
