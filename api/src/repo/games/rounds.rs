use serde::Serialize;
use sevens_domain::game::{EndedRound, Settings};
use sevens_domain::{CardSet, Deal, RoundResult, Rules, Seat};
use uuid::Uuid;

use super::StoredGame;
use crate::repo::{Error, Repo, Result, column};

#[derive(Serialize)]
pub(super) struct RoundRow {
    game_id: Uuid,
    round: i16,
    dealer: i16,
    hands: Vec<i64>,
    cards_left: Vec<i64>,
    passes: Vec<i16>,
    chips: Vec<i32>,
}

impl RoundRow {
    pub fn of(game_id: Uuid, round: &EndedRound, settings: &Settings) -> Self {
        let seats = round.result.seats();
        Self {
            game_id,
            round: round.number.into(),
            dealer: round.deal.dealer().index() as i16,
            hands: column(round.deal.hands(), |hand| hand.bits() as i64),
            cards_left: column(seats, |seat| seat.cards_left.bits() as i64),
            passes: column(seats, |seat| seat.passes.into()),
            chips: column(seats, |seat| settings.stake.chips(seat.score) as i32),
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
            result: RoundResult::new(rules.scoring, rules.ace, ends)?,
        })
    }
}

impl Repo {
    /// The rounds that had ended when the game was read, oldest first.
    pub async fn ended_rounds(&self, stored: &StoredGame) -> Result<Vec<EndedRound>> {
        let ended = i16::from(stored.game.rounds_ended());
        if ended == 0 {
            return Ok(vec![]);
        }
        let rows = sqlx::query_as!(
            RoundRow,
            "SELECT game_id, round, dealer, hands, cards_left, passes, chips
             FROM rounds WHERE game_id = $1 AND round <= $2 ORDER BY round",
            stored.id,
            ended
        );
        let rules = stored.game.settings().rules;
        (rows.fetch_all(&self.pool).await?.iter())
            .map(|row| row.restore(rules).ok_or_else(|| Error::damaged("round")))
            .collect()
    }
}
