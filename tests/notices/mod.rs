mod formats;
pub mod webhooks;
