//! The `backup` command. It runs `pg_dump`, so a backup is in Postgres's own format.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

use super::settings::DatabaseSettings;
use crate::repo::db::pools;

pub fn backup(settings: &DatabaseSettings, file: &Path) -> anyhow::Result<()> {
    let database = settings.existing()?;
    // Check first that the database answers. If a connection pooler had no connection to spare,
    // `pg_dump` would wait without saying why.
    super::block_on(pools::require_answer(&database.options()?))?;
    // Write to a temporary file that only its owner can read. The file is renamed only once it is
    // complete and synced.
    let folder = std::path::absolute(file)?.with_file_name("");
    let draft = tempfile::NamedTempFile::new_in(&folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let mut dump = settings.client("pg_dump", &database)?;
    dump.args(["--format=custom", "--encoding=UTF8", "--no-owner", "--no-privileges"]);
    run(dump.stdout(draft.reopen()?))?;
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
    // Of the program's error output, show only the first line that is not a warning. Later lines
    // can quote a row of the database.
    let complaint = String::from_utf8_lossy(&output.stderr);
    let reason = complaint.lines().find(|line| !line.to_lowercase().contains("warning:"));
    ensure!(
        output.status.success(),
        "{}",
        reason.unwrap_or(&format!("{name} failed ({})", output.status))
    );
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
