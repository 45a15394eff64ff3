//! Plays whole games against the real server, in turns with pgbench on the same Postgres.
//!
//! A machine's speed drifts, so the figure to go by is the ratio within a round.

mod connection;
mod floor;
mod games;
mod report;
mod server;

use std::time::Duration;

use clap::Parser;
use sevens::postgres::Cluster;

use crate::report::Report;
use crate::server::Server;

/// Measures the server against Postgres alone
#[derive(Parser)]
struct Arguments {
    /// How many times to alternate between the floor and the server
    #[arg(long, default_value_t = 5)]
    rounds: u32,
    /// How long each measurement lasts
    #[arg(long, default_value_t = 8)]
    seconds: u64,
    /// How many games are played at once, each on a connection of its own
    #[arg(long, default_value_t = 32)]
    connections: usize,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let Arguments { rounds, seconds, connections, .. } = Arguments::parse();
    let duration = Duration::from_secs(seconds);
    // On a disk, since /tmp may be in memory, where a commit costs nothing.
    let folder = tempfile::Builder::new().prefix("sevens-bench-").tempdir_in("/var/tmp")?;
    let cluster = Cluster::start(Some(folder.path()), None)?;
    let server = Server::start(&cluster.url())?;

    let mut report = Report::default();
    for round in 1..=rounds {
        eprintln!("round {round} of {rounds}");
        let floor = floor::measure(&cluster.url(), connections, duration)?;
        let played = games::play(server.address, connections, duration).await?;
        report.add("floor, moves/s", floor);
        report.add("server, moves/s", played.rate());
        report.add("server / floor", played.rate() / floor);
        report.add("move p50, ms", played.percentile_ms(50));
        report.add("move p99, ms", played.percentile_ms(99));
    }
    report.add("server's peak memory, MB", server.memory_mb("VmHWM")?);
    print!("{report}");
    Ok(())
}
