//! This build starts beside an earlier one that is being played on, and migrates what that one stored.

use std::time::Instant;

use anyhow::ensure;

use crate::report::Report;
use crate::server::Server;
use crate::table::Table;

const WHOLE_GAME: &str = r#"{"visibility":"public","stake":0,"bots":3,"autoplay":"all"}"#;

pub async fn measure(earlier: &Server, url: &str, report: &mut Report) -> anyhow::Result<()> {
    eprintln!("growth: upgrading");
    let mut table = Table::gather(earlier.address).await?;
    let start = Instant::now();
    let starting = tokio::task::spawn_blocking({
        let url = url.to_owned();
        move || Server::start(&url)
    });
    // The earlier program plays until the migration makes its writes fail.
    let mut last_answer = start;
    let mut has_started = false;
    while table.connection.call("POST /v1/games", &table.players[0], WHOLE_GAME).await.is_ok() {
        ensure!(!has_started, "the earlier program still writes");
        (last_answer, has_started) = (Instant::now(), starting.is_finished());
    }
    let _server = starting.await??;
    report.add("upgrade: until the new server listens, s", start.elapsed().as_secs_f64());
    report.add("upgrade: with neither serving, s", last_answer.elapsed().as_secs_f64());

    Ok(())
}
