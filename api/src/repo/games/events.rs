use sevens_domain::bot::BotLevel;
use sevens_domain::game::{EndedRound, Event, EventKind, EventType, Occupant};
use sevens_domain::{Card, Entropy, Seat, Time};
use uuid::Uuid;

use super::StoredGame;
use crate::repo::{Error, Profile, Repo, Result};

/// An event, with the user whom it names as they are called today.
#[derive(Debug, Clone)]
pub struct LoggedEvent {
    pub event: Event,
    pub user: Option<Profile>,
}

pub(super) struct EventRow<'a> {
    pub seq: i32,
    pub at: Time,
    pub event_type: &'a str,
    pub round: Option<i16>,
    pub seat: Option<i16>,
    pub card: Option<i16>,
    pub moved_by: Option<&'a str>,
    pub user_id: Option<Uuid>,
    pub bot: Option<&'a str>,
    pub entropy: Option<&'a str>,
}

/// Borrows an [`EventRow`] from any query's record that has its columns.
macro_rules! event_row {
    ($row:expr) => {
        EventRow {
            seq: $row.seq,
            at: $row.at,
            event_type: &$row.event_type,
            round: $row.round,
            seat: $row.seat,
            card: $row.card,
            moved_by: $row.moved_by.as_deref(),
            user_id: $row.user_id,
            bot: $row.bot.as_deref(),
            entropy: $row.entropy.as_deref(),
        }
    };
}

pub(super) use event_row;

impl<'a> EventRow<'a> {
    pub fn of(Event { seq, at, kind }: &'a Event) -> Self {
        let (card, moved_by, entropy) = match kind {
            EventKind::Moved { choice, by, .. } => (choice.card(), Some(by.as_str()), None),
            EventKind::PlayerJoined { entropy, .. } | EventKind::EntropySet { entropy, .. } => {
                (None, None, entropy.as_ref())
            }
            _ => (None, None, None),
        };
        Self {
            seq: *seq as i32,
            at: *at,
            event_type: kind.event_type().as_str(),
            round: kind.round().map(i16::from),
            seat: kind.seat().map(|seat| seat.index() as i16),
            card: card.map(|card| card.index() as i16),
            moved_by,
            user_id: kind.occupant().and_then(Occupant::person),
            bot: kind.occupant().and_then(Occupant::bot).map(BotLevel::as_str),
            entropy: entropy.map(Entropy::as_str),
        }
    }

    /// A round's result is kept with the round, so `rounds` must have any that this event ends.
    pub fn restore(&self, rounds: &[EndedRound]) -> Option<Event> {
        let seat = || Seat::new(self.seat? as usize);
        let round = || u8::try_from(self.round?).ok();
        let entropy = || self.entropy.map(str::parse).transpose().ok();
        let kind = match self.event_type.parse().ok()? {
            EventType::GameCreated => EventKind::GameCreated { host: self.user_id? },
            EventType::PlayerJoined => {
                let occupant = match self.user_id {
                    Some(user) => Occupant::Person(user),
                    None => Occupant::Bot(self.bot?.parse().ok()?),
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
                let by = self.moved_by?.parse().ok()?;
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

impl Repo {
    /// Up to `limit` events after the one numbered `after`, of all types or just one, and none
    /// that is newer than the game as it was read.
    pub async fn events(
        &self,
        stored: &StoredGame,
        only: Option<EventType>,
        after: u32,
        limit: usize,
    ) -> Result<Vec<LoggedEvent>> {
        if after >= stored.game.version() {
            return Ok(vec![]);
        }
        let _my_turn = self.event_readers.acquire().await;
        let rows = sqlx::query!(
            r#"SELECT seq, at, type AS event_type, round, seat, card, moved_by, user_id, bot, entropy,
                      (SELECT profile FROM profiles WHERE id = user_id) AS "user: Profile"
               FROM events
               WHERE game_id = $1 AND seq > $2 AND seq <= $3 AND type = coalesce($4, type)
               ORDER BY seq LIMIT $5"#,
            stored.id,
            after as i32,
            stored.game.version() as i32,
            only.map(EventType::as_str),
            limit as i64
        )
        .fetch_all(&self.pool)
        .await?;

        let ends_a_round = rows.iter().any(|row| row.event_type == EventType::RoundEnded.as_str());
        let rounds = if ends_a_round { self.ended_rounds(stored).await? } else { vec![] };
        let restored = rows.into_iter().map(|row| {
            let event = event_row!(row).restore(&rounds).ok_or_else(|| Error::damaged("event"))?;
            Ok(LoggedEvent { event, user: row.user })
        });
        restored.collect()
    }
}
