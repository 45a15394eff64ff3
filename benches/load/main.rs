//! Measures the real server over HTTP, on a durable Postgres of its own.
//!
//! A machine's speed drifts, so what is compared is measured in turns, and the figure to go by is
//! the ratio within a round.

mod apps;
mod arena;
mod builds;
mod connection;
mod fairness;
mod floor;
mod growth;
mod notices;
mod nuisance;
mod occasional;
mod report;
mod searches;
mod server;
mod soak;
mod spectators;
mod speed;
mod table;
mod tournaments;
mod upgrade;
mod waiters;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use sevens::cluster::Cluster;

use crate::report::Report;
use crate::speed::Load;

/// Measures the server
#[derive(Parser, Clone)]
struct Plan {
    /// What to measure
    #[arg(default_values = ["speed", "waiters", "searches"])]
    subjects: Vec<Subject>,
    /// How many times to alternate between what is compared
    #[arg(long, default_value_t = 5)]
    rounds: u32,
    /// How long each measurement of speed lasts
    #[arg(long, default_value_t = 5)]
    seconds: u64,
    /// How long `soak` lasts
    #[arg(long, default_value_t = 60)]
    minutes: u64,
    /// How many games are played at once
    #[arg(long, default_value_t = 32)]
    connections: usize,
    /// How many finished games the smaller database has; the larger has ten times as many
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// Other builds of `sevens` to compare with this one
    #[arg(long, value_name = "PROGRAM", required_if_eq("subjects", "builds"))]
    against: Vec<PathBuf>,
    /// What `builds` measures
    #[arg(long, default_value = "moves", value_delimiter = ',')]
    load: Vec<Load>,
    /// Keep the databases in this new folder, to read query plans afterwards
    #[arg(long)]
    keep: Option<PathBuf>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// Moves and reads a second, against Postgres alone
    Speed,
    /// Moves a second, against the programs that `--against` names
    Builds,
    /// What is left for the others beside one troublesome user; with `--against`, on that program
    Fairness,
    /// The CPU time of a move that 2,000 spectators follow, also on the programs that `--against` names
    Spectators,
    /// How an occasional player fares beside 60 users who keep the expert busy, also on those programs
    Occasional,
    /// What 10,000 waiters cost, and how soon one is woken
    Waiters,
    /// How soon a thousand notices arrive beside a silent receiver, and across a crash
    Notices,
    /// Seating a stage of 1,000 beside other games, and a page of its standings
    Tournaments,
    /// How soon an app hears of a thousand users' turns, and that it misses none across restarts
    Apps,
    /// A Python bot's rounds a second in the arena, against the same over HTTP
    Arena,
    /// Moves' times while the expert bot's queue is full, also on the programs that `--against` names
    Searches,
    /// Requests' times with ten times the data, in several minutes; with `--against`, that program
    /// stores the data, and the upgrade from it is measured too
    Growth,
    /// Whether memory, connections and the live table stay level under long, mixed use
    Soak,
}

impl Plan {
    fn duration(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let plan = Plan::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    // On a disk, since /tmp may be in memory, where a commit costs nothing.
    let scratch = tempfile::Builder::new().prefix("sevens-bench-").tempdir_in("/var/tmp")?;
    let cluster = Cluster::start(Some(plan.keep.as_deref().unwrap_or(scratch.path())), None)?;

    for subject in &plan.subjects {
        let mut report = Report::default();
        match subject {
            Subject::Speed => speed::measure(&plan, &cluster, &mut report).await?,
            Subject::Builds => builds::measure(&plan, &cluster, &mut report).await?,
            Subject::Fairness => fairness::measure(&plan, &cluster, &mut report).await?,
            Subject::Spectators => spectators::measure(&plan, &cluster, &mut report).await?,
            Subject::Occasional => occasional::measure(&plan, &cluster, &mut report).await?,
            Subject::Waiters => waiters::measure(&cluster, &mut report).await?,
            Subject::Notices => notices::measure(&plan, &cluster, &mut report).await?,
            Subject::Tournaments => tournaments::measure(&plan, &cluster, &mut report).await?,
            Subject::Apps => apps::measure(&plan, &cluster, &mut report).await?,
            Subject::Arena => arena::measure(&plan, &cluster, &mut report)?,
            Subject::Searches => searches::measure(&plan, &cluster, &mut report).await?,
            Subject::Growth => growth::measure(&plan, &cluster, &mut report).await?,
            Subject::Soak => soak::measure(&plan, &cluster, &mut report).await?,
        }
        println!("{report}");
    }
    Ok(())
}
