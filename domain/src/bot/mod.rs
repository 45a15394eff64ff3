//! Computer players. Each sees only a [`SeatView`].

mod discarding;
#[doc(hidden)]
pub mod duel;
mod evidence;
mod guess;
mod habits;
mod heuristic;
mod passing;
mod review;
mod search;

use rand::Rng;

pub use self::heuristic::Heuristic;
pub use self::review::Choice;
pub use self::search::{Estimate, Search};
// These types are exported only for tuning. They are hidden from the documentation because an
// improved bot would have different parameters.
#[doc(hidden)]
pub use self::{
    discarding::DiscardWeights, habits::Habits, heuristic::Weights, passing::PassWeights,
};
use crate::{Move, SeatView, keywords};

keywords! {
    /// How well a bot plays.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum BotLevel {
        /// Plays or discards a random legal card, and never passes by choice.
        Easy = "easy",
        /// Plays by the tuned [`Heuristic`].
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
            Self::Easy => view.situation().map_or(Move::Pass, |it| it.random_move(rng)),
            Self::Normal => Heuristic::for_rules(view.rules()).choose(view),
            Self::Expert => Search::EXPERT.choose(view),
        }
    }
}
