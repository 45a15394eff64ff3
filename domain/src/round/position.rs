use super::illegal_move::Advice;
use crate::seat::MAX_SEATS;
use crate::{
    CardSet, Deal, IllegalMove, Layout, Move, Moves, Passing, PlayerCount, ResolvedRules,
    RoundResult, Rules, Scoring, Seat,
};

/// One moment of a round, with every hand showing. A search copies a position instead of undoing
/// moves.
///
/// A position holds every hand, so it deliberately has no `Serialize`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// Each seat's cards. A seat that has busted (passed too often) keeps its cards here, although they are
    /// also on the table.
    hands: [CardSet; MAX_SEATS],
    /// Every card that has been discarded. A discarded card also stays in `hands`, to record which
    /// seat discarded it.
    discarded: CardSet,
    passes: [u8; MAX_SEATS],
    /// Each seat's place, or 0 while the seat is still in the round. Under `places` scoring, this
    /// is the finishing place. In a round with discards, it is 1 for the first seat to empty its
    /// hand, 2 for the second, and so on.
    places: [u8; MAX_SEATS],
    layout: Layout,
    players: PlayerCount,
    scoring: Scoring,
    passing: Passing,
    /// The seat whose turn it is. Once the round is over, this is the winner.
    mover: Seat,
    is_over: bool,
}

impl Position {
    /// The start of a round, with any cards that the variant lays out at the deal already down.
    #[inline]
    pub fn new(rules: Rules, deal: &Deal) -> Self {
        let players = deal.players();
        let opener = rules.opening.card().and_then(|seven| {
            Seat::all(players.count()).find(|seat| deal.hands[seat.index()].contains(seven))
        });
        let ResolvedRules { laid_at_deal, passing, scoring, .. } = rules.resolve();
        Self {
            hands: deal.hands.map(|hand| hand - laid_at_deal),
            discarded: CardSet::EMPTY,
            passes: [0; MAX_SEATS],
            places: [0; MAX_SEATS],
            layout: Layout::after_deal(rules),
            players,
            scoring,
            passing,
            mover: opener.unwrap_or(deal.dealer().left(players)),
            is_over: false,
        }
    }

    /// Whose turn it is. `None` once the round is over.
    #[inline]
    pub const fn turn(&self) -> Option<Seat> {
        if self.is_over { None } else { Some(self.mover) }
    }

    /// Who won, once the round is over.
    pub const fn winner(&self) -> Option<Seat> {
        if self.is_over { Some(self.mover) } else { None }
    }

    /// The cards that the seat on turn may play. If there are none, the seat must pass or discard.
    #[inline]
    pub fn legal(&self) -> CardSet {
        if self.is_over {
            CardSet::EMPTY
        } else {
            (self.hands[self.mover.index()] - self.discarded) & self.layout.playable()
        }
    }

    /// The cards that the seat on turn may discard: its whole hand if it must discard, and otherwise none.
    #[inline]
    pub fn discardable(&self) -> CardSet {
        let must_discard = self.passing.discards() && !self.is_over && self.legal().is_empty();
        if must_discard { self.hand(self.mover) } else { CardSet::EMPTY }
    }

    /// Every move that the seat on turn may make.
    #[inline]
    pub fn moves(&self) -> Moves {
        Moves::new(self.legal(), self.may_pass(), self.discardable())
    }

    /// How many seats there are.
    pub const fn players(&self) -> PlayerCount {
        self.players
    }

    /// The cards that a seat has discarded.
    #[inline]
    pub fn discarded(&self, seat: Seat) -> CardSet {
        self.hands[seat.index()] & self.discarded
    }

    /// Whether the seat on turn may pass, by choice or because it must.
    #[inline]
    pub fn may_pass(&self) -> bool {
        let has_cause = self.legal().is_empty() || self.passes_left(self.mover) > Some(0);
        has_cause && !self.is_over && !self.passing.discards()
    }

    /// The cards that a seat still holds.
    pub const fn hand(&self, seat: Seat) -> CardSet {
        self.hands[seat.index()].minus(self.layout.played()).minus(self.discarded)
    }

    /// The cards that a seat laid on the table when it busted (passed too often). Empty if it has not busted.
    pub fn laid_out(&self, seat: Seat) -> CardSet {
        self.hands[seat.index()] & self.layout.played()
    }

    /// A seat's finishing place, counting from 1. Under `places` scoring, the place is known once the seat is
    /// out of the round. Under any other scoring, it is `None` until the round is over.
    #[inline]
    pub fn place(&self, seat: Seat) -> Option<u8> {
        match self.scoring {
            Scoring::Places => Some(self.places[seat.index()]).filter(|&place| place > 0),
            _ if !self.is_over => None,
            _ => self.result().map(|result| result.place(seat)),
        }
    }

    /// A seat's score for the round, once nothing can change it.
    #[inline]
    pub fn score(&self, seat: Seat) -> Option<i32> {
        match self.scoring {
            Scoring::Places => {
                Some(super::result::score_of(self.place(seat)?, self.players.count()))
            }
            // The seat has emptied its hand in a round with discards, so its discards are final.
            scoring if self.places[seat.index()] > 0 => Some(
                -(super::result::cost(scoring, self.layout.ace(), self.discarded(seat), 0)? as i32),
            ),
            _ if self.is_over => Some(self.result()?.seats()[seat.index()].score),
            _ => None,
        }
    }

    /// How many more times a seat may pass and stay in the round, if there is a limit.
    pub const fn passes_left(&self, seat: Seat) -> Option<u8> {
        self.passing.left_after(self.passes(seat))
    }

