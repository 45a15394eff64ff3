//! Where Postgres's programs are, and who runs them.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use rustix::process::geteuid;

/// Debian keeps each major version in a folder under this one, and off the PATH.
const DEBIAN_FOLDER: &str = "/usr/lib/postgresql";

/// The folder of one Postgres installation's programs.
pub struct Programs(PathBuf);

impl Programs {
    /// Finds the Postgres installation that has `program`. If `chosen` is given, only that folder
    /// is tried. Otherwise the order is Debian's folder for `version`, then the PATH, then Debian's
    /// other versions. `version` comes first because a cluster opens only under the major version
    /// that created it.
    pub fn find(
        program: &str,
        chosen: Option<&Path>,
        version: Option<&str>,
    ) -> anyhow::Result<Self> {
        let has_it = |folder: &PathBuf| folder.join(program).is_file();
        if let Some(folder) = chosen {
            let folder = std::path::absolute(folder)?;
            ensure!(has_it(&folder), "there is no {program} in {}", folder.display());
            return Ok(Self(folder));
        }
        let on_path = || Some(which::which(program).ok()?.canonicalize().ok()?.parent()?.into());
        let exact = version.map(|version| Path::new(DEBIAN_FOLDER).join(version).join("bin"));
        // Debian puts only a link to a wrapper script on the PATH. The wrapper's folder does not contain
        // `program`, so `has_it` skips that folder.
        let mut candidates = exact.into_iter().chain(on_path()).chain(debian_newest_first());
        let instead = if program == "initdb" { " or DATABASE_URL" } else { "" };
        candidates.find(has_it).map(Self).with_context(|| {
            format!(
                "Postgres's {program} is not installed. Install it (apt install postgresql, or \
                 brew install postgresql), or set SEVENS_POSTGRES_BIN{instead}"
            )
        })
    }

    pub fn path(&self, program: &str) -> PathBuf {
        self.0.join(program)
    }
}

fn debian_newest_first() -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(DEBIAN_FOLDER).into_iter().flatten().flatten();
    let installed = entries.filter_map(|entry| {
        Some((entry.file_name().to_str()?.parse::<u32>().ok()?, entry.path().join("bin")))
    });
    installed.collect::<BTreeMap<_, _>>().into_values().rev()
}

/// The system user who owns the private Postgres. This is whoever runs the server, unless that is
/// root. Postgres refuses to run as root, so the `postgres` user is used instead.
#[derive(Clone, Copy)]
pub struct Owner(Option<(u32, u32)>);

impl Owner {
    pub fn find() -> anyhow::Result<Self> {
        if !geteuid().is_root() {
            return Ok(Self(None));
        }
        let id = |which| {
            let printed = Command::new("id").args([which, "postgres"]).output().ok()?.stdout;
            str::from_utf8(&printed).ok()?.trim().parse().ok()
        };
        let ids = id("-u").zip(id("-g")).context(
            "Postgres cannot run as root, and there is no user `postgres` to run it as. \
             Install Postgres, run this as another user, or set DATABASE_URL",
        )?;
        Ok(Self(Some(ids)))
    }

    pub fn is_another_user(self) -> bool {
        self.0.is_some()
    }

    /// Makes the system user who runs Postgres the owner of `folder`, and closes it to every other user.
    pub fn take(self, folder: &Path) -> std::io::Result<()> {
        fs::set_permissions(folder, Permissions::from_mode(0o700))?;
        let (user, group) = self.0.unzip();
        std::os::unix::fs::chown(folder, user, group)
    }

    /// A command that runs as the system user who owns the private Postgres, with none of this process's
    /// environment, such as its PG* variables. It has its own process group, so Ctrl-C does not reach it.
    pub fn command(self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("LC_ALL", "C").current_dir("/").process_group(0);
        if let Some((user, group)) = self.0 {
            command.uid(user).gid(group);
        }
        command
    }
}
