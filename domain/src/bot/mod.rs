//! Computer players. Each sees only a [`SeatView`].

mod heuristic;

use rand::Rng;
use rand::seq::IteratorRandom;

pub use self::heuristic::{Heuristic, Weights};
use crate::{Move, SeatView, keywords};

keywords! {
    /// How well a bot plays.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum BotLevel {
        /// Plays a random legal card.
        Easy = "easy",
        /// Plays by the tuned [`Heuristic`].
        #[default]
        Normal = "normal",
    }
}

impl BotLevel {
    /// A legal move for a seat whose turn it is.
    pub fn choose(self, view: &SeatView, rng: &mut impl Rng) -> Move {
        match self {
            Self::Easy => view.legal().into_iter().choose(rng).into(),
            Self::Normal => Heuristic::TUNED.choose(view.hand(), view.legal(), view.rules().ace),
        }
    }
}
