//! Connections and their settings.

use std::time::Duration;

use anyhow::{Context, anyhow};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, Executor, PgConnection, PgPool};

const GENERAL_CONNECTIONS: u32 = 8;
/// One for each batcher, and one each to listen, to notify and to sweep.
const BATCH_CONNECTIONS: u32 = 8;

/// How long a request waits for a connection before it is refused.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);
const FIRST_CONNECTION_TIMEOUT: Duration = Duration::from_secs(10);

/// Set with `SET` and not at start-up, which poolers refuse.
const SETTINGS: &str = "
    SET statement_timeout = '5s';
    SET lock_timeout = '2s';
    SET idle_in_transaction_session_timeout = '5s';
    SET default_transaction_isolation = 'read committed';
    SET jit = off;";

/// Batched statements only ever look rows up by key. Planning each once saves most of its cost,
/// and a plan made while a table was empty must still be the right one when it is full.
///
/// A batch that waits for a lock holds up all behind it, so it soon gives up: the write that needs
/// the lock then tries again by itself.
const BATCH_SETTINGS: &str = "
    SET lock_timeout = '100ms';
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off;
    SET enable_bitmapscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;";

pub fn general_pool(options: PgConnectOptions) -> PgPool {
    pool(options, GENERAL_CONNECTIONS, &[SETTINGS])
}

/// Apart from the general pool, so that slow lists never keep a move waiting.
pub fn batch_pool(options: PgConnectOptions) -> PgPool {
    pool(options, BATCH_CONNECTIONS, &[SETTINGS, BATCH_SETTINGS])
}

fn pool(options: PgConnectOptions, size: u32, settings: &'static [&'static str]) -> PgPool {
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .after_connect(move |connection, _| {
            Box::pin(async move {
                for &statements in settings {
                    connection.execute(statements).await?;
                }
                Ok(())
            })
        })
        .connect_lazy_with(options.application_name("sevens"))
}

/// A connection with no time limits, or one clear line on why there is none.
pub async fn direct(options: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    let place = match options.get_socket() {
        Some(folder) => folder.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    };
    tokio::time::timeout(FIRST_CONNECTION_TIMEOUT, PgConnection::connect_with(options))
        .await
        .map_err(|_| anyhow!("no answer"))
        // Only the message, since sqlx's errors repeat their causes.
        .and_then(|connection| connection.map_err(|error| anyhow!("{error}")))
        .with_context(|| format!("cannot reach the database at {place} (check DATABASE_URL)"))
}

/// Instances that start together take turns, under the migrator's advisory lock.
pub async fn migrate(options: &PgConnectOptions) -> anyhow::Result<()> {
    let mut connection = direct(options).await?;
    let migrated = sqlx::migrate!().run(&mut connection).await;
    migrated.map_err(|error| anyhow!("cannot bring the database up to date: {error}"))?;
    Ok(connection.close().await?)
}
