use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::eventually;

/// A PgBouncer on loopback in front of a test's database. It has its defaults, but for `settings`.
pub struct Pooler {
    pub port: u16,
    process: Child,
    _folder: TempDir,
}

impl Pooler {
    pub async fn start(database_url: &str, settings: &str) -> Self {
        let url = url::Url::parse(database_url).unwrap();
        let (_, host) = url.query_pairs().find(|(name, _)| name == "host").unwrap();
        let folder = Self::readable_folder();
        let file = folder.path().join("pgbouncer.ini");
        // PgBouncer cannot choose a port, so it is given one that was free a moment ago.
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (name, is_root) = (&url.path()[1..], rustix::process::geteuid().is_root());
        let user = if is_root { "user = postgres" } else { "" };
        let configuration = format!(
            "[databases]\nsevens = host={host} dbname={name} user=sevens\n[pgbouncer]\n\
             listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n\
             {user}\n{settings}\n"
        );
        std::fs::write(&file, configuration).unwrap();
        let process = Command::new("pgbouncer").arg(file).stderr(Stdio::null()).spawn().unwrap();
        let pooler = Self { port, process, _folder: folder };
        let listens = async || std::net::TcpStream::connect(("127.0.0.1", port)).is_ok();
        eventually("PgBouncer listens", listens).await;
        pooler
    }

    pub fn url(&self) -> String {
        format!("postgres://sevens@127.0.0.1:{}/sevens", self.port)
    }

    /// Under root, PgBouncer runs as another user.
    pub fn readable_folder() -> TempDir {
        let folder = tempfile::tempdir_in("/tmp").unwrap();
        Self::share(folder.path());
        folder
    }

    pub fn share(path: &Path) {
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
