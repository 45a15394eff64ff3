//! One game with a crowd, who follow it by streams or by long polls.

use std::time::Duration;

use anyhow::{Context, ensure};
use futures_util::future::try_join_all;
use sevens::cluster::Cluster;
use tokio::io::AsyncBufReadExt;

use crate::Plan;
use crate::connection::Connection;
use crate::report::Report;
use crate::server::{Server, start_builds};
use crate::table::Table;

const SPECTATORS: usize = 2000;
/// Fewer than any round has.
const MOVES: u32 = 12;

pub async fn measure(plan: &Plan, cluster: &Cluster, report: &mut Report) -> anyhow::Result<()> {
    let builds = start_builds(plan, cluster, "spectators", "off")?;
    for round in 1..=plan.rounds {
        eprintln!("spectators: round {round} of {}", plan.rounds);
        for (way, by_stream) in [("streams", true), ("long polls", false)] {
            let mut costs = vec![];
            for (name, server) in &builds {
                costs.push(cpu_ms_a_move(server, by_stream).await?);
                report.add(&format!("{way}, CPU ms a move, {name}"), costs[costs.len() - 1]);
            }
            for ((name, _), cost) in builds.iter().zip(&costs).skip(1) {
                report.add(&format!("{way}, this build / {name}"), costs[0] / cost);
            }
        }
    }
    Ok(())
}

async fn cpu_ms_a_move(server: &Server, by_stream: bool) -> anyhow::Result<f64> {
    let mut table = Table::gather(server.address).await?;
    let game = table.open("").await?;
    let (mut position, first) = (table.position(&game).await?, table.look(&game).await?[0].version);
    let spectator = table.connection.new_guest().await?;
    let token = spectator.trim().rsplit(' ').next().context("no token")?;
    let poll = |after| format!("GET {game}/events?after={after}&wait=60");

    let (mut streams, mut polls) = (vec![], vec![]);
    for _ in 0..SPECTATORS {
        let mut connection = Connection::open(server.address).await?;
        if by_stream {
            streams.push(
                connection.stream(&format!("{game}/stream?after={first}"), token).await?.lines(),
            );
        } else {
            connection.send(&poll(first), &spectator, "").await?;
            polls.push(connection);
        }
    }
    until_parked(server).await?;

    let before = others_cpu_ms()?;
    for seq in first + 1..=first + MOVES {
        table.make_move(&format!("POST {game}/moves"), &mut position, "", false).await?;
        let (wanted, next) = (format!(r#""seq":{seq},"#), poll(seq));
        try_join_all(streams.iter_mut().map(async |lines| {
            while !lines.next_line().await?.context("a stream ended")?.contains(&wanted) {}
            anyhow::Ok(())
        }))
        .await?;
        try_join_all(polls.iter_mut().map(async |connection| {
            ensure!(str::from_utf8(connection.receive().await?)?.contains(&wanted), "no event");
            connection.send(&next, &spectator, "").await
        }))
        .await?;
        until_parked(server).await?;
    }
    Ok((others_cpu_ms()? - before) / f64::from(MOVES))
}

async fn until_parked(server: &Server) -> anyhow::Result<()> {
    for _ in 0..500 {
        tokio::time::sleep(Duration::from_millis(20)).await;
        if server.waiters().await? == SPECTATORS {
            return Ok(());
        }
    }
    anyhow::bail!("some spectators were turned away")
}

/// The CPU time so far of the servers and of Postgres, by Linux's scheduler. They are the other processes that
/// descend from this one.
fn others_cpu_ms() -> anyhow::Result<f64> {
    let own = std::process::id().to_string();
    let mut nanoseconds = 0.0;
    for entry in std::fs::read_dir("/proc")? {
        let process = entry?.file_name().to_string_lossy().into_owned();
        if std::iter::successors(parent(&process), |it| parent(it)).any(|it| it == own) {
            for thread in threads(&process, "schedstat") {
                nanoseconds += thread.split(' ').next().unwrap_or_default().parse::<f64>()?;
            }
        }
    }
    Ok(nanoseconds / 1e6)
}

fn parent(process: &str) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("PPid:"))?.trim().to_owned())
}

/// One file of each of a process's threads. A thread may end while they are read.
fn threads(process: &str, file: &str) -> Vec<String> {
    let threads =
        std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.filter_map(|thread| std::fs::read_to_string(thread.path().join(file)).ok()).collect()
}
