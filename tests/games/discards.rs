//! Pai Qi, and the local rules of Shichi Narabe.

use crate::support::*;

/// A game in which seat 0 has opened with the 7S, and seat 1, who has the clubs but not their seven, is stuck.
async fn stuck(players: &[Client; 4], mut settings: Value) -> Value {
    settings["rules"] = json!({ "variant": "pai_qi" });
    settings["deal"] = suit_each_but(&[("7C", "2D"), ("7S", "3D")]);
    let game = seat(players, settings).await;
    players[0].play(&game, "7S").await;
    players[1].look(&game).await
}

fn discard(player: &Client, game: &Value, card: &str) -> Request {
    player.post(&at(game, "/moves"), json!({ "discard": card }))
}

#[tokio::test]
async fn a_stuck_seat_discards_and_only_it_sees_the_card_until_the_round_ends() {
    let app = App::start().await;
    let players = app.guests().await;
    let [_, east, south, _] = &players;
    let game = stuck(&players, json!({})).await;
    let flags = ["must_discard", "must_pass", "may_pass"].map(|it| &game["you"][it]);
    assert_eq!(
        json!([flags, game["you"]["moves"][0]]),
        json!([[true, false, false], { "discard": "AC" }])
    );
    app.refuses("must_discard", east.post(&at(&game, "/moves"), json!({ "pass": true }))).await;
    app.refuses("card_not_in_hand", discard(east, &game, "KH")).await;
    let both = json!({ "card": "KC", "discard": "KC" });
    app.refuses_field("card", "exactly one", east.post(&at(&game, "/moves"), both)).await;

    // These two follow the game at once on one instance, where spectators share what is rendered for them.
    let from_now = at(&game, &format!("/stream?after={}", game["version"]));
    let mut streams = [east.get(&from_now).stream().await, south.get(&from_now).stream().await];
    let after = discard(east, &game, "ｋｃ").await.ok();
    assert_eq!(
        json!([
            after["you"]["discarded"],
            after["seats"][1]["discards"],
            after["seats"][1]["cards"]
        ]),
        json!([["KC"], 1, 12])
    );
    for (stream, (viewer, card)) in streams.iter_mut().zip([(east, Some("KC")), (south, None)]) {
        let listed = viewer.all(&at(&game, "/moves")).await[1].take();
        assert_eq!(
            json!([listed["card"], listed["discard"], listed["face_down"]]),
            json!([null, card, true])
        );
        assert_eq!(stream.next().await.unwrap()["move"], listed);
        let events = viewer.get(&at(&game, "/events")).header("Accept-Encoding", "gzip").await;
        assert_eq!(
            (events.text.contains("KC"), events.header("content-encoding")),
            (card.is_some(), None)
        );
        let drawn = viewer.get(&at(&game, "")).header("Accept", "text/plain").await.text;
        assert_eq!(
            drawn.contains("Your discards: KC") && drawn.contains("seat 1 discarded KC"),
            card.is_some()
        );
        assert_eq!(drawn.contains("KC"), card.is_some(), "{drawn}");
    }
    app.refuses("must_play", discard(south, &game, "KH")).await;
    app.refuses("must_play", south.post(&at(&game, "/moves"), json!({ "pass": true }))).await;

    let end = play_out(&players, &game).await;
    assert!(
        end["last_result"]["seats"][1]["cards_left"].as_array().unwrap().contains(&"KC".into())
    );
    let record = app.anonymous().get(&at(&game, "/record")).await.ok();
    assert_eq!(
        json!([record["moves"][1]["discard"], record["rounds"][0]["result"]]),
        json!(["KC", end["last_result"]])
    );
    assert_eq!(south.all(&at(&game, "/moves")).await, record["moves"]);
    let rows = csv_rows(&south.get("/v1/me/records?format=csv&rows=moves&variant=pai_qi").await);
    assert_eq!((rows.len(), &*rows[1]["card"], &*rows[1]["discard"]), (52, "", "KC"));

    let turn = |it: &Value| {
        if it["face_down"] == true {
            json!({ "discard": it["discard"] })
        } else {
            it["card"].clone()
        }
    };
    let moves: Vec<_> = record["moves"].as_array().unwrap().iter().map(turn).collect();
    let round = &record["rounds"][0];
    let played = json!({ "rules": end["rules"], "dealer": round["dealer"], "hands": round["hands"], "moves": moves });
    let (elsewhere, here) = (
        south.post("/v1/analysis", played).await.ok(),
        south.get(&at(&game, "/rounds/1/analysis")).await.ok(),
    );
    assert_eq!(each(&elsewhere["choices"], "options"), each(&here["choices"], "options"));
    assert_eq!(here["choices"][0]["move"], json!({ "discard": "KC" }));
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_timeout_discards_and_bots_of_every_level_play_every_kind_of_table() {
    let app = App::start().await;
    let players = app.guests().await;
    let game = stuck(&players, json!({ "turn_seconds": 600 })).await;
    app.set_clock(time(&game["turn"]["deadline"])).await;
    app.until("it times out", async || players[1].look(&game).await["seats"][1]["discards"] == 1)
        .await;

    for (rules, level) in [
        (json!({ "variant": "pai_qi", "scoring": "cards", "opening": "left_of_dealer" }), "easy"),
        (json!({ "variant": "pai_qi" }), "expert"),
        (json!({ "variant": "shichi_narabe", "wrap": "tunnel", "passes": 1 }), "expert"),
        (json!({ "variant": "shichi_narabe", "wrap": "link", "passes": 5 }), "normal"),
    ] {
        let mut game =
            players[0].open(json!({ "rules": rules, "bots": 3, "bot_level": level })).await;
        while game["status"] == "active" {
            let best = players[0].get(&at(&game, "/hint")).await.ok()["options"][0]["move"].take();
            assert!(game["you"]["moves"].as_array().unwrap().contains(&best));
            game = players[0].post(&at(&game, "/moves"), best).await.ok();
        }
    }
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn every_combination_of_rules_opens_a_table_or_is_refused_by_name() {
    let app = App::start().await;
    let (host, other) = (app.guest().await, app.guest().await);
    for variant in ["standard", "shichi_narabe", "pai_qi"] {
        for (ace, scoring) in ["high", "low"]
            .into_iter()
            .flat_map(|ace| ["pot", "cards", "pips", "places"].map(|it| (ace, it)))
        {
            for (passes, wrap) in
                [(None, "none"), (Some(3), "none"), (Some(5), "link"), (None, "tunnel")]
            {
                let rules = json!({ "variant": variant, "ace": ace, "scoring": scoring, "passes": passes, "wrap": wrap });
                let is_japanese = variant == "shichi_narabe";
                let fault = match variant {
                    "shichi_narabe" if scoring != "places" => Some("rules.scoring"),
                    "pai_qi" if !["cards", "pips"].contains(&scoring) => Some("rules.scoring"),
                    _ if passes.is_some() && !is_japanese => Some("rules.passes"),
                    _ if wrap != "none" && !(is_japanese && ace == "low") => Some("rules.wrap"),
                    _ => None,
                };
                let open = |rules: &Value| {
                    host.post("/v1/games", json!({ "rules": rules, "bots": 3, "autoplay": "all" }))
                };
                let reply = open(&rules).await;
                if let Some(field) = fault {
                    assert_eq!(reply.refused("invalid_field")["field"], field, "{rules}");
                    continue;
                }
                let game = reply.created();
                let shown = json!([game["status"], game["rules"]["passes"], game["rules"]["wrap"]]);
                assert_eq!(
                    shown,
                    json!(["finished", is_japanese.then(|| passes.unwrap_or(3)), wrap])
                );
                assert_eq!(open(&game["rules"]).await.created()["rules"], game["rules"]);
            }
        }
    }
    succeed(app.command().arg("audit"));
    let standard = host.open(json!({ "bots": 3 })).await;
    app.refuses_field("discard", "nobody discards", discard(&host, &standard, "7D")).await;

    let quick =
        |user: &Client, rules: Value| user.post("/v1/games/quick", json!({ "rules": rules }));
    let usual = quick(&host, json!({ "variant": "shichi_narabe" })).await.json();
    for (rules, is_same) in [
        (json!({ "passes": 2 }), false),
        (json!({ "wrap": "link" }), false),
        (json!({ "passes": 3, "wrap": "none" }), true),
    ] {
        let mut rules = rules;
        rules["variant"] = "shichi_narabe".into();
        assert_eq!(quick(&other, rules).await.json()["id"] == usual["id"], is_same);
    }
}
