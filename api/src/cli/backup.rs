//! Backups, in the format of Postgres's own tools and made by them.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

use super::settings::DatabaseSettings;

pub fn backup(settings: &DatabaseSettings, file: &Path) -> anyhow::Result<()> {
    let database = settings.existing()?;
    // The draft is readable only by its owner, and takes the name only once it is whole on the disk.
    let folder = std::path::absolute(file)?.with_file_name("");
    let draft = tempfile::NamedTempFile::new_in(&folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let mut dump = settings.client("pg_dump", &database)?;
    run(dump.args(["--format=custom", "--no-owner", "--no-privileges"]).stdout(draft.reopen()?))?;
    draft.as_file().sync_all()?;
    draft
        .persist(file)
        .map_err(|failed| failed.error)
        .with_context(|| format!("cannot write {}", file.display()))?;
    File::open(folder)?.sync_all()?;
    eprintln!("Wrote {}. Keep it secret: it holds hands, seeds and keys.", file.display());
    Ok(())
}

/// Runs one of Postgres's programs, and returns what it printed.
pub(super) fn run(command: &mut Command) -> anyhow::Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {name}"))?;
    // Only the first line is shown, because later ones can quote a row.
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.lines().next().unwrap_or(&name));
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
