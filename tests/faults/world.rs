//! Two instances and a durable Postgres of their own, and the ways in which they break.

use std::cell::RefCell;
use std::process::Command;

use rustix::process::{Signal, kill_process};
use sevens::cluster::Cluster;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;

use super::standby;
use crate::support::*;

#[derive(Debug, Clone, Copy)]
pub enum Fault {
    KillInstance(usize),
    CrashPostgres,
    CutDatabaseConnections,
    /// The primary dies for good, and its synchronous standby takes over at the same address.
    FailOver,
}

impl Fault {
    pub const ALL: [Self; 5] = [
        Self::KillInstance(0),
        Self::KillInstance(1),
        Self::CrashPostgres,
        Self::CutDatabaseConnections,
        Self::FailOver,
    ];
}

pub struct World {
    instances: [RefCell<(Server, Client)>; 2],
    cluster: RefCell<Option<Cluster>>,
    proxy: Proxy,
    pub mail: MailServer,
    folder: RefCell<TempDir>,
    /// From the logs of processes that are gone.
    past_complaints: RefCell<String>,
}

fn sevens(proxy: &Proxy, mail: &MailServer) -> Command {
    let mut command = command();
    command.envs(mail.settings()).env("DATABASE_URL", &proxy.url).env("SEVENS_LOG_LEVEL", "error");
    command
}

fn instance(mut command: Command) -> (Server, Client) {
    let server = Server::start(&mut command);
    let client = server.anonymous();
    (server, client)
}

impl World {
    pub async fn start() -> Self {
        let folder = tempfile::tempdir_in("/tmp").unwrap();
        let cluster = start_cluster(folder.path());
        // Shorter than any wait for a lock is allowed to be, so that no deadlock goes unnoticed.
        let mut db = PgConnection::connect(&cluster.url()).await.unwrap();
        db.execute("ALTER DATABASE postgres SET deadlock_timeout = '20ms'").await.unwrap();

        let (proxy, mail) = (Proxy::start(&cluster.url()), MailServer::start());
        let instances = [(); 2].map(|()| instance(sevens(&proxy, &mail)).into());
        Self {
            instances,
            cluster: Some(cluster).into(),
            proxy,
            mail,
            folder: folder.into(),
            past_complaints: RefCell::default(),
        }
    }

    pub fn client(&self, instance: usize) -> Client {
        self.instances[instance].borrow().1.clone()
    }

    /// The restarts are on other threads, so that the players go on meanwhile. `play_on` waits until
    /// they have made some more moves.
    pub async fn suffer(&self, fault: Fault, play_on: impl AsyncFn()) {
        match fault {
            Fault::KillInstance(which) => {
                self.instances[which].borrow_mut().0.kill();
                let command = sevens(&self.proxy, &self.mail);
                let new = tokio::task::spawn_blocking(move || instance(command)).await.unwrap();
                let (dead, _) = self.instances[which].replace(new);
                self.past_complaints.borrow_mut().push_str(&dead.log());
            }
            Fault::CrashPostgres => {
                self.crash_postgres();
                let (crashed, folder) =
                    (self.cluster.take(), self.folder.borrow().path().to_owned());
                let restart = move || (drop(crashed), start_cluster(&folder)).1;
                let cluster = tokio::task::spawn_blocking(restart).await.unwrap();
                assert!(self.postgres_log().contains("automatic recovery in progress"));
                self.proxy.point_at(&cluster.url());
                self.cluster.replace(Some(cluster));
            }
            Fault::CutDatabaseConnections => self.proxy.cut_connections(),
            Fault::FailOver => {
                let primary = self.cluster.borrow().as_ref().unwrap().url();
                let (folder, standby) = standby::start_synchronous(primary).await;
                play_on().await;
                self.crash_postgres();
                standby::promote(&standby).await;
                self.proxy.point_at(&standby.url());
                let old = (self.cluster.replace(Some(standby)), self.folder.replace(folder));
                tokio::task::spawn_blocking(move || drop(old)).await.unwrap();
            }
        }
    }

    /// An immediate shutdown writes and sends nothing more, so the next start is a crash recovery.
    fn crash_postgres(&self) {
        kill_process(postmaster(self.folder.borrow().path()).unwrap().0, Signal::QUIT).unwrap();
        self.past_complaints.borrow_mut().push_str(&self.deadlocks());
    }

    pub async fn count(&self, query: &str) -> i64 {
        let mut db = PgConnection::connect(&self.proxy.url).await.unwrap();
        sqlx::query_scalar(AssertSqlSafe(query)).fetch_one(&mut db).await.unwrap()
    }

    /// Moves the clock past every lease that a killed instance held, and every pause before a mail.
    pub async fn skip_two_hours(&self) {
        let db = sqlx::PgPool::connect(&self.proxy.url).await.unwrap();
        set_clock(&db, chrono::Utc::now() + chrono::TimeDelta::hours(2), "").await;
    }

    pub fn audit(&self) -> String {
        succeed(sevens(&self.proxy, &self.mail).arg("audit"))
    }

    /// Every deadlock, and every error that an instance has logged but for the pool's, which calls
    /// it one when a connection is cut as it opens.
    pub fn complaints(&self) -> String {
        let logs: String =
            self.instances.iter().map(|instance| instance.borrow().0.log()).collect();
        let all = format!("{}{logs}{}", self.past_complaints.borrow(), self.deadlocks());
        all.lines().filter(|line| !line.contains(r#""target":"sqlx_core::pool"#)).collect()
    }

    fn deadlocks(&self) -> String {
        self.postgres_log().split_inclusive('\n').filter(|line| line.contains("deadlock")).collect()
    }

    fn postgres_log(&self) -> String {
        std::fs::read_to_string(self.folder.borrow().path().join("postgres.log")).unwrap()
    }
}
