//! Where Postgres's programs are, and who runs them.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use nix::unistd::{User, geteuid};

/// Debian keeps each major version in a folder under this one, and off the PATH.
const DEBIAN_FOLDER: &str = "/usr/lib/postgresql";

/// The folder of one Postgres installation's programs.
pub struct Programs(PathBuf);

impl Programs {
    /// Looks in the chosen folder, or else on the PATH and then in Debian's place. Debian's copy of
    /// `version` comes before either, since a cluster opens only under the version that made it.
    pub fn find(chosen: Option<&Path>, version: Option<&str>) -> anyhow::Result<Self> {
        if let Some(folder) = chosen {
            ensure!(folder.join("initdb").is_file(), "there is no initdb in {}", folder.display());
            return Ok(Self(std::path::absolute(folder)?));
        }
        let on_path = || Some(which::which("initdb").ok()?.canonicalize().ok()?.parent()?.into());
        let exact = version.map(|version| Path::new(DEBIAN_FOLDER).join(version).join("bin"));
        exact
            .filter(|bin| bin.join("initdb").is_file())
            .or_else(on_path)
            .or_else(newest_of_debian)
            .map(Self)
            .context(
                "Postgres is not installed. Install it (apt install postgresql, or brew install \
             postgresql), or set SEVENS_POSTGRES_BIN or DATABASE_URL",
            )
    }

    /// One of the programs.
    pub fn path(&self, program: &str) -> PathBuf {
        self.0.join(program)
    }
}

fn newest_of_debian() -> Option<PathBuf> {
    let installed = fs::read_dir(DEBIAN_FOLDER).ok()?.flatten().filter_map(|entry| {
        let (name, bin) = (entry.file_name().into_string().ok()?, entry.path().join("bin"));

        bin.join("initdb").is_file().then_some((name.parse::<u32>().ok()?, bin))
    });
    installed.max().map(|(_, bin)| bin)
}

/// Who the cluster belongs to: whoever runs the server, unless that is root, whom Postgres refuses.
#[derive(Clone, Copy)]
pub struct Owner(Option<(u32, u32)>);

impl Owner {
    pub fn find() -> anyhow::Result<Self> {
        if !geteuid().is_root() {
            return Ok(Self(None));
        }
        let user = User::from_name("postgres")?.context(
            "Postgres cannot run as root, and there is no user `postgres` to run it as. \
             Install Postgres, run this as another user, or set DATABASE_URL",
        )?;
        Ok(Self(Some((user.uid.as_raw(), user.gid.as_raw()))))
    }

    pub fn is_another_user(self) -> bool {
        self.0.is_some()
    }

    /// Makes a folder the owner's alone.
    pub fn take(self, folder: &Path) -> std::io::Result<()> {
        fs::set_permissions(folder, Permissions::from_mode(0o700))?;
        let (user, group) = self.0.unzip();
        std::os::unix::fs::chown(folder, user, group)
    }

    /// Runs as the owner, out of reach of Ctrl-C and of the caller's PG* variables.
    pub fn command(self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("LC_ALL", "C").current_dir("/").process_group(0);
        if let Some((user, group)) = self.0 {
            command.uid(user).gid(group);
        }
        command
    }
}
