use std::time::Duration;

use anyhow::anyhow;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, Executor, PgConnection, PgPool, Row};

/// Identifies a running server's connections in `pg_stat_activity`.
pub(in crate::repo) const APPLICATION_NAME: &str = "sevens";

const GENERAL_CONNECTIONS: u32 = 8;
/// The size of the pool for batches: a connection for each batcher, one to send `NOTIFY`, and one for the
/// sweep that looks for missed changes.
const BATCH_CONNECTIONS: u32 = 6;

/// The most connections that an instance opens: both pools, plus one each for the heartbeat and `LISTEN`.
pub(in crate::repo) const MOST_CONNECTIONS: u32 = GENERAL_CONNECTIONS + BATCH_CONNECTIONS + 2;

/// How long a request waits for a connection before it is refused.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);
/// The timeout for the health check on a connection that is returned to the pool.
const RELEASE_TIMEOUT: Duration = Duration::from_secs(2);
const FIRST_CONNECTION_TIMEOUT: Duration = Duration::from_secs(10);

/// The timeout for a new connection's first query. It is needed because a full connection pooler,
/// such as PgBouncer, accepts a connection and then stalls its first query.
const FIRST_QUERY_TIMEOUT: Duration = Duration::from_secs(5);
/// The timeout for the `SET` statements that run on a new connection. It is shorter than [`ACQUIRE_TIMEOUT`],
/// so that the cause of a failure is logged before the request gives up.
const SETTINGS_TIMEOUT: Duration = Duration::from_millis(1500);

#[derive(Debug, thiserror::Error)]
#[error(
    "the database takes a connection but answers no query. Behind a pooler, either Postgres is down or \
     the pool is full: in PgBouncer, raise default_pool_size to {MOST_CONNECTIONS} for each instance of \
     Sevens, and 3 more for commands"
)]
pub(in crate::repo) struct PoolerIsFull;

/// rustls's errors for certificates that libpq would accept, each with advice for the operator.
const CERTIFICATE_ADVICE: [(&str, &str); 4] = [
    (
        "UnsupportedCertVersion",
        "a certificate is X.509 version 1; sign it again with `-extfile` and a file that has subjectAltName=DNS:HOST",
    ),
    (
        "CaUsedAsEndEntity",
        "the database's certificate is marked as an authority's; make it again with `-addext basicConstraints=critical,CA:FALSE -addext subjectAltName=DNS:HOST`",
    ),
    (
        "not valid for any names",
        "the database's certificate names its host only as a Common Name; make it again with subjectAltName=DNS:HOST",
    ),
    (
        "UnknownIssuer",
        "the database's certificate is from none of the authorities in sslrootcert, or without one that this machine trusts",
    ),
];

/// The settings for every pooled connection. They are sent with `SET`, because connection poolers
/// refuse them as start-up parameters.
///
/// `synchronous_commit` is overridden only if it is `off`, the one value that acknowledges a commit
/// before it is on disk. The other values say how long to wait for standbys, which is the
/// operator's choice.
const SETTINGS: &str = "
    SET statement_timeout = '5s';
    SET lock_timeout = '2s';
    SET idle_in_transaction_session_timeout = '5s';
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';";

/// Planner settings for statements that only look rows up by key. Caching one generic plan saves most of such
/// a statement's cost. Sequential and bitmap scans are disabled, so that a plan made while a table was empty
/// is still fast when the table is full.
pub(in crate::repo) const PLAN_BY_KEY: &str = "
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off;
    SET enable_bitmapscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;";

/// A short lock timeout for batches, because a batch that waits for a lock holds up every request
/// behind it. After a timeout the batch is split, until the write that needs the lock runs alone.
const BATCH_LOCK_TIMEOUT: &str = "SET lock_timeout = '100ms'";

pub fn general(options: PgConnectOptions) -> PgPool {
    pool(options, GENERAL_CONNECTIONS, &[SETTINGS])
}

/// The batchers have a pool of their own, so that slow lists never keep a move waiting.
pub fn for_batches(options: PgConnectOptions) -> PgPool {
    pool(options, BATCH_CONNECTIONS, &[SETTINGS, PLAN_BY_KEY, BATCH_LOCK_TIMEOUT])
}

/// A pool of one connection, for the heartbeat or for sqlx's listener. The listener requires a pool, and
/// never releases a connection that has stopped responding, so it must not share its pool.
pub fn of_one(options: PgConnectOptions) -> PgPool {
    pool(options, 1, &[SETTINGS])
}

fn pool(options: PgConnectOptions, size: u32, settings: &'static [&'static str]) -> PgPool {
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .after_connect(move |connection, _| {
            Box::pin(async move {
                for &statements in settings {
                    let set =
                        tokio::time::timeout(SETTINGS_TIMEOUT, connection.execute(statements))
                            .await;
                    set.inspect_err(|_| tracing::warn!("{PoolerIsFull}"))
                        .map_err(std::io::Error::from)??;
                }
                Ok(())
            })
        })
        // Check each connection as it is returned to the pool, with a timeout. sqlx's own check has
        // no timeout, so a hung connection would hold its slot for ever.
        //
        // Also close a connection that is read-only, because it would go on refusing writes after a
        // failover. Its server may be a former primary, or the connection may have kept a read-only
        // setting that has since been lifted.
        .after_release(|connection, _| {
            Box::pin(async move {
                let read_only = connection.fetch_one("SHOW transaction_read_only");
                let answered = tokio::time::timeout(RELEASE_TIMEOUT, read_only).await;
                Ok(answered.map_err(std::io::Error::from)??.try_get::<&str, _>(0)? == "off")
            })
        })
        .connect_lazy_with(options.application_name(APPLICATION_NAME))
}

/// Opens a single connection with no statement or lock timeout. If connecting fails, the error is one clear
/// line for an operator.
pub async fn direct(options: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    let place = match options.get_socket() {
        Some(folder) => folder.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    };
    let connecting =
        tokio::time::timeout(FIRST_CONNECTION_TIMEOUT, PgConnection::connect_with(options));
    // Keep only the error's message and not its chain of causes, because sqlx's message already
    // repeats its causes.
    let connected =
        connecting.await.map_or(Err("no answer".into()), |it| it.map_err(|why| why.to_string()));
    let mut db =
        connected.map_err(|why| match CERTIFICATE_ADVICE.iter().find(|it| why.contains(it.0)) {
            Some((_, advice)) => {
                anyhow!("cannot use TLS with the database at {place}: {advice} ({why})")
            }
            None => anyhow!("cannot reach the database at {place} (check DATABASE_URL): {why}"),
        })?;
    let answer = tokio::time::timeout(FIRST_QUERY_TIMEOUT, db.execute("SELECT 1")).await;
    answer.or(Err(PoolerIsFull))?.map_err(|why| anyhow!("the database at {place} fails: {why}"))?;
    Ok(db)
}

/// Checks that [`direct`] can connect, then closes the connection.
pub async fn require_answer(options: &PgConnectOptions) -> anyhow::Result<()> {
    Ok(direct(options).await?.close().await?)
}
