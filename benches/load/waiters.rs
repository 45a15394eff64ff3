//! Requests that wait. Any answer but success, such as a 503, fails the run.

use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::future::try_join_all;
use sevens::cluster::Cluster;
use tokio::time::sleep;

use crate::connection::Connection;
use crate::floor::psql;
use crate::report::{Report, Timings};
use crate::server::{Server, new_database};
use crate::table::{Game, Table};

const WAITERS: usize = 10_000;
const IDLE_TIME: Duration = Duration::from_secs(12);

pub async fn measure(cluster: &Cluster, report: &mut Report) -> anyhow::Result<()> {
    let url = new_database(cluster, "waiters", "template0")?;
    let mover = Server::start(&url)?;
    eprintln!("waiters: the delay between instances");
    let delays = delays(&mover, &Server::start(&url)?).await?;
    report.add("move sent to waiter answered elsewhere, p50, ms", delays.percentile_ms(50));
    report.add("move sent to waiter answered elsewhere, p99, ms", delays.percentile_ms(99));

    eprintln!("waiters: {WAITERS} on as many users' games");
    let tables =
        try_join_all((0..25).map(|_| seat_strangers(&mover, WAITERS / 25))).await?.concat();
    let mut one = Table::gather(mover.address).await?;
    let famous = one.open("").await?;
    drop(mover);
    idle(&url, &tables, report).await?;

    eprintln!("waiters: {WAITERS} woken by one move");
    let server = Server::start(&url)?;
    one.connection = Connection::open(server.address).await?;
    let (seat, view) = on_turn(one.look(&famous).await?)?;
    let line = format!("GET {famous}/events?after={}&wait=60", view.version);
    let mut crowd = park(&server, tables.iter().map(|(_, user)| (&line, user))).await?;
    let moved = Instant::now();
    one.connection
        .call(&format!("POST {famous}/moves"), &one.players[seat], &view.you.random_move())
        .await?;
    try_join_all(crowd.iter_mut().map(Connection::receive)).await?;
    report.add("all woken by one move and answered, s", moved.elapsed().as_secs_f64());
    Ok(())
}

/// From just before a move is sent to one instance until the next player has it from the other.
async fn delays(mover: &Server, other: &Server) -> anyhow::Result<Timings> {
    let start = Instant::now();
    let tables = (0..8).map(async |_| {
        let mut table = Table::gather(mover.address).await?;
        let (mut waiter, mut delays) = (Connection::open(other.address).await?, vec![]);
        for _ in 0..4 {
            let game = table.open("").await?;
            let (mut seat, mut view) = on_turn(table.look(&game).await?)?;
            while view.you.my_turn {
                let next = (seat + 1) % 4;
                waiter.send(&format!("GET {game}?wait=60"), &table.players[next], "").await?;
                sleep(Duration::from_millis(rand::random_range(10..30))).await;
                let (sent, body) = (Instant::now(), view.you.random_move());
                table
                    .connection
                    .call(&format!("POST {game}/moves"), &table.players[seat], &body)
                    .await?;
                (seat, view) = (next, serde_json::from_slice(waiter.receive().await?)?);
                delays.push(sent.elapsed());
            }
        }
        anyhow::Ok(delays)
    });
    Ok(Timings::new(try_join_all(tables).await?.concat(), start.elapsed()))
}

fn on_turn(views: Vec<Game>) -> anyhow::Result<(usize, Game)> {
    views.into_iter().enumerate().find(|(_, view)| view.you.my_turn).context("nobody has the turn")
}

/// New users, each with a game of their own that waits for players: the request that would wait
/// on it, and the user.
async fn seat_strangers(server: &Server, count: usize) -> anyhow::Result<Vec<(String, String)>> {
    let (mut connection, mut seated) = (Connection::open(server.address).await?, vec![]);
    for _ in 0..count {
        let user = connection.new_guest().await?;
        let game: Game = connection.json("POST /v1/games", &user, "").await?;
        seated.push((format!("GET /v1/games/{}?wait=60", game.id), user));
    }
    Ok(seated)
}

async fn idle(url: &str, waits: &[(String, String)], report: &mut Report) -> anyhow::Result<()> {
    let server = Server::start(url)?;
    let empty = server.memory_mb("VmRSS")?;
    let _parked = park(&server, waits.iter().map(|(line, user)| (line, user))).await?;
    // Long enough for the first sweep to pass, and for Postgres to publish its counts.
    sleep(IDLE_TIME).await;

    let commits = || -> anyhow::Result<f64> {
        let query = "SELECT xact_commit FROM pg_stat_database WHERE datname = current_database()";
        Ok(psql(url, query)?.trim().parse()?)
    };
    let before = commits()?;
    sleep(IDLE_TIME).await;
    report.add(
        "transactions/s with all of them idle",
        (commits()? - before) / IDLE_TIME.as_secs_f64(),
    );
    report.add(
        "memory for each parked waiter, KB",
        (server.memory_mb("VmRSS")? - empty) * 1000.0 / WAITERS as f64,
    );
    ensure!(server.waiters().await? == WAITERS, "some waiters were answered early");
    Ok(())
}

/// Connects them all, and then sends all their requests together.
async fn park(
    server: &Server,
    requests: impl Iterator<Item = (&String, &String)>,
) -> anyhow::Result<Vec<Connection>> {
    let mut connections = vec![];
    for _ in 0..WAITERS {
        connections.push(Connection::open(server.address).await?);
    }
    for (connection, (line, user)) in connections.iter_mut().zip(requests) {
        connection.send(line, user, "").await?;
    }
    let start = Instant::now();
    while server.waiters().await? < WAITERS {
        ensure!(start.elapsed().as_secs() < 20, "some waiters were turned away");
        sleep(Duration::from_millis(200)).await;
    }
    sleep(Duration::from_secs(2)).await;
    Ok(connections)
}
