//! Whole four-player games for chips. Only the moves are counted, but the time to open, join and
//! settle the tables is counted too.
//!
//! By `perf` on two cores, Postgres takes about a third of the time, mostly in the write statement,
//! and the server's requests another third. A fifth is idle, while commits wait for the disk. No
//! function takes more than 2%. Another allocator, a single HTTP worker, a second queue for writes,
//! holding a batch back, other thread priorities and turning the log off each gain nothing beyond
//! the noise.

use std::time::{Duration, Instant};

use clap::ValueEnum;
use futures_util::future::try_join_all;
use sevens::cluster::Cluster;

use crate::connection::Connection;
use crate::report::{Report, Timings};
use crate::server::{Server, new_database};
use crate::table::Table;
use crate::{Plan, floor};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Load {
    /// Moves with full answers, on one instance
    Moves,
    /// Every other move goes to a second instance, so that neither remembers the game as it is
    TwoInstances,
    /// Each move has an `Idempotency-Key`
    Keys,
    /// Each move has `Prefer: return=minimal`
    Minimal,
    /// Each seat has its own connection, on which it waits for its turn and then moves
    Waiting,
    /// Each game moves only every few seconds, as people's games do. Opening and settling are not counted.
    Unhurried,
    /// Reads of a game in the middle of a round
    Reads,
}

impl Load {
    /// The headers that a move has besides its token.
    fn headers(self) -> String {
        match self {
            Self::Keys => format!("Idempotency-Key: {:032x}\r\n", rand::random::<u128>()),
            Self::Minimal => "Prefer: return=minimal\r\n".into(),
            _ => String::new(),
        }
    }
}

pub async fn measure(plan: &Plan, cluster: &Cluster, report: &mut Report) -> anyhow::Result<()> {
    let url = new_database(cluster, "speed", "template0")?;
    let server = Server::start(&url)?;
    for round in 1..=plan.rounds {
        eprintln!("speed: round {round} of {}", plan.rounds);
        let floor = floor::measure(&url, plan.connections, plan.duration())?;
        let moves = run(plan, &server, Load::Moves).await?;
        let waited = run(plan, &server, Load::Waiting).await?;
        let shared = run(plan, &server, Load::TwoInstances).await?;
        let minimal = run(plan, &server, Load::Minimal).await?;
        let keyed = run(plan, &server, Load::Keys).await?;
        let unhurried = run(plan, &server, Load::Unhurried).await?;
        let reads = run(plan, &server, Load::Reads).await?;

        report.add("floor, moves/s", floor);
        report.add("moves/s", moves.rate());
        report.add("moves / floor", moves.rate() / floor);
        report.add("a move's p50, ms", moves.percentile_ms(50));
        report.add("a move's p99, ms", moves.percentile_ms(99));
        report.add("with a key on every move / without", keyed.rate() / moves.rate());
        report.add("with minimal answers / full ones", minimal.rate() / moves.rate());
        report.add("with a waiter on every seat / without", waited.rate() / moves.rate());
        report.add("taking turns between two instances / floor", shared.rate() / floor);
        report.add("each game moving every few seconds / floor", unhurried.rate() / floor);
        report.add("reads / floor", reads.rate() / floor);
    }
    report.add("server's peak memory, MB", server.memory_mb("VmHWM")?);
    drop(server);
    let url = new_database(cluster, "stored", "template0")?;
    run(&Plan { seconds: 20, ..plan.clone() }, &Server::start(&url)?, Load::Moves).await?;
    report.add("stored for each game, KB", stored_for_each_game(&url)? / 1e3);
    Ok(())
}

/// The bytes in every table and index, on a database that has seen only whole games. It takes many
/// for the pages of the empty tables not to count.
pub fn stored_for_each_game(url: &str) -> anyhow::Result<f64> {
    floor::psql(url, "VACUUM FULL")?;
    let size = "SELECT sum(pg_total_relation_size(relid)) / (SELECT count(*) FROM games)
                FROM pg_stat_user_tables";
    Ok(floor::psql(url, size)?.trim().parse()?)
}

pub async fn run(plan: &Plan, server: &Server, load: Load) -> anyhow::Result<Timings> {
    let mut tables =
        try_join_all((0..plan.connections).map(|_| Table::gather(server.address))).await?;
    let second = (load == Load::TwoInstances).then(|| server.start_another()).transpose()?;
    if let Some(second) = &second {
        for table in &mut tables {
            table.second_instance = Some(Connection::open(second.address).await?);
        }
    }
    if load == Load::Unhurried {
        return in_laps(tables).await;
    }
    let start = Instant::now();
    let end = start + plan.duration();
    let times = try_join_all(tables.into_iter().map(|table| keep_busy(table, load, end))).await?;
    Ok(Timings::new(times.concat(), start.elapsed()))
}

/// Each connection has 100 games. In a lap it moves once in each, as fast as it can, and between laps all
/// rest for two seconds. Only the laps are timed.
async fn in_laps(mut tables: Vec<Table>) -> anyhow::Result<Timings> {
    let dealt = tables.iter_mut().map(async |table| {
        let mut games = vec![];
        for _ in 0..100 {
            let game = table.open("").await?;
            games.push((format!("POST {game}/moves"), table.position(&game).await?));
        }
        anyhow::Ok(games)
    });
    let (mut games, mut times, mut busy) = (try_join_all(dealt).await?, vec![], Duration::ZERO);
    for _ in 0..3 {
        tokio::time::sleep(Duration::from_secs(2)).await;
        let lap = tables.iter_mut().zip(&mut games).map(async |(table, games)| {
            let mut times = vec![];
            for (line, position) in games {
                times.push(table.make_move(line, position, "", false).await?);
            }
            anyhow::Ok(times)
        });
        let start = Instant::now();
        times.extend(try_join_all(lap).await?.concat());
        busy += start.elapsed();
    }
    Ok(Timings::new(times, busy))
}

async fn keep_busy(mut table: Table, load: Load, end: Instant) -> anyhow::Result<Vec<Duration>> {
    let mut times = vec![];
    while Instant::now() < end {
        let game = table.open("").await?;
        match load {
            Load::Moves | Load::TwoInstances | Load::Keys | Load::Minimal => {
                times.extend(table.play_round(&game, || load.headers(), usize::MAX).await?);
            }
            Load::Unhurried => unreachable!("it is played in laps"),
            Load::Waiting => times.extend(table.play_by_waiting(&game).await?),
            Load::Reads => {
                table.play_round(&game, String::new, 20).await?;
                let read = format!("GET {game}");
                while Instant::now() < end {
                    times.push(table.connection.time(&read, &table.players[0], "").await?);
                }
            }
        }
    }
    Ok(times)
}
