use std::fmt;

use crate::seat::MAX_SEATS;
use crate::{CardSet, Deal, IllegalMove, Layout, Move, PlayerCount, Position, Rules, Seat};

/// A deal and the moves made on it.
///
/// It holds every hand, so it deliberately has no `Serialize`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    deal: Deal,
    moves: Vec<(Seat, Move)>,
    position: Position,
}

impl Round {
    /// A round in which nobody has moved yet.
    pub fn new(rules: Rules, deal: Deal) -> Self {
        Self { rules, deal, moves: Vec::with_capacity(80), position: Position::new(rules, &deal) }
    }

    /// Makes a move for the seat on turn, or changes nothing and says why not.
    pub fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        let seat = self.position.turn().ok_or(IllegalMove::RoundOver)?;
        self.position.play(choice)?;
        self.moves.push((seat, choice));
        Ok(())
    }

    /// The house rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The hands as they were dealt.
    pub const fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Who did what, oldest first.
    pub fn moves(&self) -> &[(Seat, Move)] {
        &self.moves
    }

    /// How things stand now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// What one seat knows.
    pub const fn view(&self, seat: Seat) -> SeatView<'_> {
        SeatView { round: self, seat }
    }
}

/// What one seat knows: its own hand and all that was done in the open. Nothing here leads to
/// another seat's cards, so a bot that takes only this cannot cheat.
#[derive(Clone, Copy)]
pub struct SeatView<'round> {
    round: &'round Round,
    seat: Seat,
}

impl SeatView<'_> {
    /// The seat that is looking.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The house rules.
    pub const fn rules(&self) -> Rules {
        self.round.rules
    }

    /// How many seats there are.
    pub const fn players(&self) -> PlayerCount {
        self.round.deal.players()
    }

    /// Who dealt.
    pub const fn dealer(&self) -> Seat {
        self.round.deal.dealer()
    }

    /// The cards that this seat still holds.
    pub const fn hand(&self) -> CardSet {
        self.round.position.hand(self.seat)
    }

    /// The cards that this seat may play: none unless it is its turn.
    pub fn legal(&self) -> CardSet {
        let position = &self.round.position;
        if position.turn() == Some(self.seat) { position.legal() } else { CardSet::EMPTY }
    }

    /// The rows on the table.
    pub const fn layout(&self) -> &Layout {
        self.round.position.layout()
    }

    /// How many cards any seat still holds.
    pub const fn cards_held(&self, seat: Seat) -> usize {
        self.round.position.hand(seat).len()
    }

    /// How often any seat has passed.
    pub const fn passes(&self, seat: Seat) -> u8 {
        self.round.position.passes(seat)
    }

    /// Who did what, oldest first.
    pub fn moves(&self) -> &[(Seat, Move)] {
        &self.round.moves
    }

    /// How things would stand if these were the hands. Every real hand is replaced.
    pub(crate) const fn imagine(&self, hands: [CardSet; MAX_SEATS]) -> Position {
        self.round.position.with_hands(hands)
    }
}

impl fmt::Debug for SeatView<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("SeatView")
            .field("seat", &self.seat)
            .field("hand", &self.hand())
            .field("moves", &self.moves())
            .finish_non_exhaustive()
    }
}
