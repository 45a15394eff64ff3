use crate::support::*;

#[tokio::test]
async fn a_repeat_gets_the_first_answer_however_far_the_game_has_gone() {
    let mut app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3, "deal": suit_each() })).await;
    let first = player.post(&at(&game, "/moves"), json!({ "card": "7D" })).key("k").await;
    assert_eq!(first.expect(200).header("idempotent-replayed"), None);
    player.set_seat(&game, json!({ "autoplay": "all" })).await;

    app.restart();
    let respelt = r#"{ "expected_version": null, "pass": false, "card": "7♦" }"#;
    let again =
        player.at(&app.server).request("POST", &at(&game, "/moves")).bytes(respelt).key("k").await;
    assert_eq!((again.status, &again.text), (200, &first.text));
    assert_eq!(again.header("idempotent-replayed"), Some("true"));
}

#[tokio::test]
async fn concurrent_repeats_open_one_game_with_one_hold() {
    let app = App::start().await;
    let other = app.another_instance();
    let player = app.guest().await;
    let senders = [player.clone(), player.at(&other)];
    // Only one such table is affordable, so a repeat that was carried out again would be refused.
    let open =
        |sender: &Client| sender.post("/v1/games", json!({ "stake": 100 })).key("k").into_future();
    let replies = join_all(senders.iter().cycle().take(8).map(open)).await;

    for reply in &replies {
        assert_eq!(reply.created(), replies[0].created());
        assert_eq!(reply.header("location"), Some(&*at(&reply.json(), "")));
    }
    assert_eq!(
        (player.chips().await.1, app.count("SELECT count(*) FROM current_games").await),
        (5200, 1)
    );
}

#[tokio::test]
async fn joining_starting_and_leaving_are_repeatable_even_once_the_game_is_out_of_sight() {
    let app = App::start().await;
    let [host, guest] = app.guests().await;
    let game = host.open(json!({ "visibility": "private" })).await;
    let steps = [
        (&guest, format!("/v1/invites/{}/join", text(&game["invite_code"])), json!({}), 200),
        (&guest, at(&game, "/leave"), json!({}), 204),
        (&host, at(&game, "/start"), json!({ "fill_with": "easy" }), 200),
    ];
    let mut answers = vec![];
    for (who, path, body, status) in &steps {
        answers.push(who.post(path, body.clone()).key("k").await.expect(*status).text.clone());
    }
    for ((who, path, body, status), answer) in steps.into_iter().zip(answers) {
        let again = who.post(&path, body).key("k").await;
        assert_eq!(
            (again.status, again.header("idempotent-replayed"), &again.text),
            (status, Some("true"), &answer)
        );
    }
}

#[tokio::test]
async fn a_key_belongs_to_one_request_of_one_user_in_one_game() {
    let app = App::start().await;
    let players: [_; 4] = app.guests().await;
    let table = json!({ "deal": suit_each() });
    let (one, two) = (seat(&players, table.clone()).await, seat(&players, table).await);
    let play = |seat: usize, game, card| {
        players[seat].post(&at(game, "/moves"), json!({ "card": card })).key("k")
    };

    play(0, &one, "8D").await.refused("card_not_playable");
    for request in [play(0, &one, "7D"), play(0, &two, "7D"), play(1, &one, "7C")] {
        assert_eq!(request.await.expect(200).header("idempotent-replayed"), None);
    }
    app.refuses("idempotency_key_reused", play(0, &one, "8D")).await;
    players[2].play(&one, "7H").await;
    players[3].play(&one, "7S").await;
    // The move is legal now, and the instance has the game in memory, but the key is still spent.
    app.refuses("idempotency_key_reused", play(0, &one, "8D")).await;
    app.refuses("idempotency_key_reused", players[0].post(&at(&one, "/leave"), json!({})).key("k"))
        .await;

    let open = |key: &str| players[0].post("/v1/games", json!({})).key(key);
    open(&"k".repeat(255)).await.created();
    app.refuses_field("Idempotency-Key", "255", open(&"k".repeat(256))).await;
    let top_up = players[0].post("/v1/me/chips/top-up", json!({})).key(&"k".repeat(255));
    app.refuses("idempotency_key_reused", top_up).await;
}
