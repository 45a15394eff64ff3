use std::collections::HashSet;

use crate::support::*;

const READS: [&str; 6] = ["", "?at=1", "/moves", "/events", "/rounds", "/rounds/1"];

#[tokio::test]
async fn a_private_game_does_not_exist_for_outsiders() {
    let app = App::start().await;
    let [host, outsider] = app.guests().await;
    let game = host.open(json!({ "visibility": "private", "bots": 3 })).await;
    let unknown = json!({ "id": uuid::Uuid::now_v7() });

    for route in READS {
        host.get(&at(&game, route)).await.ok();
        let problem = outsider.get(&at(&unknown, route)).await.refused("not_found");
        for viewer in [&outsider, &app.anonymous()] {
            assert_eq!(viewer.get(&at(&game, route)).await.refused("not_found"), problem);
        }
    }
    for route in ["/join", "/start", "/leave"] {
        app.refuses("not_found", outsider.post(&at(&game, route), json!({}))).await;
    }
    app.refuses("not_found", outsider.patch(&at(&game, "/seat"), json!({}))).await;
    assert_eq!(host.all("/v1/games").await, json!([]));
    assert_eq!(outsider.all(&format!("/v1/games?player={}", host.name())).await, json!([]));
}

#[tokio::test]
async fn mid_round_no_route_at_any_point_shows_an_unplayed_card_or_the_seed() {
    let app = App::start().await;
    let [players @ .., stranger] = &app.guests::<5>().await;
    let game = seat(players, json!({ "rounds": 2 })).await;
    let game = play_until(players, &game, |game| number(&game["version"]) >= 25).await;
    let mut hands = vec![];
    for player in players {
        let hand = player.look(&game).await["you"]["hand"].clone();
        hands.push(
            hand.as_array().unwrap().iter().map(|card| text(card).to_owned()).collect::<Vec<_>>(),
        );
    }
    // A seed is any 32 bytes of the saved game that hash to one of its commitments.
    let seeds = "SELECT seed FROM live_games, generate_series(1, length(saved)) AS start,
                     encode(substring(saved FROM start FOR 32), 'hex') AS seed
                 WHERE position(sha256(seed::bytea) IN commitments) > 0";
    let seeds: Vec<String> = sqlx::query_scalar(seeds).fetch_all(&app.db).await.unwrap();
    assert_eq!(seeds.len(), 2);

    let past = (1..=number(&game["version"])).map(|seq| at(&game, &format!("?at={seq}")));
    let paths: Vec<_> = READS
        .map(|route| at(&game, route))
        .into_iter()
        .chain(past)
        .chain(["/v1/games".into()])
        .collect();
    // These cards follow from the layout, and say nothing of who holds them. The next test shows it.
    let playable = regex_lite::Regex::new(r#""playable":\[[^\]]*\]"#).unwrap();
    for (viewer, first_hidden) in [(&players[0], 1), (stranger, 0), (&app.anonymous(), 0)] {
        let secrets: Vec<_> = hands[first_hidden..].iter().flatten().chain(&seeds).collect();
        for path in &paths {
            for accept in ["application/json", "text/plain"] {
                let shown = viewer.get(path).header("Accept", accept).await;
                let shown = playable.replace_all(&shown.expect(200).text, "");
                let words: HashSet<_> = shown.split(|c: char| !c.is_alphanumeric()).collect();
                let leaked: Vec<_> =
                    secrets.iter().filter(|secret| words.contains(secret.as_str())).collect();
                assert!(leaked.is_empty(), "{path} as {accept} shows {leaked:?}");
            }
        }
    }
    // The search above can find a card: it finds the viewer's own.
    let own = players[0].get(&at(&game, "")).header("Accept", "text/plain").await.text;
    assert!(hands[0].iter().all(|card| own.contains(card)));
}

#[tokio::test]
async fn the_playable_cards_are_the_same_for_every_viewer_and_every_deal() {
    let app = App::start().await;
    let players: [_; 4] = app.guests().await;
    for deal in [suit_each(), suit_each_but(&[("6D", "2S"), ("8D", "7H")])] {
        let game = players[0].open(json!({ "deal": deal })).await;
        assert_eq!(game["playable"], json!([]));
        for player in &players[1..] {
            player.join(&game).await;
        }
        let dealt = players[0].look(&game).await;
        assert_eq!(dealt["playable"], json!(["7D"]));

        players[0].play(&game, "7D").await;
        for viewer in [&players[0], &players[1], &app.anonymous()] {
            assert_eq!(viewer.look(&game).await["playable"], json!(["7C", "6D", "8D", "7H", "7S"]));
        }
        assert_eq!(play_out(&players, &game).await["playable"], json!([]));
        let then = players[0].get(&at(&game, &format!("?at={}", dealt["version"]))).await.ok();
        assert_eq!(then["playable"], json!(["7D"]));
    }
}

#[tokio::test]
async fn a_table_with_no_seat_for_a_stranger_is_private_unless_its_host_says() {
    let app = App::start().await;
    let [host, one, two] = app.guests().await;
    let (both, twice) = ([one.name(), two.name()], [one.name().into(), one.name().to_uppercase()]);
    for (table, expected) in [
        (json!({ "bots": 3 }), "private"),
        (json!({ "bots": 1, "invite": both }), "private"),
        (json!({ "bots": 2, "invite": both, "host_plays": false }), "private"),
        (json!({ "bots": 1, "invite": both, "host_plays": false }), "public"),
        (json!({ "bots": 1, "invite": twice }), "public"),
        (json!({ "bots": 3, "visibility": "public" }), "public"),
    ] {
        assert_eq!(host.open(table.clone()).await["visibility"], expected, "{table}");
    }
    let public = host.open(json!({ "bots": 3, "autoplay": "all", "visibility": "public" })).await;
    assert_eq!(host.post(&at(&public, "/rematch"), json!({})).await.json()["visibility"], "public");
}

#[tokio::test]
async fn a_quick_match_never_leads_to_a_table_with_a_name() {
    let app = App::start().await;
    let [host, stranger] = app.guests().await;
    let sunday = host.open(json!({ "name": "Sunday" })).await;
    assert_ne!(stranger.post("/v1/games/quick", json!({})).await.ok()["id"], sunday["id"]);
}
