//! Reading games' events. They are written by the statement that changes their game.

use std::ops::RangeInclusive;

use sevens_domain::game::{EndedRound, Event};
use sqlx::PgExecutor;
use uuid::Uuid;

use super::event_pack;
use crate::repo::{Error, Result};

/// Consecutive events of one game.
pub struct PackRow {
    pub game_id: Uuid,
    last_seq: i32,
    events: Vec<u8>,
}

/// Decodes the events in `packs`. A pack does not hold a round's result, so `rounds` must include
/// every round that ends in `packs`.
pub fn restore_all(packs: &[PackRow], rounds: &[EndedRound]) -> Result<Vec<Event>> {
    let mut events = vec![];
    for pack in packs {
        let decoded = event_pack::decode(&pack.events, pack.last_seq as u32, rounds);
        events.extend(decoded.ok_or_else(|| Error::damaged("event"))?);
    }
    Ok(events)
}

/// The packs that hold a game's events in `seqs`, in order. They may hold other events too.
pub async fn covering(
    db: impl PgExecutor<'_>,
    game: Uuid,
    seqs: &RangeInclusive<u32>,
) -> Result<Vec<PackRow>> {
    let packs = sqlx::query_as!(
        PackRow,
        r#"SELECT game_id AS "game_id!", last_seq AS "last_seq!", events AS "events!"
           FROM (
               SELECT * FROM all_event_packs WHERE game_id = $1 AND last_seq >= $2 AND last_seq < $3
               UNION ALL
               (SELECT * FROM all_event_packs WHERE game_id = $1 AND last_seq >= $3
                ORDER BY last_seq LIMIT 1)
           ) AS pack
           ORDER BY last_seq"#,
        game,
        *seqs.start() as i32,
        *seqs.end() as i32
    );
    Ok(packs.fetch_all(db).await?)
}

/// All the event packs of these games, ordered by game and then by `seq`.
pub async fn of_games(db: impl PgExecutor<'_>, games: &[Uuid]) -> Result<Vec<PackRow>> {
    let packs = sqlx::query_as!(
        PackRow,
        r#"SELECT game_id AS "game_id!", last_seq AS "last_seq!", events AS "events!"
           FROM all_event_packs WHERE game_id = ANY($1) ORDER BY game_id, last_seq"#,
        games
    );
    Ok(packs.fetch_all(db).await?)
}
