use crate::{CardSet, Rules, Seat, SeenMove};

/// All that one seat knows of a round, as plain data. A client can fill it in from what a server has sent, and then
/// [imagine](Self::imagine) the rest.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Knowledge {
    /// The house rules.
    pub rules: Rules,
    /// Who dealt.
    pub dealer: Seat,
    /// The seat that knows this.
    pub seat: Seat,
    /// The cards that it still holds.
    pub hand: CardSet,
    /// Whose turn it is, until the round is over.
    pub turn: Option<Seat>,
    /// What everyone knows of each seat.
    pub seats: Vec<SeatFacts>,
    /// Who did what, oldest first.
    pub moves: Vec<(Seat, SeenMove)>,
}

/// What everyone knows of a seat, apart from its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeatFacts {
    /// How many cards it holds.
    pub cards: usize,
    /// The cards that it laid on the table when it busted.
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
