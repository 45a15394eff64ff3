use serde::Serialize;
use sevens_domain::game::{EndedRound, Settings};
use sevens_domain::{CardSet, Deal, RoundResult, Rules, Seat};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};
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
        if stored.game.rounds_ended() == 0 {
            return Ok(vec![]);
        }
        let mut rounds = restore_all(&rows(&self.pool, &[stored.id]).await?, stored)?;
        rounds.truncate(stored.game.rounds_ended().into());
        Ok(rounds)
    }
}

pub(super) async fn insert(db: &mut PgConnection, rounds: &[&RoundRow]) -> Result<()> {
    if !rounds.is_empty() {
        // As JSON, because `unnest` cannot give a row an array of its own.
        sqlx::query!(
            "INSERT INTO rounds SELECT * FROM jsonb_populate_recordset(NULL::rounds, $1)",
            Json(rounds) as _
        )
        .execute(db)
        .await?;
    }
    Ok(())
}

pub(super) async fn rows(db: impl PgExecutor<'_>, games: &[Uuid]) -> Result<Vec<RoundRow>> {
    let rows = sqlx::query_as!(
        RoundRow,
        "SELECT game_id, round, dealer, hands, cards_left, passes, chips
         FROM rounds WHERE game_id = ANY($1) ORDER BY game_id, round",
        games
    );
    Ok(rows.fetch_all(db).await?)
}

/// Picks one game's rounds out of the rows.
pub(super) fn restore_all(rows: &[RoundRow], stored: &StoredGame) -> Result<Vec<EndedRound>> {
    (rows.iter().filter(|row| row.game_id == stored.id))
        .map(|row| row.restore(stored.game.settings().rules).ok_or_else(|| Error::damaged("round")))
        .collect()
}
