use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::Client;

/// The `sevens` program, with none of the settings of whoever runs the tests.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sevens"));
    let kept = std::env::vars().filter(|(name, _)| name == "PATH" || name == "SEVENS_POSTGRES_BIN");
    command
        .env_clear()
        .envs(kept)
        .env("SEVENS_LISTEN", "127.0.0.1:0")
        // A release's database has webhooks of its own, and no test may reach outside this machine.
        .env("SEVENS_WEBHOOK_PUBLIC", "off")
        .env("SEVENS_METRICS_ALLOW", "127.0.0.1")
        .env("SEVENS_RATE_LIMITS", "off");
    command
}

/// The `sevens` program, on this database.
pub fn on(database_url: &str) -> Command {
    let mut command = command();
    command.env("DATABASE_URL", database_url);
    command
}

/// The `sevens` program, with a private Postgres in this folder.
pub fn private(folder: &Path) -> Command {
    let mut command = command();
    command.arg("--data-dir").arg(folder);
    command
}

/// A private Postgres's process and the folder of its socket, while it runs.
pub fn postmaster(folder: &Path) -> Option<(Pid, String)> {
    let file = std::fs::read_to_string(folder.join("postgres/postmaster.pid")).ok()?;
    let lines: Vec<_> = file.lines().collect();
    Some((Pid::from_raw(lines[0].parse().unwrap())?, lines[4].into()))
}

/// What a command that must succeed prints.
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// All that a command that must fail prints.
pub fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// A running server, which is killed when this is dropped.
pub struct Server {
    pub url: String,
    process: Child,
    log: NamedTempFile,
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let process = command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut server = Self { url: String::new(), process, log };

        let mut greeting = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        let url = greeting.trim().strip_prefix("Sevens is listening on ");
        server.url = url.expect("the server did not start").to_owned();
        server
    }

    pub fn anonymous(&self) -> Client {
        Client::new(&self.url)
    }

    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    /// For what an HTTP library would not send.
    pub async fn send_raw(&self, request: &str) -> TcpStream {
        let mut connection = TcpStream::connect(self.address()).await.unwrap();
        connection.write_all(request.as_bytes()).await.unwrap();
        connection
    }

    /// The value of a series in `/metrics`.
    pub async fn metric(&self, series: &str) -> f64 {
        let metrics = self.anonymous().get("/metrics").await.text;
        let value = metrics.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("{series} is not in:\n{metrics}")).parse().unwrap()
    }

    pub async fn until_waiters(&self, count: usize) {
        let parked = async || self.metric("sevens_waiters").await == count as f64;
        super::eventually(&format!("{count} are waiting"), parked).await;
    }

    /// The most memory that it has had, in megabytes.
    pub fn peak_memory(&self) -> u64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim().trim_end_matches(" kB").parse::<u64>().unwrap() / 1024
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.wait();
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let log = self.log();
            let notable = log.lines().filter(|line| !line.contains(r#""level":"INFO""#));
            eprintln!(
                "The server's warnings and errors:\n{}",
                notable.collect::<Vec<_>>().join("\n")
            );
        }
    }
}
