use uuid::Uuid;

use super::Snapshot;
use crate::repo::Result;
use crate::repo::history::ratings;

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

impl Snapshot {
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
