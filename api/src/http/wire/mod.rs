//! What answers look like. Each is built field by field from what its reader may see.
//!
//! A vocabulary that may grow is a plain string here, so that a new word breaks no generated
//! client. The doc comments on these types are the API's own documentation.

mod game;
mod history;
mod page;
pub mod schema;
mod standings;
mod study;
mod user;
mod webhook;

use chrono::SecondsFormat;
use serde::{Serialize, Serializer};
use sevens_domain::Time;

pub use self::game::Game;
pub use self::history::{Event, Move, Record, Round};
pub use self::page::{
    DeliveryPage, EventPage, GamePage, Leaderboard, LedgerPage, MovePage, RoundPage, TokenPage,
    WebhookPage,
};
pub use self::standings::Stats;
pub use self::study::{Analysis, Hint};
pub use self::user::{Me, Session, Token, User};
pub use self::webhook::{Delivery, Notice, Webhook};

/// A time that always shows three decimals, so that times also sort as text. It has chrono's name
/// because that is how utoipa recognises a `date-time`.
#[derive(Debug, Clone, Copy)]
pub struct DateTime(pub Time);

impl Serialize for DateTime {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.0.to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}
