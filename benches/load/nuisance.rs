//! The ways in which one user has been seen to slow the others.

use std::net::SocketAddr;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use futures_util::future::try_join_all;
use tokio::time::{MissedTickBehavior, interval};

use crate::connection::Connection;
use crate::table::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nuisance {
    /// 100 joins a second that are refused for lack of chips.
    RefusedJoins,
    /// The permitted burst of 2,000 of those, on 500 connections.
    BurstOfJoins,
    /// 24-round games of eight seats on autoplay, one after another.
    LongGames,
    /// Expert tables on autoplay, 64 at a time, of which half are too dear.
    ExpertTables,
    /// 100 a second of a write that changes nothing, a repeated rematch, and new entropy.
    IdleWrites,
    /// 800 made-up personal tokens a second.
    MadeUpTokens,
}

impl Nuisance {
    pub const ALL: [Self; 6] = [
        Self::RefusedJoins,
        Self::BurstOfJoins,
        Self::LongGames,
        Self::ExpertTables,
        Self::IdleWrites,
        Self::MadeUpTokens,
    ];

    /// Goes on until it is dropped, whatever the server answers.
    pub async fn commit(self, address: SocketAddr) -> anyhow::Result<()> {
        let mut connection = Connection::open(address).await?;
        let (user, host) = (connection.new_guest().await?, connection.new_guest().await?);
        let mut open = async |who: &str, settings| {
            let game: Game = connection.json("POST /v1/games", who, settings).await?;
            anyhow::Ok(format!("/v1/games/{}", game.id))
        };
        let finished =
            open(&user, r#"{"bots":3,"autoplay":"all","stake":0,"visibility":"public"}"#).await?;
        // Their own table holds so many chips that they cannot afford the other.
        let (own, dear) = (open(&user, DEAR).await?, open(&host, DEAR).await?);

        let request = |n: u64| match self {
            Self::RefusedJoins | Self::BurstOfJoins => {
                (format!("POST {dear}/join"), user.clone(), String::new())
            }
            Self::LongGames => {
                let table = r#"{"players":8,"bots":7,"rounds":24,"stake":0,"autoplay":"all"}"#;
                ("POST /v1/games".into(), user.clone(), table.into())
            }
            Self::ExpertTables => {
                let stake = n % 2 * 100;
                let table = format!(
                    r#"{{"bots":3,"bot_level":"expert","autoplay":"all","stake":{stake}}}"#
                );
                ("POST /v1/games".into(), user.clone(), table)
            }
            Self::IdleWrites => match n % 3 {
                0 => (format!("PATCH {own}/seat"), user.clone(), "{}".into()),
                1 => (format!("PATCH {own}/seat"), user.clone(), format!(r#"{{"entropy":"{n}"}}"#)),
                _ => {
                    let headers = format!("{user}Idempotency-Key: {n}\r\n");
                    (format!("POST {finished}/rematch"), headers, String::new())
                }
            },
            Self::MadeUpTokens => {
                let token = URL_SAFE_NO_PAD.encode(rand::random::<[u8; 48]>());
                let headers = format!("Authorization: Bearer sevens_{token}\r\n");
                ("GET /v1/me".into(), headers, String::new())
            }
        };
        // How many connections, how often each sends at most, and how many requests it sends.
        let (connections, every_ms, each) = match self {
            Self::RefusedJoins | Self::IdleWrites => (20, 200, u64::MAX),
            Self::BurstOfJoins => (500, 1, 4),
            Self::LongGames => (1, 10, u64::MAX),
            Self::ExpertTables => (64, 640, u64::MAX),
            Self::MadeUpTokens => (16, 20, u64::MAX),
        };
        let send = async |_| {
            let mut connection = Connection::open(address).await?;
            let mut pace = interval(Duration::from_millis(every_ms));
            pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
            for _ in 0..each {
                pace.tick().await;
                let (line, headers, body) = request(rand::random());
                connection.send(&line, &headers, &body).await?;
                let _refused_or_not = connection.receive().await;
            }
            anyhow::Ok(())
        };
        try_join_all((0..connections).map(send)).await?;
        std::future::pending().await
    }
}

const DEAR: &str = r#"{"stake":100}"#;
