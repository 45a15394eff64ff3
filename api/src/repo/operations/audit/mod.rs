//! A consistent snapshot of the whole database, read a page at a time for the audit.

mod tournaments;

use std::collections::HashMap;
use std::time::Instant;

use sevens_domain::Time;
use sevens_domain::game::Status;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Executor, PgConnection};
use uuid::Uuid;

pub use self::tournaments::TournamentFacts;
use super::schema;
use crate::repo::Result;
use crate::repo::db::pools;
use crate::repo::db::rows::column;
use crate::repo::games::due::LEASE;
use crate::repo::games::players::Part;
use crate::repo::games::{GameRow, StoredGame};
use crate::repo::history::{self, History, ratings};

pub struct Snapshot(PgConnection);

pub struct Counts {
    pub games: i64,
    pub accounts: i64,
    /// The number of game ids that are inconsistent: events, rounds or players refer to a game that does not
    /// exist, or a game is stored as both live and over.
    pub strays: i64,
}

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

pub struct AccountFacts {
    pub user: Uuid,
    pub balance: i64,
    pub held: i64,
    pub entries: i64,
    pub open_games: i32,
    pub invitations: i32,
    pub ledger_total: i64,
    pub ledger_entries: i64,
    /// The first ledger entry whose number or running balance does not follow from the earlier entries.
    pub first_broken_entry: Option<i64>,
    /// The first ledger entry that is neither the user's opening chips, nor a top-up, nor for one of the
    /// user's games.
    pub first_stray_entry: Option<i64>,
    pub open_game_ids: Vec<Uuid>,
    /// The sum of `open_games` over the user's bot accounts.
    pub bots_games: i64,
}

/// Every value of `players.status`.
fn ended_statuses() -> Vec<&'static str> {
    let statuses = [Status::Finished, Status::Cancelled];
    Part::ALL.iter().flat_map(|part| statuses.map(|status| part.status_in(status))).collect()
}

