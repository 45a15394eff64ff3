//! Whole games with rate limits on, alone and then beside one user who does their worst.

use std::cell::Cell;
use std::time::{Duration, Instant};

use sevens::cluster::Cluster;

use crate::Plan;
use crate::connection::Connection;
use crate::nuisance::Nuisance;
use crate::report::{Report, Timings};
use crate::server::{Server, THIS_BUILD, new_database};
use crate::speed::{self, Load};
use crate::table::Game;

pub async fn measure(plan: &Plan, cluster: &Cluster, report: &mut Report) -> anyhow::Result<()> {
    let program = plan.against.first().map_or(THIS_BUILD.as_ref(), AsRef::as_ref);
    for round in 1..=plan.rounds {
        eprintln!("fairness: round {round} of {}", plan.rounds);
        for (n, nuisance) in Nuisance::ALL.into_iter().enumerate() {
            // Each has a new database, since one may leave work behind for the worker.
            let url = new_database(cluster, &format!("fairness_{round}_{n}"), "template0")?;
            let server = Server::start_program(program, &url, "on")?;
            speed::run(&Plan { seconds: 1, ..plan.clone() }, &server, Load::Moves).await?;
            let usual = others(plan, &server, nuisance).await?;
            let pressed = tokio::select! {
                pressed = others(plan, &server, nuisance) => pressed,
                failure = nuisance.commit(server.address) => return failure,
            };

            let mut add = |figure, value| report.add(&format!("{nuisance:?}: {figure}"), value);
            let pressed = match pressed {
                Err(error) if format!("{error:#}").contains(r#""code":"unavailable""#) => None,
                pressed => Some(pressed?),
            };
            add("a 503 for the others", pressed.is_none().into());
            let Some((moves, expert_moves)) = pressed else { continue };
            add("moves/s / usual", moves.rate() / usual.0.rate());
            add("p99 / usual", moves.percentile_ms(99) / usual.0.percentile_ms(99));
            if let Some((pressed, usual)) = expert_moves.zip(usual.1) {
                add(
                    "p99 against experts / usual",
                    pressed.percentile_ms(99) / usual.percentile_ms(99),
                );
            }
        }
    }
    Ok(())
}

/// The moves at ordinary tables and, if the nuisance uses the expert, those of someone else who does.
async fn others(
    plan: &Plan,
    server: &Server,
    nuisance: Nuisance,
) -> anyhow::Result<(Timings, Option<Timings>)> {
    let is_over = Cell::new(false);
    let moves = async {
        let moves = speed::run(plan, server, Load::Moves).await;
        is_over.set(true);
        moves
    };
    let expert_moves = async {
        match nuisance {
            Nuisance::ExpertTables => play_experts(server, &is_over).await.map(Some),
            _ => Ok(None),
        }
    };
    tokio::try_join!(moves, expert_moves)
}

async fn play_experts(server: &Server, is_over: &Cell<bool>) -> anyhow::Result<Timings> {
    let (mut connection, start) = (Connection::open(server.address).await?, Instant::now());
    let (player, mut times) = (connection.new_guest().await?, vec![]);
    while times.is_empty() || !is_over.get() {
        let settings = r#"{"bots":3,"bot_level":"expert"}"#;
        let mut game: Game = connection.json("POST /v1/games", &player, settings).await?;
        while game.you.my_turn && (times.is_empty() || !is_over.get()) {
            let (line, sent) = (format!("POST /v1/games/{}/moves", game.id), Instant::now());
            game = connection.json(&line, &player, &game.you.random_move()).await?;
            times.push(sent.elapsed());
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
    Ok(Timings::new(times, start.elapsed()))
}
