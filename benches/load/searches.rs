//! Moves at ordinary tables, while expert tables and analyses keep the searches' queue full.

use std::cell::Cell;
use std::time::Duration;

use anyhow::ensure;
use futures_util::future::try_join_all;
use sevens::cluster::Cluster;

use crate::Plan;
use crate::connection::Connection;
use crate::report::Report;
use crate::server::{Server, start_builds};
use crate::speed::{Load, run};
use crate::table::Game;

/// More than the queue holds.
const ASKERS_PER_CORE: usize = 32;

#[derive(Default)]
struct Flood {
    over: Cell<bool>,
    refusals: Cell<u32>,
}

pub async fn measure(plan: &Plan, cluster: &Cluster, report: &mut Report) -> anyhow::Result<()> {
    let builds = start_builds(plan, cluster, "searches", "off")?;
    for round in 1..=plan.rounds {
        eprintln!("searches: round {round} of {}", plan.rounds);
        for (name, server) in &builds {
            measure_round(plan, name, server, report).await?;
        }
    }
    Ok(())
}

async fn measure_round(
    plan: &Plan,
    name: &str,
    server: &Server,
    report: &mut Report,
) -> anyhow::Result<()> {
    let usual = run(plan, server, Load::Moves).await?;

    let flood = Flood::default();
    let askers = ASKERS_PER_CORE * std::thread::available_parallelism()?.get();
    let asking = try_join_all((0..askers).map(|n| flood.ask(server, n % 4 == 0)));
    let playing = async {
        let pressed = run(plan, server, Load::Moves).await;
        flood.over.set(true);
        pressed
    };
    let (_, pressed) = tokio::try_join!(asking, playing)?;
    ensure!(flood.refusals.get() > 0, "the queue was never full");

    let p99 = pressed.percentile_ms(99) / usual.percentile_ms(99);
    report.add(&format!("p99 with the queue full / usual, {name}"), p99);
    report.add(&format!("moves/s with the queue full, {name}"), pressed.rate());
    report.add(&format!("the same / usual, {name}"), pressed.rate() / usual.rate());
    Ok(())
}

impl Flood {
    async fn ask(&self, server: &Server, for_reviews: bool) -> anyhow::Result<()> {
        let mut connection = Connection::open(server.address).await?;
        let guest = connection.new_guest().await?;
        while !self.over.get() {
            let answer = if for_reviews {
                let settings = r#"{"bots":3,"autoplay":"all"}"#;
                let game: Game = connection.json("POST /v1/games", &guest, settings).await?;
                let analysis = format!("GET /v1/games/{}/rounds/1/analysis", game.id);
                connection.call(&analysis, &guest, "").await
            } else {
                let settings = r#"{"bots":3,"bot_level":"expert","autoplay":"all"}"#;
                connection.call("POST /v1/games", &guest, settings).await
            };
            match answer {
                Err(error) if format!("{error:#}").contains(r#""code":"unavailable""#) => {
                    self.refusals.update(|count| count + 1);
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
                answer => drop(answer?),
            }
        }
        Ok(())
    }
}
