//! Whole four-player games for chips. Only the moves are counted, but the time to open, join and
//! settle the tables is counted too.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use sevens::cluster::Cluster;

use crate::connection::Connection;
use crate::report::{Report, Timings};
use crate::server::{Server, new_database};
use crate::table::Table;
use crate::{Plan, floor};

#[derive(Clone, Copy)]
pub enum Load {
    Moves,
    /// Every other move goes to this instance, so that neither remembers the game as it is.
    MovesOverTwoInstances(SocketAddr),
    MovesWithKeys,
    /// Each seat has its own connection, on which it waits for its turn and then moves.
    MovesAfterWaiting,
    Reads,
}

pub async fn measure(plan: &Plan, cluster: &Cluster, report: &mut Report) -> anyhow::Result<()> {
    let url = new_database(cluster, "speed", "template0")?;
    let server = Server::start(&url)?;
    for round in 1..=plan.rounds {
        eprintln!("speed: round {round} of {}", plan.rounds);
        let floor = floor::measure(&url, plan.connections, plan.duration())?;
        let moves = run(plan, &server, Load::Moves).await?;
        let keyed = run(plan, &server, Load::MovesWithKeys).await?;
        let reads = run(plan, &server, Load::Reads).await?;
        let waited = run(plan, &server, Load::MovesAfterWaiting).await?;
        let second = Server::start(&url)?;
        let shared = run(plan, &server, Load::MovesOverTwoInstances(second.address)).await?;

        report.add("floor, moves/s", floor);
        report.add("moves/s", moves.rate());
        report.add("moves / floor", moves.rate() / floor);
        report.add("a move's p50, ms", moves.percentile_ms(50));
        report.add("a move's p99, ms", moves.percentile_ms(99));
        report.add("with a key on every move / without", keyed.rate() / moves.rate());
        report.add("with a waiter on every seat / without", waited.rate() / moves.rate());
        report.add("taking turns between two instances / floor", shared.rate() / floor);
        report.add("reads / floor", reads.rate() / floor);
    }
    report.add("server's peak memory, MB", server.memory_mb("VmHWM")?);
    Ok(())
}

pub async fn run(plan: &Plan, server: &Server, load: Load) -> anyhow::Result<Timings> {
    let tables = try_join_all((0..plan.connections).map(|_| Table::gather(server.address))).await?;
    let start = Instant::now();
    let end = start + plan.duration();
    let times = try_join_all(tables.into_iter().map(|table| keep_busy(table, load, end))).await?;
    Ok(Timings::new(times.concat(), start.elapsed()))
}

async fn keep_busy(mut table: Table, load: Load, end: Instant) -> anyhow::Result<Vec<Duration>> {
    let mut times = vec![];
    if let Load::MovesOverTwoInstances(second) = load {
        table.second_instance = Some(Connection::open(second).await?);
    }
    while Instant::now() < end {
        let game = table.open("").await?;
        match load {
            Load::Moves | Load::MovesOverTwoInstances(_) => {
                times.extend(table.play_round(&game, false, usize::MAX).await?);
            }
            Load::MovesWithKeys => times.extend(table.play_round(&game, true, usize::MAX).await?),
            Load::MovesAfterWaiting => times.extend(table.play_by_waiting(&game).await?),
            Load::Reads => {
                table.play_round(&game, false, 20).await?;
                let read = format!("GET {game}");
                while Instant::now() < end {
                    times.push(table.connection.time(&read, &table.players[0], "").await?);
                }
            }
        }
    }
    Ok(times)
}
