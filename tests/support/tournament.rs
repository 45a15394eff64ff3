use std::collections::BTreeMap;

use super::{Client, Value, at, json, number, text};

/// A tournament's path, with more after it.
pub fn in_tournament(tournament: &Value, rest: &str) -> String {
    format!("/v1/tournaments/{}{rest}", text(&tournament["id"]))
}

/// Checks the standings of a tournament with no game in play against a count made from its records,
/// and gives them.
pub async fn standings_from_records(viewer: &Client, tournament: &Value) -> Vec<Value> {
    let mut counted = BTreeMap::<String, [i64; 3]>::new();
    for game in viewer.all(&in_tournament(tournament, "/games?limit=7")).await.as_array().unwrap() {
        let record = viewer.get(&at(game, "/record")).await.ok();
        let seats = record["game"]["seats"].as_array().unwrap();
        let rounds = record["rounds"].as_array().unwrap();
        let total = |seat: usize| -> i64 {
            rounds.iter().map(|round| number(&round["result"]["seats"][seat]["score"])).sum()
        };
        for (own, seat) in seats.iter().enumerate().filter(|(_, seat)| !seat["user"].is_null()) {
            let is_chosen =
                |it: &Value| it["seat"] == own && (it["by"] == "player" || it["by"] == "queue");
            let has_moved = record["moves"].as_array().unwrap().iter().any(is_chosen);
            let forfeits = seat["left"] == true || (seat["timeouts"] != 0 && !has_moved);
            let rivals = (0..seats.len()).filter(|&other| other != own && !forfeits);
            let [points, score, games] =
                counted.entry(text(&seat["user"]["id"]).into()).or_default();
            *points += rivals.map(|other| (total(own) - total(other)).signum() + 1).sum::<i64>();
            (*score, *games) =
                (*score + if forfeits { total(own).min(0) } else { total(own) }, *games + 1);
        }
    }

    let standings = viewer.all(&in_tournament(tournament, "/standings?limit=3")).await;
    let standings = standings.as_array().unwrap().clone();
    assert_eq!(standings.iter().filter(|it| it["games"] != 0).count(), counted.len());
    let tally = |it: &Value| counted.get(text(&it["user"]["id"])).copied().unwrap_or_default();
    for standing in &standings {
        let own = tally(standing);
        let rank = 1 + standings.iter().filter(|other| tally(other)[..2] > own[..2]).count();
        let shown = ["points", "score", "games"].map(|field| &standing[field]);
        assert_eq!(json!([shown, standing["rank"]]), json!([own, rank]));
    }
    assert!(standings.is_sorted_by_key(|it| number(&it["rank"])));
    standings
}
