//! Playing from a terminal. This is a client like any other: it uses only the public API, and knows no rule.
//! The server draws the table, and lists the legal moves.

mod account;
mod api;
mod finding;
mod game;
mod play;
mod screen;
mod sessions;

pub use self::account::{login, logout};
pub use self::api::Server;
pub use self::play::{games, play, watch};