    /// Whether a seat is still in the round, which means that it has no place yet.
    pub(crate) const fn is_in(&self, seat: Seat) -> bool {
        self.places[seat.index()] == 0
    }

    fn seats_in(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.players.count()).filter(|&seat| self.is_in(seat))
    }

    /// How often a seat has passed.
    pub const fn passes(&self, seat: Seat) -> u8 {
        self.passes[seat.index()]
    }

    /// The rows on the table.
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The pot so far, in points: the sum of every seat's ante and passes.
    #[inline]
    pub fn pot(&self) -> u32 {
        super::result::pot(self.passes[..self.players.count()].iter().copied())
    }

    /// Makes a move for the seat on turn. An illegal move changes nothing, and the error says why it is
    /// illegal.
    #[inline]
    pub fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        let (mut seat, mover, players) = (self.mover, self.mover.index(), self.players);
        match choice {
            Move::Play(card) if self.legal().contains(card) => {
                self.hands[mover] = self.hands[mover].without(card);
                self.layout.place(card);
            }
            Move::Pass if self.may_pass() => self.passes[mover] += 1,
            Move::Discard(card) if self.discardable().contains(card) => {
                self.discarded = self.discarded.with(card);
            }
            _ => return Err(self.objection_to(choice)),
        }
        let is_bust = self.passing.is_bust(self.passes[mover]);
        if is_bust || (self.hands[mover] - self.discarded).is_empty() {
            self.go_out(is_bust);
            if self.is_over {
                return Ok(());
            }
        }
        loop {
            seat = seat.left(players);
            if self.is_in(seat) {
                self.mover = seat;
                return Ok(());
            }
        }
    }

    /// Takes the seat on turn out of the round, because it has emptied its hand or passed too often. The round
    /// then ends, unless it is scored by places or has discards.
    #[cold]
    fn go_out(&mut self, is_bust: bool) {
        if is_bust {
            self.layout.lay_out(self.hands[self.mover.index()]);
        }
        if self.passing.discards() {
            return self.run_out_of_cards();
        }
        if self.scoring != Scoring::Places {
            self.is_over = true;
            return;
        }
        self.take_place(self.mover, is_bust);
        if self.is_over {
            let mut seats = Seat::all(self.players.count());
            self.mover = seats.find(|it| self.places[it.index()] == 1).expect("someone came first");
        }
    }

    /// In a round with discards, records that the seat on turn has emptied its hand. When every
    /// hand is empty, the seat whose discards cost least wins. A tie goes to the seat that emptied
    /// its hand first.
    fn run_out_of_cards(&mut self) {
        let emptied = self.players.count() + 1 - self.seats_in().count();
        self.places[self.mover.index()] = emptied as u8;
        if emptied == self.players.count() {
            let merit =
                |&seat: &Seat| (self.score(seat), std::cmp::Reverse(self.places[seat.index()]));
            self.mover = Seat::all(emptied).max_by_key(merit).expect("a table has seats");
            self.is_over = true;
        }
    }

    /// Gives a seat the best free finishing place, or the worst if `is_worst`. If only one seat is
    /// then left in the round, that seat gets the last free place and the round ends.
    fn take_place(&mut self, seat: Seat, is_worst: bool) {
        let mut free = (1..=self.players.count() as u8).filter(|it| !self.places.contains(it));
        let (best, worst) = (free.next().unwrap_or(0), free.next_back().unwrap_or(0));
        self.places[seat.index()] = if is_worst { worst } else { best };
        // Free places are always consecutive, so if the best and worst are adjacent, only two
        // places were free. The one seat still in the round takes the place that is left.
        if worst == best + 1 {
            let last = self.seats_in().next().expect("there is a seat for each place");
            self.places[last.index()] = if is_worst { best } else { worst };
            self.is_over = true;
        }
    }

    /// Whether the seat on turn may make this move.
    #[inline]
    pub fn check(&self, choice: Move) -> Result<(), IllegalMove> {
        let mut trial = *self;
        trial.play(choice)
    }

    #[cold]
    fn objection_to(self, choice: Move) -> IllegalMove {
        let (legal, layout) = (self.legal(), self.layout);
        let advice = Advice { legal, ace: layout.ace(), discards: self.passing.discards() };
        match choice {
            _ if self.is_over => IllegalMove::RoundOver,
            Move::Discard(_) if !advice.discards => IllegalMove::NoDiscards,
            Move::Play(card) | Move::Discard(card) if !self.hand(self.mover).contains(card) => {
                IllegalMove::NotInHand { card, advice }
            }
            Move::Play(card) => IllegalMove::NotPlayable { card, layout, advice },
            Move::Pass if legal.is_empty() => IllegalMove::MustDiscard,
            Move::Pass | Move::Discard(_) => IllegalMove::MustPlay { advice },
        }
    }

    /// A copy of this position with different hands and discards. Each seat's entry in `hands` must
    /// include the cards that the seat has discarded.
    pub(crate) const fn with_hands(self, hands: [CardSet; MAX_SEATS], discarded: CardSet) -> Self {
        Self { hands, discarded, ..self }
    }

    /// The scores, once the round is over.
    pub fn result(&self) -> Option<RoundResult> {
        let seats = self.players.count();
        let ends = self.hands.into_iter().zip(self.passes).take(seats);
        match self.scoring {
            _ if !self.is_over => None,
            Scoring::Places => RoundResult::of_places(ends, &self.places[..seats]),
            scoring if self.passing.discards() => {
                RoundResult::won_by(self.mover, scoring, self.layout.ace(), ends)
            }
            scoring => RoundResult::new(scoring, self.layout.ace(), ends),
        }
    }
}
