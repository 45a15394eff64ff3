use serde::{Deserialize, Serialize};

use super::{Estimate, Search};
use crate::{Card, Move, Round, Seat};

/// A turn with more than one legal card, judged by what its seat knew then.
///
/// Analyses are stored, so a field may be added, with a default, but never renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// Its index in the round's [moves](Round::moves).
    pub turn: usize,
    /// Who chose.
    pub seat: Seat,
    /// What they played.
    pub card: Card,
    /// What they could have played, best first.
    pub options: Vec<Estimate>,
}

impl Choice {
    /// What it cost against the best card, or 0 if the search cannot tell them apart.
    pub fn points_lost(&self) -> f64 {
        let played = self.options.iter().find(|option| option.card == self.card);
        played.map_or(0.0, |option| option.points_lost)
    }
}

impl Search {
    /// Judges each real choice of a round, just as a hint would have at the time.
    pub fn review(&self, round: &Round) -> Vec<Choice> {
        let (mut past, mut choices) = (Round::new(round.rules(), *round.deal()), vec![]);
        for (turn, &(seat, choice)) in round.moves().iter().enumerate() {
            let view = past.view(seat);
            if let (Move::Play(card), 2..) = (choice, view.legal().len()) {
                choices.push(Choice { turn, seat, card, options: self.estimates(&view) });
            }
            past.play(choice).expect("a round holds only legal moves");
        }
        choices
    }
}
