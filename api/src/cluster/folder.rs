//! The data folder. It holds the private Postgres's files and log, and the locks that stop two
//! servers from using it at once.

use std::fs::{self, File, Permissions, TryLockError};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::programs::Owner;

const LOG_TAIL_LINES: usize = 20;

pub struct Folder(PathBuf);

impl Folder {
    pub fn locate(chosen: Option<&Path>) -> anyhow::Result<Self> {
        let path = match chosen {
            Some(path) => std::path::absolute(path)?,
            // When the server runs as root, Postgres runs as the `postgres` user. That user cannot
            // enter root's home folder, so the data goes elsewhere.
            None if rustix::process::geteuid().is_root() => "/var/lib/sevens".into(),
            None => dirs::data_dir().context("no home folder: set SEVENS_DATA_DIR")?.join("sevens"),
        };
        Ok(Self(path))
    }

    pub fn create(chosen: Option<&Path>, owner: Owner) -> anyhow::Result<Self> {
        let Self(path) = Self::locate(chosen)?;
        fs::create_dir_all(&path)
            .with_context(|| format!("cannot make the data folder {}", path.display()))?;
        // Let the user that Postgres runs as traverse the data folder, to reach Postgres's files
        // inside it. Do this only for an empty folder: if it already has files, its permissions are
        // left for its owner to change.
        if owner.is_another_user() && fs::read_dir(&path)?.next().is_none() {
            let enterable = fs::metadata(&path)?.permissions().mode() | 0o011;
            fs::set_permissions(&path, Permissions::from_mode(enterable))?;
        }
        Ok(Self(path))
    }

    pub fn data(&self) -> PathBuf {
        self.0.join("postgres")
    }

    /// The major version of Postgres that created the cluster, or `None` if there is no cluster.
    pub fn postgres_version(&self) -> Option<String> {
        Some(fs::read_to_string(self.data().join("PG_VERSION")).ok()?.trim().to_owned())
    }

    pub fn lock_for_server(&self) -> anyhow::Result<File> {
        self.try_lock("server.lock")?.with_context(|| {
            format!("another server is using {}; stop it, or pass --data-dir", self.0.display())
        })
    }

    /// Takes the lock that Postgres's processes hold. It is separate from the server's lock, because Postgres
    /// briefly outlives a killed server.
    pub fn try_lock_for_postgres(&self) -> anyhow::Result<Option<File>> {
        self.try_lock("postgres.lock")
    }

    fn try_lock(&self, name: &str) -> anyhow::Result<Option<File>> {
        let file = self.create_file(name)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    pub fn new_log(&self) -> anyhow::Result<File> {
        self.create_file("postgres.log")
    }

    fn create_file(&self, name: &str) -> anyhow::Result<File> {
        let path = self.0.join(name);
        let file = File::options().write(true).create(true).truncate(true).mode(0o600).open(&path);
        file.with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn log_tail(&self) -> String {
        let log = fs::read_to_string(self.0.join("postgres.log")).unwrap_or_default();
        let lines: Vec<_> = log.lines().collect();
        lines[lines.len().saturating_sub(LOG_TAIL_LINES)..].join("\n")
    }

    /// Whether `postmaster.pid` says that the Postgres with this process id is ready. Comparing the
    /// id rules out a file left by an earlier Postgres.
    pub fn is_ready(&self, process_id: u32) -> bool {
        matches!(&self.pid_file()[..], [id, .., status] if *id == process_id.to_string() && status == "ready")
    }

    /// The folder of the private Postgres's socket, or `None` if no Sevens server is running that Postgres.
    pub fn served_socket(&self) -> anyhow::Result<Option<PathBuf>> {
        let served = self.try_lock("server.lock")?.is_none();
        Ok(self.pid_file().get(4).filter(|_| served).map(PathBuf::from))
    }

    fn pid_file(&self) -> Vec<String> {
        let text = fs::read_to_string(self.data().join("postmaster.pid")).unwrap_or_default();
        text.lines().map(|line| line.trim().to_owned()).collect()
    }
}
