//! Tests of the real `sevens` program, over real HTTP and real Postgres, in one binary.

mod accounts;
mod apps;
mod architecture;
mod arena;
mod conventions;
mod docs;
mod faults;
mod games;
mod history;
mod languages;
mod moderation;
mod notices;
mod openapi;
mod operations;
mod releases;
mod secrecy;
mod support;
mod tournaments;
