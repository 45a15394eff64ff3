//! Postgres alone, doing the least that a durable move can be: one prepared statement that swaps a
//! game's row and inserts a move, in a commit of its own.

use std::io::Write;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, ensure};
use sevens::cluster::Programs;

const GAMES_PER_CLIENT: usize = 32;

/// Each client cycles through games of its own, so it knows their revisions and wins every swap.
/// Both ends of the state change, since Postgres logs only the part of a row that does.
const MOVE: &str = r"
\set id :client_id * :share + :turn % :share
\set expected :turn / :share
\set turn :turn + 1
WITH game AS (
    UPDATE floor.games SET revision = revision + 1, state = :turn::text || :filling || :turn::text
    WHERE (id, revision) = (:id, :expected) RETURNING id, revision
)
INSERT INTO floor.moves SELECT id, revision, revision % 4, revision % 52, now() FROM game;
";

/// Moves a second.
pub fn measure(url: &str, clients: usize, duration: Duration) -> anyhow::Result<f64> {
    let games = clients * GAMES_PER_CLIENT;
    psql(url, &format!(
        "DROP SCHEMA IF EXISTS floor CASCADE;
         CREATE SCHEMA floor;
         CREATE TABLE floor.games (id int8 PRIMARY KEY, revision int4, state text) WITH (fillfactor = 70);
         CREATE TABLE floor.moves
             (game int8, seq int4, seat int2, card int2, at timestamptz, PRIMARY KEY (game, seq));
         INSERT INTO floor.games SELECT n - 1, 0, repeat('x', 300) FROM generate_series(1, {games}) n;
         ANALYZE floor.games"
    ))?;
    psql(url, "CHECKPOINT")?;

    let mut script = tempfile::NamedTempFile::new()?;
    script.write_all(MOVE.as_bytes())?;
    let threads = std::thread::available_parallelism()?.get().min(clients);
    let printed = run(program("pgbench")?
        .args(["--no-vacuum", "--protocol=prepared", "--define=turn=0"])
        .arg(format!("--define=share={GAMES_PER_CLIENT}"))
        .arg(format!("--define=filling={}", "x".repeat(292)))
        .args([format!("--client={clients}"), format!("--jobs={threads}")])
        .arg(format!("--time={}", duration.as_secs()))
        .arg("--file")
        .arg(script.path())
        .arg(url))?;

    let figure = |label: &str| -> anyhow::Result<f64> {
        let (_, rest) = printed.split_once(label).context("pgbench printed no result")?;
        Ok(rest.split_whitespace().next().unwrap_or_default().parse()?)
    };
    let stored: f64 = psql(url, "SELECT count(*) FROM floor.moves")?.trim().parse()?;
    ensure!(stored >= figure("actually processed:")?, "pgbench counted moves that were not stored");
    // Or autovacuum would work on these tables while the server is being measured.
    psql(url, "DROP SCHEMA floor CASCADE")?;
    psql(url, "CHECKPOINT")?;
    figure("tps =")
}

pub fn psql(url: &str, statements: &str) -> anyhow::Result<String> {
    run(program("psql")?.args(["-XqAt", "-c", statements, url]))
}

fn program(name: &str) -> anyhow::Result<Command> {
    Ok(Command::new(Programs::find(name, None, None)?.path(name)))
}

fn run(command: &mut Command) -> anyhow::Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
