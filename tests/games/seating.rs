use crate::support::*;

#[tokio::test]
async fn people_sit_after_the_bots_and_the_last_join_starts_the_game() {
    let app = App::start().await;
    let [host, second, third, late] = app.guests().await;
    let game = host.open(json!({ "bots": 1 })).await;
    let join = |who: &Client| who.post(&at(&game, "/join"), json!({ "entropy": "luck" }));

    assert_eq!(join(&second).await.ok()["you"]["seat"], 2);
    app.refuses("already_seated", join(&second)).await;
    let started = join(&third).await.ok();
    assert_eq!(started["status"], "active");
    assert_eq!(each(&started["seats"], "bot"), json!([null, "normal", null, null]));
    assert_eq!(each(&started["seats"], "entropy"), json!([null, null, "luck", "luck"]));

    app.refuses("already_seated", join(&second)).await;
    app.refuses("game_not_waiting", join(&late)).await;
}

#[tokio::test]
async fn the_host_starts_early_with_bots_or_with_fewer_seats() {
    let app = App::start().await;
    let players: [_; 3] = app.guests().await;
    let start = |who: &Client, game, body| who.post(&at(game, "/start"), body);

    let pair = seat(&players[..2], json!({ "players": 5 })).await;
    app.refuses("not_host", start(&players[1], &pair, json!({}))).await;
    app.refuses("not_enough_players", start(&players[0], &pair, json!({}))).await;
    let filled = start(&players[0], &pair, json!({ "fill_with": "easy" })).await.ok();
    assert_eq!(each(&filled["seats"], "bot"), json!([null, null, "easy", "easy", "easy"]));
    app.refuses("game_not_waiting", start(&players[0], &pair, json!({}))).await;

    let trio = seat(&players, json!({ "players": 5 })).await;
    let dropped = start(&players[0], &trio, json!({})).await.ok();
    assert_eq!([&dropped["players"], &dropped["open_seats"]], [3, 0]);
    assert_eq!(
        each(&players[0].all("/v1/me/games?status=active").await, "id"),
        json!([trio["id"], pair["id"]])
    );

    let preset = seat(&players, json!({ "deal": suit_each() })).await;
    app.refuses("not_enough_players", start(&players[0], &preset, json!({}))).await;
}

#[tokio::test]
async fn leaving_a_waiting_game_closes_the_seats_up_and_releases_the_hold() {
    let app = App::start().await;
    let players @ [_, leaver, stayer] = &app.guests().await;
    let game = seat(players, json!({ "stake": 2, "rounds": 3 })).await;
    assert_eq!(leaver.chips().await, (10_000, 312));

    leaver.leave(&game).await;
    assert_eq!(leaver.chips().await, (10_000, 0));
    assert_eq!(stayer.look(&game).await["you"]["seat"], 1);
    assert_eq!(leaver.all("/v1/me/games").await, json!([]));
    app.refuses("not_seated", leaver.post(&at(&game, "/leave"), json!({}))).await;
    assert_eq!(leaver.join(&game).await["you"]["seat"], 2);
}

#[tokio::test]
async fn the_host_s_leaving_cancels_a_waiting_game() {
    let app = App::start().await;
    let players @ [host, other] = &app.guests().await;
    let game = seat(players, json!({})).await;

    host.leave(&game).await;
    let cancelled = other.look(&game).await;
    assert_eq!(
        (&cancelled["status"], &cancelled["expires_at"]),
        (&json!("cancelled"), &Value::Null)
    );
    assert_eq!(cancelled["finished_at"], cancelled["updated_at"]);
    for player in players {
        assert_eq!(player.chips().await, (10_000, 0));
        app.refuses("game_not_active", player.post(&at(&game, "/leave"), json!({}))).await;
    }
}

#[tokio::test]
async fn a_leaver_s_seat_is_played_to_the_end_and_still_pays() {
    let app = App::start().await;
    let players @ [stayer, leaver] = &app.guests().await;
    let game = seat(players, json!({ "players": 3, "bots": 1, "stake": 5 })).await;

    leaver.leave(&game).await;
    let seen = leaver.look(&game).await;
    assert_eq!((&seen["seats"][2]["left"], &seen["you"]["seat"]), (&json!(true), &json!(2)));
    app.refuses("not_seated", leaver.post(&at(&game, "/moves"), json!({ "pass": true }))).await;
    app.refuses("not_seated", leaver.patch(&at(&game, "/seat"), json!({ "autoplay": "off" })))
        .await;

    let ended = play_out(players, &game).await;
    assert_eq!(leaver.chips().await, (10_000 + 5 * number(&ended["seats"][2]["score"]), 0));
    let moves = stayer.all(&at(&game, "/moves")).await;
    assert!(moves.as_array().unwrap().iter().filter(|m| m["seat"] == 2).all(|m| m["by"] == "bot"));
}

#[tokio::test]
async fn entropy_can_change_until_the_game_starts() {
    let app = App::start().await;
    let host = app.guest().await;
    let game = host.open(json!({ "entropy": "first" })).await;

    let changed = host.set_seat(&game, json!({ "entropy": "second" })).await;
    assert_eq!(
        (&changed["seats"][0]["entropy"], &changed["version"]),
        (&json!("second"), &json!(3))
    );
    assert_eq!(host.set_seat(&game, json!({ "entropy": "second" })).await["version"], 3);
    assert_eq!(
        host.set_seat(&game, json!({ "entropy": null })).await["seats"][0]["entropy"],
        Value::Null
    );

    host.post(&at(&game, "/start"), json!({ "fill_with": "normal" })).await.ok();
    host.set_seat(&game, json!({ "entropy": null })).await;
    app.refuses("game_not_waiting", host.patch(&at(&game, "/seat"), json!({ "entropy": "late" })))
        .await;
}
