//! The CTEs that `swap` and `transaction` both put in their statements.
//!
//! `n` numbers a batch's writes, and `won` has the numbers of the writes that take effect. The inserts here
//! skip all other rows. `IS TRUE` makes that test a hash lookup, where a join would take quadratic time.

use uuid::Uuid;

use super::Write;
use crate::repo::db::statement::Statement;

/// Binds `(write number, row)` pairs as one array for each column. Other rows are sent as JSON, but
/// these are on the path of every move, and Postgres parses arrays much faster.
macro_rules! bind_columns {
    ($statement:ident, $rows:ident: $($field:ident),+) => {
        $statement
            .bind($crate::repo::db::rows::column(&$rows, |(n, _)| *n))
            $(.bind($crate::repo::db::rows::column(&$rows, |(_, row)| &row.$field)))+
    };
}
pub(super) use bind_columns;

/// Each row, with the number of the write that it belongs to.
pub(super) fn numbered<'a, R: IntoIterator>(
    writes: &[&'a Write],
    rows_of: impl Fn(&'a Write) -> R,
) -> Vec<(i32, R::Item)> {
    let rows = |(n, &write)| rows_of(write).into_iter().map(move |row| (n, row));
    (0..).zip(writes).flat_map(rows).collect()
}

/// Inserts each notice into the outbox of every enabled webhook that subscribes to its type.
pub(super) fn add_messages(statement: &mut Statement, writes: &[&Write]) {
    let notices = numbered(writes, |write| &write.notices);
    if notices.is_empty() {
        return;
    }
    statement.with(
        "new_messages AS (
             INSERT INTO messages
                 (user_id, webhook_id, type, game_id, version, seat, deadline, autoplay, turn, due_at)
             SELECT notice.user_id, webhook.id, type, game_id, version, seat, deadline, autoplay, turn,
                    clock() + make_interval(secs => delay_seconds * (type = 'your_turn')::int)
             FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?)
                 AS notice (n, user_id, type, game_id, version, seat, deadline, autoplay, turn)
             CROSS JOIN LATERAL (
                 SELECT id, delay_seconds FROM webhooks
                 WHERE user_id = notice.user_id AND enabled AND type = ANY(types) OFFSET 0
             ) AS webhook
             WHERE (n IN (SELECT n FROM won)) IS TRUE
         )",
    );
    bind_columns!(statement, notices: user_id, notice_type, game_id, version, seat, deadline, autoplay,
        turn);
}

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

/// Adds the writes' responses as the CTE `response`, and returns whether there are any.
pub(super) fn add_responses(statement: &mut Statement, writes: &[&Write]) -> bool {
    let responses = numbered(writes, StoredResponseRow::of);
    if !responses.is_empty() {
        statement.with(
            "response AS (
                 SELECT * FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?)
                     AS response (n, scope_id, user_id, key, request_hash, status, content_type, location, body)
             )",
        );
        bind_columns!(statement, responses: scope_id, user_id, key, request_hash, status,
            content_type, location, body);
    }
    !responses.is_empty()
}

/// If another instance has used a key since the statement began, this must fail. Ignoring the conflict
/// would commit the request's effect a second time.
pub(super) const INSERT_RESPONSES: &str = "new_responses AS (
    INSERT INTO stored_responses (scope_id, user_id, key, request_hash, status, content_type, location, body)
    SELECT scope_id, user_id, key, request_hash, status, content_type, location, body
    FROM response WHERE (n IN (SELECT n FROM won)) IS TRUE
    ORDER BY scope_id, user_id, key
)";
