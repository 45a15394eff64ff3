//! Computes what the network learns from one round, in which the network plays one seat, the
//! *learner*.
//!
//! The `BEST` head learns to play by policy iteration. Whenever the learner has a choice, each
//! legal move is played out with the real hands and the real opponents. The head's worth (its
//! logit) for each move is then adjusted towards the resulting score. The head sees only its own
//! seat's inputs, so over many rounds it learns each move's mean score.
//!
//! The other heads learn to predict the opponents' moves. Each head learns most from the opponents
//! that it already predicts best, so each head specialises in a different style of play
//! (expectation-maximisation).

use std::fmt;

use fearless_simd::Simd;
use sevens_domain::bot::duel::Dice;
use sevens_domain::bot::network::{BEST, ByHead, Family, HEADS, MOST_MOVES, Running};
use sevens_domain::rand::RngExt;
use sevens_domain::rand::seq::IteratorRandom;
use sevens_domain::{Deal, Move, Position, Rules, Scoring, Seat};

use crate::gradient::Gradient;
use crate::population::{self, Opponent};

/// How often the learner makes a random move, so that it meets positions that it would have avoided.
const EXPLORATION: f64 = 0.04;
/// The share of rounds in which all the opponents have the same style. Only those rounds contain
/// enough moves of one style for a head to learn that style.
const ALIKE: f64 = 0.7;
/// The weight of the loss for playing well, relative to the loss for predicting the opponents.
const PLAYING_WEIGHT: f32 = 0.3;

/// Running totals, for showing progress.
#[derive(Default)]
pub struct Tally {
    rounds: f64,
    lead: f64,
    predictions: f64,
    surprise: f64,
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lead, surprise) = (self.lead / self.rounds, self.surprise / self.predictions);
        write!(
            out,
            "leads its opponents by {lead:.3} worths a round, and needs {surprise:.4} bits for each of their choices"
        )
    }
}

struct Table<'a, S: Simd> {
    network: Running<'a, S>,
    rules: Rules,
    learner: Seat,
    players: Vec<Opponent>,
    luck: u64,
}

impl<S: Simd> Table<'_, S> {
    #[inline(always)]
    fn choose(&self, position: &Position, seat: Seat) -> Move {
        self.players[seat.index()].choose(self.network, self.rules, position, self.luck)
    }

    /// How many points of score equal one unit of the network's output. This is about a tenth of
    /// the spread of a seat's scores.
    fn unit(&self) -> f32 {
        match self.rules.scoring {
            Scoring::Cards => 0.1,
            Scoring::Places => 0.04 * self.players.len() as f32,
            _ => 0.7,
        }
    }
}

#[inline(always)]
pub fn learn_from_a_round<S: Simd>(
    family: Family,
    gradient: &mut Gradient<S>,
    tally: &mut Tally,
    dice: &mut Dice,
) {
    let (rules, count) = population::rules(family, dice);
    let (are_alike, first) = (dice.random_bool(ALIKE), Opponent::random(dice));
    let mut players: Vec<_> =
        (0..count.get()).map(|_| if are_alike { first } else { Opponent::random(dice) }).collect();
    let learner = Seat::all(count.count()).choose(dice).expect("a table has seats");
    players[learner.index()] = Opponent::Itself(0.0);
    let table = Table { network: gradient.network, rules, learner, players, luck: dice.random() };

    let (mut position, mut seen) =
        (Position::new(rules, &Deal::random(count, Seat::FIRST, dice)), vec![]);
    while let Some(seat) = position.turn() {
        let mut choice = table.choose(&position, seat);
        match position.moves().single() {
            None if seat == learner => {
                learn_to_play(&table, &position, gradient);
                if dice.random_bool(EXPLORATION) {
                    choice = position.moves().choose(dice).expect("it has moves");
                }
            }
            None if are_alike => seen.push((position, choice)),
            _ => {}
        }
        position.play(choice).expect("only legal moves are chosen");
    }
    learn_to_predict(rules, &seen, gradient, tally);

    let result = position.result().expect("the round is over");
    let mean = f64::from(result.scores().sum::<i32>()) / f64::from(count.get());
    tally.lead +=
        (f64::from(result.seats()[learner.index()].score) - mean) / f64::from(table.unit());
    tally.rounds += 1.0;
}

/// Adds the policy gradient for one turn, over all its legal moves and with an entropy bonus. Each
/// move's error is weighted by the move's probability, so that the network is most accurate for the
/// moves that it is likely to make.
#[inline(always)]
fn learn_to_play<S: Simd>(table: &Table<S>, position: &Position, gradient: &mut Gradient<S>) {
    let (chances, count) = (gradient.chances(table.rules, position), position.moves().len());
    let (mut errors, mut mean_error) = ([0.0; MOST_MOVES], 0.0);
    for (index, first) in position.moves().enumerate() {
        let (mut position, mut choice) = (*position, first);
        let score = loop {
            position.play(choice).expect("only legal moves are chosen");
            match (position.score(table.learner), position.turn()) {
                (None, Some(seat)) => choice = table.choose(&position, seat),
                (score, _) => break score.expect("every seat has a score once the round is over"),
            }
        };
        let chance = chances[index].values()[BEST];
        errors[index] = libm::logf(chance) - score as f32 / table.unit();
        mean_error += chance * errors[index];
    }
    let mut slopes = [ByHead::ZERO; MOST_MOVES];
    for index in 0..count {
        slopes[index].values_mut()[BEST] =
            PLAYING_WEIGHT * chances[index].values()[BEST] * (errors[index] - mean_error);
    }
    gradient.add(table.rules, position, &slopes[..count]);
}

/// Trains the heads to predict the moves in `seen`, which were made by opponents who all have the
/// same style.
#[inline(always)]
fn learn_to_predict<S: Simd>(
    rules: Rules,
    seen: &[(Position, Move)],
    gradient: &mut Gradient<S>,
    tally: &mut Tally,
) {
    let (mut fits, mut all_chances) = ([1.0; HEADS], Vec::with_capacity(seen.len()));
    for (position, made) in seen {
        let chances = gradient.chances(rules, position);
        for (fit, chance) in
            fits.iter_mut().zip(chances[position.moves().count_before(*made)].values())
        {
            *fit *= f64::from(chance.max(1e-4));
        }
        all_chances.push(chances);
    }
    let total: f64 = fits.iter().sum();
    tally.surprise -= libm::log2(total / HEADS as f64);
    tally.predictions += seen.len() as f64;

    // The `BEST` head takes its share of `total` like any other head, but it must not learn to
    // imitate the opponents, so its share is then set to zero.
    let mut shares = fits.map(|fit| if fit > total * 1e-6 { (fit / total) as f32 } else { 0.0 });
    shares[BEST] = 0.0;
    for ((position, made), slopes) in seen.iter().zip(&mut all_chances) {
        let (slopes, made) =
            (&mut slopes[..position.moves().len()], position.moves().count_before(*made));
        for (index, slope) in slopes.iter_mut().enumerate() {
            for (chance, share) in slope.values_mut().iter_mut().zip(shares) {
                *chance = share * (*chance - f32::from(index == made));
            }
        }
        gradient.add(rules, position, slopes);
    }
}
