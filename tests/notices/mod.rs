mod formats;
mod mail;
pub mod webhooks;
