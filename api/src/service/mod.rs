//! The use cases, in one service for each subject. They know nothing of HTTP, and they choose where
//! transactions begin but write no SQL. They leave the rules to the domain.

pub mod accounts;
pub mod apps;
mod error;
pub mod games;
pub mod history;
pub mod idempotency;
pub mod moderation;
pub mod names;
pub mod notices;
pub mod operations;
mod quotas;
mod secret;
mod services;
pub mod tournaments;

pub use self::error::{Error, Result};
pub use self::services::{Options, Services};
pub use crate::repo::{Page, PageRequest};
