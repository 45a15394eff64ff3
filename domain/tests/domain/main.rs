//! Tests of the public interface, in one binary.

mod bots;
mod cards;
mod chips;
mod clocks;
mod deals;
mod properties;
mod rounds;
mod support;
mod tables;
