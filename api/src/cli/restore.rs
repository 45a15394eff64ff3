//! Filling a database from a backup, in one transaction.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, ensure};
use tempfile::NamedTempFile;

use super::backup::run;
use super::settings::DatabaseSettings;
use crate::repo::operations::restore::{self, Target};

/// A line that is dropped from the restore script. `pg_restore` 17 and later always write this
/// line, and Postgres servers older than 17 refuse it.
const TOO_NEW_SETTING: &[u8] = b"SET transaction_timeout = 0;\n";
/// How many lines at the start of the script are searched for `TOO_NEW_SETTING`. The script's
/// settings are within these lines, before any table's rows.
const LINES_OF_SETTINGS: usize = 20;

pub fn restore(settings: &DatabaseSettings, file: &Path) -> anyhow::Result<()> {
    let mut dump = open(file).with_context(|| format!("cannot read {}", file.display()))?;
    let contents = run(settings.program("pg_restore")?.arg("--list").stdin(dump.try_clone()?))?;
    dump.rewind()?;

    let database = settings.for_serving()?;
    let options = database.options()?;
    let target = super::block_on(Target::inspect(&options))?;
    let at_risk = target.tables_with_data.iter().find(|table| {
        table.on_search_path
            || contents.contains(&format!(" TABLE {} {} ", table.schema, table.name))
    });
    ensure!(
        at_risk.is_none(),
        "the database already holds data; restore into a new one, or a new --data-dir"
    );

    super::block_on(restore::require_no_server(&options))?;

    let mut list = NamedTempFile::new()?;
    for entry in contents.lines().filter(|entry| is_wanted(entry, &contents, &target)) {
        writeln!(list, "{entry}")?;
    }
    // Have `pg_restore` write a SQL script for `psql` to run. The script ends with its own COMMIT,
    // so if the script is cut short, nothing is kept.
    let mut script = (settings.program("pg_restore")?)
        .args(["--file=-", "--single-transaction", "--clean", "--if-exists"])
        .args(["--no-owner", "--no-privileges", "--use-list"])
        .arg(list.path())
        .stdin(dump)
        .stdout(Stdio::piped())
        .spawn()?;
    let (input, output) = io::pipe()?;
    let lines = BufReader::new(script.stdout.take().expect("it is piped"));
    let relay = std::thread::spawn(move || relay(&target.clearing_script, lines, output));
    let applied = run((settings.client("psql", &database)?)
        .args(["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"])
        .stdin(input));
    let (relayed, read) = (relay.join().expect("copying does not panic"), script.wait()?);
    // Report psql's error in preference to that of the thread that copies the script to psql. When psql
    // stops, that thread fails too, but only psql's error gives the cause.
    applied.and_then(|_| Ok(relayed?)).context("nothing was restored")?;
    ensure!(read.success(), "nothing was restored: the backup could not be read to its end");

    super::block_on(restore::finish(&options))?;
    eprintln!("Restored {}.", file.display());
    Ok(())
}

/// Opens the backup. The backup is read twice, so input from a pipe is first copied to a temporary
/// file.
fn open(path: &Path) -> io::Result<File> {
    let mut file = File::open(path)?;
    if file.metadata()?.is_file() {
        return Ok(file);
    }
    let mut saved = tempfile::tempfile()?;
    io::copy(&mut file, &mut saved)?;
    saved.rewind().map(|()| saved)
}

/// Whether to restore an entry of the backup's table of contents, such as
/// `12; 0 34 TABLE DATA public users sevens`. Extensions (Sevens uses none) and schemas that already exist
/// are skipped, because a database owner who is not a superuser may lack the right to change them.
fn is_wanted(entry: &str, contents: &str, target: &Target) -> bool {
    let words: Vec<_> = entry.split(' ').skip(3).collect();
    match words[..] {
        ["EXTENSION", ..] | ["COMMENT", "-", "EXTENSION", ..] => false,
        ["SCHEMA", "-", name, ..] | ["COMMENT", "-", "SCHEMA", name, ..] => {
            !target.schemas.iter().any(|schema| schema == name)
        }
        // Restore a table's rows only if the backup also defines the table. Rows that come without
        // a definition belong to an extension.
        ["TABLE", "DATA", schema, name, ..] => {
            contents.contains(&format!(" TABLE {schema} {name} "))
        }
        _ => true,
    }
}

fn relay(opening: &str, mut script: impl BufRead, mut psql: impl Write) -> io::Result<()> {
    psql.write_all(opening.as_bytes())?;
    for _ in 0..LINES_OF_SETTINGS {
        let mut line = vec![];
        script.read_until(b'\n', &mut line)?;
        if line != TOO_NEW_SETTING {
            psql.write_all(&line)?;
        }
    }
    io::copy(&mut script, &mut psql).map(drop)
}
