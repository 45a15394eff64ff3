//! The table `events`. Its rows are inserted by the statement that changes their game.

use std::ops::RangeInclusive;

use sevens_domain::game::{EndedRound, Event, EventKind, EventType, Occupant};
use sevens_domain::{Card, Seat, Time};
use sqlx::PgExecutor;
use uuid::Uuid;

use super::{Error, Result};

pub struct EventRow {
    pub game_id: Uuid,
    pub seq: i32,
    pub at: Time,
    pub r#type: String,
    pub round: Option<i16>,
    pub seat: Option<i16>,
    pub card: Option<i16>,
    pub moved_by: Option<String>,
    pub user_id: Option<Uuid>,
    pub bot: Option<String>,
    pub entropy: Option<String>,
}

impl EventRow {
    pub fn new(game_id: Uuid, Event { seq, at, kind }: &Event) -> Self {
        let (card, moved_by, entropy) = match kind {
            EventKind::Moved { choice, by, .. } => (choice.card(), Some(by.to_string()), None),
            EventKind::PlayerJoined { entropy, .. } | EventKind::EntropySet { entropy, .. } => {
                (None, None, entropy.as_ref())
            }
            _ => (None, None, None),
        };
        Self {
            game_id,
            seq: *seq as i32,
            at: *at,
            r#type: kind.event_type().to_string(),
            round: kind.round().map(i16::from),
            seat: kind.seat().map(|seat| seat.index() as i16),
            card: card.map(|card| card.index() as i16),
            moved_by,
            user_id: kind.occupant().and_then(Occupant::person),
            bot: kind.occupant().and_then(Occupant::bot).map(|level| level.to_string()),
            entropy: entropy.map(|entropy| entropy.as_str().to_owned()),
        }
    }

    pub fn ends_a_round(&self) -> bool {
        self.r#type == EventType::RoundEnded.as_str()
    }

    /// A round's result is stored with the round, so `rounds` must hold any that this event ends.
    fn restore(&self, rounds: &[EndedRound]) -> Option<Event> {
        let seat = || Seat::new(self.seat? as usize);
        let round = || u8::try_from(self.round?).ok();
        let entropy = || self.entropy.as_deref().map(str::parse).transpose().ok();
        let kind = match self.r#type.parse().ok()? {
            EventType::GameCreated => EventKind::GameCreated { host: self.user_id? },
            EventType::PlayerJoined => {
                let occupant = match self.user_id {
                    Some(user) => Occupant::Person(user),
                    None => Occupant::Bot(self.bot.as_ref()?.parse().ok()?),
                };
                EventKind::PlayerJoined { seat: seat()?, occupant, entropy: entropy()? }
            }
            EventType::PlayerLeft => EventKind::PlayerLeft { seat: seat()?, player: self.user_id? },
            EventType::EntropySet => EventKind::EntropySet { seat: seat()?, entropy: entropy()? },
            EventType::GameStarted => EventKind::GameStarted,
            EventType::RoundStarted => EventKind::RoundStarted { round: round()?, dealer: seat()? },
            EventType::Moved => {
                let card = match self.card {
                    Some(index) => Some(Card::from_index(index as usize)?),
                    None => None,
                };
                let by = self.moved_by.as_ref()?.parse().ok()?;
                EventKind::Moved { round: round()?, seat: seat()?, choice: card.into(), by }
            }
            EventType::RoundEnded => {
                let ended = rounds.iter().find(|ended| Some(ended.number) == round())?;
                EventKind::RoundEnded { round: ended.number, result: ended.result.clone() }
            }
            EventType::GameFinished => EventKind::GameFinished,
            EventType::GameCancelled => EventKind::GameCancelled,
        };
        Some(Event { seq: self.seq.try_into().ok()?, at: self.at, kind })
    }
}

pub fn restore_all(rows: &[EventRow], rounds: &[EndedRound]) -> Result<Vec<Event>> {
    rows.iter().map(|row| row.restore(rounds).ok_or_else(|| Error::damaged("event"))).collect()
}

/// Up to `limit` of a game's events with these numbers, of all types or only one, in order.
pub async fn in_range(
    db: impl PgExecutor<'_>,
    game: Uuid,
    seqs: RangeInclusive<u32>,
    only: Option<EventType>,
    limit: usize,
) -> Result<Vec<EventRow>> {
    let rows = sqlx::query_as!(
        EventRow,
        "SELECT game_id, seq, at, type, round, seat, card, moved_by, user_id, bot, entropy
         FROM events WHERE game_id = $1 AND seq BETWEEN $2 AND $3 AND type = coalesce($4, type)
         ORDER BY seq LIMIT $5",
        game,
        *seqs.start() as i32,
        *seqs.end() as i32,
        only.map(EventType::as_str),
        limit as i64
    );
    Ok(rows.fetch_all(db).await?)
}

/// In order of game, and then of `seq`.
pub async fn of_games(db: impl PgExecutor<'_>, games: &[Uuid]) -> Result<Vec<EventRow>> {
    let rows = sqlx::query_as!(
        EventRow,
        "SELECT game_id, seq, at, type, round, seat, card, moved_by, user_id, bot, entropy
         FROM events WHERE game_id = ANY($1) ORDER BY game_id, seq",
        games
    );
    Ok(rows.fetch_all(db).await?)
}
