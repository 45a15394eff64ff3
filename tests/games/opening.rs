use crate::support::*;

#[tokio::test]
async fn a_table_opens_with_the_documented_defaults() {
    let app = App::start().await;
    let host = app.guest().await;
    let reply = host.request("POST", "/v1/games").await;
    let game = reply.created();

    assert_eq!(reply.header("location"), Some(&*at(&game, "")));
    let expected = json!({
        "status": "waiting", "version": 2, "visibility": "public", "name": null, "players": 4,
        "open_seats": 3, "rounds": 1, "stake": 1, "turn_seconds": 259_200, "preset": false,
        "rules": { "ace": "high", "opening": "7D", "scoring": "pot", "variant": "standard", "passes": null, "wrap": "none" },
        "round": null, "dealer": null,
        "turn": null, "pot": 0, "winners": [], "started_at": null, "finished_at": null,
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&game[field], value, "{field}");
    }
    assert_eq!(game["commitments"].as_array().unwrap().len(), 1);
    assert_eq!(host.look(&game).await, game);
}

#[tokio::test]
async fn a_table_waits_twenty_turns_within_ten_minutes_and_a_week() {
    let app = App::start().await;
    let host = app.guest().await;
    for (turn_seconds, waits) in [(5, 600), (100, 2000), (259_200, 7 * 86_400)] {
        let game = host.open(json!({ "turn_seconds": turn_seconds })).await;
        assert_eq!((time(&game["expires_at"]) - time(&game["created_at"])).num_seconds(), waits);
    }
}

#[tokio::test]
async fn bots_that_fill_the_table_deal_at_once_and_play_up_to_the_host() {
    let app = App::start().await;
    let game =
        app.guest().await.open(json!({ "players": 8, "bots": 7, "bot_level": "EASY" })).await;

    assert_eq!((&game["status"], &game["turn"]["seat"]), (&json!("active"), &json!(0)));
    assert_eq!([&game["expires_at"], &game["invite_code"]], [&Value::Null; 2]);
    assert_eq!(game["seats"][7]["bot"], "easy");
    assert_eq!(
        (time(&game["turn"]["deadline"]) - time(&game["updated_at"])).num_seconds(),
        259_200
    );
}

#[tokio::test]
async fn the_stake_defaults_to_nothing_where_no_chips_can_move() {
    let app = App::start().await;
    let host = app.guest().await;
    assert_eq!(host.open(json!({ "rules": { "scoring": "pips" } })).await["stake"], 0);

    let preset = host.open(json!({ "deal": suit_each(), "stake": null })).await;
    assert_eq!(
        [&preset["stake"], &preset["preset"], &preset["commitments"]],
        [&json!(0), &json!(true), &json!([])]
    );
    assert_eq!(host.chips().await, (10_000, 0));
}

#[tokio::test]
async fn a_bad_setting_is_named_with_what_it_accepts() {
    let app = App::start().await;
    let host = app.guest().await;
    let hands = &suit_each()["hands"];
    let repeated: Value = suit_each().to_string().replace("AS", "2D").parse().unwrap();
    let misspelt: Value = suit_each().to_string().replace("AS", "1S").parse().unwrap();
    let cases = [
        (json!({ "players": 2 }), "players", "3 to 8"),
        (json!({ "players": "4" }), "players", "3 to 8"),
        (json!({ "players": 4.5 }), "players", "3 to 8"),
        (json!({ "players": 1e30 }), "players", "3 to 8"),
        (json!({ "bots": 4 }), "bots", "0 to 3"),
        (json!({ "bot_level": "hard" }), "bot_level", "`easy`, `normal`"),
        (json!({ "rounds": 25 }), "rounds", "1 to 24"),
        (json!({ "stake": -1 }), "stake", "0 to 100"),
        (json!({ "stake": 1, "rules": { "scoring": "cards" } }), "stake", "expected 0"),
        (json!({ "turn_seconds": 4 }), "turn_seconds", "5 to 1209600"),
        (json!({ "visibility": true }), "visibility", "`public`, `private`"),
        (json!({ "name": "x".repeat(81) }), "name", "1 to 80"),
        (json!({ "rules": { "ace": "middle" } }), "rules.ace", "`high`, `low`"),
        (json!({ "rules": { "jokers": 2 } }), "rules.jokers", "`ace`"),
        (json!({ "rules": ["low", null, null] }), "rules", "an object"),
        (json!({ "entropy": "a,b" }), "entropy", "up to 64"),
        (json!({ "autoplay": "yes" }), "autoplay", "`passes`"),
        (json!({ "invite": "north" }), "invite", "an array"),
        (json!({ "invite": ["north", 1] }), "invite", "invite[1]"),
        (json!({ "player": 4 }), "player", "`players`"),
        (json!({ "deal": suit_each(), "stake": 1 }), "stake", "expected 0"),
        (json!({ "deal": suit_each(), "rounds": 2 }), "rounds", "expected 1"),
        (json!({ "deal": suit_each(), "players": 5 }), "deal.hands", "5 players"),
        (json!({ "deal": { "hands": hands } }), "deal.dealer", "missing"),
        (json!({ "deal": { "dealer": 4, "hands": hands } }), "deal.dealer", "0 to 3"),
        (json!({ "deal": { "dealer": 0, "hands": [[], [], [], []] } }), "deal.hands", "13 cards"),
        (json!({ "deal": repeated }), "deal.hands", "2D is dealt twice"),
        (json!({ "deal": misspelt }), "deal.hands", "deal.hands[3][12]"),
    ];
    for (body, field, accepted) in cases {
        app.refuses_field(field, accepted, host.post("/v1/games", body)).await;
    }
}

#[tokio::test]
async fn a_user_has_at_most_a_hundred_unfinished_games() {
    let app = App::start().await;
    let [busy, other] = app.guests().await;
    let games = join_all((0..100).map(|_| busy.open(json!({ "stake": 0 })))).await;
    let theirs = other.open(json!({})).await;

    app.refuses("limit_reached", busy.post("/v1/games", json!({}))).await;
    app.refuses("limit_reached", busy.post(&at(&theirs, "/join"), json!({}))).await;
    busy.leave(&games[0]).await;
    busy.join(&theirs).await;
}
