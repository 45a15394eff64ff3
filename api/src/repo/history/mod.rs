//! A game's past: its events and its ended rounds.

pub mod analyses;
pub(super) mod event_pack;
pub(super) mod events;
pub mod opponents;
pub mod rated_pairs;
pub mod ratings;
pub(super) mod rounds;
pub mod stats;

use sevens_domain::game::{EndedRound, Event, EventType};
use sqlx::{PgConnection, PgExecutor};

use super::Result;
use super::db::rows::column;
use super::games::StoredGame;

pub struct History {
    pub rounds: Vec<EndedRound>,
    pub events: Vec<Event>,
}

/// The events after the one numbered `after`. `None` unless they are all still in the game's `live_games`
/// row.
pub fn recent_events(stored: &StoredGame, after: u32) -> Option<Vec<Event>> {
    let mut events = event_pack::decode(&stored.at_revision.events, stored.game.version(), &[])?;
    let skipped = (after + 1).checked_sub(events.first()?.seq)?;
    Some(events.split_off(events.len().min(skipped as usize)))
}

/// Up to `limit` events after the one numbered `after`, of all types or only one. Events that are
/// newer than `stored` are left out.
pub async fn events(
    db: &mut PgConnection,
    stored: &StoredGame,
    only: Option<EventType>,
    after: u32,
    limit: usize,
) -> Result<Vec<Event>> {
    let version = stored.game.version();
    let last = if only.is_some() { version } else { version.min(after + limit as u32) };
    let seqs = after + 1..=last;
    let packs = events::covering(&mut *db, stored.id, &seqs).await?;
    // Most reads are of a few new moves, which decode without any round's result. Read the rounds only if
    // decoding without them fails.
    let mut events = match events::restore_all(&packs, &[]) {
        Ok(events) => events,
        Err(_) => events::restore_all(&packs, &latest_rounds(db, stored).await?)?,
    };
    events.retain(|event| seqs.contains(&event.seq));
    events.retain(|event| only.is_none_or(|only| only == event.kind.event_type()));
    events.truncate(limit);
    Ok(events)
}

/// The events up to the one numbered `seq`, with every round that has ended.
pub async fn up_to(db: &mut PgConnection, stored: &StoredGame, seq: u32) -> Result<History> {
    let packs = events::covering(&mut *db, stored.id, &(1..=seq)).await?;
    let rounds = latest_rounds(db, stored).await?;
    let mut events = events::restore_all(&packs, &rounds)?;
    events.truncate(seq as usize);
    Ok(History { rounds, events })
}

/// The rounds that had ended when `stored` was read, oldest first.
pub async fn ended_rounds(db: impl PgExecutor<'_>, stored: &StoredGame) -> Result<Vec<EndedRound>> {
    let ended = stored.game.rounds_ended();
    let mut rounds = if ended == 0 { vec![] } else { latest_rounds(db, stored).await? };
    rounds.truncate(ended.into());
    Ok(rounds)
}

/// Every ended round, including any that ended after `stored` was read. The caller may have read event packs
/// that are newer than `stored`, and decoding a pack needs every round that ends in it.
async fn latest_rounds(db: impl PgExecutor<'_>, stored: &StoredGame) -> Result<Vec<EndedRound>> {
    let rows = rounds::of_games(db, &[stored.id]).await?;
    rounds::restore_all(rows.iter(), stored.game.settings().rules)
}

/// The whole history of each game. Each game must be over, or have been read in the same database
/// snapshot as this call. A game whose rows are damaged gets an `Err` in the returned list.
pub async fn of_games(db: &mut PgConnection, games: &[StoredGame]) -> Result<Vec<Result<History>>> {
    let ids = column(games, |stored| stored.id);
    let round_rows = rounds::of_games(&mut *db, &ids).await?;
    let packs = events::of_games(db, &ids).await?;

    let history = |StoredGame { id, game, .. }: &StoredGame| {
        let own_rounds = round_rows.iter().filter(|row| row.game_id == *id);
        let rounds = rounds::restore_all(own_rounds, game.settings().rules)?;
        let start = packs.partition_point(|pack| pack.game_id < *id);
        let end = packs.partition_point(|pack| pack.game_id <= *id);
        Ok(History { events: events::restore_all(&packs[start..end], &rounds)?, rounds })
    };
    Ok(games.iter().map(history).collect())
}
