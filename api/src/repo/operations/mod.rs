pub mod audit;
pub mod health;
pub mod outages;
pub(super) mod preflight;

pub mod restore;
pub mod retention;
pub mod schema;
pub mod secrets;
mod upgrades;
