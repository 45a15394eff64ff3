//! Backups, in the format of Postgres's own tools and made by them.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use percent_encoding::percent_decode_str;
use url::Url;

use super::settings::{Database, DatabaseSettings};
use crate::repo::schema;

pub fn backup(settings: &DatabaseSettings, file: &Path) -> anyhow::Result<()> {
    let database = settings.existing()?;
    // The draft is readable only by its owner, and takes the name only once it is whole on the disk.
    let folder = std::path::absolute(file)?.with_file_name("");
    let draft = tempfile::NamedTempFile::new_in(&folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    run(tool(settings, &database, "pg_dump")?.arg("--format=custom").stdout(draft.reopen()?))?;
    draft.as_file().sync_all()?;
    draft
        .persist(file)
        .map_err(|failed| failed.error)
        .with_context(|| format!("cannot write {}", file.display()))?;
    File::open(folder)?.sync_all()?;
    eprintln!("Wrote {}. Keep it secret: it holds hands, seeds and keys.", file.display());
    Ok(())
}

pub fn restore(settings: &DatabaseSettings, file: &Path) -> anyhow::Result<()> {
    let dump = File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
    let database = settings.for_serving()?;
    let options = database.options()?;
    let in_use = super::block_on(schema::holds_data(&options))?;
    ensure!(
        !in_use,
        "the database already holds data; restore into a new one, or a new --data-dir"
    );

    // `--clean` is for the empty tables of a server that was started once and never used.
    let whole_or_nothing = ["--single-transaction", "--clean", "--if-exists"];
    run(tool(settings, &database, "pg_restore")?.args(whole_or_nothing).stdin(dump))?;
    super::block_on(schema::analyse(&options))?;
    eprintln!("Restored {}.", file.display());
    Ok(())
}

fn tool(settings: &DatabaseSettings, database: &Database, name: &str) -> anyhow::Result<Command> {
    let mut command = Command::new(settings.programs()?.path(name));
    let mut url = Url::parse(&database.url)?;
    // Anyone on the machine can read a command line, but not its environment.
    if let Some(password) = url.password() {
        command.env("PGPASSWORD", &*percent_decode_str(password).decode_utf8()?);
        url.set_password(None).ok();
    }
    command.args(["--no-owner", "--no-privileges", "--no-password", "--dbname", url.as_str()]);
    Ok(command)
}

fn run(command: &mut Command) -> anyhow::Result<()> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {name}"))?;
    // Only the first line is shown, because later ones can quote a row.
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.lines().next().unwrap_or(&name));
    Ok(())
}
