//! Four guests who play together.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::future::try_join_all;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde::Deserialize;
use sevens_domain::{Card, Deal, Position, Rules, Seat};

use crate::connection::Connection;

#[derive(Deserialize)]
pub struct Game {
    pub id: String,
    pub version: u32,
    dealer: Option<Seat>,
    pub you: You,
}

#[derive(Deserialize)]
pub struct You {
    hand: Vec<Card>,
    legal: Vec<Card>,
    pub my_turn: bool,
}

impl You {
    pub fn random_move(&self) -> String {
        move_body(self.legal.choose(&mut rand::rng()).copied())
    }
}

fn move_body(card: Option<Card>) -> String {
    card.map_or(r#"{"pass":true}"#.into(), |card| format!(r#"{{"card":"{card}"}}"#))
}

pub struct Table {
    pub connection: Connection,
    /// If there is one, every other move goes over this.
    pub second_instance: Option<Connection>,
    /// Each seat's `Authorization` header.
    pub players: Vec<String>,
    pub address: SocketAddr,
}

impl Table {
    pub async fn gather(address: SocketAddr) -> anyhow::Result<Self> {
        let connection = Connection::open(address).await?;
        let mut table = Self { connection, second_instance: None, players: vec![], address };
        table.replace_players().await?;
        Ok(table)
    }

    pub async fn replace_players(&mut self) -> anyhow::Result<()> {
        self.players.clear();
        for _ in 0..4 {
            self.players.push(self.connection.new_guest().await?);
        }
        Ok(())
    }

    /// Opens a table with these settings and fills it. Gives the game's path.
    pub async fn open(&mut self, settings: &str) -> anyhow::Result<String> {
        let opened: Game =
            self.connection.json("POST /v1/games", &self.players[0], settings).await?;
        let path = format!("/v1/games/{}", opened.id);
        for player in &self.players[1..] {
            self.connection.call(&format!("POST {path}/join"), player, "").await?;
        }
        Ok(path)
    }

    /// The game as each seat sees it.
    pub async fn look(&mut self, game: &str) -> anyhow::Result<Vec<Game>> {
        let mut views = vec![];
        for player in &self.players {
            views.push(self.connection.json(&format!("GET {game}"), player, "").await?);
        }
        Ok(views)
    }

    /// The start of a round. Each player reads their hand once; from then on the table follows it by itself.
    pub async fn position(&mut self, game: &str) -> anyhow::Result<Position> {
        let views = self.look(game).await?;
        let hands: Vec<_> = views.iter().map(|view| view.you.hand.clone()).collect();
        let deal = Deal::new(views[0].dealer.context("a full table was not dealt")?, &hands)?;
        Ok(Position::new(Rules::default(), &deal))
    }

    /// Makes a random move, and gives its time.
    pub async fn make_move(
        &mut self,
        line: &str,
        position: &mut Position,
        more_headers: &str,
        elsewhere: bool,
    ) -> anyhow::Result<Duration> {
        let seat = position.turn().context("the round is over")?;
        let card = position.legal().into_iter().choose(&mut rand::rng());
        position.play(card.into())?;
        let headers = self.players[seat.index()].clone() + more_headers;
        let connection = self.second_instance.as_mut().filter(|_| elsewhere);
        connection.unwrap_or(&mut self.connection).time(line, &headers, &move_body(card)).await
    }

    /// Makes up to `most` moves from a round's start, and gives each one's time.
    pub async fn play_round(
        &mut self,
        game: &str,
        more_headers: impl Fn() -> String,
        most: usize,
    ) -> anyhow::Result<Vec<Duration>> {
        let mut position = self.position(game).await?;
        let (line, mut times) = (format!("POST {game}/moves"), vec![]);
        while position.turn().is_some() && times.len() < most {
            let elsewhere = times.len() % 2 == 1;
            times.push(self.make_move(&line, &mut position, &more_headers(), elsewhere).await?);
        }
        Ok(times)
    }

    pub async fn play_by_waiting(&mut self, game: &str) -> anyhow::Result<Vec<Duration>> {
        let (wait, make_move) = (format!("GET {game}?wait=60"), format!("POST {game}/moves"));
        let seats = self.players.iter().map(async |player| {
            let (mut connection, mut times) = (Connection::open(self.address).await?, vec![]);
            loop {
                let asked = Instant::now();
                let Game { you, .. } = connection.json(&wait, player, "").await?;
                ensure!(asked.elapsed().as_secs() < 30, "a waiter was not woken");
                if !you.my_turn {
                    return Ok(times);
                }
                times.push(connection.time(&make_move, player, &you.random_move()).await?);
            }
        });
        Ok(try_join_all(seats).await?.concat())
    }
}
