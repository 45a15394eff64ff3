//! The `expert` bot: it samples the hidden hands, and runs a rollout of each legal move on each sample.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Dice;

use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::guess::Guess;
use super::{Habits, Heuristic};
use crate::round::situation::Situation;
use crate::seat::MAX_SEATS;
use crate::{CardSet, Move, Position, Seat, SeatView};

/// How many separate Metropolis walks sample the hidden hands. Samples from one walk are
/// correlated, so standard errors are measured across the walks.
const WALKS: usize = 16;
/// How many swaps a walk tries before its first sample (its burn-in). This is enough to move every
/// hidden card a few times, so that the samples do not depend on how the walk's cards were first
/// dealt.
const EXCHANGES_TO_BEGIN: usize = 96;
const EXCHANGES_BETWEEN_GUESSES: usize = 8;

/// The expected result of one move, to a hundredth of a point.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The move.
    #[serde(rename = "card")]
    pub choice: Move,
    /// The seat's score for the round if it makes this move, in points.
    pub expected_score: f64,
    /// The sampling error of `expected_score`, since the search tries only some of the possible deals.
    pub standard_error: f64,
    /// How far this move's score is below the best move's, or 0 if the search cannot tell them apart.
    pub points_lost: f64,
}

/// A Monte Carlo search over the cards that one seat cannot see. The same view always gives the same answer.
///
/// ```
/// use rand::{SeedableRng, rngs::SmallRng};
/// use sevens_domain::bot::Search;
/// use sevens_domain::{Deal, PlayerCount, Round, Rules, Seat};
///
/// let deal = Deal::random(PlayerCount::of(4), Seat::FIRST, &mut SmallRng::seed_from_u64(7));
/// let round = Round::new(Rules::default(), deal);
/// let opener = round.position().turn().unwrap();
///
/// let options = Search::EXPERT.options(&round.view(opener));
/// assert_eq!(options[0].choice.code(), "7D");
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Search {
    playouts: usize,
    habits: &'static Habits,
}

impl Search {
    /// The search that is used for the `expert` bot, for hints and for analyses.
    pub const EXPERT: Self = Self { playouts: 8_000, habits: Habits::FITTED };

