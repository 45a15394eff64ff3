//! Samples the hidden hands, in proportion to how well they explain the opponents' moves.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::Habits;
use super::evidence::{ByStyle, Evidence, Fit, Holding};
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
    /// Each hidden card, with the pile that it is in.
    places: Vec<(Card, Pile)>,
}

#[derive(Clone, Copy)]
struct Hand<'a> {
    evidence: &'a Evidence,
    holding: Holding,
    fit: Fit,
}

/// Somewhere that hidden cards can be: an opponent's hand, or one of their discards.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pile {
    /// The opponent's index in `Guess::hands`.
    hand: usize,
    /// Which of their discards it is, counting from 0.
    discard: Option<usize>,
    size: usize,
    ruled_out: CardSet,
}

impl<'a> Guess<'a> {
    /// Deals the hidden cards at random, putting no card where an opponent's moves have ruled it out.
    pub fn new(
        hidden: CardSet,
        opponents: &'a [Evidence],
        habits: &'a Habits,
        rng: &mut impl Rng,
    ) -> Self {
        let mut piles = vec![];
        for (hand, evidence) in opponents.iter().enumerate() {
            piles.push(Pile {
                hand,
                discard: None,
                size: evidence.cards,
                ruled_out: evidence.ruled_out,
            });
            let discards = evidence.ruled_out_of_discards.iter().enumerate();
            piles.extend(discards.map(|(place, &ruled_out)| Pile {
                hand,
                discard: Some(place),
                size: 1,
                ruled_out,
            }));
        }
        // Dealing first the cards that the fewest piles can take leaves little to be moved afterwards.
        let mut cards: Vec<_> = hidden.into_iter().collect();
        cards.shuffle(rng);
        cards.sort_by_key(|&card| {
            piles.iter().filter(|pile| !pile.ruled_out.contains(card)).count()
        });
        let mut dealt = vec![CardSet::EMPTY; piles.len()];
        for &card in &cards {
            assert!(
                deal(card, &piles, &mut dealt, &mut 0, rng),
                "the real cards are one way that fits"
            );
        }

        let pile_of =
            |card| piles[dealt.iter().position(|it| it.contains(card)).expect("it was dealt")];
        let places: Vec<_> = cards.into_iter().map(|card| (card, pile_of(card))).collect();
        let mut holdings = vec![Holding::default(); opponents.len()];
        places.iter().for_each(|&(card, pile)| holdings[pile.hand].put(card, pile.discard));
        let hands = (opponents.iter().zip(holdings)).map(|(evidence, holding)| Hand {
            evidence,
            holding,
            fit: evidence.fit(&holding, habits),
        });
        Self { habits, hands: hands.collect(), places }
    }

    /// Takes `exchanges` steps of the Metropolis walk. Each step proposes to swap two hidden cards.
    pub fn stir(&mut self, exchanges: usize, rng: &mut impl Rng) {
        // In a round with discards, the last card can be played after every opponent has played all of theirs.
        if self.places.is_empty() {
            return;
        }
        for _ in 0..exchanges {
            let [first, second] = [(); 2].map(|()| rng.random_range(0..self.places.len()));
            self.try_exchange(first, second, rng);
        }
    }

    fn try_exchange(&mut self, first: usize, second: usize, rng: &mut impl Rng) {
        let ((given, giver), (taken, taker)) = (self.places[first], self.places[second]);
        if giver == taker || giver.ruled_out.contains(taken) || taker.ruled_out.contains(given) {
            return;
        }
        let (before, likelihood) =
            ([self.hands[giver.hand], self.hands[taker.hand]], self.likelihood());
        for (pile, out, r#in) in [(giver, given, taken), (taker, taken, given)] {
            self.hands[pile.hand].holding.replace(out, r#in, pile.discard);
        }
        for pile in [giver, taker] {
            let hand = &mut self.hands[pile.hand];
            hand.fit = hand.evidence.fit(&hand.holding, self.habits);
        }
        if rng.random::<f64>() * likelihood < self.likelihood() {
            (self.places[first].0, self.places[second].0) = (taken, given);
        } else {
            [self.hands[giver.hand], self.hands[taker.hand]] = before;
        }
    }

    fn likelihood(&self) -> f64 {
        COMPANIES.iter().map(|company| self.likelihood_among(company)).sum()
    }

    fn likelihood_among(&self, company: &Company) -> f64 {
        let fits = self.hands.iter().map(|hand| hand.fit.likelihood(company.shares));
        company.chance * fits.product::<f64>()
    }

    /// Returns each opponent's seat, their cards, and whether they play at random in this sample.
    /// Whether an opponent plays at random is drawn from the posterior probabilities of their
    /// styles.
    pub fn opponents(&self, rng: &mut impl Rng) -> impl Iterator<Item = (Seat, Holding, bool)> {
        let mut draw = rng.random::<f64>() * self.likelihood();
        let drawn = COMPANIES.iter().find(|company| {
            draw -= self.likelihood_among(company);
            draw < 0.0
        });
        let shares = drawn.unwrap_or(&COMPANIES[0]).shares;
        self.hands.iter().map(move |hand| {
            let careless = rng.random::<f64>() < hand.fit.chance_of_carelessness(shares);
            (hand.evidence.seat, hand.holding, careless)
        })
    }
}

/// Puts a card in a random pile that may take it and has room. If all such piles are full, it makes room by
/// dealing one of their cards again (an augmenting path). `tried` has a bit for each pile already on that path.
fn deal(
    card: Card,
    piles: &[Pile],
    dealt: &mut [CardSet],
    tried: &mut u64,
    rng: &mut impl Rng,
) -> bool {
    let allowed = || (0..piles.len()).filter(move |&pile| !piles[pile].ruled_out.contains(card));
    if let Some(pile) = allowed().filter(|&pile| dealt[pile].len() < piles[pile].size).choose(rng) {
        dealt[pile] = dealt[pile].with(card);
        return true;
    }
    for pile in allowed() {
        if *tried & 1 << pile != 0 {
            continue;
        }
        *tried |= 1 << pile;
        if let Some(moved) =
            dealt[pile].into_iter().find(|&other| deal(other, piles, dealt, tried, rng))
        {
            dealt[pile] = dealt[pile].without(moved).with(card);
            return true;
        }
    }
    false
}
