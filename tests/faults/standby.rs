//! A synchronous standby of a running Postgres.

use std::os::unix::fs::MetadataExt;
use std::process::Command;

use sevens::cluster::Cluster;
use sqlx::{Connection, Executor, PgConnection};
use tempfile::TempDir;

use crate::support::*;

/// Returns once every commit on the primary waits for the standby.
pub async fn start_synchronous(primary: String) -> (TempDir, Cluster) {
    let mut db = PgConnection::connect(&primary).await.unwrap();
    let standby = tokio::task::spawn_blocking(move || {
        let folder = Pooler::readable_folder();
        let data = folder.path().join("postgres");
        let options = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--dbname"];
        succeed(
            Command::new(program("pg_basebackup")).args(options).arg(&primary).arg("-D").arg(&data),
        );
        // It must belong to whoever runs the primary, who is not the tests' user under root.
        let socket_folder = primary.split(['=', '&']).nth(1).unwrap();
        let owner = std::fs::metadata(socket_folder).unwrap().uid().to_string();
        succeed(Command::new("chown").args(["-R", &owner]).arg(&data));
        let cluster = start_cluster(folder.path());
        (folder, cluster)
    });
    let standby = standby.await.unwrap();

    db.execute("ALTER SYSTEM SET synchronous_standby_names = '*'").await.unwrap();
    db.execute("SELECT pg_reload_conf()").await.unwrap();
    let in_step =
        "SELECT FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'";
    let is_in_step = async || db.fetch_optional(in_step).await.unwrap().is_some();
    eventually("the standby is synchronous", is_in_step).await;
    standby
}

pub async fn promote(standby: &Cluster) {
    let mut db = PgConnection::connect(&standby.url()).await.unwrap();
    let promoted = sqlx::query_scalar::<_, bool>("SELECT pg_promote()").fetch_one(&mut db).await;
    assert!(promoted.unwrap());
}
