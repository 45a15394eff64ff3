//! The state of the schema.

use std::cmp::Ordering;

use anyhow::{anyhow, bail};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, Executor, PgConnection};

use super::pools::direct;

static MIGRATOR: Migrator = sqlx::migrate!();

const TOO_NEW: &str =
    "the database is from a newer version of Sevens than this program; upgrade it";

/// Instances that start together take turns, under the migrator's advisory lock.
pub async fn migrate(options: &PgConnectOptions) -> anyhow::Result<()> {
    let mut connection = direct(options).await?;
    match MIGRATOR.run(&mut connection).await {
        Ok(()) => Ok(connection.close().await?),
        Err(MigrateError::VersionMissing(_)) => bail!(TOO_NEW),
        Err(error) => bail!("cannot bring the database up to date: {error}"),
    }
}

/// Fails unless the schema is this version's. It is for commands that must not migrate.
pub async fn require_current(db: &mut PgConnection) -> anyhow::Result<()> {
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
