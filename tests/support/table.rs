//! Setting games up and playing them.

use super::{Client, Value, json, text};

/// A game's path, with more after it.
pub fn at(game: &Value, rest: &str) -> String {
    format!("/v1/games/{}{rest}", text(&game["id"]))
}

/// Seat 0 has the diamonds, seat 1 the clubs, seat 2 the hearts and seat 3 the spades. Nobody ever
/// passes, and seat 0 goes out first.
pub fn suit_each() -> Value {
    let suit =
        |suit| "23456789TJQKA".chars().map(|rank| format!("{rank}{suit}")).collect::<Vec<_>>();
    json!({ "dealer": 3, "hands": [suit('D'), suit('C'), suit('H'), suit('S')] })
}

/// [`suit_each`], with these pairs of cards changing hands.
pub fn suit_each_but(swaps: &[(&str, &str)]) -> Value {
    let swap = |deal: String, (one, other): &(&str, &str)| {
        deal.replace(one, "??").replace(other, one).replace("??", other)
    };
    swaps.iter().fold(suit_each().to_string(), swap).parse().unwrap()
}

/// The move that plays the caller's first legal card.
pub fn first_legal(game: &Value) -> Value {
    match game["you"]["legal"].get(0) {
        Some(card) => json!({ "card": card }),
        None if game["you"]["must_discard"] == true => json!({ "discard": game["you"]["hand"][0] }),
        None => json!({ "pass": true }),
    }
}

impl Client {
    pub async fn open(&self, settings: Value) -> Value {
        self.post("/v1/games", settings).await.created()
    }

    pub async fn join(&self, game: &Value) -> Value {
        self.post(&at(game, "/join"), json!({})).await.ok()
    }

    pub async fn leave(&self, game: &Value) {
        self.post(&at(game, "/leave"), json!({})).await.expect(204);
    }

    pub async fn look(&self, game: &Value) -> Value {
        self.get(&at(game, "")).await.ok()
    }

    pub async fn play(&self, game: &Value, card: &str) -> Value {
        self.post(&at(game, "/moves"), json!({ "card": card })).await.ok()
    }

    pub async fn set_seat(&self, game: &Value, update: Value) -> Value {
        self.patch(&at(game, "/seat"), update).await.ok()
    }
}

/// Opens a table for the first of the players, and seats the others in order.
pub async fn seat(players: &[Client], settings: Value) -> Value {
    let game = players[0].open(settings).await;
    for player in &players[1..] {
        player.join(&game).await;
    }
    players[0].look(&game).await
}

/// Plays first legal cards until the game is as wanted, or over.
pub async fn play_until(
    players: &[Client],
    game: &Value,
    wanted: impl Fn(&Value) -> bool,
) -> Value {
    let mut game = players[0].look(game).await;
    while game["status"] == "active" && !wanted(&game) {
        let awaited = &game["seats"][game["turn"]["seat"].as_u64().unwrap() as usize]["user"]["id"];
        let mover = players.iter().find(|player| awaited == player.id()).expect("a player's turn");
        if game["you"]["my_turn"] != true {
            game = mover.look(&game).await;
        }
        game = mover.post(&at(&game, "/moves"), first_legal(&game)).await.ok();
    }
    game
}

pub async fn play_out(players: &[Client], game: &Value) -> Value {
    play_until(players, game, |_| false).await
}

/// An operation's path, with something plausible for each parameter.
pub fn filled(path: &str, game: &Value) -> String {
    let path = path.replace("{id}", text(&game["id"])).replace("{round}", "1");
    let path = path.replace("{client_id}", text(&game["id"])).replace("{user_code}", "WDJB-MJHT");
    path.replace("{code}", "0000000000").replace("{username}", "north")
}
