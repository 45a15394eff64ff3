use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use anyhow::Context;

/// The `sevens` program, which is killed when this is dropped.
pub struct Server {
    pub address: SocketAddr,
    process: Child,
}

impl Server {
    pub fn start(database_url: &str) -> anyhow::Result<Self> {
        let mut process = Command::new(env!("CARGO_BIN_EXE_sevens"))
            .args(["--listen", "127.0.0.1:0", "--database-url", database_url])
            .stdout(Stdio::piped())
            .spawn()?;
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().context("no output")?).read_line(&mut greeting)?;
        let (_, address) =
            greeting.trim().split_once("http://").context("the server did not start")?;
        Ok(Self { address: address.parse()?, process })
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
