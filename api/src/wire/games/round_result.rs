use serde::Serialize;
use sevens_domain::game::Settings;
use sevens_domain::{Card, Seat};
use utoipa::ToSchema;

use crate::wire::schema;

/// How a round ended.
#[derive(Serialize, ToSchema)]
pub struct RoundResult {
    round: u8,
    /// The seat that came first. If several seats tie in Pai Qi, the one whose hand was empty first.
    winner: usize,
    /// The pot that the round's antes and passes paid into, in chips.
    pot: i64,
    /// The pot that the round's antes and passes paid into, in points. It is 0 unless the scoring is `pot`.
    pot_points: u32,
    seats: Vec<SeatResult>,
}

/// How a round ended for one seat.
#[derive(Serialize, ToSchema)]
struct SeatResult {
    seat: usize,
    /// The cards that the seat never played. In Pai Qi, these are the seat's discards.
    #[schema(value_type = Vec<schema::Card>)]
    cards_left: Vec<Card>,
    passes: u8,
    /// The seat's place in the round: 1 plus the number of seats that scored more.
    place: u8,
    /// Whether the seat was put out for passing too often. If so, `cards_left` has the cards that it laid
    /// out.
    busted: bool,
    /// What the seat won or lost, in points.
    score: i32,
    /// What the seat won or lost, in chips.
    chips: i64,
}

impl RoundResult {
    pub fn of(round: u8, result: &sevens_domain::RoundResult, settings: &Settings) -> Self {
        let seats =
            Seat::all(result.seats().len()).zip(result.seats()).map(|(seat, end)| SeatResult {
                seat: seat.index(),
                cards_left: end.cards_left.sorted(settings.rules.ace).collect(),
                passes: end.passes,
                place: result.place(seat),
                busted: settings.rules.resolve().passing.is_bust(end.passes),
                score: end.score,
                chips: settings.stake.chips(end.score),
            });
        let pot_points = settings.pot_points(result.pot());
        let pot = settings.stake.chips(pot_points);
        Self { round, winner: result.winner().index(), pot, pot_points, seats: seats.collect() }
    }
}
