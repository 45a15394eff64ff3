use std::cmp::Ordering;

use anyhow::{anyhow, bail};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, Executor, PgConnection};

use super::{preflight, upgrades};
use crate::repo::db::pools::direct;

static MIGRATOR: Migrator = sqlx::migrate!();

const TOO_NEW: &str =
    "the database is from a newer version of Sevens than this program; upgrade it";

/// Brings the schema up to date in one transaction, so that an upgrade that fails leaves a database that the
/// previous version can still serve. Instances that start together take turns, under an advisory lock.
pub async fn migrate(options: &PgConnectOptions) -> anyhow::Result<()> {
    let mut connection = direct(options).await?;
    preflight::require_unicode(&mut connection).await?;
    preflight::require_sessions(&mut connection, options).await?;
    preflight::require_room(&mut connection, options).await?;
    // A timeout set on the role or the database could abort a long migration.
    connection.execute("SET statement_timeout = 0").await?;
    // At a stricter level, which a database can have as its default, the migrations would not see what was
    // committed while they waited for their locks.
    let mut db = connection.begin_with("BEGIN ISOLATION LEVEL READ COMMITTED").await?;
    // The migrator's own lock is not enough, because the migrator releases it before this commit.
    db.execute("SELECT pg_advisory_xact_lock(hashtext('sevens upgrade'))").await?;
    match MIGRATOR.run(&mut *db).await {
        Ok(()) => {}
        Err(MigrateError::VersionMissing(_)) => bail!(TOO_NEW),
        Err(error) => bail!("cannot bring the database up to date, so it is unchanged: {error}"),
    }
    upgrades::run_pending(&mut db).await?;
    db.commit().await?;
    Ok(connection.close().await?)
}

/// Fails unless the database's schema is the one that this version of the program uses. Commands that must
/// not migrate the database call this function.
pub async fn require_current(db: &mut PgConnection) -> anyhow::Result<()> {
    // sqlx cannot check this query, since the migrator creates the table and no migration does.
    let stored =
        sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&mut *db).await;
    let stored: Option<i64> =
        stored.map_err(|error| anyhow!("this is not a Sevens database: {error}"))?;
    match stored.cmp(&MIGRATOR.iter().map(|migration| migration.version).max()) {
        Ordering::Equal if !upgrades::are_pending(db).await? => Ok(()),
        Ordering::Less | Ordering::Equal => {
            bail!("the database is from an earlier version; start the server on it first")
        }
        Ordering::Greater => bail!(TOO_NEW),
    }
}

/// The kind and name of everything that the migrations create, except what is dropped with its table.
pub(in crate::repo) fn objects() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = MIGRATOR.iter().flat_map(|migration| migration.sql.as_str().lines());
    let created = lines.filter_map(|line| {
        let mut words = line.strip_prefix("CREATE ")?.split([' ', '(']);
        Some((words.next()?, words.next()?))
    });
    let standing_alone = ["TABLE", "VIEW", "TYPE", "FUNCTION"];
    created
        .filter(move |(kind, _)| standing_alone.contains(kind))
        // Add the tables that have no `CREATE` line under these names. The first two got their
        // names by a rename, and sqlx's migrator creates the third.
        .chain(["unpacked_events", "stored_responses", "_sqlx_migrations"].map(|it| ("TABLE", it)))
}
