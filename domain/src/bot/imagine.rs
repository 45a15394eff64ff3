//! Builds complete rounds that are consistent with everything that one seat knows.

use rand::{Rng, SeedableRng};

use super::duel::Dice;
use super::evidence::Evidence;
use super::guess::{EXCHANGES_TO_BEGIN, Guess};
use super::piles::{Pile, Piles};
use crate::{Card, CardSet, Deal, Knowledge, Move, PlayerCount, Round, Seat, SeatView, SeenMove};

/// An upper bound on the moves in a round. There are 52 cards and at most 8 seats, and a card is
/// played each time that the turn goes around the table.
const MOST_MOVES: usize = 52 * 8;

impl Knowledge {
    /// Builds a random round that is consistent with this knowledge, by dealing the hidden cards to
    /// places where they could be. Returns `None` if no round is consistent with it. Also returns
    /// `None` if the round is over, because the hands are then public.
    pub fn imagine(&self, rng: &mut impl Rng) -> Option<Round> {
        let (players, turn) = (PlayerCount::new(self.seats.len().try_into().ok()?)?, self.turn?);
        let mut seats =
            self.moves.iter().map(|&(seat, _)| seat).chain([self.seat, self.dealer, turn]);
        let discards = self.moves.iter().filter(|(_, choice)| choice.is_face_down()).count();
        if self.moves.len() > MOST_MOVES
            || discards > 52
            || seats.any(|seat| seat.index() >= players.count())
        {
            return None;
        }
        self.round_with(&Piles::of(self).deal(rng)?)
    }

    fn round_with(&self, hidden: &[(Card, Pile)]) -> Option<Round> {
        let players = PlayerCount::new(self.seats.len() as u32)?;
        let mut hands: Vec<_> = self.seats.iter().map(|facts| facts.laid_out).collect();
        let mut give = |seat: Seat, cards| hands[seat.index()] = hands[seat.index()] | cards;
        give(self.seat, self.hand | self.discarded());
        hidden.iter().for_each(|&(card, pile)| give(pile.seat, CardSet::of(card)));
        self.moves
            .iter()
            .for_each(|&(seat, choice)| give(seat, choice.card().into_iter().collect()));

        // Some variants lay cards on the table at the deal. To rebuild the original hands, give those cards
        // to whichever hands have too few cards. Only the opening seven must go to a particular seat, because
        // its holder moves first.
        let mut laid = self.rules.resolve().laid_at_deal;
        if let Some(seven) = self.rules.opening.card().filter(|&it| laid.contains(it)) {
            give(self.moves.first().map(|&(seat, _)| seat).or(self.turn)?, CardSet::of(seven));
            laid = laid.without(seven);
        }
        let mut laid = laid.into_iter();
        for (seat, hand) in Seat::all(players.count()).zip(&mut hands) {
            let short = Deal::hand_size(players, self.dealer, seat).checked_sub(hand.len())?;
            *hand = *hand | laid.by_ref().take(short).collect();
        }

        let mut round = Round::new(self.rules, Deal::new(self.dealer, &hands).ok()?);
        for &(seat, choice) in &self.moves {
            let is_this_discard = |(_, pile): &&(Card, Pile)| {
                (pile.seat, pile.discard) == (seat, Some(round.position().discarded(seat).len()))
            };
            let choice = match choice {
                SeenMove::Play(card) => Move::Play(card),
                SeenMove::Pass => Move::Pass,
                SeenMove::Discard(Some(card)) if seat == self.seat => Move::Discard(card),
                SeenMove::Discard(_) => Move::Discard(hidden.iter().find(is_this_discard)?.0),
            };
            (round.position().turn() == Some(seat)).then(|| round.play(choice).ok())??;
        }
        (round.position().turn() == self.turn).then_some(round)
    }
}

impl SeatView<'_> {
    /// Samples `count` rounds that are consistent with what this seat knows. A round's probability
    /// is proportional to how well its hands explain the opponents' moves, according to the
    /// `expert` bot's model. Returns no rounds once the real round is over.
    pub fn sample_rounds(&self, count: usize, rng: &mut impl Rng) -> Vec<Round> {
        let (known, evidence, mut dice) =
            (self.knowledge(), Evidence::gather(self), Dice::from_rng(rng));
        if known.turn.is_none() {
            return vec![];
        }
        let mut guess = Guess::new(&Piles::of(&known), &evidence, &mut dice);
        let mut sample = || {
            guess.stir(EXCHANGES_TO_BEGIN, &mut dice);
            known.round_with(guess.places()).expect("a guess fits what the seat knows")
        };
        (0..count).map(|_| sample()).collect()
    }
}
