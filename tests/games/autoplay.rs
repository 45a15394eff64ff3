use crate::support::*;

#[tokio::test]
async fn autoplay_and_the_queue_move_for_their_seats_and_show_to_nobody_else() {
    let app = App::start().await;
    let players: [_; 4] = app.guests().await;
    let deal = suit_each_but(&[("7C", "AD")]);
    let game = seat(&players, json!({ "deal": deal })).await;

    players[1].set_seat(&game, json!({ "autoplay": "passes" })).await;
    let queued = players[2].set_seat(&game, json!({ "queue": ["9h", "7H", "8H"] })).await;
    assert_eq!(queued["you"]["queue"], json!(["9H", "7H", "8H"]));
    players[3].set_seat(&game, json!({ "autoplay": "forced" })).await;
    assert_eq!(players[0].look(&game).await, game);

    assert_eq!(players[0].play(&game, "7D").await["turn"]["seat"], 0);
    assert_eq!(players[0].play(&game, "8D").await["turn"]["seat"], 3);
    let moves = players[0].all(&at(&game, "/moves")).await;
    assert_eq!(each(&moves, "card"), json!(["7D", null, "7H", "7S", "8D", null, "8H"]));
    let by = ["player", "autoplay", "queue", "autoplay", "player", "autoplay", "queue"];
    assert_eq!(each(&moves, "by"), json!(by));

    let own = players[2].set_seat(&game, json!({ "autoplay": "passes" })).await;
    assert_eq!(own["you"]["queue"], json!(["9H"]));
    let reset = players[2].set_seat(&game, json!({ "autoplay": null, "queue": null })).await;
    assert_eq!((&reset["you"]["autoplay"], &reset["you"]["queue"]), (&json!("off"), &json!([])));
}

#[tokio::test]
async fn a_queue_holds_only_cards_in_hand_and_is_played_at_once_on_one_s_turn() {
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3, "deal": suit_each() })).await;

    let foreign = json!({ "autoplay": "all", "queue": ["7D", "7C"] });
    app.refuses("card_not_in_hand", player.patch(&at(&game, "/seat"), foreign)).await;
    let after = player.set_seat(&game, json!({ "queue": ["8D", "7D", "2D"] })).await;
    assert_eq!(
        (&after["layout"]["diamonds"], &after["you"]["queue"]),
        (&json!(["7D", "8D"]), &json!(["2D"]))
    );

    assert_eq!(player.set_seat(&game, json!({ "autoplay": "all" })).await["status"], "finished");
    app.refuses("game_not_active", player.patch(&at(&game, "/seat"), json!({ "autoplay": "off" })))
        .await;
}

#[tokio::test]
async fn the_worker_finishes_a_game_that_awaits_nobody() {
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3, "rounds": 24, "autoplay": "all" })).await;
    assert_eq!((&game["status"], &game["round"]), (&json!("active"), &json!(2)));

    let finished = "SELECT count(*) FROM games WHERE status = 'finished'";
    eventually("the game is finished", async || app.count(finished).await == 1).await;
    let score = number(&player.look(&game).await["seats"][0]["score"]);
    assert_eq!(player.chips().await, (10_000 + score, 0));
}
