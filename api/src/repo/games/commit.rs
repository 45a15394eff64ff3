//! The one SQL statement that writes games.
//!
//! The statement first finds the writes whose guards hold, and calls them `won`. Every other part
//! of the statement selects from `won`, so a write takes effect whole or not at all. A guard locks
//! the row that it checks, and fails if that row is locked already. So the statement never waits
//! for a game or an account, and cannot deadlock over them.
//!
//! Each time a statement runs, Postgres sets up all its parts, even those with no rows. So the
//! statement's text is built for each batch from only the parts that the batch needs, and sqlx
//! cannot check it at compile time.

use sqlx::{AssertSqlSafe, Executor, PgConnection};
use uuid::Uuid;

use super::Write;
use super::players::LivePlayerRow;
use super::write::{Effects, GameWrite};
use crate::repo::db::pools;
use crate::repo::{Error, Result};

/// Commits a batch of writes, and returns whether each took effect. No two of the writes may change
/// the same game or account: see [`Write::claims`].
pub async fn commit(db: &mut PgConnection, writes: &[Write]) -> Result<Vec<bool>> {
    let rows: Vec<_> = writes.iter().flat_map(Write::and_partner).map(|write| &write.row).collect();
    let statement = sqlx::query_scalar(AssertSqlSafe(statement(&rows))).bind(&rows);
    let won: Vec<Uuid> = statement.fetch_all(db).await?;
    Ok(writes.iter().map(|write| won.contains(&write.row.id)).collect())
}

/// Makes all of these writes in the caller's transaction, or fails. Unlike a batch, this waits for
/// the locks on the accounts that the writes change.
pub async fn commit_all(db: &mut PgConnection, writes: &[Write]) -> Result<()> {
    let claims: Vec<_> = writes.iter().flat_map(Write::claims).collect();
    sqlx::query!(
        "SELECT user_id FROM accounts WHERE user_id = ANY($1) ORDER BY user_id FOR NO KEY UPDATE",
        &claims
    )
    .fetch_all(&mut *db)
    .await?;
    db.execute(AssertSqlSafe(pools::PLAN_BY_KEY.replace("SET", "SET LOCAL"))).await?;
    if commit(db, writes).await?.contains(&false) { Err(Error::Conflict) } else { Ok(()) }
}

fn statement(writes: &[&GameWrite]) -> String {
    let is_needed = |&&(needs, _): &&Part| writes.iter().any(|write| needs(write));
    let mut text = String::with_capacity(4096);
    text.extend(PARTS.iter().filter(is_needed).map(|&(_, part)| part));
    text
}

