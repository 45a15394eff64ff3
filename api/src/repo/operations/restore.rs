//! Checks and preparation of the database that a backup is restored into.

use std::time::Duration;

use anyhow::{bail, ensure};
use sqlx::Executor;
use sqlx::postgres::PgConnectOptions;

use super::{preflight, schema};
use crate::repo::db::pools::{APPLICATION_NAME, direct};

/// How many times to check for a running server before giving up. The connections of a server that has just
/// been stopped take a moment to close.
const LOOKS_FOR_SERVERS: u32 = 20;
const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub struct Target {
    pub schemas: Vec<String>,
    /// The tables that already have rows. This leaves out extensions' tables, and the tables that the server
    /// fills when it first starts. Another program may use the same table names, so a table counts as the
    /// server's only if its schema has the server's SQL function `refuse_change`.
    pub tables_with_data: Vec<Table>,
    /// SQL that begins a transaction, and drops everything that the migrations create. It is needed because a
    /// backup's own script drops only the objects that existed when the backup was made, and would leave the
    /// tables of later migrations.
    pub clearing_script: String,
}

pub struct Table {
    pub schema: String,
    pub name: String,
    pub on_search_path: bool,
}

impl Target {
    pub async fn inspect(options: &PgConnectOptions) -> anyhow::Result<Self> {
        let mut db = direct(options).await?;
        preflight::require_unicode(&mut db).await?;

        let tables_with_data = sqlx::query_as!(
            Table,
            r#"WITH readable AS MATERIALIZED (
                   SELECT nspname::text AS schema, relname::text AS name
                   FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
                   WHERE relkind = 'r' AND nspname !~ '^(pg_|information_schema$)'
                     AND NOT (
                         relname IN ('secrets', 'heartbeat', 'outages', 'apps', '_sqlx_migrations')
                         AND relnamespace IN (SELECT pronamespace FROM pg_proc WHERE proname = 'refuse_change')
                     )
                     AND has_schema_privilege(relnamespace, 'USAGE')
                     AND has_table_privilege(pg_class.oid, 'SELECT')
                     AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
               )
               SELECT schema AS "schema!", name AS "name!",
                      schema = ANY(current_schemas(false)) AS "on_search_path!"
               FROM readable
               WHERE query_to_xml(format('SELECT FROM %I.%I LIMIT 1', schema, name),
                                  false, true, '')::text <> ''"#
        );
        let tables_with_data = tables_with_data.fetch_all(&mut db).await?;
        let database = sqlx::query!(
            r#"SELECT ARRAY(SELECT nspname::text FROM pg_namespace) AS "schemas!",
                      (SELECT quote_ident(schemaname) FROM pg_tables
                       WHERE (schemaname, tablename) = (current_schema(), '_sqlx_migrations')
                      ) AS migrated_schema"#
        );
        let database = database.fetch_one(&mut db).await?;

        let mut clearing_script = "SET client_min_messages = error; BEGIN;\n".to_owned();
        if let Some(schema) = database.migrated_schema {
            for (kind, name) in schema::objects() {
                clearing_script += &format!("DROP {kind} IF EXISTS {schema}.{name} CASCADE;\n");
            }
        }
        Ok(Self { schemas: database.schemas, tables_with_data, clearing_script })
    }
}

/// Fails if a server is connected to the database. A running server would go on signing tokens with the key
/// that the restore replaces.
pub async fn require_no_server(options: &PgConnectOptions) -> anyhow::Result<()> {
    let mut db = direct(options).await?;
    for _ in 0..LOOKS_FOR_SERVERS {
        let server = sqlx::query!(
            "SELECT pid FROM pg_stat_activity
             WHERE datname = current_database() AND application_name = $1 AND pid <> pg_backend_pid()",
            APPLICATION_NAME
        );
        if server.fetch_optional(&mut db).await?.is_none() {
            return Ok(());
        }
        tokio::time::sleep(PAUSE_BETWEEN_LOOKS).await;
    }
    bail!(
        "nothing was restored: a server is running on this database; stop it, restore, and start it again"
    )
}

pub async fn finish(options: &PgConnectOptions) -> anyhow::Result<()> {
    let mut db = direct(options).await?;
    // Collect the planner's statistics. A dump carries none, and queries are planned badly without
    // them.
    db.execute("ANALYZE").await?;
    let is_found = sqlx::query_scalar!(r#"SELECT to_regclass('games') IS NOT NULL AS "found!""#);
    ensure!(
        is_found.fetch_one(&mut db).await?,
        "the backup was restored, but into a schema that is not on this database's search_path; \
         set that as it was where the backup was made"
    );
    Ok(())
}
