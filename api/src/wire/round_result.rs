use serde::Serialize;
use sevens_domain::Card;
use sevens_domain::game::Settings;
use utoipa::ToSchema;

use super::schema;

/// How a round ended.
#[derive(Serialize, ToSchema)]
pub struct RoundResult {
    round: u8,
    /// The seat that went out.
    winner: usize,
    /// The antes and passes, in chips.
    pot: i64,
    /// The antes and passes, in points.
    pot_points: u32,
    seats: Vec<SeatResult>,
}

/// How a round ended for one seat.
#[derive(Serialize, ToSchema)]
struct SeatResult {
    seat: usize,
    #[schema(value_type = Vec<schema::Card>)]
    cards_left: Vec<Card>,
    passes: u8,
    /// What it won or lost, in points.
    score: i32,
    /// What it won or lost, in chips.
    chips: i64,
}

impl RoundResult {
    pub fn of(round: u8, result: &sevens_domain::RoundResult, settings: &Settings) -> Self {
        let seats = result.seats().iter().enumerate().map(|(seat, end)| SeatResult {
            seat,
            cards_left: end.cards_left.sorted(settings.rules.ace).collect(),
            passes: end.passes,
            score: end.score,
            chips: settings.stake.chips(end.score),
        });
        let (pot, pot_points) = (settings.stake.chips(result.pot()), result.pot());
        Self { round, winner: result.winner().index(), pot, pot_points, seats: seats.collect() }
    }
}
