pub mod blocks;
pub mod commands;
pub mod prune;
pub mod reports;
