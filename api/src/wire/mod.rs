//! The JSON that the API sends, and the requests that more than one route takes. These types are
//! shared by the HTTP layer and by the worker, which sends notices.
//!
//! Each response is built field by field from what its reader may see. An enum that may gain values
//! is sent as a plain string, so that a new value breaks no generated client. The doc comments on
//! these types become the API's documentation.

pub mod accounts;
mod apps;
mod cursor;
mod fields;
mod games;
mod history;
mod notices;
mod page;
pub mod schema;
mod time;
mod tournaments;

use bytes::Bytes;
use serde::Serialize;

pub use self::accounts::tokens::Token;
pub use self::accounts::users::{BotAccount, Me, Session, User};
pub use self::apps::{App, DeviceRequest, Grant, PublicApp};
pub use self::cursor::{decode_cursor, encode_cursor};
pub use self::fields::{List, Object};
pub use self::games::Game;
pub use self::games::chips::LedgerEntry;
pub use self::games::invitations::Invitation;
pub use self::games::moves::NewMove;
pub use self::games::new_game::{NewGame, QuickMatch, Rematch, Sitting};
pub use self::games::rules::Rules;
pub use self::history::analyses::{Analysis, Hint};
pub use self::history::played_round::PlayedRound;
pub use self::history::stats::{Leaderboard, Opponent, Rating, Stats};
pub use self::history::{Event, Move, Record, Round, csv};
pub use self::notices::Notice;
pub use self::notices::webhooks::{Delivery, Webhook};
pub use self::page::{
    AppPage, DeliveryPage, EventPage, GamePage, GrantPage, LedgerPage, MovePage, OpponentPage,
    RatingPage, RoundPage, StandingPage, TokenPage, TournamentPage, UserPage, WebhookPage,
};
pub use self::time::{DateTime, Timestamp};
pub use self::tournaments::choices::{NewTournament, TournamentUpdate};
pub use self::tournaments::{Standing, Tournament};

/// A response's body. It ends with a newline, so that a terminal's prompt starts on a line of its own.
pub fn to_json(value: &impl Serialize) -> Bytes {
    // The capacity is enough for a game's JSON, which is the most common response.
    let mut body = Vec::with_capacity(4096);
    serde_json::to_writer(&mut body, value).expect("wire types hold nothing that JSON cannot");
    body.push(b'\n');
    body.into()
}
