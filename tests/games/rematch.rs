use crate::support::*;

async fn finished(players: &[Client], settings: Value) -> Value {
    let game = seat(players, settings).await;
    for player in players {
        player.set_seat(&game, json!({ "autoplay": "all" })).await;
    }
    players[0].get(&at(&game, "?wait=30")).await.ok()
}

#[tokio::test]
async fn three_rematch_calls_at_once_make_one_game_with_one_hold_each() {
    let app = App::start().await;
    let other = app.another_instance();
    let players: [_; 3] = app.guests().await;
    let settings = json!({ "bots": 1, "bot_level": "easy", "stake": 2, "visibility": "private", "name": "Again", "invite": [players[1].name(), players[2].name()] });
    let game = finished(&players, settings).await;

    let instances = [&app.server, &other].into_iter().cycle();
    let ask = |(player, instance): (&Client, _)| {
        player.at(instance).post(&at(&game, "/rematch"), json!({})).into_future()
    };
    let replies = join_all(players.iter().zip(instances).map(ask)).await;

    let old = players[0].look(&game).await;
    assert!(replies.iter().all(|reply| reply.ok()["id"] == old["rematch_id"]));
    assert_eq!(
        (&old["version"], app.count("SELECT count(*) FROM current_games").await),
        (&game["version"], 2)
    );
    let again = ask((&players[0], &other)).await.ok();
    assert_eq!(
        [&again["status"], &again["name"], &again["visibility"], &again["seats"][1]["bot"]],
        ["active", "Again", "private", "easy"]
    );
    for player in &players {
        assert_eq!(player.chips().await.1, 104);
    }
}

#[tokio::test]
async fn a_rematch_replaces_those_who_are_gone_and_can_be_opened_again() {
    let app = App::start().await;
    let [players @ .., stranger] = &app.guests::<5>().await;
    let game = seat(players, json!({ "deal": suit_each() })).await;
    let rematch = |who: &Client| who.post(&at(&game, "/rematch"), json!({}));
    app.refuses("not_finished", rematch(&players[0])).await;
    players[2].leave(&game).await;
    play_out(players, &game).await;
    players[3].delete("/v1/me").await.expect(204);
    app.refuses("not_seated", rematch(stranger)).await;
    app.refuses("not_seated", rematch(&players[2])).await;

    let first = rematch(&players[1]).await.ok();
    assert_eq!(each(&first["seats"], "bot"), json!([null, "normal", "normal"]));
    assert_eq!(
        (each(&first["invited"], "id"), &first["preset"]),
        (json!([players[0].id()]), &json!(false))
    );

    players[1].leave(&first).await;
    let second = rematch(&players[0]).await.ok();
    assert_ne!(second["id"], first["id"]);
    assert_eq!(stranger.look(&game).await["rematch_id"], second["id"]);
    let then = stranger.get(&at(&game, &format!("?at={}", game["version"]))).await.ok();
    assert_eq!(then["rematch_id"], Value::Null);
}

#[tokio::test]
async fn a_rematch_that_has_no_place_for_someone_is_reopened_only_if_they_ask() {
    let app = App::start().await;
    let players: [_; 2] = app.guests().await;
    let game = finished(&players, json!({ "bots": 2, "fill_after_seconds": 600 })).await;
    let ask = |who: &Client, reopen| who.post(&at(&game, "/rematch"), json!({ "reopen": reopen }));
    let first = ask(&players[0], false).await.ok();
    assert_eq!(first["starts_at"], Value::Null);
    players[0].post(&at(&first, "/start"), json!({ "fill_with": "easy" })).await.ok();
    assert_eq!(ask(&players[0], true).await.ok()["id"], first["id"]);
    app.refuses("game_not_waiting", ask(&players[1], false)).await;

    let second = ask(&players[1], true).await.ok();
    assert_eq!(each(&second["invited"], "id"), json!([players[0].id()]));
    assert_eq!(ask(&players[0], true).await.ok()["id"], second["id"]);
}

#[tokio::test]
async fn reopening_never_seats_someone_at_the_private_rematch_that_they_declined() {
    let app = App::start().await;
    let players: [_; 2] = app.guests().await;
    let table = json!({ "bots": 2, "visibility": "private", "invite": [players[1].name()] });
    let game = finished(&players, table).await;
    let reopen = |who: &Client| who.post(&at(&game, "/rematch"), json!({ "reopen": true }));
    let declined = reopen(&players[0]).await.ok();
    players[1].leave(&declined).await;

    let opened = reopen(&players[1]).await.ok();
    assert_eq!(
        (&opened["status"], text(&opened["host"]["id"])),
        (&json!("waiting"), players[1].id())
    );
}
