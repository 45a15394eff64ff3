use serde::Serialize;
use sevens_domain::{Card, bot};
use utoipa::ToSchema;

use super::schema;
use crate::service::{analyses, hints};

/// What one legal card is expected to bring.
#[derive(Serialize, ToSchema)]
struct CardOption {
    #[schema(value_type = schema::Card)]
    card: Card,
    /// The seat's score for the round if it plays this card, in points.
    expected_score: f64,
    /// How far off that may be from having tried only some of the ways the hidden cards may lie.
    standard_error: f64,
}

/// What the expert bot would make of your turn, knowing only what you know.
#[derive(Serialize, ToSchema)]
pub struct Hint {
    /// The game's `version` that it is for.
    version: u32,
    /// Your legal cards, best first. Empty if you must pass.
    options: Vec<CardOption>,
}

/// An analysis of an ended round.
#[derive(Serialize, ToSchema)]
pub struct Analysis {
    round: u8,
    /// Every turn with more than one legal card, oldest first.
    choices: Vec<Choice>,
}

/// One choice, judged by what its seat knew at the time.
#[derive(Serialize, ToSchema)]
struct Choice {
    /// Its move's `seq`.
    seq: u32,
    seat: usize,
    /// What was played.
    #[schema(value_type = schema::Card)]
    card: Card,
    /// What could have been played, best first.
    options: Vec<CardOption>,
    /// How far the card falls short of the best, or 0 if the search cannot tell them apart.
    points_lost: f64,
}

fn options(estimates: &[bot::Estimate]) -> Vec<CardOption> {
    let option = |&bot::Estimate { card, expected_score, standard_error, .. }| CardOption {
        card,
        expected_score,
        standard_error,
    };
    estimates.iter().map(option).collect()
}

impl From<hints::Hint> for Hint {
    fn from(hint: hints::Hint) -> Self {
        Self { version: hint.version, options: options(&hint.options) }
    }
}

impl Analysis {
    pub fn of(round: u8, analysis: &analyses::Analysis) -> Self {
        let choices = analysis.iter().map(|(seq, choice)| Choice {
            seq: *seq,
            seat: choice.seat.index(),
            card: choice.card,
            options: options(&choice.options),
            points_lost: choice.points_lost(),
        });
        Self { round, choices: choices.collect() }
    }
}
