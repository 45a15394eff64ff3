//! Samples the hidden hands, in proportion to how well they explain the opponents' moves.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::Habits;
use super::evidence::{ByStyle, Evidence, Fit};
use crate::{Card, CardSet, Seat};

/// A kind of table, defined by its mix of playing styles. Players tend to sit with similar players,
/// so modelling the whole table lets one opponent's choices hint at the styles of the others.
struct Company {
    /// The prior probability of this kind of table.
    chance: f64,
    /// The share of its players who have each style.
    shares: ByStyle,
}

const COMPANIES: [Company; 3] = [
    Company { chance: 0.4, shares: ByStyle { thoughtful: 0.93, counting: 0.05, careless: 0.02 } },
    Company { chance: 0.3, shares: ByStyle { thoughtful: 0.05, counting: 0.93, careless: 0.02 } },
    Company { chance: 0.3, shares: ByStyle { thoughtful: 0.05, counting: 0.05, careless: 0.9 } },
];

/// One assignment of the hidden cards to the opponents. [`stir`](Self::stir) runs a Metropolis walk, which
/// visits each assignment in proportion to how well it explains the opponents' choices.
pub(super) struct Guess<'a> {
    habits: &'a Habits,
    hands: Vec<Hand<'a>>,
    /// Each hidden card, with the index of the hand that holds it.
    places: Vec<(Card, usize)>,
}

#[derive(Clone, Copy)]
struct Hand<'a> {
    evidence: &'a Evidence,
    cards: CardSet,
    fit: Fit,
}

impl<'a> Guess<'a> {
    /// Deals the hidden cards at random, giving no opponent a card that their passes have ruled out.
    pub fn new(
        hidden: CardSet,
        opponents: &'a [Evidence],
        habits: &'a Habits,
        rng: &mut impl Rng,
    ) -> Self {
        let holders = |card| {
            (0..opponents.len()).filter(move |&hand| !opponents[hand].ruled_out.contains(card))
        };
        // Deal first the cards that the fewest opponents can hold. In this order, some opponent can
        // always take the next card. That is because a card stays playable until it is played: if
        // an opponent's passes do not rule out one card, they do not rule out any card that became
        // playable later.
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

    /// Takes `exchanges` steps of the Metropolis walk. Each step proposes to swap two hidden cards.
    pub fn stir(&mut self, exchanges: usize, rng: &mut impl Rng) {
        for _ in 0..exchanges {
            let [first, second] = [(); 2].map(|()| rng.random_range(0..self.places.len()));
            self.try_exchange(first, second, rng);
        }
    }

    fn try_exchange(&mut self, first: usize, second: usize, rng: &mut impl Rng) {
        let ((given, giver), (taken, taker)) = (self.places[first], self.places[second]);
        let (before, likelihood) = ([self.hands[giver], self.hands[taker]], self.likelihood());
        let forbidden = |hand: &Hand, card| hand.evidence.ruled_out.contains(card);
        if giver == taker || forbidden(&before[0], taken) || forbidden(&before[1], given) {
            return;
        }
        self.hands[giver] = before[0].trading(given, taken, self.habits);
        self.hands[taker] = before[1].trading(taken, given, self.habits);
        if rng.random::<f64>() * likelihood < self.likelihood() {
            (self.places[first].0, self.places[second].0) = (taken, given);
        } else {
            [self.hands[giver], self.hands[taker]] = before;
        }
    }

    fn likelihood(&self) -> f64 {
        COMPANIES.iter().map(|company| self.likelihood_among(company)).sum()
    }

    fn likelihood_among(&self, company: &Company) -> f64 {
        let fits = self.hands.iter().map(|hand| hand.fit.likelihood(company.shares));
        company.chance * fits.product::<f64>()
    }

    /// Returns each opponent's seat, their hand, and whether they play at random in this sample.
    /// Whether an opponent plays at random is drawn from the posterior probabilities of their
    /// styles.
    pub fn opponents(&self, rng: &mut impl Rng) -> impl Iterator<Item = (Seat, CardSet, bool)> {
        let mut draw = rng.random::<f64>() * self.likelihood();
        let drawn = COMPANIES.iter().find(|company| {
            draw -= self.likelihood_among(company);
            draw < 0.0
        });
        let shares = drawn.unwrap_or(&COMPANIES[0]).shares;
        self.hands.iter().map(move |hand| {
            let careless = rng.random::<f64>() < hand.fit.chance_of_carelessness(shares);
            (hand.evidence.seat, hand.cards, careless)
        })
    }
}

impl Hand<'_> {
    fn trading(&self, out: Card, r#in: Card, habits: &Habits) -> Self {
        let cards = self.cards.without(out).with(r#in);
        Self { evidence: self.evidence, cards, fit: self.evidence.fit(cards, habits) }
    }
}
