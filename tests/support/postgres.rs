//! One Postgres for the whole run, with a database for each test.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use sevens::cluster::{Cluster, Programs};
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tokio::sync::OnceCell;

/// Never dropped: both watch this process, and clear up when it ends.
static SHARED: LazyLock<(Cluster, Child)> = LazyLock::new(|| {
    let folder =
        tempfile::Builder::new().prefix("sevens-tests-").tempdir_in("/tmp").unwrap().keep();
    let cluster = start_cluster(&folder);
    let sweeper = Command::new("/bin/sh")
        .args(["-c", r#"read -r _; sleep 2; rm -rf "$0""#])
        .arg(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn();
    (cluster, sweeper.unwrap())
});

static TEMPLATE: OnceCell<()> = OnceCell::const_new();

pub fn start_cluster(folder: &Path) -> Cluster {
    let bin = std::env::var_os("SEVENS_POSTGRES_BIN");
    Cluster::start(Some(folder), bin.as_ref().map(AsRef::as_ref)).unwrap()
}

fn url(database: &str) -> String {
    SHARED.0.url().replace("/postgres?", &format!("/{database}?"))
}

pub async fn administer(statement: &str) {
    let mut admin = PgConnection::connect(&url("postgres")).await.unwrap();
    admin.execute(AssertSqlSafe(statement)).await.unwrap();
    admin.close().await.unwrap();
}

/// The URL of a new database with the schema in it.
pub async fn migrated_database() -> String {
    TEMPLATE.get_or_init(make_template).await;
    copy_of("migrated").await
}

pub async fn empty_database() -> String {
    copy_of("template0").await
}

/// A new, empty database, with these options of `CREATE DATABASE`.
pub async fn database_with(options: &str) -> String {
    copy_of(&format!("template0 {options}")).await
}

/// Where one of Postgres's programs is.
pub fn program(name: &str) -> PathBuf {
    let bin = std::env::var_os("SEVENS_POSTGRES_BIN");
    Programs::find(name, bin.as_ref().map(AsRef::as_ref), None).unwrap().path(name)
}

async fn copy_of(template: &str) -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    let name = format!("test_{}", NEXT.fetch_add(1, Ordering::Relaxed));
    administer(&format!("CREATE DATABASE {name} TEMPLATE {template}")).await;
    url(&name)
}

async fn make_template() {
    // These databases are thrown away. Tests of durability run a Postgres of their own.
    for setting in ["fsync", "full_page_writes", "autovacuum"] {
        administer(&format!("ALTER SYSTEM SET {setting} = off")).await;
    }
    administer("SELECT pg_reload_conf()").await;
    administer("CREATE DATABASE migrated").await;
    let mut template = PgConnection::connect(&url("migrated")).await.unwrap();
    sqlx::migrate!().run(&mut template).await.unwrap();
    template.close().await.unwrap();
}