/// A piece of the statement's SQL, paired with a function that says whether a write needs the piece.
type Part = (fn(&GameWrite) -> bool, &'static str);

const PARTS: &[Part] = &[
    (|_| true, "WITH ready AS MATERIALIZED (SELECT * FROM unnest($1) AS new WHERE (revision = 0"),
    (
        |write| write.revision > 0 && !write.was_over,
        " OR EXISTS (SELECT FROM live_games WHERE (id, revision) = (new.id, new.revision) FOR UPDATE SKIP LOCKED)",
    ),
    (
        |write| write.was_over,
        " OR EXISTS (SELECT FROM games WHERE (id, revision) = (new.id, new.revision) FOR UPDATE SKIP LOCKED)",
    ),
    (|_| true, ")"),
    (|write| write.response.is_some(), KEY_IS_UNUSED),
    (|write| has(write, |it| !it.accounts.is_empty()), ACCOUNTS_ALLOW),
    (|_| true, "), won AS NOT MATERIALIZED (SELECT * FROM ready"),
    (
        |write| write.partner.is_some(),
        " WHERE partner IS NULL OR partner IN (SELECT id FROM ready)",
    ),
    (|_| true, ")"),
    (|write| write.revision == 0 && write.finished_at.is_none(), OPEN),
    (|write| write.revision > 0 && write.finished_at.is_none(), UPDATE),
    (|write| write.finished_at.is_some() && !write.was_over, END),
    (|write| write.was_over, AMEND),
    (|write| has(write, |it| !it.arrivals.is_empty()), ARRIVALS),
    (|write| has(write, |it| !it.departures.is_empty()), DEPARTURES),
    (|write| has(write, |it| it.departures.iter().any(LivePlayerRow::has_dropped_out)), DROPOUTS),
    (|write| has(write, |it| !it.accounts.is_empty()), ACCOUNTS),
    (|write| has(write, |it| it.accounts.iter().any(|it| !it.payments.is_empty())), LEDGER),
    (|write| has(write, |it| it.pack.is_some()), PACKS),
    (|write| has(write, |it| !it.rounds.is_empty()), ROUNDS),
    (|write| has(write, |it| !it.opponents.is_empty()), OPPONENTS),
    (|write| has(write, |it| !it.pairs.is_empty()), RATED_PAIRS),
    (|write| has(write, |it| !it.results.is_empty()), STANDINGS),
    (|write| !write.notices.is_empty(), MESSAGES),
    (|write| write.response.is_some(), RESPONSES),
    (|_| true, " SELECT id FROM won"),
];

fn has(write: &GameWrite, test: fn(&Effects) -> bool) -> bool {
    write.effects.as_ref().is_some_and(test)
}

/// Guards a write against an idempotency key that has been used. `OFFSET 0` stops the planner from flattening
/// the subquery, so it stays an index lookup even if the table was empty when it was planned.
const KEY_IS_UNUSED: &str = " AND NOT EXISTS (
    SELECT FROM stored_responses
    WHERE (scope_id, user_id, key) = ((response).scope_id, (response).user_id, (response).key) OFFSET 0
)";

/// The SQL guard on accounts. The domain made its decision from accounts that were read earlier, so the guard
/// checks that the accounts still meet the domain's requirements.
const ACCOUNTS_ALLOW: &str = " AND (effects IS NULL OR cardinality((effects).accounts) = (
    SELECT count(*) FROM unnest((effects).accounts) AS change, LATERAL (
        SELECT FROM accounts
        WHERE user_id = change.user_id
          AND (least_available IS NULL OR (
              NOT closed AND balance - held >= least_available
              AND open_games <= most_games AND invitations <= most_invitations
          ))
          AND (rated_games + 1 = (change.rating).rated_games) IS NOT FALSE
        FOR NO KEY UPDATE SKIP LOCKED
    ) AS account
))";

const OPEN: &str = ", opened AS (
    INSERT INTO live_games
    SELECT id, 1, updated_at, deadline, due_at, awaited, version, facet, open_seats, public, events, saved,
           status, invite_code, named_by, quick_match_key, people, (effects).commitments
    FROM won WHERE revision = 0 AND finished_at IS NULL
)";

/// Updates the rows of games that are still live. A table that opened without a quick match key never gains
/// one. For example, a named table has no key, and removing its name does not give it one.
const UPDATE: &str = ", updated AS (
    UPDATE live_games AS live
    SET (revision, updated_at, deadline, awaited, version, facet, open_seats, public, events, saved, status,
         named_by, people, quick_match_key, due_at) =
        (won.revision + 1, won.updated_at, won.deadline, won.awaited, won.version, won.facet, won.open_seats,
         won.public, won.events, won.saved, won.status, won.named_by, won.people,
         CASE WHEN live.quick_match_key IS NOT NULL THEN won.quick_match_key END,
         CASE WHEN may_postpone THEN won.due_at ELSE least(live.due_at, won.due_at) END)
    FROM won WHERE live.id = won.id AND finished_at IS NULL
)";

