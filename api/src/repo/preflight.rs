//! Refuses, at the start and by name, a database on which requests would fail later.

use anyhow::ensure;
use futures_util::future::try_join_all;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, Executor, PgConnection, Row};

use super::pools::{MOST_CONNECTIONS, direct};

/// `SQL_ASCII` passes too, because it stores the bytes that it is given.
pub async fn require_unicode(db: &mut PgConnection) -> anyhow::Result<()> {
    let encoding: String = db.fetch_one("SHOW server_encoding").await?.try_get(0)?;
    ensure!(
        matches!(&*encoding, "UTF8" | "SQL_ASCII"),
        "the database's encoding is {encoding}, and Sevens needs UTF-8; create one with \
         ENCODING 'UTF8', and move any data with `sevens backup` and `sevens restore`"
    );
    Ok(())
}

/// Settings, prepared statements and `LISTEN` all need a connection to keep its own process in
/// Postgres. A pooler in transaction mode lends the first connection's process to the second, or
/// gives the first another.
pub async fn require_sessions(
    db: &mut PgConnection,
    options: &PgConnectOptions,
) -> anyhow::Result<()> {
    let mut other = direct(options).await?;
    let first = process_of(db).await?;
    other.execute("BEGIN").await?;
    let has_own = process_of(&mut other).await? != first && process_of(db).await? == first;
    other.execute("ROLLBACK").await?;
    other.close().await?;
    ensure!(
        has_own,
        "DATABASE_URL leads to a pooler in transaction mode; use session mode \
         (in PgBouncer, pool_mode = session), or connect to Postgres directly"
    );
    Ok(())
}

/// Postgres refuses a connection that it has no room for, and says why. A pooler only keeps it waiting,
/// so behind one this tries as many as the server may need, with `db` standing for a backup's.
pub async fn require_room(db: &mut PgConnection, options: &PgConnectOptions) -> anyhow::Result<()> {
    let port: Option<i32> = db.fetch_one("SELECT inet_server_port()").await?.try_get(0)?;
    let is_socket = options.get_socket().is_some() || options.get_host().starts_with('/');
    if port != (!is_socket).then_some(options.get_port().into()) {
        let all = try_join_all((0..MOST_CONNECTIONS).map(|_| direct(options))).await?;
        try_join_all(all.into_iter().map(Connection::close)).await?;
    }
    Ok(())
}

/// The query is sent as plain text, since a prepared statement would not survive such a pooler.
async fn process_of(db: &mut PgConnection) -> sqlx::Result<i32> {
    db.fetch_one("SELECT pg_backend_pid()").await?.try_get(0)
}
