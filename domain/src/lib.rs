//! The card game Sevens (Fan Tan), with no I/O, clock or hidden source of randomness.
//!
//! There are two layers:
//!
//! - [`Position`] is one moment of a round: a small `Copy` value over bitboards, made for search.
//! - [`Round`] adds the deal and the moves so far, and gives each seat a [`SeatView`], which is
//!   all that a [bot] gets to see.
//!
//! What this page's example uses keeps working in later versions. The modules that are hidden from
//! these pages hold the rules of tables, chips and ratings for the `sevens` server, and change with it.
//!
//! # Writing a bot
//!
//! ```
//! use rand::{SeedableRng, rngs::SmallRng};
//! use sevens_domain::bot::BotLevel;
//! use sevens_domain::{Deal, Move, PlayerCount, Round, Rules, Seat, SeatView};
//!
//! /// Plays the card with the most of its own cards waiting behind it.
//! fn greedy(view: &SeatView) -> Move {
//!     let waiting = |&card: &_| (view.hand() & view.rules().ace.beyond(card)).len();
//!     view.legal().into_iter().max_by_key(waiting).into()
//! }
//!
//! let mut rng = SmallRng::seed_from_u64(7);
//! let deal = Deal::random(PlayerCount::of(4), Seat::FIRST, &mut rng);
//! let mut round = Round::new(Rules::default(), deal);
//!
//! while let Some(seat) = round.position().turn() {
//!     let view = round.view(seat);
//!     let choice = match seat {
//!         Seat::FIRST => greedy(&view),
//!         _ => BotLevel::Normal.choose(&view, &mut rng),
//!     };
//!     round.play(choice)?;
//! }
//!
//! let result = round.position().result().expect("nobody has a turn, so the round is over");
//! assert_eq!(result.scores().sum::<i32>(), 0);
//! # Ok::<(), sevens_domain::IllegalMove>(())
//! ```

#![warn(missing_docs)]

pub mod bot;
mod bounded;
mod card;
mod card_set;
#[doc(hidden)]
pub mod chips;
mod deal;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod rating;
mod round;
mod rules;
mod seat;
mod seed;
mod settings;
#[doc(hidden)]
pub mod stats;
pub mod text;
#[doc(hidden)]
pub mod time_off;
mod time_zone;
#[doc(hidden)]
pub mod tournament;

pub use bounded::Bounded;
pub use card::{Card, Rank, Suit};
pub use card_set::{CardSet, Cards};
pub use deal::{Deal, InvalidDeal};
/// The version of `rand` whose generators this crate accepts.
pub use rand;
pub use round::illegal_move::{Advice, IllegalMove};
pub use round::knowledge::{Knowledge, SeatFacts};
pub use round::layout::Layout;
pub use round::moves::{Move, Moves};
pub use round::position::Position;
pub use round::result::{RoundResult, SeatResult};
pub use round::seen_moves::{SeenMove, SeenMoves};
#[doc(hidden)]
pub use round::situation::Situation;
pub use round::{Round, SeatView};
pub use rules::house_rules::{Ace, Opening, PassCount, Scoring, Wrap};
pub use rules::variant::{Definition, Passing, Variant};
pub use rules::{ResolvedRules, Rules};
pub use seat::{PlayerCount, Seat};
pub use seed::{Entropy, Seed};
#[doc(hidden)]
pub use time_zone::TimeZone;

/// A point in time. The crate never reads a clock, so the caller always supplies it.
pub type Time = chrono::DateTime<chrono::Utc>;
