use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::*;

#[tokio::test]
async fn filters_opponents_ratings_and_csv_agree_with_the_records_of_random_games() {
    let app = App::start().await;
    let mut users = join_all(["north", "east", "south", "west"].map(|name| app.user(name))).await;
    users.push(app.guest().await);
    let mut dice = StdRng::seed_from_u64(7);
    let rules = [json!({}), json!({ "scoring": "pips" }), json!({ "variant": "shichi_narabe" })];
    let mut last = Value::Null;
    for _ in 0..40 {
        let size = dice.random_range(3..=4);
        let players: Vec<_> = users.sample(&mut dice, size).collect();
        let (fate, visibility) =
            (dice.random_range(0..8), ["public", "public", "private"].choose(&mut dice));
        let settings = json!({ "players": 4, "autoplay": "all", "rules": rules.choose(&mut dice), "visibility": visibility });
        let game = players[0].open(settings).await;
        for player in &players[1..if fate < 2 { 2 } else { size }] {
            let sitting = json!({ "autoplay": if fate == 2 { "off" } else { "all" } });
            player
                .post(&format!("/v1/invites/{}/join", text(&game["invite_code"])), sitting)
                .await
                .ok();
        }
        match (fate, size) {
            (0, _) => players[0].leave(&game).await,
            (2.., 3) => drop(players[0].post(&at(&game, "/start"), json!({})).await.ok()),
            _ => {}
        }
        last = if fate == 1 { game } else { last };
    }
    succeed(app.command().args(["hide-game", text(&last["id"])]));
    let cup =
        users[0].post("/v1/tournaments", json!({ "name": "Cup", "stages": 1 })).await.created();
    let path = |rest| format!("/v1/tournaments/{}/{rest}", text(&cup["id"]));
    for user in &users {
        user.post(&path("join"), json!({ "autoplay": "all" })).await.ok();
    }
    users[0].post(&path("advance"), json!({})).await.ok();
    app.until("it ends", async || {
        app.count("SELECT count(finished_at) FROM tournaments").await == 1
    })
    .await;

    let queries = [
        format!("tournament_id={}", text(&cup["id"])),
        format!("tournament_id={}", users[1].id()),
        "with=east,west".into(),
        "with=north&scoring=pips&players=4".into(),
        "status=active&players=4".into(),
        "status=cancelled&rated=true".into(),
    ];
    for user in [&users[0], &users[4]] {
        assert!(check_history(user, &queries).await > 200);
    }
    let awaiting = users[1].all("/v1/me/games?my_turn=true").await;
    assert_eq!(users[1].all("/v1/me/games?my_turn=true&with=east").await, awaiting);
    let standings = csv_rows(&users[0].get(&path("standings?format=csv")).await);
    let points: Value = standings.iter().map(|row| row["points"].parse::<i64>().unwrap()).collect();
    assert_eq!(points, each(&users[0].all(&path("standings")).await, "points"));
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn no_name_in_a_csv_is_a_formula_and_a_hidden_game_is_in_no_stranger_s_ratings() {
    let app = App::start().await;
    let trio = [app.user("-minus").await, app.user("east").await, app.user("south").await];
    for (user, name) in trio.iter().zip(["=1+1", "七, \"7\"", "'@x;＝2"]) {
        user.patch("/v1/me", json!({ "display_name": name })).await.ok();
    }
    let game =
        play_out(&trio, &seat(&trio, json!({ "players": 3, "name": "+SUM(A1)" })).await).await;
    let reply = app.anonymous().get("/v1/records?format=csv").0.send().await.unwrap();
    assert!(reply.bytes().await.unwrap().starts_with("\u{feff}game_id,".as_bytes()));
    let rows = csv_rows(&app.anonymous().get("/v1/records?format=csv").await);
    let column = |name: &str| rows.iter().map(|row| row[name].as_str()).collect::<Vec<_>>();
    assert_eq!(column("display_name"), ["'=1+1", "七, \"7\"", "''@x;'＝2"]);
    assert_eq!((column("username")[0], column("game_name")[0]), ("'-minus", "'+SUM(A1)"));
    assert!(column("score").iter().any(|score| score.starts_with('-')));
    assert_eq!(column("finished_at")[0], text(&game["finished_at"])[..19].replace('T', " "));
    app.refuses_field("rows", "format=csv", trio[0].get("/v1/records?rows=moves")).await;

    succeed(app.command().args(["hide-game", text(&game["id"])]));
    assert_eq!(app.guest().await.all("/v1/users/east/ratings").await, json!([]));
    assert_eq!(trio[0].all("/v1/users/east/ratings").await[0]["game_id"], game["id"]);
    assert_eq!(csv_rows(&app.anonymous().get("/v1/records?format=csv").await).len(), 0);
}

#[tokio::test]
async fn a_round_from_anywhere_is_judged_as_it_would_be_here() {
    let app = App::start().await;
    let user = app.guest().await;
    let game = user
        .open(json!({ "bots": 3, "autoplay": "all", "rules": { "variant": "shichi_narabe" } }))
        .await;
    let record = user.get(&at(&game, "/record")).await.ok();
    let moves = record["moves"].as_array().unwrap();
    let as_typed = |it: &Value| {
        it["card"].as_str().map(|card| card.replace('T', "10").replace('H', "♥").to_lowercase())
    };
    let mut round = json!({
        "rules": game["rules"],
        "dealer": record["rounds"][0]["dealer"],
        "hands": record["rounds"][0]["hands"],
        "moves": moves.iter().map(as_typed).collect::<Vec<_>>(),
    });
    let mut theirs = user.post("/v1/analysis", round.clone()).await.ok();
    assert_eq!(app.count("SELECT count(*) FROM analyses").await, 0);
    for choice in theirs["choices"].as_array_mut().unwrap() {
        choice["seq"] = moves[number(&choice["seq"]) as usize - 1]["seq"].clone();
    }
    assert_eq!(theirs, user.get(&at(&game, "/rounds/1/analysis")).await.ok());

    round["moves"].as_array_mut().unwrap().pop();
    app.refuses_field("moves", "a whole round", user.post("/v1/analysis", round.clone())).await;
    round["moves"][2] = "7D".into();
    app.refuses_field("moves", "move 3, 7D by seat", user.post("/v1/analysis", round)).await;
}

#[tokio::test]
async fn a_round_of_shichi_narabe_is_reviewed_from_its_csv_with_its_bust() {
    let app = App::start().await;
    let user = app.guest().await;
    // No card of the first hand can fit before its fourth turn.
    let hands = [
        "7D KC KD KH KS AC AD AH AS 2C 2D 2H 2S",
        "3C 4C 5C 6C 7C 8C 9C TC JC QC 3D 4D 5D",
        "3H 4H 5H 6H 7H 8H 9H TH JH QH 6D JD QD",
        "3S 4S 5S 6S 7S 8S 9S TS JS QS 8D 9D TD",
    ];
    let deal = json!({ "dealer": 3, "hands": hands.map(|it| it.split(' ').collect::<Vec<_>>()) });
    let rules = json!({ "variant": "shichi_narabe" });
    let mut game = user.open(json!({ "bots": 3, "rules": rules, "deal": deal })).await;
    while game["status"] == "active" {
        game = user.post(&at(&game, "/moves"), json!({ "pass": true })).await.ok();
    }
    let record = user.get(&at(&game, "/record")).await.ok();
    let (round, own) = (&record["rounds"][0], number(&game["you"]["seat"]) as usize);
    let seats = csv_rows(&user.get("/v1/me/records?format=csv").await);
    for column in ["place", "passes", "score"] {
        let listed: Value = seats.iter().map(|row| row[column].parse::<i64>().unwrap()).collect();
        assert_eq!(listed, each(&round["result"]["seats"], column), "{column}");
    }
    let shown = ["variant", "passes", "busted", "user_id"].map(|column| &seats[own][column]);
    assert_eq!(shown, ["shichi_narabe", "4", "true", user.id()]);
    assert_eq!(round["result"]["pot_points"], 0);

    let moves = csv_rows(&user.get("/v1/me/records?format=csv&rows=moves").await);
    let moves: Vec<_> =
        moves.iter().map(|row| Some(&row["card"]).filter(|it| !it.is_empty())).collect();
    let asked = json!({
        "rules": game["rules"], "dealer": round["dealer"], "hands": round["hands"], "moves": moves,
    });
    let review = user.post("/v1/analysis", asked).await.ok();
    let stored = user.get(&at(&game, "/rounds/1/analysis")).await.ok();
    assert_eq!(each(&review["choices"], "points_lost"), each(&stored["choices"], "points_lost"));
    assert!(!review["choices"].as_array().unwrap().is_empty());
}
