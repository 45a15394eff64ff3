//! The one statement that changes games: a compare-and-swap on each one's revision.

use serde::Serialize;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Verdict, Write};
use crate::repo::Result;
use crate::repo::rows::{column, json_rows};

/// A row, with the number of the write that it belongs to.
#[derive(Serialize)]
struct Numbered<T> {
    n: i32,
    #[serde(flatten)]
    row: T,
}

/// A row of `replies`, without the body. Bodies are large, so they are sent as bytes beside these.
#[derive(Serialize)]
struct StoredResponseRow<'a> {
    scope_id: Uuid,
    user_id: Uuid,
    key: &'a str,
    /// In hex.
    request_hash: String,
    status: u16,
    content_type: &'a str,
    location: Option<&'a str>,
}

impl<'a> StoredResponseRow<'a> {
    fn of(write: &'a Write) -> Option<Self> {
        let (key, response) = write.response.as_ref()?;
        Some(Self {
            scope_id: key.scope,
            user_id: key.user,
            key: &key.key,
            request_hash: hex::encode(&key.request_hash),
            status: response.status,
            content_type: &response.content_type,
            location: response.location.as_deref(),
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
    let responses = writes.iter().filter_map(|write| write.response.as_ref());
    let bodies: Vec<_> = responses.map(|(_, response)| &response.body[..]).collect();
    let winners = sqlx::query_file_scalar!(
        "api/src/repo/games/swap.sql",
        numbered(writes, |write| [&write.game]),
        numbered(writes, |write| &write.events),
        numbered(writes, |write| &write.notices),
        numbered(writes, StoredResponseRow::of),
        bodies as _,
    );
    let winners = winners.fetch_all(db).await?;
    Ok((0..).zip(writes).map(|(n, _)| winners.contains(&n)).collect())
}

fn numbered<'a, R>(writes: &[&'a Write], rows_of: impl Fn(&'a Write) -> R) -> String
where
    R: IntoIterator<Item: Serialize>,
{
    let rows = |(n, &write)| rows_of(write).into_iter().map(move |row| Numbered { n, row });
    json_rows((0..).zip(writes).flat_map(rows))
}
