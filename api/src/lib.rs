//! A server for the card game Sevens. The rules are in the `sevens-domain` crate.
//!
//! This library exists for the `sevens` program and its tests: it offers no interface of its own.
//! Imports point one way: `http`, `worker` → `service` → `repo` → `sevens_domain`.

mod cli;
mod http;
#[doc(hidden)]
pub mod postgres;
mod repo;
mod serve;
mod service;
mod worker;

#[doc(hidden)]
pub use cli::run;
