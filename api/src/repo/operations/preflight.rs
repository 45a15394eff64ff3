//! Startup checks that reject, with a specific error, a database on which requests would fail later.

use std::path::PathBuf;

use anyhow::ensure;
use futures_util::future::join_all;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, Executor, PgConnection, Row};

use crate::repo::db::pools::{MOST_CONNECTIONS, PoolerIsFull, direct};

/// Fails unless the database can store any Unicode text. `SQL_ASCII` is accepted as well as UTF-8, because it
/// stores the bytes that it is given.
pub async fn require_unicode(db: &mut PgConnection) -> anyhow::Result<()> {
    let encoding: String = db.fetch_one("SHOW server_encoding").await?.try_get(0)?;
    ensure!(
        matches!(&*encoding, "UTF8" | "SQL_ASCII"),
        "the database's encoding is {encoding}, and Sevens needs UTF-8; create one with \
         ENCODING 'UTF8', and move any data with `sevens backup` and `sevens restore`"
    );
    Ok(())
}

/// Fails if the database is behind a connection pooler in transaction mode. Settings, prepared
/// statements and `LISTEN` all need a connection to keep one Postgres backend. Such a pooler is
/// detected when two connections get the same backend, or when one connection's backend changes.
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

/// Fails if a connection pooler allows too few connections, since a full pooler stalls a connection with no
/// error. The check opens as many connections as the server may need while `db` is still open, so passing
/// also shows that one more connection is free for taking a backup. The check is skipped on Postgres's own
/// Unix socket, where there is no pooler.
pub async fn require_room(db: &mut PgConnection, options: &PgConnectOptions) -> anyhow::Result<()> {
    let own_socket = sqlx::query_scalar!(
        "SELECT setting FROM pg_settings WHERE name = 'unix_socket_directories' AND current_setting('port') = $1",
        options.get_port().to_string()
    );
    let own_socket = own_socket.fetch_optional(db).await?.flatten().map(PathBuf::from);
    if own_socket.is_some() && own_socket.as_ref() == options.get_socket() {
        return Ok(());
    }
    for connection in join_all((0..MOST_CONNECTIONS).map(|_| direct(options))).await {
        match connection {
            Ok(connection) => connection.close().await?,
            Err(error) if error.is::<PoolerIsFull>() => return Err(error),
            // Any error but a full pooler is ignored. Postgres itself rejects excess connections at once
            // instead of stalling them, and the server can run with fewer connections.
            Err(_) => {}
        }
    }
    Ok(())
}

/// The backend's pid. The query is not prepared, since that would fail behind a transaction-mode pooler.
async fn process_of(db: &mut PgConnection) -> sqlx::Result<i32> {
    db.fetch_one("SELECT pg_backend_pid()").await?.try_get(0)
}
