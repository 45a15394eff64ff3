//! The table `players`, which indexes games by user.

use serde::Serialize;
use sevens_domain::Time;
use sevens_domain::game::{Game, Status};
use sevens_domain::stats::Finish;
use uuid::Uuid;

use super::StoredGame;
use crate::repo::db::statement::Statement;

/// A row with this status is in none of its user's lists. It is kept so that the game can name the user.
const DECLINED: &str = "declined";
/// Unlisted, like `DECLINED`. The row stops a quick match from sending the user back to the table.
const REMOVED: &str = "removed";

/// A host who does not play has separate statuses, so that queries for players do not match the host's row.
pub(super) const fn hosting_status(status: Status) -> &'static str {
    match status {
        Status::Waiting => "hosting_waiting",
        Status::Active => "hosting_active",
        Status::Finished => "hosting_finished",
        Status::Cancelled => "hosting_cancelled",
    }
}

/// The user, `invited` and `status` of each row that this game should have in `players`.
pub fn parts_in(game: &Game) -> impl Iterator<Item = (Uuid, bool, &'static str)> {
    let status = game.status();
    (game.people().map(move |user| (user, game.seat_of(user).is_none(), status.as_str())))
        .chain(game.unseated_host().map(|host| (host, false, hosting_status(status))))
        .chain(game.declined().iter().map(|&user| (user, true, DECLINED)))
        .chain(game.removed().iter().map(|&user| (user, false, REMOVED)))
}

/// Whether the user declined or was removed. Such a row does not follow the game's status.
pub fn has_dropped_out(status: &str) -> bool {
    [DECLINED, REMOVED].contains(&status)
}

/// A row of `players`: one person's part in a game, as it now stands.
#[derive(Serialize)]
pub(super) struct PlayerRow {
    game_id: Uuid,
    user_id: Uuid,
    /// Whether the user is only invited. `None` deletes the row of someone who is no longer in the game.
    invited: Option<bool>,
    status: &'static str,
    finished_at: Option<Time>,
    won: Option<bool>,
    rated: Option<bool>,
    rounds: Option<u8>,
    score: Option<i32>,
    /// Set once the game is over or the user has dropped out.
    updated_at: Option<Time>,
    rating: Option<i32>,
}

impl PlayerRow {
    pub fn new(stored: &StoredGame, user_id: Uuid, finishes: &[(Uuid, Finish)]) -> Self {
        let game = &stored.game;
        let part = parts_in(game).find(|&(user, ..)| user == user_id);
        let status = part.map_or("", |(.., status)| status);
        let finish = finishes.iter().find(|&&(user, _)| user == user_id).map(|&(_, it)| it);
        Self {
            game_id: stored.id,
            user_id,
            invited: part.map(|(_, invited, _)| invited),
            status,
            finished_at: game.finished_at(),
            won: finish.map(|finish| finish.won),
            rated: finish.map(|finish| finish.rated),
            rounds: finish.map(|finish| finish.rounds),
            score: finish.map(|finish| finish.score),
            updated_at: (has_dropped_out(status) || game.status().is_over())
                .then(|| game.updated_at()),
            rating: game.seat_of(user_id).and_then(|seat| Some(game.rating_change(seat)?.1)),
        }
    }
}

pub(super) fn save<'a>(statement: &mut Statement, rows: impl Iterator<Item = &'a PlayerRow>) {
    let (present, departed): (Vec<_>, Vec<_>) = rows.partition(|row| row.invited.is_some());
    statement.with_rows(
        "new_players AS (
             INSERT INTO players SELECT * FROM json_populate_recordset(NULL::players, ?::json)
             ON CONFLICT (game_id, user_id) DO UPDATE
             SET (invited, status, finished_at, won, rated, rounds, score, updated_at, rating) =
                 (excluded.invited, excluded.status, excluded.finished_at, excluded.won,
                  excluded.rated, excluded.rounds, excluded.score, excluded.updated_at, coalesce(excluded.rating, players.rating))
         )",
        present,
    );
    statement.with_rows(
        "departed AS (
             DELETE FROM players USING json_populate_recordset(NULL::players, ?::json) AS gone
             WHERE (players.game_id, players.user_id) = (gone.game_id, gone.user_id)
         )",
        departed,
    );
}
