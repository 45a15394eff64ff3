pub(super) mod illegal_move;
pub(super) mod knowledge;
pub(super) mod layout;
pub(super) mod moves;
pub(super) mod position;
pub(super) mod result;
pub(super) mod seen_moves;
pub(super) mod situation;

use std::fmt;

use crate::seat::MAX_SEATS;
use crate::{
    CardSet, Deal, IllegalMove, Knowledge, Layout, Move, Moves, PlayerCount, Position, Rules, Seat,
    SeatFacts, SeenMove, SeenMoves, Situation,
};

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

    /// Makes a move for the seat on turn. An illegal move changes nothing, and the error says why it is
    /// illegal.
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

    /// The moves so far, oldest first, each with the seat that made it.
    pub fn moves(&self) -> &[(Seat, Move)] {
        &self.moves
    }

    /// The moves as `viewer` sees them. If `viewer` is `None`, the moves as a spectator sees them.
    pub fn moves_seen_by(&self, viewer: Option<Seat>) -> SeenMoves<'_> {
        SeenMoves { moves: &self.moves, viewer, is_over: self.position.turn().is_none() }
    }

    /// The round's current position, including every hand.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// If the latest move busted a seat (it passed too often), the cards that the seat laid on the table.
    /// Before the first move, the cards that each seat laid on the table at the deal.
    pub(crate) fn just_laid(&self) -> impl Iterator<Item = (Seat, CardSet)> {
        let laid_by = |seat: Seat| match self.moves.last() {
            None => self.deal.hands[seat.index()] & self.position.layout().played(),
            Some(&(mover, _)) if mover == seat => self.position.laid_out(seat),
            _ => CardSet::EMPTY,
        };
        let seats = Seat::all(self.deal.players().count());
        seats.map(move |seat| (seat, laid_by(seat))).filter(|(_, cards)| !cards.is_empty())
    }

    /// What one seat knows.
    pub const fn view(&self, seat: Seat) -> SeatView<'_> {
        SeatView { round: self, seat }
    }
}

/// What one seat knows: its own hand and all the public moves. No method reveals another seat's
/// cards, so a bot that is given only this view cannot cheat.
#[derive(Clone, Copy)]
pub struct SeatView<'round> {
    round: &'round Round,
    seat: Seat,
}

impl SeatView<'_> {
    /// The seat whose view this is.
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

    /// The cards that this seat may play. Empty unless it is this seat's turn.
    pub fn legal(&self) -> CardSet {
        let position = &self.round.position;
        if position.turn() == Some(self.seat) { position.legal() } else { CardSet::EMPTY }
    }

    /// Whether this seat has the turn and may pass.
    pub fn may_pass(&self) -> bool {
        self.round.position.turn() == Some(self.seat) && self.round.position.may_pass()
    }

    /// The cards that this seat may discard: its whole hand if it must discard now, and otherwise none.
    pub fn discardable(&self) -> CardSet {
        let position = &self.round.position;
        if position.turn() == Some(self.seat) { position.discardable() } else { CardSet::EMPTY }
    }

    /// Every move that this seat may make, with a pass last.
    pub fn legal_moves(&self) -> Moves {
        let position = &self.round.position;
        if position.turn() == Some(self.seat) { position.moves() } else { Moves::default() }
    }

    /// The cards that this seat has discarded.
    pub fn discarded(&self) -> CardSet {
        self.round.position.discarded(self.seat)
    }

    /// How many cards `seat` has discarded.
    pub fn discards(&self, seat: Seat) -> usize {
        self.round.position.discarded(seat).len()
    }

    /// The cards that `seat` has put on the table since the deal: those that it played, and the rest of its
    /// hand if it busted (passed too often).
    #[inline]
    pub fn laid_by(&self, seat: Seat) -> CardSet {
        (self.round.deal.hands[seat.index()] & self.layout().played())
            - self.rules().variant.definition().laid_at_deal
    }

    /// The cards that `seat` laid on the table when it busted (passed too often). Empty if it has not busted.
    pub fn laid_out(&self, seat: Seat) -> CardSet {
        self.round.position.laid_out(seat)
    }

    /// The finishing place of `seat`. Under `places` scoring, the place is known once the seat is out of the
    /// round. Under any other scoring, it is `None` until the round is over.
    pub fn place(&self, seat: Seat) -> Option<u8> {
        self.round.position.place(seat)
    }

    /// The rows on the table.
    pub const fn layout(&self) -> &Layout {
        self.round.position.layout()
    }

    /// How many cards `seat` still holds.
    pub const fn cards_held(&self, seat: Seat) -> usize {
        self.round.position.hand(seat).len()
    }

    /// How many times `seat` has passed.
    pub const fn passes(&self, seat: Seat) -> u8 {
        self.round.position.passes(seat)
    }

    /// The moves so far, as this seat sees them. Until the round is over, the cards that other seats discarded
    /// are hidden.
    pub fn moves(&self) -> SeenMoves<'_> {
        self.round.moves_seen_by(Some(self.seat))
    }

    /// All that this seat knows.
    pub fn knowledge(&self) -> Knowledge {
        let facts =
            |seat| SeatFacts { cards: self.cards_held(seat), laid_out: self.laid_out(seat) };
        Knowledge {
            rules: self.rules(),
            dealer: self.dealer(),
            seat: self.seat,
            hand: self.hand(),
            turn: self.round.position.turn(),
            seats: Seat::all(self.players().count()).map(facts).collect(),
            moves: self.moves().iter().collect(),
        }
    }

    /// Calls `visit` with each move so far, and the situation in which it was made.
    pub(crate) fn replay(&self, mut visit: impl FnMut(Situation, SeenMove)) {
        let mut position = Position::new(self.round.rules, &self.round.deal);
        for (&(_, choice), (_, seen)) in self.round.moves.iter().zip(self.moves().iter()) {
            visit(Situation::of(&position).expect("a move was made"), seen);
            position.play(choice).expect("a round holds only legal moves");
        }
    }

    /// The real position, with every hand. Use it only for
    /// [`Network::choose`](crate::bot::network::Network::choose), which reads only the hand of the
    /// seat on turn.
    pub(crate) fn position(&self) -> &Position {
        &self.round.position
    }

    /// The current position with every real hand replaced by `hands`, so that a search cannot see real cards.
    pub(crate) const fn imagine(
        &self,
        hands: [CardSet; MAX_SEATS],
        discarded: CardSet,
    ) -> Position {
        self.round.position.with_hands(hands, discarded)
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
