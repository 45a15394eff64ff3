//! Everything that is stored, and the only place with SQL.
//!
//! A query is a plain function over an executor, so the caller chooses between the pool and a
//! transaction. One that takes a `PgConnection` runs several statements, or takes a lock.

pub mod analyses;
pub mod app_news;
pub mod apps;
pub mod audit;
pub mod authorization_codes;
mod batcher;
pub mod blocks;
pub mod changes;
pub mod chips;
pub mod clock;
pub mod credentials;
pub mod device_codes;
mod error;
mod event_pack;
mod events;
pub mod export;
pub mod games;
pub mod grants;
pub mod health;
pub mod history;
pub mod idempotency;
pub mod moderation;
pub mod opponents;
pub mod outages;
pub mod outbox;
mod page;
pub mod pools;
mod preflight;
pub mod prune;
pub mod rated_pairs;
pub mod ratings;
pub mod recovery;
pub mod reports;
mod rerating;
pub mod restore;
pub mod retention;
mod rounds;
mod rows;
pub mod schema;
pub mod secrets;
pub mod sessions;
mod statement;
pub mod stats;
pub mod time_off;
pub mod tokens;
pub mod tournaments;
pub mod users;
pub mod webhooks;

pub use self::batcher::Batcher;
pub use self::error::{Error, Result};
pub use self::page::{Page, PageRequest};
