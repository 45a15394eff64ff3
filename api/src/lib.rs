//! A server for the card game Sevens. The rules are in the `sevens-domain` crate.
//!
//! This library exists for the `sevens` program and its tests: it offers no interface of its own.
//! Imports point one way: `http`, `worker` → `service` → `repo` → `sevens_domain`.

mod cli;
mod commands;
mod http;
#[doc(hidden)]
pub mod postgres;
mod repo;
mod service;
mod worker;

#[doc(hidden)]
pub use cli::run;

#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config {
        rng_seed,
        cases: 500,
        failure_persistence: None,
        ..Default::default()
    }
}
