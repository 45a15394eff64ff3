pub mod account_mails;
pub mod format;
pub mod mailboxes;
pub mod outbox;
pub mod webhooks;
