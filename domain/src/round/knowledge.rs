use crate::{CardSet, Rules, Seat, SeenMove};

/// Everything that one seat knows about a round, as plain data. A client can fill it in from the
/// server's responses, and then call [`imagine`](Self::imagine) to make up the hidden cards.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Knowledge {
    /// The house rules.
    pub rules: Rules,
    /// Who dealt.
    pub dealer: Seat,
    /// The seat whose knowledge this is.
    pub seat: Seat,
    /// The cards that the seat still holds.
    pub hand: CardSet,
    /// Whose turn it is. `None` once the round is over.
    pub turn: Option<Seat>,
    /// What everyone knows of each seat.
    pub seats: Vec<SeatFacts>,
    /// The moves so far, oldest first, each with the seat that made it.
    pub moves: Vec<(Seat, SeenMove)>,
}

/// What everyone knows of a seat, apart from its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeatFacts {
    /// How many cards the seat holds.
    pub cards: usize,
    /// The cards that the seat laid on the table when it busted (passed more often than the rules
    /// allow).
    pub laid_out: CardSet,
}

impl Knowledge {
    /// The seat's own discards.
    pub(crate) fn discarded(&self) -> CardSet {
        self.moves
            .iter()
            .filter(|(seat, _)| *seat == self.seat)
            .filter_map(|(_, choice)| choice.discard())
            .collect()
    }
}
