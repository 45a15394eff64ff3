//! Blocks and reports, and the operator's commands.

pub mod blocks;
pub mod commands;
pub mod prune;
pub mod reports;
