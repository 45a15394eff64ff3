use crate::support::*;

fn shichi_narabe() -> Value {
    json!({ "variant": "shichi_narabe" })
}

/// Seat 1 has only cards that wait for the 6D or the 8D, which seat 0 holds.
fn blocked_deal() -> Value {
    let hands = [
        "6D 7D 8D 2C 3C 4C 5C 6C 7C 8C 9C TC JC",
        "2D 3D 4D 5D 9D TD JD QD KD AD QC KC AC",
        "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
        "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
    ];
    json!({ "dealer": 3, "hands": hands.map(|hand| hand.split(' ').collect::<Vec<_>>()) })
}

async fn as_text(player: &Client, game: &Value) -> String {
    player.get(&at(game, "")).header("Accept", "text/plain").await.text
}

#[tokio::test]
async fn a_seat_that_is_held_up_busts_and_its_cards_leave_gaps() {
    let app = App::start().await;
    let players: [_; 4] = app.guests().await;
    let game = seat(&players, json!({ "rules": shichi_narabe(), "deal": blocked_deal() })).await;
    let pass = |seat: usize| players[seat].post(&at(&game, "/moves"), json!({ "pass": true }));
    let rules = json!({
        "ace": "low", "opening": "7D", "scoring": "places", "variant": "shichi_narabe", "passes": 3, "wrap": "none",
    });
    assert_eq!((&game["rules"], &game["layout"]["hearts"]), (&rules, &json!(["7H"])));
    assert!(
        as_text(&players[0], &game).await.contains("You can pass (3 left), or play: 6C 8C 6D 8D")
    );

    for seat in (0..4).cycle().take(12) {
        pass(seat).await.ok();
    }
    assert!(
        text(&app.refuses("must_play", pass(0)).await["detail"]).contains("used all your passes")
    );
    players[1].set_seat(&game, json!({ "queue": ["KD"] })).await;
    players[0].play(&game, "6C").await;
    assert!(as_text(&players[1], &game).await.contains("You must pass, and will bust."));
    let bust = pass(1).await.ok();
    let own = &bust["seats"][1];
    assert_eq!(
        [&own["place"], &own["busted"], &own["cards"]],
        [&json!(4), &json!(true), &json!(0)]
    );
    assert!(as_text(&players[1], &game).await.contains("You are out of this round, in place 4."));

    assert_eq!(bust["you"]["queue"], json!([]));
    assert!(
        text(&app.refuses("not_your_turn", pass(1)).await["detail"]).contains("out of this round")
    );

    players[2].play(&game, "6H").await;
    players[3].play(&game, "6S").await;
    let early = app
        .refuses(
            "card_not_playable",
            players[0].post(&at(&game, "/moves"), json!({ "card": "9C" })),
        )
        .await;
    assert!(text(&early["detail"]).starts_with("9C cannot be played yet: 8C must come first."));
    let filled = players[0].play(&game, "6D").await;
    assert_eq!(filled["turn"]["seat"], 2);
    assert_eq!(filled["playable"], json!(["5C", "8C", "8D", "5H", "8H", "5S", "8S"]));

    let result = &play_out(&players, &game).await["last_result"];
    assert_eq!(
        (&result["seats"][1]["score"], &result["seats"][1]["busted"]),
        (&json!(-3), &json!(true))
    );
    let events = players[1].all(&at(&game, "/events")).await;
    let laid = events.as_array().unwrap().iter().filter(|event| event["type"] == "cards_laid");
    let laid: Vec<_> = laid.map(|event| json!([event["seat"], event["cards"]])).collect();
    let sevens = [json!([0, ["7C", "7D"]]), json!([2, ["7H"]]), json!([3, ["7S"]])];
    assert_eq!(laid, [&sevens[..], &[json!([1, result["seats"][1]["cards_left"]])]].concat());
    let past = players[1].get(&at(&game, &format!("?at={}", bust["version"]))).await.ok();
    assert_eq!((&past["layout"], &past["seats"]), (&bust["layout"], &bust["seats"]));
    assert_eq!(players[1].get(&at(&game, "/rounds/1")).await.ok()["result"], *result);
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_game_to_a_target_ends_with_the_round_that_reaches_it_and_releases_the_whole_hold() {
    let app = App::start().await;
    let player = app.guest().await;
    for (scoring, target, sign) in [("pot", 20, 1), ("pips", 60, -1), ("places", 4, 1)] {
        let rules = json!({ "scoring": scoring });
        let game = player
            .open(json!({ "bots": 3, "rules": rules, "target": target, "autoplay": "all" }))
            .await;
        let game = player.get(&at(&game, "?wait=60")).await.ok();
        assert_eq!(
            (&game["status"], &game["rounds"], &game["hold"]),
            (&json!("finished"), &json!(24), &json!(0))
        );

        let mut totals = [0; 4];
        for round in player.all(&at(&game, "/rounds")).await.as_array().unwrap() {
            assert!(totals.iter().all(|&total| total < target), "{totals:?}");
            for (seat, total) in totals.iter_mut().enumerate() {
                *total += sign * number(&round["result"]["seats"][seat]["score"]);
            }
        }
        assert!(totals.iter().any(|&total| total >= target) || game["round"] == 24, "{totals:?}");
        assert_eq!(player.chips().await.1, 0);
    }
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn settings_that_do_not_go_together_are_refused_by_name() {
    let app = App::start().await;
    let player = app.guest().await;
    let cases = [
        (
            "rules.scoring",
            "`places`",
            json!({ "rules": { "variant": "shichi_narabe", "scoring": "pot" } }),
        ),
        ("stake", "moves no chips", json!({ "rules": shichi_narabe(), "stake": 1 })),
        ("stake", "moves no chips", json!({ "rules": { "scoring": "places" }, "stake": 1 })),
        ("target", "1000", json!({ "target": 0 })),
    ];
    for (field, words, settings) in cases {
        for path in ["/v1/games", "/v1/games/quick"] {
            app.refuses_field(field, words, player.post(path, settings.clone())).await;
        }
    }
}

#[tokio::test]
async fn a_quick_match_and_a_rematch_go_by_the_variant_and_the_target() {
    let app = App::start().await;
    let [first, second] = app.guests().await;
    let quick = |who: &Client, rules: Value, target: u32| {
        who.post("/v1/games/quick", json!({ "rules": rules, "target": target }))
    };
    let table = quick(&first, shichi_narabe(), 1).await.ok();
    let places = json!({ "scoring": "places", "ace": "low" });
    assert_ne!(quick(&second, places, 1).await.ok()["id"], table["id"]);
    assert_ne!(quick(&second, shichi_narabe(), 2).await.ok()["id"], table["id"]);
    assert_eq!(quick(&second, shichi_narabe(), 1).await.ok()["id"], table["id"]);

    first.post(&at(&table, "/start"), json!({ "fill_with": "normal" })).await.ok();
    assert_eq!(play_out(&[first.clone(), second], &table).await["round"], 1);
    first.get(&at(&table, "/rounds/2/analysis")).await.refused("not_found");
    let rematch = first.post(&at(&table, "/rematch"), json!({})).await.ok();
    assert_eq!((&rematch["rules"], &rematch["target"]), (&table["rules"], &json!(1)));
}

#[tokio::test]
async fn a_hint_and_an_analysis_weigh_a_pass_where_it_is_a_choice() {
    let app = App::start().await;
    let player = app.guest().await;
    let game =
        player.open(json!({ "bots": 3, "rules": shichi_narabe(), "deal": suit_each() })).await;
    let hint = player.get(&at(&game, "/hint")).await.ok();
    player.post(&at(&game, "/moves"), json!({ "pass": true })).await.ok();
    player.set_seat(&game, json!({ "autoplay": "all" })).await;

    for _computed_and_then_stored in 0..2 {
        let analysis = player.get(&at(&game, "/rounds/1/analysis")).await.ok();
        let pass =
            analysis["choices"].as_array().unwrap().iter().find(|it| it["seat"] == 0).unwrap();
        assert_eq!(pass["seq"], number(&game["version"]) + 1);
        assert_eq!((&pass["move"], &pass["options"]), (&json!({ "pass": true }), &hint["options"]));
        assert!(pass["points_lost"].as_f64() > Some(0.0), "nobody waits for a diamond: {pass}");
    }
}
