//! Four guests on each connection open a table, join it, play it out for chips, and begin again.
//! Only the moves are counted, but the time for all of it is.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::future::try_join_all;
use rand::seq::IteratorRandom;
use serde::Deserialize;
use sevens_domain::{Card, Deal, Position, Rules, Seat};

use crate::connection::Connection;
use crate::report::Timings;

#[derive(Deserialize)]
struct Session {
    access_token: String,
}

#[derive(Deserialize)]
struct Game {
    id: String,
    status: String,
    dealer: Option<Seat>,
    you: You,
}

#[derive(Deserialize)]
struct You {
    hand: Vec<Card>,
}

pub async fn play(
    address: SocketAddr,
    connections: usize,
    duration: Duration,
) -> anyhow::Result<Timings> {
    let tables = try_join_all((0..connections).map(|_| Table::gather(address))).await?;
    let start = Instant::now();
    let times =
        try_join_all(tables.into_iter().map(|table| table.play_until(start + duration))).await?;
    Ok(Timings::new(times.concat(), start.elapsed()))
}

struct Table {
    connection: Connection,
    /// Each seat's `Authorization` header.
    players: Vec<String>,
}

impl Table {
    async fn gather(address: SocketAddr) -> anyhow::Result<Self> {
        let mut table = Self { connection: Connection::open(address).await?, players: vec![] };
        for _ in 0..4 {
            let guest: Session = table.connection.json("POST /v1/guests", "", "").await?;
            table.players.push(format!("Authorization: Bearer {}\r\n", guest.access_token));
        }
        Ok(table)
    }

    async fn play_until(mut self, end: Instant) -> anyhow::Result<Vec<Duration>> {
        let mut times = vec![];
        while Instant::now() < end {
            let (path, mut position) = self.deal().await?;
            let line = format!("POST {path}/moves");
            while let Some(seat) = position.turn() {
                let card = position.legal().into_iter().choose(&mut rand::rng());
                position.play(card.into())?;
                let body = card
                    .map_or(r#"{"pass":true}"#.into(), |card| format!(r#"{{"card":"{card}"}}"#));

                let sent = Instant::now();
                let answer =
                    self.connection.call(&line, &self.players[seat.index()], &body).await?;
                times.push(sent.elapsed());
                if position.turn().is_none() {
                    let game: Game = serde_json::from_slice(answer)?;
                    ensure!(
                        game.status == "finished",
                        "the server disagrees that the game is over"
                    );
                }
            }
        }
        Ok(times)
    }

    /// Each player reads their hand once. From then on the table follows the game by itself.
    async fn deal(&mut self) -> anyhow::Result<(String, Position)> {
        let opened: Game = self.connection.json("POST /v1/games", &self.players[0], "").await?;
        let path = format!("/v1/games/{}", opened.id);
        for player in &self.players[1..] {
            self.connection.call(&format!("POST {path}/join"), player, "").await?;
        }
        let (mut hands, mut dealer) = (vec![], None);
        for player in &self.players {
            let game: Game = self.connection.json(&format!("GET {path}"), player, "").await?;
            hands.push(game.you.hand);
            dealer = game.dealer;
        }
        let deal = Deal::new(dealer.context("a full table was not dealt")?, &hands)?;
        Ok((path, Position::new(Rules::default(), &deal)))
    }
}
