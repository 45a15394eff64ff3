//! Computer players. Each sees only a [`SeatView`].

#[doc(hidden)]
pub mod duel;
mod evidence;
// The network's modules are public only so that the training program can use them. They are hidden
// from the documentation because a better bot may replace the network.
#[doc(hidden)]
pub mod features;
mod guess;
mod habits;
mod imagine;
#[doc(hidden)]
pub mod network;
mod piles;
mod review;
mod rollout;
mod search;
#[doc(hidden)]
pub mod vector;
mod yardstick;

use rand::Rng;
use rand::seq::IteratorRandom;

pub use self::review::Choice;
pub use self::search::{Estimate, Search};
use crate::{Move, SeatView, keywords};

keywords! {
    /// How well a bot plays.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum BotLevel {
        /// Plays or discards a random legal card, and never passes by choice.
        Easy = "easy",
        /// Plays the move that a small neural network likes best.
        #[default]
        Normal = "normal",
        /// Plays by a [`Search`], which takes some milliseconds.
        Expert = "expert",
    }
}

impl BotLevel {
    /// A legal move for a seat whose turn it is.
    pub fn choose(self, view: &SeatView, rng: &mut impl Rng) -> Move {
        match self {
            Self::Easy => {
                view.legal_moves().filter(|&it| it != Move::Pass).choose(rng).unwrap_or(Move::Pass)
            }
            Self::Normal => view.best_move(),
            Self::Expert => Search::EXPERT.choose(view),
        }
    }
}
