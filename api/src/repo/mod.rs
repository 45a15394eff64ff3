//! Everything that is stored, and the only place with SQL.
//!
//! A query is a plain function over an executor, so the caller chooses between the pool and a transaction. A
//! function takes a `PgConnection` instead if it runs several statements or takes a lock.

pub mod accounts;
pub mod apps;
pub mod db;
mod error;
pub mod games;
pub mod history;
pub mod moderation;
pub mod notices;
pub mod operations;
pub mod tournaments;

pub use self::db::batcher::Batcher;
pub use self::db::page::{Page, PageRequest};
pub use self::error::{Error, Result};
