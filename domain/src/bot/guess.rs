//! Samples the hidden hands and the opponents' styles, in proportion to how well they explain the opponents' moves.

use fearless_simd::{Level, Simd, dispatch};
use rand::{Rng, RngExt};

use super::duel::Dice;
use super::evidence::{Evidence, Fit, Holding};
use super::network::{ByHead, HEADS, MOST_MOVES};
use super::piles::{Pile, Piles};
use crate::seat::MAX_SEATS;
use crate::{Card, Seat};

/// How many swaps a Metropolis walk tries before its first sample (its burn-in). This is enough to
/// move every hidden card a few times, so that the samples do not depend on the walk's random
/// starting deal.
pub(super) const EXCHANGES_TO_BEGIN: usize = 80;

/// The probability that an opponent has the style that prevails at the table, instead of an
/// independent random style. People tend to play like the others at their table, so one opponent's
/// choices are evidence about the styles of the other opponents.
const CONFORMITY: f64 = 0.8;

/// One assignment of the hidden cards to the opponents. [`stir`](Self::stir) runs a Metropolis walk, which
/// visits each assignment in proportion to how well it explains the opponents' choices.
pub(super) struct Guess<'a> {
    opponents: Vec<Opponent<'a>>,
    /// For each opponent's seat, that opponent's index in `opponents`.
    index_of: [usize; MAX_SEATS],
    /// Each hidden card, with the pile that it is in.
    places: Vec<(Card, Pile)>,
    likelihood: f64,
}

#[derive(Clone, Copy)]
struct Opponent<'a> {
    evidence: &'a Evidence,
    holding: Holding,
    fit: Fit,
    mean_fit: f64,
}

impl Opponent<'_> {
    #[inline(always)]
    fn refit<S: Simd>(&mut self, simd: S, chances: &mut [ByHead; MOST_MOVES]) {
        self.fit = self.evidence.fit(simd, &self.holding, chances);
        self.mean_fit = self.fit.iter().sum::<f64>() / HEADS as f64;
    }
}

impl<'a> Guess<'a> {
    /// Deals the hidden cards at random, putting no card where an opponent's moves have ruled it out.
    pub fn new(piles: &Piles, evidence: &'a [Evidence], rng: &mut impl Rng) -> Self {
        let places = piles.deal(rng).expect("the real cards are one way that fits");
        let (mut opponents, mut index_of) = (vec![], [0; MAX_SEATS]);
        for evidence in evidence {
            let mut opponent = Opponent {
                evidence,
                holding: Holding::default(),
                fit: [0.0; HEADS],
                mean_fit: 0.0,
            };
            for (card, pile) in places.iter().filter(|(_, pile)| pile.seat == evidence.seat) {
                opponent.holding.toggle(*card, pile.discard);
            }
            dispatch!(Level::new(), simd => opponent.refit(simd, &mut [ByHead::ZERO; MOST_MOVES]));
            index_of[evidence.seat.index()] = opponents.len();
            opponents.push(opponent);
        }
        let guess = Self { opponents, index_of, places, likelihood: 0.0 };
        Self { likelihood: guess.by_prevailing_style().iter().sum(), ..guess }
    }

    pub fn places(&self) -> &[(Card, Pile)] {
        &self.places
    }

    /// Takes `exchanges` steps of the Metropolis walk. Each step proposes to swap two hidden cards.
    pub fn stir(&mut self, exchanges: usize, dice: &mut Dice) {
        // There may be no hidden cards to swap. In a round with discards, the searching seat can still have a
        // turn after every opponent has played all of their cards.
        let (exchanges, mut chances) =
            (if self.places.is_empty() { 0 } else { exchanges }, [ByHead::ZERO; MOST_MOVES]);
        dispatch!(Level::new(), simd => for _ in 0..exchanges {
            self.try_exchange(simd, dice, &mut chances);
        });
    }

    #[inline(always)]
    fn try_exchange<S: Simd>(
        &mut self,
        simd: S,
        dice: &mut Dice,
        chances: &mut [ByHead; MOST_MOVES],
    ) {
        let (first, second) =
            (dice.random_range(0..self.places.len()), dice.random_range(0..self.places.len()));
        let ((given, giver), (taken, taker)) = (self.places[first], self.places[second]);
        if giver == taker || giver.ruled_out.contains(taken) || taker.ruled_out.contains(given) {
            return;
        }
        let (one, other) = (self.index_of[giver.seat.index()], self.index_of[taker.seat.index()]);
        let before = [self.opponents[one], self.opponents[other]];
        for (index, pile, out, r#in) in [(one, giver, given, taken), (other, taker, taken, given)] {
            self.opponents[index].holding.toggle(out, pile.discard);
            self.opponents[index].holding.toggle(r#in, pile.discard);
        }
        for index in [one, other] {
            self.opponents[index].refit(simd, chances);
        }
        let likelihood = self.by_prevailing_style().iter().sum();
        if dice.random::<f64>() * self.likelihood < likelihood {
            (self.places[first].0, self.places[second].0, self.likelihood) =
                (taken, given, likelihood);
        } else {
            [self.opponents[one], self.opponents[other]] = before;
        }
    }

    /// For each style of play, the likelihood of all the opponents' choices if that style is the usual one at
    /// this table.
    #[inline(always)]
    fn by_prevailing_style(&self) -> Fit {
        let mut all = [1.0; HEADS];
        for opponent in &self.opponents {
            for (all, fit) in all.iter_mut().zip(opponent.fit) {
                *all *= CONFORMITY * fit + (1.0 - CONFORMITY) * opponent.mean_fit;
            }
        }
        all
    }

    /// Each opponent's seat, guessed cards and style of play. The style is drawn at random, weighted by its
    /// probability given the choices that the opponents have made.
    pub fn opponents(&self, dice: &mut Dice) -> impl Iterator<Item = (Seat, Holding, usize)> {
        let prevailing = draw(self.by_prevailing_style(), dice);
        self.opponents.iter().map(move |opponent| {
            let mut odds = opponent.fit.map(|fit| fit * (1.0 - CONFORMITY) / HEADS as f64);
            odds[prevailing] += CONFORMITY * opponent.fit[prevailing];
            (opponent.evidence.seat, opponent.holding, draw(odds, dice))
        })
    }
}

/// Picks a random style, with probability proportional to its entry in `odds`.
fn draw(odds: Fit, dice: &mut Dice) -> usize {
    let mut left = dice.random::<f64>() * odds.iter().sum::<f64>();
    let is_drawn = |odds: &f64| {
        left -= odds;
        left < 0.0
    };
    odds.iter().position(is_drawn).unwrap_or(0)
}