    /// The same search with this many rollouts in total, shared among the legal moves.
    #[must_use]
    pub const fn with_playouts(self, playouts: usize) -> Self {
        Self { playouts, ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn with_habits(self, habits: &'static Habits) -> Self {
        Self { habits, ..self }
    }

    /// The best move.
    pub fn choose(&self, view: &SeatView) -> Move {
        match view.legal_moves().count() {
            0 | 1 => view.legal_moves().next().unwrap_or(Move::Pass),
            _ => self.options(view)[0].choice,
        }
    }

    /// An estimate for each legal move, best first.
    pub fn options(&self, view: &SeatView) -> Vec<Estimate> {
        // Sort the moves by the heuristic first, with a pass last. The later sort by score is
        // stable, so moves that the search finds equal keep this order.
        let heuristic = Heuristic::for_rules(view.rules());
        let (layout, hand, discarded) = (view.layout(), view.hand(), view.discarded());
        let worth = |&choice: &Move| match choice {
            Move::Play(card) => Some(heuristic.worth_on(layout, hand, discarded, card)),
            Move::Discard(card) => Some(heuristic.discard_worths(layout, hand, discarded)(card)),
            Move::Pass => None,
        };
        let mut moves: Vec<_> = view.legal_moves().collect();
        moves.sort_by_key(|choice| Reverse(worth(choice)));
        if moves.is_empty() {
            return vec![];
        }
        let mut trials: Vec<_> = moves.iter().copied().zip(self.try_out(view, &moves)).collect();
        trials.sort_by(|(_, a), (_, b)| b.mean().total_cmp(&a.mean()));

        let best = trials[0].1;
        let estimate = |(choice, scores): (Move, Scores)| {
            let expected_score = hundredths(scores.mean());
            let behind = hundredths(hundredths(best.mean()) - expected_score);
            Estimate {
                choice,
                expected_score,
                standard_error: hundredths(scores.standard_error()),
                points_lost: if best.clearly_beats(&scores) { behind } else { 0.0 },
            }
        };
        trials.into_iter().map(estimate).collect()
    }

    /// Runs the rollouts. Every move gets the same sampled deals and random numbers, so
    /// that luck cancels out.
    fn try_out(&self, view: &SeatView, moves: &[Move]) -> Vec<Scores> {
        let (opponents, hidden) =
            (Evidence::gather(view), !(view.hand() | view.discarded() | view.layout().played()));
        let guesses = self.playouts.div_ceil(WALKS * moves.len()).max(1);
        let mut dice = Dice::seed_from_u64(view.hand().bits());
        let mut scores = vec![Scores([0.0; WALKS]); moves.len()];
        for walk in 0..WALKS {
            let mut guess = Guess::new(hidden, &opponents, self.habits, &mut dice);
            guess.stir(EXCHANGES_TO_BEGIN, &mut dice);
            for _ in 0..guesses {
                guess.stir(EXCHANGES_BETWEEN_GUESSES, &mut dice);
                let world = World::new(view, &guess, &mut dice);
                for (&first, scores) in moves.iter().zip(&mut scores) {
                    scores.0[walk] +=
                        f64::from(world.play_out(view.seat(), first)) / guesses as f64;
                }
            }
        }
        scores
    }
}

/// One sampled deal. During the rollout each seat sees only its own hand.
struct World {
    position: Position,
    heuristic: &'static Heuristic,
    careless: [bool; MAX_SEATS],
    dice: Dice,
}

impl World {
    fn new(view: &SeatView, guess: &Guess, dice: &mut Dice) -> Self {
        let (mut hands, mut careless) = ([CardSet::EMPTY; MAX_SEATS], [false; MAX_SEATS]);
        let mut discarded = view.discarded();
        hands[view.seat().index()] = view.hand() | discarded;
        for (seat, holding, is_careless) in guess.opponents(dice) {
            (hands[seat.index()], careless[seat.index()]) =
                (holding.hand | holding.discarded, is_careless);
            discarded = discarded | holding.discarded;
        }
        let heuristic = Heuristic::for_rules(view.rules());
        Self { position: view.imagine(hands, discarded), heuristic, careless, dice: dice.fork() }
    }

    fn play_out(&self, own: Seat, first: Move) -> i32 {
        let (mut position, mut dice) = (self.position, self.dice.clone());
        let mut choice = first;
        loop {
            position.play(choice).expect("only legal moves are chosen");
            if let Some(score) = position.score(own) {
                return score;
            }
            let seat = position.turn().expect("every seat has a score once the round is over");
            choice = match self.careless[seat.index()] {
                true => Situation::new(&position, seat).random_move(&mut dice),
                false => self.heuristic.choose_in(Situation::new(&position, seat)),
            };
        }
    }
}

/// One move's mean score in each walk.
#[derive(Clone, Copy)]
struct Scores([f64; WALKS]);

impl Scores {
    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / WALKS as f64
    }

    fn standard_error(&self) -> f64 {
        let mean = self.mean();
        let squares: f64 = self.0.iter().map(|score| (score - mean) * (score - mean)).sum();
        (squares / (WALKS * (WALKS - 1)) as f64).sqrt()
    }

    /// Whether this move's lead over `other` is significant: more than twice the standard error of the lead,
    /// and more than the standard error of either move's score.
    fn clearly_beats(&self, other: &Self) -> bool {
        let lead = Self(std::array::from_fn(|walk| self.0[walk] - other.0[walk]));
        let doubt = self.standard_error().max(other.standard_error());
        lead.mean() > doubt.max(2.0 * lead.standard_error()) + ROUNDING
    }
}

/// An extra margin that a move's lead must exceed. With this margin, the lead is still larger than
/// the standard error after both have been rounded to hundredths.
const ROUNDING: f64 = 0.015;

/// Rounds to two decimals, since more digits would be noise. Adding zero turns `-0.0` into `0.0`.
fn hundredths(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
