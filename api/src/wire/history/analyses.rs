use serde::Serialize;
use sevens_domain::{Card, bot};
use utoipa::ToSchema;

use crate::service::games::hints;
use crate::service::history::analyses;
use crate::wire::games::moves::{MoveBody, NewMove};
use crate::wire::schema;

/// One legal move, with the score that it is expected to give.
#[derive(Serialize, ToSchema)]
struct MoveOption {
    /// The body to send, to make this move.
    #[schema(value_type = NewMove)]
    r#move: MoveBody,
    /// The card that the move plays. Null for a pass or a discard.
    #[schema(value_type = Option<schema::Card>)]
    card: Option<Card>,
    /// The seat's score for the round if it makes this move, in points.
    expected_score: f64,
    /// The sampling error of `expected_score`, since the search tried only some of the possible hidden hands.
    standard_error: f64,
}

/// The expert bot's estimates for your turn, made from only what you can see.
#[derive(Serialize, ToSchema)]
pub struct Hint {
    /// The `version` of the game that the hint was made for.
    version: u32,
    /// Every legal move, best first.
    options: Vec<MoveOption>,
}

/// An analysis of an ended round.
#[derive(Serialize, ToSchema)]
pub struct Analysis {
    round: u8,
    /// Every turn that had more than one legal move, oldest first.
    choices: Vec<Choice>,
}

/// One choice, judged by what its seat knew at the time.
#[derive(Serialize, ToSchema)]
struct Choice {
    /// Its move's `seq`.
    seq: u32,
    seat: usize,
    /// The move that was made.
    #[schema(value_type = NewMove)]
    r#move: MoveBody,
    /// The card that was played. Null for a pass or a discard.
    #[schema(value_type = Option<schema::Card>)]
    card: Option<Card>,
    /// Every move that was legal, best first.
    options: Vec<MoveOption>,
    /// How many points lower the move's expected score is than the best move's, or 0 if the search cannot
    /// tell the two moves apart.
    points_lost: f64,
}

impl From<&bot::Estimate> for MoveOption {
    fn from(&bot::Estimate { choice, expected_score, standard_error, .. }: &bot::Estimate) -> Self {
        Self { r#move: choice.into(), card: choice.card(), expected_score, standard_error }
    }
}

impl From<hints::Hint> for Hint {
    fn from(hint: hints::Hint) -> Self {
        Self { version: hint.version, options: hint.options.iter().map(MoveOption::from).collect() }
    }
}

impl Analysis {
    pub fn of(round: u8, analysis: &analyses::Analysis) -> Self {
        let choices = analysis.iter().map(|(seq, choice)| Choice {
            seq: *seq,
            seat: choice.seat.index(),
            r#move: choice.chosen.into(),
            card: choice.chosen.card(),
            options: choice.options.iter().map(MoveOption::from).collect(),
            points_lost: choice.points_lost(),
        });
        Self { round, choices: choices.collect() }
    }
}
