use serde::{Deserialize, Serialize};

use super::{Estimate, Search};
use crate::{Move, Round, Seat};

/// A turn with more than one legal move, judged by what its seat knew at the time.
///
/// Analyses are stored, so a field may be added, with a default, but never renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// The turn's index in the round's [moves](Round::moves).
    pub turn: usize,
    /// The seat that made the choice.
    pub seat: Seat,
    /// The move that the seat made.
    #[serde(rename = "card")]
    pub chosen: Move,
    /// Every move that the seat could have made, best first.
    pub options: Vec<Estimate>,
}

impl Choice {
    /// How many points the chosen move is expected to lose, compared with the best move. This is 0
    /// if the search cannot tell the two moves apart.
    pub fn points_lost(&self) -> f64 {
        let chosen = self.options.iter().find(|option| option.choice == self.chosen);
        chosen.map_or(0.0, |option| option.points_lost)
    }
}

impl Search {
    /// Estimates every legal move on each turn of the round that offered a choice, earliest turn first. The
    /// estimates are the ones that a hint would have given on that turn.
    pub fn review(&self, round: &Round) -> Vec<Choice> {
        let (mut past, mut choices) = (Round::new(round.rules(), *round.deal()), vec![]);
        for (turn, &(seat, chosen)) in round.moves().iter().enumerate() {
            let view = past.view(seat);
            if view.legal_moves().count() > 1 {
                choices.push(Choice { turn, seat, chosen, options: self.options(&view) });
            }
            past.play(chosen).expect("a round holds only legal moves");
        }
        choices
    }
}