const END: &str = ", ended AS (
    DELETE FROM live_games USING won WHERE live_games.id = won.id AND finished_at IS NOT NULL
), new_games AS (
    INSERT INTO games
    SELECT id, revision + 1, updated_at, finished_at, facet, public, status, invite_code, named_by, tournament_id,
           people, coalesce((effects).commitments, (SELECT commitments FROM live_games WHERE id = won.id)), saved
    FROM won WHERE finished_at IS NOT NULL AND NOT was_over
), new_players AS (
    INSERT INTO players SELECT (row).* FROM (SELECT unnest((effects).players) AS row FROM won) AS new
)";

const AMEND: &str = ", amended AS (
    UPDATE games
    SET (revision, updated_at, facet, public, named_by, saved) =
        (won.revision + 1, won.updated_at, won.facet, won.public, won.named_by, won.saved)
    FROM won WHERE games.id = won.id AND was_over
), amended_players AS (
    UPDATE players SET (updated_at, facet) = (won.updated_at, won.facet)
    FROM won
    WHERE was_over AND user_id = ANY(people) AND game_id = won.id
      AND players.status IN (won.status, 'hosting_' || won.status)
)";

const ARRIVALS: &str = ", arrived AS (
    INSERT INTO live_players SELECT (row).* FROM (SELECT unnest((effects).arrivals) AS row FROM won) AS new
)";

const DEPARTURES: &str = ", departed AS (
    DELETE FROM live_players USING (SELECT unnest((effects).departures) AS row, finished_at FROM won) AS gone
    WHERE (user_id, part, game_id) = ((row).user_id, (row).part, (row).game_id)
    RETURNING live_players.*, finished_at
)";

/// When a game ends, moves the rows of users who declined or were removed from `live_players` to `players`.
/// They are moved and not rebuilt, because only the live row records when the user dropped out.
const DROPOUTS: &str = ", new_dropouts AS (
    INSERT INTO players (user_id, game_id, updated_at, status)
    SELECT user_id, game_id, since, part FROM departed
    WHERE finished_at IS NOT NULL AND part IN ('declined', 'removed')
)";

const ACCOUNTS: &str = ", paid AS (
    UPDATE accounts AS old
    SET balance = old.balance + (change).balance, held = old.held + (change).held,
        open_games = old.open_games + (change).open_games, invitations = old.invitations + (change).invitations,
        entries = old.entries + (change).entries,
        games = games + (change).games, wins = wins + (change).wins,
        rounds = rounds + (change).rounds, score = score + (change).score,
        public_games = public_games + (change).public_games, public_wins = public_wins + (change).public_wins,
        public_rounds = public_rounds + (change).public_rounds, public_score = public_score + (change).public_score,
        rated_games = coalesce((change).rating.rated_games, rated_games),
        opponents_met = coalesce((change).rating.opponents_met, opponents_met),
        established = coalesce((change).rating.established, established),
        skill = coalesce((change).rating.skill, skill),
        uncertainty = coalesce((change).rating.uncertainty, uncertainty),
        discount = coalesce((change).rating.discount, discount),
        mark_games = coalesce((change).rating.mark_games, mark_games),
        mark_skill = coalesce((change).rating.mark_skill, mark_skill),
        mark_uncertainty = coalesce((change).rating.mark_uncertainty, mark_uncertainty),
        rating = coalesce((change).rating.rating, rating)
    FROM (SELECT unnest((effects).accounts) AS change FROM won) AS new
    WHERE user_id = (change).user_id
    RETURNING entries - (change).entries AS entries_before, balance - (change).balance AS balance_before,
              (change).payments
)";

const LEDGER: &str = ", new_entries AS (
    INSERT INTO ledger
    SELECT user_id, game_id, entries_before + number, clock(), balance_before + balance_after,
           granted, topped_up, ante, passes, cards_left, pot, cards_won, round
    FROM paid, unnest(payments)
)";

const PACKS: &str = ", new_packs AS (
    INSERT INTO event_packs SELECT id, version, (effects).pack FROM won WHERE (effects).pack IS NOT NULL
)";

