//! Steady, mixed use for a long time, to show that nothing grows without end.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::Context;
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use sevens::cluster::Cluster;
use tokio::io::AsyncReadExt;
use tokio::time::sleep;

use crate::Plan;
use crate::connection::Connection;
use crate::floor::psql;
use crate::report::Report;
use crate::server::{Server, new_database};
use crate::table::Table;

const TABLES: usize = 6;
/// The run is reported in this many equal parts.
const PARTS: u32 = 6;
const SAMPLES_IN_A_PART: u32 = 20;
const PAUSE: Duration = Duration::from_secs(1);

pub async fn measure(plan: &Plan, cluster: &Cluster, report: &mut Report) -> anyhow::Result<()> {
    let server = Server::start(&new_database(cluster, "soak", "template0")?)?;
    let address = server.address;
    let uses = async {
        tokio::try_join!(
            try_join_all((0..TABLES).map(|_| repeat(PAUSE, async || play_a_game(address).await))),
            repeat(PAUSE, async || sign_in_and_out(address).await),
            repeat(PAUSE * 5, async || study_the_expert(address).await),
            repeat(PAUSE * 2, async || run_a_league(address).await),
            repeat(PAUSE, async || look_around(address).await),
        )
    };
    let watch = async {
        let (start, length) = (Instant::now(), Duration::from_secs(60 * plan.minutes));
        for sample in 0..PARTS * SAMPLES_IN_A_PART {
            let due = start + length * (sample + 1) / (PARTS * SAMPLES_IN_A_PART);
            tokio::time::sleep_until(due.into()).await;
            for (name, value) in gauges(&server)? {
                report.add(&format!("{name}, part {}", 1 + sample / SAMPLES_IN_A_PART), value);
            }
        }
        anyhow::Ok(())
    };
    tokio::select! {
        watched = watch => watched?,
        Err(error) = uses => return Err(error),
    }
    report.add("games played", count(&server, "SELECT count(*) FROM games")?);
    report.add("tournaments", count(&server, "SELECT count(*) FROM tournaments")?);
    let registered = "SELECT count(*) FROM users WHERE registered_at IS NOT NULL";
    report.add("users who signed up and in", count(&server, registered)?);
    Ok(())
}

fn gauges(server: &Server) -> anyhow::Result<[(&'static str, f64); 6]> {
    let connections = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()";
    Ok([
        ("memory, MB", server.memory_mb("VmRSS")?),
        ("open files and sockets", server.open_files()? as f64),
        ("database connections", count(server, connections)?),
        ("live games", count(server, "SELECT count(*) FROM live_games")?),
        ("the live table, KB", count(server, "SELECT pg_table_size('live_games') / 1000")?),
        ("its indexes, KB", count(server, "SELECT pg_indexes_size('live_games') / 1000")?),
    ])
}

fn count(server: &Server, query: &str) -> anyhow::Result<f64> {
    Ok(psql(&server.database_url, query)?.trim().parse()?)
}

/// Returns only with an error.
async fn repeat(pause: Duration, act: impl AsyncFn() -> anyhow::Result<()>) -> anyhow::Result<()> {
    loop {
        act().await?;
        sleep(pause).await;
    }
}

fn field<'a>(answer: &'a Value, name: &str) -> anyhow::Result<&'a str> {
    answer[name].as_str().with_context(|| format!("no {name} in {answer}"))
}

/// Four new guests play by long polls, and a spectator hangs up in the middle of its stream.
async fn play_a_game(address: SocketAddr) -> anyhow::Result<()> {
    let mut table = Table::gather(address).await?;
    let game = table.open("{}").await?;
    Connection::open(address).await?.get(&format!("{game}/stream"), "").await?;
    table.play_by_waiting(&game).await?;
    Ok(())
}

/// Signs up, signs in, refreshes, exports their data and signs out.
async fn sign_in_and_out(address: SocketAddr) -> anyhow::Result<()> {
    let mut connection = Connection::open(address).await?;
    let username = format!("u{}", rand::random::<u64>());
    let credentials = json!({ "username": username, "password": "a long password" }).to_string();
    connection.call("POST /v1/users", "", &credentials).await?;
    let session: Value = connection.json("POST /v1/sessions", "", &credentials).await?;
    let refresh = json!({ "refresh_token": session["refresh_token"] }).to_string();
    let session: Value = connection.json("POST /v1/sessions/refresh", "", &refresh).await?;
    let token = format!("Authorization: Bearer {}\r\n", field(&session, "access_token")?);
    let mut export = Connection::open(address).await?.get("/v1/me/export", &token).await?;
    export.read_to_end(&mut vec![]).await?;
    connection.call("DELETE /v1/sessions/current", &token, "").await?;
    Ok(())
}

async fn study_the_expert(address: SocketAddr) -> anyhow::Result<()> {
    let mut connection = Connection::open(address).await?;
    let guest = connection.new_guest().await?;
    let settings = r#"{"bots":3,"bot_level":"expert","rules":{"variant":"pai_qi"}}"#;
    let game: Value = connection.json("POST /v1/games", &guest, settings).await?;
    let game = format!("/v1/games/{}", field(&game, "id")?);
    connection.call(&format!("GET {game}/hint"), &guest, "").await?;
    connection.call(&format!("PATCH {game}/seat"), &guest, r#"{"autoplay":"all"}"#).await?;
    Ok(())
}

/// A league of one stage, which its organiser begins early.
async fn run_a_league(address: SocketAddr) -> anyhow::Result<()> {
    let Table { mut connection, players, .. } = Table::gather(address).await?;
    let schedule = json!({ "days": ["sun"], "time": "19:00", "time_zone": "Asia/Tokyo" });
    let in_a_week = chrono::Utc::now() + chrono::TimeDelta::weeks(1);
    let settings =
        json!({ "name": "League", "stages": 1, "schedule": schedule, "starts_at": in_a_week });
    let league: Value =
        connection.json("POST /v1/tournaments", &players[0], &settings.to_string()).await?;
    let league = format!("/v1/tournaments/{}", field(&league, "id")?);
    for player in &players {
        connection.call(&format!("POST {league}/join"), player, r#"{"autoplay":"all"}"#).await?;
    }
    connection.call(&format!("GET {league}/calendar"), "", "").await?;
    connection.call(&format!("POST {league}/advance"), &players[0], "").await?;
    Ok(())
}

/// Reads pages and lists, opens a table, thinks better of it, and deletes their account.
async fn look_around(address: SocketAddr) -> anyhow::Result<()> {
    for language in ["ja", "es"] {
        let header = format!("Accept-Language: {language}\r\n");
        Connection::open(address).await?.get("/", &header).await?.read_to_end(&mut vec![]).await?;
    }
    let mut connection = Connection::open(address).await?;
    let guest = connection.new_guest().await?;
    for list in ["games?status=finished", "leaderboard", "tournaments", "me/ledger"] {
        connection.call(&format!("GET /v1/{list}"), &guest, "").await?;
    }
    connection.call("POST /v1/games", &guest, "{}").await?;
    connection.call("DELETE /v1/me", &guest, "").await?;
    Ok(())
}
