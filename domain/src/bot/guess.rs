//! Guessing the hidden hands, each as often as it deserves.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::Habits;
use super::evidence::{Evidence, Fit};
use crate::{Card, CardSet, Seat};

/// One way in which the hidden cards may lie. [Stirring](Self::stir) it is a Metropolis walk, which
/// visits each way in proportion to how well it explains the opponents' choices.
pub(super) struct Guess<'a> {
    habits: &'a Habits,
    hands: Vec<Hand<'a>>,
    /// Each hidden card, with the index of the hand that holds it.
    places: Vec<(Card, usize)>,
}

struct Hand<'a> {
    evidence: &'a Evidence,
    cards: CardSet,
    fit: Fit,
}

impl<'a> Guess<'a> {
    /// Deals the hidden cards in any way that no pass forbids.
    pub fn new(
        hidden: CardSet,
        opponents: &'a [Evidence],
        habits: &'a Habits,
        rng: &mut impl Rng,
    ) -> Self {
        let holders = |card| {
            (0..opponents.len()).filter(move |&hand| !opponents[hand].ruled_out.contains(card))
        };
        // A card stays playable until it is played, so a seat that may hold one may also hold any
        // that became playable later. Placing the most restricted first thus never runs out of room.
        let mut cards: Vec<_> = hidden.into_iter().collect();
        cards.shuffle(rng);
        cards.sort_by_key(|&card| holders(card).count());

        let (mut dealt, mut places) = (vec![CardSet::EMPTY; opponents.len()], vec![]);
        for card in cards {
            let with_room = holders(card).filter(|&hand| dealt[hand].len() < opponents[hand].cards);
            let hand = with_room.choose(rng).expect("the real hands are one way that fits");
            dealt[hand] = dealt[hand].with(card);
            places.push((card, hand));
        }
        let hands = (opponents.iter().zip(dealt)).map(|(evidence, cards)| Hand {
            evidence,
            cards,
            fit: evidence.fit(cards, habits),
        });
        Self { habits, hands: hands.collect(), places }
    }

    /// Tries this many exchanges of two cards.
    pub fn stir(&mut self, exchanges: usize, rng: &mut impl Rng) {
        for _ in 0..exchanges {
            let [first, second] = [(); 2].map(|()| rng.random_range(0..self.places.len()));
            self.try_exchange(first, second, rng);
        }
    }

    fn try_exchange(&mut self, first: usize, second: usize, rng: &mut impl Rng) {
        let ((given, giver), (taken, taker)) = (self.places[first], self.places[second]);
        let Ok([giver, taker]) = self.hands.get_disjoint_mut([giver, taker]) else { return };
        if giver.evidence.ruled_out.contains(taken) || taker.evidence.ruled_out.contains(given) {
            return;
        }
        let after =
            [giver.trading(given, taken, self.habits), taker.trading(taken, given, self.habits)];
        let likelihood = |a: &Hand, b: &Hand| a.fit.likelihood() * b.fit.likelihood();
        if rng.random::<f64>() * likelihood(giver, taker) < likelihood(&after[0], &after[1]) {
            [*giver, *taker] = after;
            (self.places[first].0, self.places[second].0) = (taken, given);
        }
    }

    /// Each opponent, their hand, and the chance that they play at random.
    pub fn opponents(&self) -> impl Iterator<Item = (Seat, CardSet, f64)> {
        (self.hands.iter())
            .map(|hand| (hand.evidence.seat, hand.cards, hand.fit.chance_of_carelessness()))
    }
}

impl Hand<'_> {
    fn trading(&self, out: Card, r#in: Card, habits: &Habits) -> Self {
        let cards = self.cards.without(out).with(r#in);
        Self { evidence: self.evidence, cards, fit: self.evidence.fit(cards, habits) }
    }
}
