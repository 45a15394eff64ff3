//! Tests of the public interface, in one binary.

mod bots;
mod cards;
mod chips;
mod clocks;
mod context;
mod deals;
mod discards;
mod house_rules;
mod invitations;
mod ladder;
mod properties;
mod ratings;
mod rounds;
mod schedules;
mod search;
mod support;
mod tables;
mod time_off;
mod tournaments;
