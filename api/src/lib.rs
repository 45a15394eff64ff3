//! A server for the card game Sevens. The rules are in the `sevens-domain` crate.
//!
//! This library exists only for the `sevens` program and its tests, and is not meant for other
//! crates. `docs/architecture.md` describes its layers, and `tests/architecture` checks that
//! imports between the layers point the right way.

mod arena;
mod cli;
#[doc(hidden)]
pub mod cluster;
mod http;
mod language;
mod repo;
mod service;
mod terminal;
mod util;
mod wire;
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
