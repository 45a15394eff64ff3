//! This build starts beside an earlier one that is being played on, and packs what that one stored.

use std::time::{Duration, Instant};

use anyhow::ensure;

use crate::floor::psql;
use crate::report::{Report, Timings};
use crate::server::Server;
use crate::table::Table;

const WHOLE_GAME: &str = r#"{"visibility":"public","stake":0,"bots":3,"autoplay":"all"}"#;
const LONGEST_PACKING: Duration = Duration::from_secs(3600);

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
    let server = starting.await??;
    report.add("upgrade: until the new server listens, s", start.elapsed().as_secs_f64());
    report.add("upgrade: with neither serving, s", last_answer.elapsed().as_secs_f64());

    let (mut table, mut times) = (Table::gather(server.address).await?, vec![]);
    while psql(url, "SELECT EXISTS (SELECT FROM unpacked_events)")?.trim() == "t" {
        ensure!(start.elapsed() < LONGEST_PACKING, "the old events were not packed");
        let game = table.open(r#"{"stake":0}"#).await?;
        times.extend(table.play_round(&game, String::new, usize::MAX).await?);
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    let moves = Timings::new(times, start.elapsed());
    report.add("upgrade: until every event is packed, s", start.elapsed().as_secs_f64());
    report.add("upgrade: a move's p50 meanwhile, ms", moves.percentile_ms(50));
    report.add("upgrade: a move's p99 meanwhile, ms", moves.percentile_ms(99));
    Ok(())
}
