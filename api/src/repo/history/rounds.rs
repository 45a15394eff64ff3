//! The table `rounds`. A round is inserted once, in the commit that ends and settles it.

use sevens_domain::game::{EndedRound, Settings};
use sevens_domain::{CardSet, Deal, RoundResult, Rules, Scoring, Seat};
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::db::rows::column;

use crate::repo::{Error, Result};

#[derive(sqlx::Type)]
#[sqlx(type_name = "rounds")]
pub struct RoundRow {
    pub game_id: Uuid,
    round: i16,
    dealer: i16,
    hands: Vec<i64>,
    cards_left: Vec<i64>,
    passes: Vec<i16>,
    chips: Vec<i32>,
    places: Option<Vec<i16>>,
    winner: Option<i16>,
}

impl RoundRow {
    pub fn new(game_id: Uuid, round: &EndedRound, settings: &Settings) -> Self {
        let seats = round.result.seats();
        let places = Seat::all(seats.len()).map(|seat| round.result.place(seat).into());
        Self {
            game_id,
            round: round.number.into(),
            dealer: round.deal.dealer().index() as i16,
            hands: column(round.deal.hands(), |hand| hand.bits() as i64),
            cards_left: column(seats, |seat| seat.cards_left.bits() as i64),
            passes: column(seats, |seat| seat.passes.into()),
            chips: column(seats, |seat| settings.stake.chips(seat.score) as i32),
            places: (settings.rules.scoring == Scoring::Places).then(|| places.collect()),
            winner: (settings.rules.resolve().passing.discards())
                .then(|| round.result.winner().index() as i16),
        }
    }

    fn restore(&self, rules: Rules) -> Option<EndedRound> {
        let sets = |sets: &[i64]| -> Option<Vec<CardSet>> {
            sets.iter().map(|&bits| CardSet::try_from(bits as u64).ok()).collect()
        };
        let passes = self.passes.iter().map(|&passes| passes as u8);
        let ends = sets(&self.cards_left)?.into_iter().zip(passes);
        Some(EndedRound {
            number: self.round.try_into().ok()?,
            deal: Deal::new(Seat::new(self.dealer as usize)?, &sets(&self.hands)?).ok()?,
            result: match (&self.places, self.winner) {
                (Some(places), _) => {
                    RoundResult::of_places(ends, &column(places, |&place| place as u8))?
                }
                (_, Some(winner)) => RoundResult::won_by(
                    Seat::new(winner as usize)?,
                    rules.scoring,
                    rules.ace,
                    ends,
                )?,
                (None, None) => RoundResult::new(rules.scoring, rules.ace, ends)?,
            },
        })
    }
}

/// The ended rounds of these games, ordered by game and then by round.
pub async fn of_games(db: impl PgExecutor<'_>, games: &[Uuid]) -> Result<Vec<RoundRow>> {
    let rows = sqlx::query_as!(
        RoundRow,
        "SELECT game_id, round, dealer, hands, cards_left, passes, chips, places, winner
         FROM rounds WHERE game_id = ANY($1) ORDER BY game_id, round",
        games
    );
    Ok(rows.fetch_all(db).await?)
}

pub fn restore_all<'a>(
    rows: impl Iterator<Item = &'a RoundRow>,
    rules: Rules,
) -> Result<Vec<EndedRound>> {
    rows.map(|row| row.restore(rules).ok_or_else(|| Error::damaged("round"))).collect()
}
