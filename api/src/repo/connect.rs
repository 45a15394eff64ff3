//! Connections and their settings, and the state of the schema.

use std::cmp::Ordering;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, Executor, PgConnection, PgPool};

static MIGRATOR: Migrator = sqlx::migrate!();

const TOO_NEW: &str =
    "the database is from a newer version of Sevens than this program; upgrade it";

const GENERAL_CONNECTIONS: u32 = 8;
/// One for each batcher, and one each to notify and to sweep.
const BATCH_CONNECTIONS: u32 = 7;

/// How long a request waits for a connection before it is refused.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);
/// How long a connection that is handed back gets to show that it is alive.
const RELEASE_TIMEOUT: Duration = Duration::from_secs(2);
const FIRST_CONNECTION_TIMEOUT: Duration = Duration::from_secs(10);

/// Set with `SET` and not at start-up, which poolers refuse.
///
/// Of the values of `synchronous_commit`, only `off` answers before the commit is on disk. The
/// others say how long to wait for standbys, which is the operator's choice.
const SETTINGS: &str = "
    SET statement_timeout = '5s';
    SET lock_timeout = '2s';
    SET idle_in_transaction_session_timeout = '5s';
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';";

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

/// sqlx's listener needs a pool, and never gives back a connection that has gone silent.
pub fn pool_of_one(options: PgConnectOptions) -> PgPool {
    pool(options, 1, &[SETTINGS])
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
        // sqlx's own check has no time limit, so a silent connection would keep its place for ever.
        .after_release(|connection, _| {
            Box::pin(async move {
                let answered = tokio::time::timeout(RELEASE_TIMEOUT, connection.ping()).await;
                answered.map_err(std::io::Error::from)?.map(|()| true)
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
    match MIGRATOR.run(&mut connection).await {
        Ok(()) => Ok(connection.close().await?),
        Err(MigrateError::VersionMissing(_)) => bail!(TOO_NEW),
        Err(error) => bail!("cannot bring the database up to date: {error}"),
    }
}

/// For a command that must not change the database.
pub async fn require_current_schema(db: &mut PgConnection) -> anyhow::Result<()> {
    // Not a checked query, since the table is the migrator's and no migration's.
    let stored =
        sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(db).await;
    let stored: Option<i64> =
        stored.map_err(|error| anyhow!("this is not a Sevens database: {error}"))?;
    match stored.cmp(&MIGRATOR.iter().map(|migration| migration.version).max()) {
        Ordering::Less => {
            bail!("the database is from an earlier version; start the server on it first")
        }
        Ordering::Equal => Ok(()),
        Ordering::Greater => bail!(TOO_NEW),
    }
}

/// Whether any table has a row, apart from those that a first start fills by itself.
pub async fn holds_data(options: &PgConnectOptions) -> anyhow::Result<bool> {
    let any_row = sqlx::query_scalar!(
        r#"SELECT EXISTS (
               SELECT FROM pg_tables
               WHERE schemaname = 'public' AND tablename NOT IN ('secrets', '_sqlx_migrations')
                 AND query_to_xml(format('SELECT FROM %I.%I LIMIT 1', schemaname, tablename),
                                  false, true, '')::text <> ''
           ) AS "any_row!""#
    );
    Ok(any_row.fetch_one(&mut direct(options).await?).await?)
}

/// A dump carries no statistics, and queries are planned badly without them.
pub async fn analyse(options: &PgConnectOptions) -> anyhow::Result<()> {
    direct(options).await?.execute("ANALYZE").await?;
    Ok(())
}