const ROUNDS: &str = ", new_rounds AS (
    INSERT INTO rounds SELECT (row).* FROM (SELECT unnest((effects).rounds) AS row FROM won) AS new
)";

/// Adds a finished game to the head-to-head records. A user's rows of `opponents` need no lock of their own,
/// because the write has already locked that user's account.
const OPPONENTS: &str = ", met AS (
    INSERT INTO opponents AS old SELECT (row).* FROM (SELECT unnest((effects).opponents) AS row FROM won) AS new
    ON CONFLICT (user_id, other_id) DO UPDATE
    SET (games, ahead, behind, gained) = (
        old.games + excluded.games, old.ahead + excluded.ahead, old.behind + excluded.behind,
        coalesce(excluded.gained, old.gained)
    )
)";

const _: () = assert!(sevens_domain::stats::PAIR_WINDOW.num_hours() == 24);

/// Records the start of a rated game for each pair of its players, keeping `starts` newest first.
/// Rows are locked in key order, so that two batches cannot deadlock.
const RATED_PAIRS: &str = ", new_pairs AS (
    INSERT INTO rated_pairs
    SELECT user_id, other_id, array_agg(clock()), min(most), clock() + interval '24 hours'
    FROM won, unnest((effects).pairs) GROUP BY 1, 2 ORDER BY 1, 2
    ON CONFLICT (user_id, other_id) DO UPDATE
    SET until = excluded.until, starts = excluded.starts || ARRAY(
        SELECT start FROM unnest(rated_pairs.starts) AS start
        WHERE start > clock() - interval '24 hours' ORDER BY start DESC
    )
)";

/// Adds finished games' results to the standings, and counts each entrant's absences. It also adds the
/// tournaments to `due_tournaments`, so that the worker checks them.
const STANDINGS: &str = ", result AS (
    SELECT result.* FROM won, unnest((effects).results) AS result
), changed_standings AS (
    UPDATE entrants
    SET (points, score, games, game_id) =
        (entrants.points + result.points, entrants.score + result.score, entrants.games + 1, NULL),
        absences = CASE WHEN was_absent AND NOT withdrawn THEN absences + 1 ELSE 0 END
    FROM result
    WHERE (entrants.tournament_id, entrants.user_id) = (result.tournament_id, result.user_id)
), finished_tables AS (
    UPDATE tournament_games SET finished = true WHERE game_id = ANY(ARRAY(SELECT game_id FROM result))
), newly_due AS (
    INSERT INTO due_tournaments (tournament_id) SELECT DISTINCT tournament_id FROM result
)";

/// Puts each notice in the outbox of every webhook and email address that subscribes to its type.
const MESSAGES: &str = ", new_messages AS (
    INSERT INTO messages (user_id, webhook_id, type, game_id, version, seat, deadline, autoplay, turn, due_at)
    SELECT (notice).user_id, webhook_id, (notice).type, (notice).game_id, (notice).version, (notice).seat,
           (notice).deadline, (notice).autoplay, (notice).turn,
           clock() + make_interval(secs => delay_seconds * ((notice).type = 'your_turn')::int)
    FROM (SELECT unnest(notices) AS notice FROM won) AS new, LATERAL (
        SELECT webhook_id, delay_seconds FROM subscriptions
        WHERE user_id = (notice).user_id AND (notice).type = ANY(types) OFFSET 0
    ) AS subscription
)";

/// Stores each response under its idempotency key. There is deliberately no `ON CONFLICT`: if
/// another instance has used the key since the statement began, the statement must fail. Otherwise
/// the request's effect would be committed a second time.
const RESPONSES: &str = ", new_responses AS (
    INSERT INTO stored_responses (scope_id, user_id, key, request_hash, status, content_type, location, body)
    SELECT (response).scope_id, (response).user_id, (response).key, (response).request_hash, (response).status,
           (response).content_type, (response).location, (response).body
    FROM won WHERE (response).key IS NOT NULL
)";