impl Snapshot {
    /// Opens a read-only transaction, which blocks no one.
    pub async fn take(options: &PgConnectOptions) -> anyhow::Result<Self> {
        let mut db = pools::direct(options).await?;
        schema::require_current(&mut db).await?;
        db.execute("SET jit = off; BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
        Ok(Self(db))
    }

    pub async fn counts(&mut self) -> Result<Counts> {
        let counts = sqlx::query_as!(
            Counts,
            r#"SELECT (SELECT count(*) FROM current_games) AS "games!",
                      (SELECT count(*) FROM accounts) AS "accounts!",
                      (SELECT count(*) FROM (
                           SELECT game_id FROM event_packs UNION SELECT game_id FROM rounds
                          UNION SELECT game_id FROM tournament_games
                          EXCEPT SELECT id FROM current_games
                      ) AS stray) + (SELECT count(*) FROM (
                          SELECT game_id, user_id FROM players UNION ALL SELECT game_id, user_id FROM live_players
                          EXCEPT SELECT id, unnest(people) FROM current_games
                      ) AS stray) + (SELECT count(*) FROM live_games JOIN games USING (id)) AS "strays!""#
        );
        Ok(counts.fetch_one(&mut self.0).await?)
    }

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

    /// The `users` whose stats or head-to-head records are not the sums over their finished games.
    pub async fn miscounted(&mut self, users: &[Uuid]) -> Result<Vec<Uuid>> {
        let users = sqlx::query_scalar!(
            r#"SELECT asked.id AS "id!" FROM unnest($1::uuid[]) AS asked (id)
               WHERE (SELECT (pool = 'bots') <> (owner_id IS NOT NULL) FROM accounts JOIN users ON users.id = user_id
                      WHERE user_id = asked.id)
                  OR (SELECT ARRAY[games, rated_games, wins, rounds, score,
                                            public_games, public_wins, public_rounds, public_score]
                               FROM accounts WHERE user_id = asked.id)
                  <> (SELECT ARRAY[count(*), count(*) FILTER (WHERE rated), count(*) FILTER (WHERE won),
                                   coalesce(sum(rounds), 0), coalesce(sum(score), 0),
                                   count(*) FILTER (WHERE public), count(*) FILTER (WHERE public AND won),
                                   coalesce(sum(rounds) FILTER (WHERE public), 0),
                                   coalesce(sum(score) FILTER (WHERE public), 0)]
                      FROM players, LATERAL (SELECT public FROM games WHERE id = game_id OFFSET 0) AS game
                       WHERE user_id = asked.id AND status = 'finished')
                  OR EXISTS (
                      SELECT FROM (SELECT other_id, games, ahead, behind FROM opponents WHERE user_id = asked.id) AS kept
                      NATURAL FULL JOIN (
                          SELECT other.user_id AS other_id, count(*) AS played,
                                 count(*) FILTER (WHERE own.score > other.score) AS won,
                                 count(*) FILTER (WHERE own.score < other.score) AS lost
                          FROM players AS own, LATERAL (
                              SELECT user_id, score FROM players
                              WHERE user_id = ANY(ARRAY(SELECT unnest(people) FROM games WHERE id = own.game_id))
                                AND (status, game_id) = ('finished', own.game_id)
                              OFFSET 0
                          ) AS other
                          WHERE own.user_id = asked.id AND own.status = 'finished' AND other.user_id <> asked.id
                          GROUP BY 1
                      ) AS counted
                      WHERE (games, ahead, behind) IS DISTINCT FROM (played, won, lost)
                  )"#,
            users
        );
        Ok(users.fetch_all(&mut self.0).await?)
    }

    /// The `users` whose stored leaderboard columns do not follow from their skill and opponents.
    pub async fn misrated(&mut self, users: &[Uuid]) -> Result<Vec<Uuid>> {
        ratings::misrated(&mut self.0, users).await
    }

    pub async fn accounts_after(&mut self, last: Uuid, limit: i64) -> Result<Vec<AccountFacts>> {
        use sevens_domain::chips::{EntryKind, OPENING_GRANT, TOP_UP_LEVEL};
        let accounts = sqlx::query_as!(
            AccountFacts,
            r#"SELECT user_id AS "user", balance, held, entries, open_games, invitations,
                      ledger_total AS "ledger_total!", ledger_entries AS "ledger_entries!",
                      first_broken_entry, first_stray_entry,
                      ARRAY(SELECT id FROM unfinished_games
                            WHERE user_id = account.user_id
                              AND (part IN ('invited', 'seated') OR (part, status) = ('hosting', 'waiting')))
                          AS "open_game_ids!",
                      (SELECT coalesce(sum(open_games), 0) FROM users JOIN accounts ON user_id = id
                       WHERE owner_id = account.user_id) AS "bots_games!"
               FROM (SELECT * FROM accounts WHERE user_id > $1 ORDER BY user_id LIMIT $2) AS account,
               LATERAL (
                   SELECT coalesce(sum(amount), 0)::int8 AS ledger_total, count(*) AS ledger_entries,
                          min(number) FILTER (WHERE (number, balance_after) <> (place, running))
                              AS first_broken_entry,
                          min(number) FILTER (WHERE NOT explained) AS first_stray_entry
                   FROM (
                       SELECT number, amount, balance_after,
                              row_number() OVER earlier AS place, sum(amount) OVER earlier AS running,
                              CASE WHEN number = 1 THEN (kind, amount) = ($3, $4)
                                   WHEN game_id IS NULL THEN (kind, balance_after) = ($5, $6)
                                   ELSE EXISTS (SELECT FROM current_games
                                                WHERE id = game_id AND user_id = ANY(people) OFFSET 0)
                              END AS explained
                       FROM ledger_entries WHERE user_id = account.user_id WINDOW earlier AS (ORDER BY number)
                   ) AS entry
               ) AS book
               ORDER BY user_id"#,
            last,
            limit,
            EntryKind::Grant.as_str(),
            OPENING_GRANT,
            EntryKind::TopUp.as_str(),
            TOP_UP_LEVEL
        );
        Ok(accounts.fetch_all(&mut self.0).await?)
    }
}
