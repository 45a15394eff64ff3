use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::Context;
use sevens::cluster::Cluster;

use crate::Plan;
use crate::connection::Connection;
use crate::floor::psql;

pub const THIS_BUILD: &str = env!("CARGO_BIN_EXE_sevens");

/// The new database's URL.
pub fn new_database(cluster: &Cluster, name: &str, template: &str) -> anyhow::Result<String> {
    psql(&cluster.url(), &format!("CREATE DATABASE {name} TEMPLATE {template}"))?;
    Ok(cluster.url().replace("/postgres?", &format!("/{name}?")))
}

/// This build and each that `--against` names, by name, each with its own database, since they may not share a schema.
pub fn start_builds(
    plan: &Plan,
    cluster: &Cluster,
    subject: &str,
    rate_limits: &str,
) -> anyhow::Result<Vec<(String, Server)>> {
    let others = plan.against.iter().map(|program| (program.display().to_string(), &**program));
    let builds = [("this build".to_owned(), THIS_BUILD.as_ref())].into_iter().chain(others);
    let start = |(n, (name, program))| {
        let url = new_database(cluster, &format!("{subject}_{n}"), "template0")?;
        Ok((name, Server::start_program(program, &url, rate_limits)?))
    };
    builds.enumerate().map(start).collect()
}

/// The `sevens` program, which is killed when this is dropped.
pub struct Server {
    pub address: SocketAddr,
    process: Child,
    program: PathBuf,
    pub database_url: String,
}

impl Server {
    pub fn start(database_url: &str) -> anyhow::Result<Self> {
        Self::start_program(THIS_BUILD.as_ref(), database_url, "off")
    }

    pub fn start_program(
        program: &Path,
        database_url: &str,
        rate_limits: &str,
    ) -> anyhow::Result<Self> {
        let mut process = Command::new(program)
            // A variable, because earlier builds would refuse it as a flag.
            .env("SEVENS_METRICS_ALLOW", "127.0.0.1")
            .args(["--listen", "127.0.0.1:0", "--trusted-proxies", "127.0.0.1"])
            .args(["--webhook-allow", "127.0.0.1"])
            .args(["--rate-limits", rate_limits, "--database-url", database_url])
            // Logging every request is the default, so its cost belongs in the figures.
            .stderr(tempfile::tempfile_in("/var/tmp")?)
            .stdout(Stdio::piped())
            .spawn()?;
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().context("no output")?).read_line(&mut greeting)?;
        let (_, address) =
            greeting.trim().split_once("http://").context("the server did not start")?;
        let (program, database_url) = (program.to_owned(), database_url.to_owned());
        Ok(Self { address: address.parse()?, process, program, database_url })
    }

    /// The same program on the same database, with rate limits off.
    pub fn start_another(&self) -> anyhow::Result<Self> {
        Self::start_program(&self.program, &self.database_url, "off")
    }

    pub async fn waiters(&self) -> anyhow::Result<usize> {
        let mut connection = Connection::open(self.address).await?;
        let metrics = str::from_utf8(connection.call("GET /metrics", "", "").await?)?;
        let count = metrics.lines().find_map(|line| line.strip_prefix("sevens_waiters "));
        Ok(count.context("no such metric")?.parse()?)
    }

    pub fn open_files(&self) -> anyhow::Result<usize> {
        Ok(std::fs::read_dir(format!("/proc/{}/fd", self.process.id()))?.count())
    }

    /// A figure from Linux's account of the process: `VmRSS` now, or `VmHWM` at its peak.
    pub fn memory_mb(&self, figure: &str) -> anyhow::Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let line =
            status.lines().find(|line| line.starts_with(figure)).context("no such figure")?;
        let kibibytes: f64 = line.split_whitespace().nth(1).context("no value")?.parse()?;
        Ok(kibibytes * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
