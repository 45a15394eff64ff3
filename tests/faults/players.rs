//! Careful clients: each write has a key, and is repeated until it is answered.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use chrono::{TimeDelta, Utc};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::world::World;
use crate::support::*;

/// What the server has acknowledged, and what it took to hear so.
#[derive(Default)]
pub struct Promises {
    pub games: Vec<String>,
    pub tournaments: Vec<Value>,
    /// The game, the move's `seq`, and its card as JSON.
    pub moves: Vec<(String, i64, String)>,
    /// Each address that is owed a mail, and words that the mail must hold.
    pub mails: Vec<(String, String)>,
    /// The leagues that only invite someone, and are never played.
    pub unplayed_leagues: usize,
    pub leaves: u32,
    pub deletions: u32,
    pub hang_ups: u32,
    pub retries: u32,
    pub replays: u32,
}

pub struct Table<'a> {
    pub world: &'a World,
    pub promises: &'a RefCell<Promises>,
    pub rng: StdRng,
}

impl Table<'_> {
    /// Three of the regulars, who are at other tables too, and a newcomer who may delete themselves.
    pub async fn play_a_game(&mut self, regulars: &[Client]) {
        let mut players: Vec<_> = regulars.sample(&mut self.rng, 3).cloned().collect();
        let session =
            self.insist(&self.world.client(0), "POST", "/v1/guests", &json!({})).await.created();
        players.push(players[0].with_session(session));

        let table = json!({ "rounds": self.rng.random_range(1..=2), "stake": self.rng.random_range(1..=3) });
        let mut game = self.insist(&players[0], "POST", "/v1/games", &table).await.created();
        self.promises.borrow_mut().games.push(text(&game["id"]).into());
        for player in &players[1..] {
            if game["open_seats"] != 1 && self.rng.random_bool(0.3) {
                self.insist(player, "POST", &at(&game, "/join"), &json!({})).await.ok();
                self.leave(player, &game).await;
            }
            game = self.insist(player, "POST", &at(&game, "/join"), &json!({})).await.ok();
        }
        while game["status"] == "active" {
            game = self.take_turn(&players, &game).await;
        }
    }

    /// All of the regulars enter. One plays by hand and the others by autoplay, so that stages are short
    /// and many are made while things break.
    pub async fn play_a_tournament(&mut self, regulars: &[Client]) {
        let (player, nothing) = (&regulars[0], json!({}));
        let settings = json!({ "name": "Cup", "stages": 3, "rounds": 1 });
        let mut cup = self.insist(player, "POST", "/v1/tournaments", &settings).await.created();
        self.promises.borrow_mut().tournaments.push(cup.clone());
        for entrant in regulars {
            let sitting =
                json!({ "autoplay": if entrant.id() == player.id() { "forced" } else { "all" } });
            self.insist(entrant, "POST", &in_tournament(&cup, "/join"), &sitting).await.ok();
        }
        cup = self.insist(player, "POST", &in_tournament(&cup, "/advance"), &nothing).await.ok();
        while cup["status"] == "active" {
            if cup["you"]["game_id"].is_null() {
                tokio::time::sleep(Duration::from_millis(100)).await;
            } else {
                self.make_move(player, &json!({ "id": cup["you"]["game_id"] })).await;
            }
            cup = self.insist(player, "GET", &in_tournament(&cup, ""), &Value::Null).await.ok();
        }
    }

    /// Two seasons of Pai Qi, with all of the regulars on autoplay. The organiser sets each stage for the next
    /// whole minute. Once `is_calm`, they begin it at once instead.
    pub async fn play_a_league(&mut self, regulars: &[Client], is_calm: &Cell<bool>) {
        let (organiser, nothing) = (&regulars[1], json!({}));
        let rules = json!({ "variant": "pai_qi" });
        let settings = json!({ "name": "League", "stages": 1, "rounds": 1, "rules": rules });
        let mut season =
            self.insist(organiser, "POST", "/v1/tournaments", &settings).await.created();
        for entrant in regulars {
            let sitting = json!({ "autoplay": "all" });
            self.insist(entrant, "POST", &in_tournament(&season, "/join"), &sitting).await.ok();
        }
        for is_last in [false, true] {
            let (path, soon) = (in_tournament(&season, ""), Utc::now() + TimeDelta::seconds(70));
            // A league does not play twice on one date, so the second season moves to a zone a day ahead.
            let (zone, hours) = if is_last { ("Etc/GMT-13", 13) } else { ("Etc/GMT+11", -11) };
            let local = soon + TimeDelta::hours(hours);
            let (day, time) = (local.format("%a").to_string(), local.format("%H:%M").to_string());
            let schedule = json!({ "days": [day.to_lowercase()], "time": time, "time_zone": zone });
            self.insist(organiser, "PATCH", &path, &json!({ "schedule": schedule })).await.ok();
            while season["status"] != "finished" {
                // A time that the edit was too slow for, or that falls on a date already played, is a week away.
                let is_far = season["next_stage_at"].is_string()
                    && crate::support::time(&season["next_stage_at"]) > soon;
                if season["stage"] == 0 && (is_calm.get() || is_far) {
                    let (path, first) = (format!("{path}/advance"), json!({ "expected_stage": 0 }));
                    let reply = self.insist(organiser, "POST", &path, &first).await;
                    assert!([200, 409].contains(&reply.status), "{reply:?}");
                }
                tokio::time::sleep(Duration::from_millis(300)).await;
                season = self.insist(organiser, "GET", &path, &Value::Null).await.ok();
            }
            self.promises.borrow_mut().tournaments.push(season.clone());
            if !is_last {
                let path = format!("{path}/next-season");
                season = self.insist(organiser, "POST", &path, &nothing).await.created();
            }
        }
    }

    /// A new guest gives an address. If its mail comes soon, they confirm it and are invited to a league.
    pub async fn correspond(&mut self) {
        let (anyone, nothing) = (self.world.client(0), json!({}));
        let reader = self.insist(&anyone, "POST", "/v1/guests", &nothing).await.created();
        let reader = anyone.with_session(reader);
        let address = format!("{}@example.com", reader.name());
        self.insist(&reader, "PUT", "/v1/me/email", &json!({ "email": address })).await.expect(202);
        self.promises.borrow_mut().mails.push((address.clone(), "#code=".into()));
        tokio::time::sleep(Duration::from_secs(1)).await;
        let Some(mail) = self.world.mail.to(&address).pop() else { return };
        // The code works once, so a retry of a confirmation whose answer was lost is refused.
        let code = json!({ "code": mailed_code(&mail) });
        self.insist(&anyone, "POST", "/v1/email/confirm", &code).await;
        if self.insist(&reader, "GET", "/v1/me", &Value::Null).await.ok()["email_confirmed"] != true
        {
            // A retry of the request for a mail has replaced the code, and the new code's mail is on its way.
            return;
        }
        let organiser = self.insist(&anyone, "POST", "/v1/guests", &nothing).await.created();
        let settings = json!({
            "name": "Sundays", "invite": [reader.name()], "starts_at": Utc::now() + TimeDelta::days(7),
            "schedule": { "days": ["sun"], "time": "19:00", "time_zone": "UTC" },
        });
        self.insist(&anyone.with_session(organiser), "POST", "/v1/tournaments", &settings)
            .await
            .created();
        let mut promises = self.promises.borrow_mut();
        promises.mails.push((address, "Sundays".into()));
        promises.unplayed_leagues += 1;
    }

    /// Seat 0 stays to the end, so there is always someone to wait for and to ask.
    async fn take_turn(&mut self, players: &[Client], game: &Value) -> Value {
        let seat = number(&game["turn"]["seat"]) as usize;
        let mover = &players[seat];
        match (seat, self.rng.random_range(0..100)) {
            (1 | 2, 0) => self.leave(mover, game).await,
            (3, 0..3) => return self.delete(mover, &players[0], game).await,
            _ => return self.make_move(mover, game).await,
        }
        self.insist(&players[0], "GET", &at(game, ""), &Value::Null).await.ok()
    }

    async fn make_move(&mut self, mover: &Client, game: &Value) -> Value {
        let view = self.insist(mover, "GET", &at(game, ""), &Value::Null).await.ok();
        let card = view["you"]["legal"].as_array().unwrap().choose(&mut self.rng);
        let body =
            json!({ "card": card, "pass": card.is_none(), "expected_version": view["version"] });
        let after = self.insist(mover, "POST", &at(game, "/moves"), &body).await.ok();
        let made =
            (text(&game["id"]).into(), number(&view["version"]) + 1, json!(card).to_string());
        self.promises.borrow_mut().moves.push(made);
        after
    }

    async fn leave(&mut self, player: &Client, game: &Value) {
        self.insist(player, "POST", &at(game, "/leave"), &json!({})).await.expect(204);
        self.promises.borrow_mut().leaves += 1;
    }

    /// The game once the user has left it, which is the worker's doing if the deletion was cut short.
    async fn delete(&mut self, user: &Client, watcher: &Client, game: &Value) -> Value {
        let reply = self.insist(user, "DELETE", "/v1/me", &json!({})).await;
        assert!([204, 401].contains(&reply.status), "{reply:?}");
        self.promises.borrow_mut().deletions += 1;
        for _ in 0..600 {
            let game = self.insist(watcher, "GET", &at(game, ""), &Value::Null).await.ok();
            if game["seats"][3]["left"] == true {
                return game;
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        panic!("a deleted user never left their game")
    }

    /// Sends to either instance until an answer comes that is not a 503. Now and then it hangs up
    /// before the answer can have come.
    async fn insist(&mut self, user: &Client, method: &str, path: &str, body: &Value) -> Reply {
        let (key, start) = (self.rng.random::<u128>().to_string(), Instant::now());
        while start.elapsed() < Duration::from_secs(120) {
            let mut client = self.world.client(self.rng.random_range(0..2));
            client.token.clone_from(&user.token);
            let mut request = client.request(method, path).key(&key);
            if !body.is_null() {
                request = request.json(body.clone());
            }
            let hang_up = self.rng.random_bool(0.03);
            let patience =
                Duration::from_millis(if hang_up { self.rng.random_range(1..8) } else { 60_000 });
            match tokio::time::timeout(patience, request.try_send()).await {
                Ok(Ok(reply)) if reply.status != 503 => {
                    self.promises.borrow_mut().replays +=
                        u32::from(reply.header("idempotent-replayed").is_some());
                    return reply;
                }
                Ok(_) => self.promises.borrow_mut().retries += 1,
                Err(_) => self.promises.borrow_mut().hang_ups += 1,
            }
            tokio::time::sleep(Duration::from_millis(self.rng.random_range(0..30))).await;
        }
        panic!("{method} {path} was never answered")
    }
}
