mod blocks;
mod commands;
mod prune;
