//! The one statement that changes games: a compare-and-swap on each one's revision.

use std::sync::LazyLock;

use sqlx::PgConnection;
use uuid::Uuid;

use super::{Verdict, Write};
use crate::repo::Result;
use crate::repo::rows::column;

const STATEMENT: &str = include_str!("swap.sql");

/// Postgres sets up every part of a statement each time, even one that has no rows to work on.
static STATEMENT_WITHOUT_KEYS: LazyLock<String> = LazyLock::new(|| {
    let parts = STATEMENT.split("-- </keys>");
    parts.map(|part| part.split_once("-- <keys>").map_or(part, |(kept, _)| kept)).collect()
});

/// Binds numbered rows as one array for the numbers and one for each field. Other writes send their
/// rows as JSON, but every move waits for this statement, and arrays are much quicker to read.
macro_rules! bind_columns {
    ($query:ident, $rows:ident: $($field:ident),+) => {
        $query = $query
            .bind(column(&$rows, |(n, _)| *n))
            $(.bind(column(&$rows, |(_, row)| &row.$field)))+
    };
}

/// A row of `replies`.
struct StoredResponseRow<'a> {
    scope_id: Uuid,
    user_id: Uuid,
    key: &'a str,
    request_hash: &'a [u8],
    status: i16,
    content_type: &'a str,
    location: Option<&'a str>,
    body: &'a [u8],
}

impl<'a> StoredResponseRow<'a> {
    fn of(write: &'a Write) -> Option<Self> {
        let (key, response) = write.response.as_ref()?;
        Some(Self {
            scope_id: key.scope,
            user_id: key.user,
            key: &key.key,
            request_hash: &key.request_hash,
            status: response.status as i16,
            content_type: &response.content_type,
            location: response.location.as_deref(),
            body: &response.body,
        })
    }
}

/// Commits writes that need no transaction.
pub async fn commit(db: &mut PgConnection, writes: &[Write]) -> Result<Vec<Verdict>> {
    let won = swap(db, &column(writes, |write| write)).await?;
    Ok(column(&won, |&won| if won { Verdict::Committed } else { Verdict::Conflict }))
}

/// Says which writes won. A write loses if its game's revision has changed, if another transaction
/// has the game locked, or if its idempotency key has been used. So a batch never waits for a game.
pub async fn swap(db: &mut PgConnection, writes: &[&Write]) -> Result<Vec<bool>> {
    let games = numbered(writes, |write| [&write.game]);
    let events = numbered(writes, |write| &write.events);
    let notices = numbered(writes, |write| &write.notices);
    let responses = numbered(writes, StoredResponseRow::of);

    let statement = if responses.is_empty() { STATEMENT_WITHOUT_KEYS.as_str() } else { STATEMENT };
    let mut query = sqlx::query_scalar(statement);
    bind_columns!(query, games: id, revision, status, state, open_seats, awaited, deadline,
        updated_at, finished_at, due_at, may_postpone);
    bind_columns!(query, events: game_id, seq, at, r#type, round, seat, card, moved_by, user_id,
        bot, entropy);
    bind_columns!(query, notices: user_id, r#type, game_id, version, seat, deadline, autoplay, turn);
    if !responses.is_empty() {
        bind_columns!(query, responses: scope_id, user_id, key, request_hash, status, content_type,
            location, body);
    }
    let winners: Vec<i32> = query.fetch_all(db).await?;
    Ok((0..).zip(writes).map(|(n, _)| winners.contains(&n)).collect())
}

/// Each row, with the number of the write that it belongs to.
fn numbered<'a, R: IntoIterator>(
    writes: &[&'a Write],
    rows_of: impl Fn(&'a Write) -> R,
) -> Vec<(i32, R::Item)> {
    let rows = |(n, &write)| rows_of(write).into_iter().map(move |row| (n, row));
    (0..).zip(writes).flat_map(rows).collect()
}
