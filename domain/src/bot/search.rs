//! The `expert` bot. It samples the hidden hands, and runs a *rollout* of each legal move on each sample: it
//! makes the move and plays the round on until its own score is known.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::duel::Dice;
use super::evidence::Evidence;
use super::guess::{EXCHANGES_TO_BEGIN, Guess};
use super::piles::Piles;
use super::rollout::World;
use crate::{Move, SeatView};

/// How many separate Metropolis walks sample the hidden hands. Samples from one walk are
/// correlated, so standard errors are measured across the walks.
const WALKS: usize = 16;
const EXCHANGES_BETWEEN_GUESSES: usize = 5;
/// How many samples of the hidden hands each Metropolis walk takes in one lap of the search's main loop. The
/// moves are compared after each lap.
const GUESSES_IN_A_LAP: usize = 4;
/// The search keeps trying every move until its main loop has run this many times, because standard errors
/// from fewer samples are unreliable.
const LAPS_TO_BEGIN: usize = 2;
/// The bot gives up on a move that is behind the best by this many standard errors.
const HOPELESS: f64 = 2.2;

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
}

impl Search {
    /// The search that is used for the `expert` bot, for hints and for analyses.
    pub const EXPERT: Self = Self { playouts: 5_500 };

    /// A copy of this search that runs at most about `playouts` rollouts, shared among the legal moves.
    #[must_use]
    pub const fn with_playouts(self, playouts: usize) -> Self {
        Self { playouts }
    }

    /// The best move. This is quicker than [`options`](Self::options), because it stops trying a
    /// move once that move is clearly behind. As a result, the two methods may disagree when two
    /// moves are close.
    pub fn choose(&self, view: &SeatView) -> Move {
        match view.legal_moves().len() {
            0 | 1 => view.legal_moves().next().unwrap_or(Move::Pass),
            _ => self.try_out(view, |best, other| !best.leaves_behind(other))[0].0,
        }
    }

    /// An estimate for each legal move, best first.
    pub fn options(&self, view: &SeatView) -> Vec<Estimate> {
        if view.legal_moves().len() == 0 {
            return vec![];
        }
        let trials = self.try_out(view, |_, _| true);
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

    /// Runs the rollouts, and returns the moves that are still being tried at the end, best first.
    /// Every move is tried with the same sampled deals and the same noise in the opponents'
    /// choices, so that luck cancels out. `keeps` receives the scores of the best move and of
    /// another move, and returns whether to keep trying the other move.
    fn try_out(
        &self,
        view: &SeatView,
        keeps: impl Fn(&Scores, &Scores) -> bool,
    ) -> Vec<(Move, Scores)> {
        let (piles, evidence) = (Piles::of(&view.knowledge()), Evidence::gather(view));
        let mut dice = Dice::seed_from_u64(view.hand().bits());
        let mut walks = [(); WALKS].map(|()| Guess::new(&piles, &evidence, &mut dice));
        walks.iter_mut().for_each(|walk| walk.stir(EXCHANGES_TO_BEGIN, &mut dice));

        // The trials are sorted with stable sorts, so the move that the network prefers stays ahead of any
        // move with an equal score.
        let (favourite, mut trials) =
            (view.best_move(), Vec::from_iter(view.legal_moves().map(|it| (it, Scores::NONE))));
        trials.sort_by_key(|&(choice, _)| choice != favourite);
        let (mut playouts, had_choice) = (0, trials.len() > 1);
        for lap in 1.. {
            for (index, walk) in walks.iter_mut().enumerate() {
                for guesses in (lap - 1) * GUESSES_IN_A_LAP..lap * GUESSES_IN_A_LAP {
                    walk.stir(EXCHANGES_BETWEEN_GUESSES, &mut dice);
                    let world = World::new(view, walk, &mut dice);
                    for (first, Scores(means)) in &mut trials {
                        means[index] += (f64::from(world.score_after(*first)) - means[index])
                            / (guesses + 1) as f64;
                    }
                }
            }
            playouts += WALKS * GUESSES_IN_A_LAP * trials.len().max(2);
            trials.sort_by(|(_, a), (_, b)| b.mean().total_cmp(&a.mean()));
            let (leader, best) = trials[0];
            trials.retain(|(choice, scores)| {
                lap < LAPS_TO_BEGIN || *choice == leader || keeps(&best, scores)
            });
            if playouts >= self.playouts || (had_choice && trials.len() == 1) {
                break;
            }
        }
        trials
    }
}

/// One move's mean score in each of the Metropolis walks that sample the hidden hands.
#[derive(Clone, Copy)]
struct Scores([f64; WALKS]);

impl Scores {
    const NONE: Self = Self([0.0; WALKS]);

    fn lead_over(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|walk| self.0[walk] - other.0[walk]))
    }

    /// Whether the move `other` is unlikely to catch up with this move. Also true if the two moves
    /// have scored the same in every walk.
    fn leaves_behind(&self, other: &Self) -> bool {
        let lead = self.lead_over(other);
        lead.mean() >= HOPELESS * lead.standard_error()
    }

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
        let lead = self.lead_over(other);
        let doubt = self.standard_error().max(other.standard_error());
        lead.mean() > doubt.max(2.0 * lead.standard_error()) + ROUNDING
    }
}

/// An extra margin by which one move's lead over another must exceed the standard error. With this margin,
/// the lead is still larger than the standard error after both have been rounded to hundredths.
const ROUNDING: f64 = 0.015;

/// Rounds to two decimals, since more digits would be noise. Adding zero turns `-0.0` into `0.0`.
fn hundredths(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
