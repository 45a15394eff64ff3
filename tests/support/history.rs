//! What the filters, head-to-head records, ratings and CSV should say, worked out from whole games.

use std::collections::BTreeMap;

use super::{Client, Reply, Value, each, json, number, text};

pub fn csv_rows(reply: &Reply) -> Vec<BTreeMap<String, String>> {
    assert_eq!(reply.expect(200).header("content-type"), Some("text/csv; charset=utf-8"));
    csv::Reader::from_reader(reply.text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn seat_of<'a>(game: &'a Value, name: &str) -> Option<&'a Value> {
    game["seats"].as_array().unwrap().iter().find(|seat| seat["user"]["username"] == name)
}

fn fits(game: &Value, query: &str) -> bool {
    query.split('&').map(|pair| pair.split_once('=').unwrap()).all(|(name, value)| match name {
        "with" => value.split(',').all(|name| seat_of(game, name).is_some()),
        "variant" | "scoring" => game["rules"][name] == value,
        "since" => game["finished_at"].as_str().is_some_and(|at| at >= value),
        "until" => game["finished_at"].as_str().is_some_and(|at| at < value),
        _ => game[name].to_string().trim_matches('"') == value,
    })
}

fn ids<'a>(games: impl IntoIterator<Item = &'a Value>) -> Vec<String> {
    let mut ids: Vec<_> = games.into_iter().map(|game| text(&game["id"]).to_owned()).collect();
    ids.sort();
    ids
}

async fn records(user: &Client, path: &str) -> Vec<Value> {
    user.get(path).await.expect(200).text.lines().map(|line| line.parse().unwrap()).collect()
}

/// Checks all that a user can ask of history against their unfiltered lists and records. Returns how many
/// games the filters found between them.
pub async fn check_history(user: &Client, more_queries: &[String]) -> usize {
    let own = records(user, "/v1/me/records").await;
    let finished = user.all("/v1/me/games?status=finished").await;
    assert_eq!(ids(own.iter().map(|it| &it["game"])), ids(finished.as_array().unwrap()));
    let middle = own
        .get(own.len() / 2)
        .map_or("2026-01-01T00:00:00.000Z", |it| text(&it["game"]["finished_at"]));
    let usual = format!(
        "players=3 players=4 rated=true rated=false variant=standard variant=shichi_narabe variant=pai_qi scoring=pot scoring=pips \
         scoring=places&players=3 with={0} with={0}&rated=true since={middle} until={middle}&rated=false",
        user.name()
    );
    let mut found = 0;
    for prefix in ["/v1", "/v1/me"] {
        let all = user.all(&format!("{prefix}/games?limit=200")).await;
        for query in usual.split(' ').chain(more_queries.iter().map(String::as_str)) {
            let expected = || all.as_array().unwrap().iter().filter(|game| fits(game, query));
            let listed = user.all(&format!("{prefix}/games?limit=7&{query}")).await;
            assert_eq!(ids(listed.as_array().unwrap()), ids(expected()), "{prefix} {query}");
            // An export has only finished games, and so no `status`.
            if query.starts_with("status") {
                continue;
            }
            let exported = records(user, &format!("{prefix}/records?{query}")).await;
            let finished = expected().filter(|game| game["status"] == "finished");
            assert_eq!(
                ids(exported.iter().map(|it| &it["game"])),
                ids(finished),
                "{prefix} {query}"
            );
            found += expected().count();
        }
    }

    let mut opponents = BTreeMap::<_, [i64; 4]>::new();
    for game in own.iter().map(|record| &record["game"]) {
        let score = number(&seat_of(game, user.name()).unwrap()["score"]);
        for seat in game["seats"].as_array().unwrap() {
            let Some(other) = seat["user"]["username"].as_str().filter(|&it| it != user.name())
            else {
                continue;
            };
            let counts = opponents.entry(other).or_default();
            counts[0] += 1;
            counts[(2 + (number(&seat["score"]) - score).signum()) as usize] += 1;
        }
    }
    let listed = user.all("/v1/me/opponents?limit=2").await;
    assert!(each(&listed, "games").as_array().unwrap().is_sorted_by_key(|it| -number(it)));
    let counts = |it: &Value| ["games", "ahead", "level", "behind"].map(|field| number(&it[field]));
    let listed =
        listed.as_array().unwrap().iter().map(|it| (text(&it["user"]["username"]), counts(it)));
    assert_eq!(listed.collect::<BTreeMap<_, _>>(), opponents);

    let stats = user.get(&format!("/v1/users/{}/stats", user.name())).await.ok();
    let ratings = user.all(&format!("/v1/users/{}/ratings?limit=2", user.name())).await;
    let rated = own.iter().rev().map(|it| &it["game"]).filter(|game| game["rated"] == true);
    assert_eq!(each(&ratings, "game_id"), rated.map(|game| game["id"].clone()).collect::<Value>());

    let seats = csv_rows(&user.get("/v1/me/records?format=csv").await);
    let scores: Vec<i64> = seats
        .iter()
        .filter(|row| row["username"] == user.name())
        .map(|row| row["score"].parse().unwrap())
        .collect();
    assert_eq!(
        json!([scores.len(), scores.iter().sum::<i64>()]),
        json!([stats["rounds"], stats["score"]])
    );
    let moves = csv_rows(&user.get("/v1/me/records?format=csv&rows=moves").await);
    let cards = own
        .iter()
        .flat_map(|it| it["moves"].as_array().unwrap())
        .map(|it| it["card"].as_str().unwrap_or(""));
    assert!(moves.iter().map(|row| &row["card"]).eq(cards));
    let ledger = csv_rows(&user.get("/v1/me/ledger?format=csv").await);
    assert_eq!(
        ledger.iter().map(|row| row["amount"].parse::<i64>().unwrap()).sum::<i64>(),
        user.chips().await.0
    );
    found
}
