//! The private Postgres that the server runs when it is given no database.

mod folder;
mod programs;

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use tempfile::TempDir;

use self::folder::Folder;
use self::programs::Owner;
pub use self::programs::Programs;

/// How long to wait for Postgres to start or stop. This is long enough for crash recovery on a slow
/// disk.
const TIMEOUT: Duration = Duration::from_secs(120);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The settings that the private Postgres starts with. The settings for durability are left at
/// Postgres's defaults, which are safe.
const SETTINGS: [&str; 6] = [
    "listen_addresses=",
    "port=5432",
    "log_checkpoints=off",
    // Keep dynamic shared memory in files in the data folder. By default it is in /dev/shm, where
    // systemd's RemoveIPC deletes a user's files when that user logs out.
    "dynamic_shared_memory_type=mmap",
    // Keep an error's detail and statement out of the log, because they can hold hands and seeds.
    "log_error_verbosity=terse",
    "log_min_error_statement=panic",
];

/// A running private Postgres, reachable only through a Unix socket. Postgres stops when this value
/// is dropped, and also when this process ends in any other way, even by `kill -9`.
pub struct Cluster {
    folder: Folder,
    postgres: Child,
    /// A shell that waits for its input to close, and then asks Postgres to shut down.
    guard: Child,
    socket_folder: TempDir,
    _only_server: File,
}

impl Cluster {
    /// Starts the cluster in `data_dir`, making it first if there is none.
    pub fn start(data_dir: Option<&Path>, bin: Option<&Path>) -> anyhow::Result<Self> {
        let owner = Owner::find()?;
        let folder = Folder::create(data_dir, owner)?;
        let programs = Programs::find("initdb", bin, folder.postgres_version().as_deref())?;
        let only_server = folder.lock_for_server()?;
        let running = wait_for(|| folder.try_lock_for_postgres())
            .context("the last server's Postgres is still running")?;
        if folder.postgres_version().is_none() {
            initialise(&folder, &programs, owner)?;
        }

        // Put the socket directly under /tmp. A socket's path is limited to about 100 bytes, which
        // a path in the data folder or TMPDIR could exceed.
        let socket_folder = tempfile::Builder::new().prefix("sevens-").tempdir_in("/tmp")?;
        owner.take(socket_folder.path())?;

        let log = folder.new_log()?;
        let postgres = owner
            .command(&programs.path("postgres"))
            .arg("-D")
            .arg(folder.data())
            .arg("-k")
            .arg(socket_folder.path())
            .args(SETTINGS.iter().flat_map(|setting| ["-c", setting]))
            // Pass the lock file as Postgres's standard input, so that the lock is held exactly as
            // long as Postgres's processes live.
            .stdin(running)
            .stdout(log.try_clone()?)
            .stderr(log)
            .spawn()
            .context("cannot start Postgres")?;
        let guard = spawn_guard(&postgres, socket_folder.path())?;

        let mut cluster =
            Self { folder, postgres, guard, socket_folder, _only_server: only_server };
        wait_for(|| {
            cluster.check_alive()?;
            Ok(cluster.folder.is_ready(cluster.postgres.id()).then_some(()))
        })?;
        Ok(cluster)
    }

    /// The URL of the cluster in `data_dir` if a server is running it, or `None` if it is stopped.
    /// Fails if there is no cluster there.
    pub fn find(data_dir: Option<&Path>) -> anyhow::Result<Option<String>> {
        let folder = Folder::locate(data_dir)?;
        let missing = || format!("there is no database in {}", folder.data().display());
        folder.postgres_version().with_context(missing)?;
        Ok(folder.served_socket()?.map(|socket_folder| url(&socket_folder)))
    }

    pub fn url(&self) -> String {
        url(self.socket_folder.path())
    }

    /// If Postgres has exited, returns an error that quotes the end of its log.
    pub fn check_alive(&mut self) -> anyhow::Result<()> {
        match self.postgres.try_wait()? {
            Some(status) => bail!("Postgres stopped ({status}):\n{}", self.folder.log_tail()),
            None => Ok(()),
        }
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting for the guard shell closes its input, which makes the shell stop Postgres.
        // Nothing can be done if either wait fails.
        let _ = self.guard.wait();
        let _ = self.postgres.wait();
    }
}

fn url(socket_folder: &Path) -> String {
    let host = socket_folder.display();
    format!("postgres://sevens@localhost:5432/postgres?host={host}&sslmode=disable")
}

fn initialise(folder: &Folder, programs: &Programs, owner: Owner) -> anyhow::Result<()> {
    // Build the cluster under another name and rename it, so that an interrupted start leaves no partial one.
    let draft = folder.data().with_extension("new");
    if draft.exists() {
        fs::remove_dir_all(&draft)?;
    }
    fs::create_dir(&draft)?;
    owner.take(&draft)?;

    let output = owner
        .command(&programs.path("initdb"))
        .args(["--username=sevens", "--auth=trust", "--encoding=UTF8", "--locale=C", "-D"])
        .arg(&draft)
        .output()
        .context("cannot run initdb")?;
    ensure!(
        output.status.success(),
        "cannot make a database in {} (choose another folder with --data-dir): {}",
        folder.data().display(),
        String::from_utf8_lossy(&output.stderr).trim()
    );
    fs::rename(draft, folder.data()).with_context(|| {
        format!("{} is in the way (choose another folder with --data-dir)", folder.data().display())
    })
}

fn spawn_guard(postgres: &Child, socket_folder: &Path) -> anyhow::Result<Child> {
    Command::new("/bin/sh")
        .args(["-c", r#"read -r _; kill -INT "$1"; rm -rf "$2""#, "sevens-guard"])
        .arg(postgres.id().to_string())
        .arg(socket_folder)
        // Give the guard shell its own process group, so that Ctrl-C reaches only the server.
        // Postgres then keeps running while the server finishes its requests.
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .context("cannot start the shell that stops Postgres")
}

fn wait_for<T>(mut look: impl FnMut() -> anyhow::Result<Option<T>>) -> anyhow::Result<T> {
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        if let Some(found) = look()? {
            return Ok(found);
        }
        std::thread::sleep(POLL_INTERVAL);
    }
    bail!("gave up waiting for Postgres after {} seconds", TIMEOUT.as_secs())
}
