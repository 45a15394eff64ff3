use std::collections::HashMap;
use std::time::Instant;

use sevens_domain::Time;
use sevens_domain::game::Status;
use uuid::Uuid;

use super::Snapshot;
use crate::repo::Result;
use crate::repo::db::rows::column;
use crate::repo::games::due::LEASE;
use crate::repo::games::players::Part;
use crate::repo::games::{GameRow, StoredGame};
use crate::repo::history::{self, History};

pub struct GameFacts {
    pub id: Uuid,
    pub game: Result<(StoredGame, History)>,
    pub columns: GameColumns,
    /// When the game is next due. Leasing a game postpones this time by the length of a lease, so a
    /// time less than one lease ahead counts as overdue.
    pub due_at: Option<Time>,
    /// The game's rows of `live_players`, as `(user, part)`.
    pub live_players: Vec<(Uuid, String)>,
    /// The game's rows of `players`, as `(user, status, finished_at)`.
    pub players: Vec<(Uuid, String, Option<Time>)>,
    /// The `updated_at` and facet in each of the game's rows of `players`, except for users who
    /// declined or were removed.
    pub listings: Vec<(Time, i32)>,
    pub facet: i32,
    pub people: Vec<Uuid>,
    /// Each player's stored result, as `(user, won, rated, rounds, score)`.
    pub finishes: Vec<(Uuid, bool, bool, i16, i32)>,
    /// The game's people, as `(user, registered_at, owner)`.
    pub members: Vec<(Uuid, Option<Time>, Option<Uuid>)>,
    /// The chips that each seat won or lost, as one flat list: every seat of the first round, then every seat
    /// of the second, and so on.
    pub chips: Vec<i32>,
    /// The game's ledger entries, as `(user, round, kind, amount)`.
    pub entries: Vec<(Uuid, i16, String, i64)>,
    pub commitments: Vec<u8>,
}

/// The columns that duplicate parts of the game's state so that queries can use them.
#[derive(PartialEq, Eq)]
pub struct GameColumns {
    pub status: String,
    /// `None` if the game has no live row.
    pub live_version: Option<i32>,
    pub updated_at: Time,
    pub tournament: Option<Uuid>,
    pub public: bool,
    pub open_seats: i16,
    pub awaited: Option<Uuid>,
    pub deadline: Option<Time>,
    pub finished_at: Option<Time>,
}

/// Every value of `players.status`.
fn ended_statuses() -> Vec<&'static str> {
    let statuses = [Status::Finished, Status::Cancelled];
    Part::ALL.iter().flat_map(|part| statuses.map(|status| part.status_in(status))).collect()
}

impl Snapshot {
    pub async fn games_after(&mut self, last: Uuid, limit: i64) -> Result<Vec<GameFacts>> {
        let rows = sqlx::query!(
            r#"SELECT game.id AS "id!", game.status AS "status!", game.public AS "public!", game.facet AS "facet!",
                      game.people AS "people!", game.commitments AS "commitments!", game.updated_at AS "updated_at!",
                      finished_at, awaited, deadline, version AS "live_version?", open_seats AS "open_seats?",
                      (SELECT tournament_id FROM games WHERE id = game.id),
                      CASE WHEN due_at <= clock() + $3 THEN 'epoch' ELSE due_at END AS due_at,
                      ARRAY(SELECT (user_id, part) FROM live_players
                            WHERE user_id = ANY(game.people) AND part = ANY($4) AND game_id = game.id)
                          AS "live_players!: Vec<(Uuid, String)>",
                      coalesce(players, '{}') AS "players!: Vec<(Uuid, String, Option<Time>)>",
                      coalesce(listings, '{}') AS "listings!: Vec<(Time, i32)>",
                      coalesce(finishes, '{}') AS "finishes!: Vec<(Uuid, bool, bool, i16, i32)>",
                      ARRAY(SELECT (id, registered_at, owner_id) FROM users WHERE id = ANY(game.people))
                          AS "members!: Vec<(Uuid, Option<Time>, Option<Uuid>)>",
                      ARRAY(SELECT amount FROM rounds, unnest(chips) WITH ORDINALITY AS seat (amount, n)
                            WHERE game_id = game.id ORDER BY round, n) AS "chips!",
                      ARRAY(SELECT (user_id, round, kind, amount) FROM ledger_entries
                            WHERE user_id = ANY(game.people) AND game_id = game.id)
                          AS "entries!: Vec<(Uuid, i16, String, i64)>"
               FROM (SELECT * FROM current_games WHERE id > $1 ORDER BY id LIMIT $2) AS game
               LEFT JOIN LATERAL (SELECT * FROM live_games WHERE id = game.id OFFSET 0) AS live ON true, LATERAL (
                   SELECT array_agg((user_id, status, finished_at)) AS players,
                          array_agg((updated_at, facet)) FILTER (WHERE facet IS NOT NULL) AS listings,
                          array_agg((user_id, won, rated, rounds, score)) FILTER (WHERE won IS NOT NULL) AS finishes
                   FROM players WHERE user_id = ANY(game.people) AND status = ANY($5) AND game_id = game.id
               ) AS ended
               ORDER BY game.id"#,
            last,
            limit,
            LEASE as _,
            column(Part::ALL, |part| part.as_str()) as _,
            ended_statuses() as _
        )
        .fetch_all(&mut self.0)
        .await?;

        let mut games = self.games(&column(&rows, |row| row.id)).await?;
        let readable: Vec<_> = games.values().flatten().cloned().collect();
        let mut histories: HashMap<_, _> = readable
            .iter()
            .map(|game| game.id)
            .zip(history::of_games(&mut self.0, &readable).await?)
            .collect();
        let facts = rows.into_iter().filter_map(|row| {
            let game = match games.remove(&row.id)? {
                Ok(game) => histories.remove(&row.id)?.map(|history| (game, history)),
                Err(unreadable) => Err(unreadable),
            };
            let columns = GameColumns {
                status: row.status,
                live_version: row.live_version,
                updated_at: row.updated_at,
                public: row.public,
                open_seats: row.open_seats.unwrap_or_default(),
                tournament: row.tournament_id,
                awaited: row.awaited,
                deadline: row.deadline,
                finished_at: row.finished_at,
            };
            let (players, chips, entries) = (row.players, row.chips, row.entries);
            Some(GameFacts {
                id: row.id,
                game,
                columns,
                due_at: row.due_at,
                players,
                live_players: row.live_players,
                listings: row.listings,
                facet: row.facet,
                people: row.people,
                finishes: row.finishes,
                members: row.members,
                chips,
                entries,
                commitments: row.commitments,
            })
        });
        Ok(facts.collect())
    }

    /// The games with these ids, without their people's profiles.
    pub async fn games(&mut self, ids: &[Uuid]) -> Result<HashMap<Uuid, Result<StoredGame>>> {
        let rows = sqlx::query_as!(
            GameRow,
            r#"SELECT id AS "id!", revision AS "revision!", invite_code AS "invite_code!", named_by,
                      saved AS "saved!", events AS "events!"
               FROM current_games WHERE id = ANY($1)"#,
            ids
        );
        Ok(rows
            .fetch_all(&mut self.0)
            .await?
            .into_iter()
            .map(|row| (row.id, row.restore(vec![], Instant::now())))
            .collect())
    }
}
