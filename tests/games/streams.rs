use std::collections::HashSet;

use crate::support::*;

#[tokio::test]
async fn a_stream_dropped_after_every_event_gives_each_once_and_costs_the_player_nothing() {
    let app = App::start().await;
    let other = app.another_instance();
    let player = [app.guest().await];
    let readers = [player[0].clone(), player[0].at(&other)];
    let game = player[0].open(json!({ "bots": 3, "visibility": "private" })).await;

    let read = async {
        let mut events: Vec<Value> = vec![];
        while events.last().is_none_or(|event| event["type"] != "game_finished") {
            let (reader, last) = (&readers[events.len() % 2], events.len().to_string());
            let request = match events.len() % 3 {
                0 => reader.get(&at(&game, &format!("/stream?after={last}"))),
                _ => reader.get(&at(&game, "/stream?after=0")).header("Last-Event-ID", &last),
            };
            events.push(request.stream().await.next().await.unwrap());
        }
        events
    };
    let (events, ended) = tokio::join!(read, play_out(&player, &game));

    assert_eq!(json!(events), player[0].all(&at(&game, "/events")).await);
    let own_moves = events.iter().filter(|event| event["type"] == "move" && event["seat"] == 0);
    assert!(own_moves.into_iter().all(|event| event["move"]["by"] == "player"));
    assert_eq!(ended["seats"][0]["left"], false);
}

#[tokio::test]
async fn a_stream_closes_after_the_last_event_and_a_reconnection_gets_no_content() {
    let app = App::start().await;
    let game = app
        .guest()
        .await
        .open(json!({ "bots": 3, "rounds": 5, "autoplay": "all", "visibility": "public" }))
        .await;
    let spectator = app.anonymous();

    let (mut stream, mut last) = (spectator.get(&at(&game, "/stream")).stream().await, 0);
    while let Some(event) = stream.next().await {
        last += 1;
        assert_eq!(event["seq"], last);
    }
    assert_eq!(spectator.look(&game).await["version"], last);
    spectator
        .get(&at(&game, "/stream"))
        .header("Last-Event-ID", &last.to_string())
        .await
        .expect(204);
}

#[tokio::test]
async fn a_resumed_stream_s_opening_comment_keeps_the_reader_s_place() {
    let app = App::start().await;
    let host = app.guest().await;
    let path = at(&host.open(json!({})).await, "/stream");

    let mut resumed = host.get(&path).header("Last-Event-ID", "1").stream().await;
    assert_eq!(resumed.block().await.unwrap(), ": open\nid: 1\n\n");
    for fresh in [&path, "/v1/me/stream"] {
        assert_eq!(host.get(fresh).stream().await.block().await.unwrap(), ": open\n\n");
    }
}

#[tokio::test]
async fn a_stream_that_cannot_be_had_is_an_ordinary_problem() {
    let app = App::start().await;
    let host = app.guest().await;
    let private = host.open(json!({ "visibility": "private" })).await;

    for game in [&private, &json!({ "id": uuid::Uuid::now_v7() })] {
        app.refuses("not_found", app.anonymous().get(&at(game, "/stream"))).await;
    }
    app.refuses("unauthenticated", app.anonymous().get("/v1/me/stream")).await;
    let resumed = host.get(&at(&private, "/stream")).header("Last-Event-ID", "soon");
    app.refuses_field("Last-Event-ID", "`seq`", resumed).await;

    host.request("HEAD", "/v1/me/stream").await.expect(200);
    host.get("/v1/me").await.ok();
}

#[tokio::test]
async fn a_user_with_sixty_games_awaiting_them_gets_all_sixty_on_connecting() {
    let app = App::start().await;
    let other = app.another_instance();
    let player = app.guest().await;
    let opened = join_all((0..60).map(|_| player.open(json!({ "bots": 3 })))).await;
    player.open(json!({ "bots": 3, "autoplay": "all" })).await;

    let mut stream = player.at(&other).get("/v1/me/stream").stream().await;
    let mut streamed = HashSet::new();
    for _ in 0..60 {
        streamed.insert(stream.next().await.unwrap());
    }
    assert_eq!(streamed, opened.into_iter().collect());
}

#[tokio::test]
async fn my_stream_and_moves_are_a_whole_bot() {
    let app = App::start().await;
    let other = app.another_instance();
    let [bot, host] = app.guests().await;
    let mut stream = bot.at(&other).get("/v1/me/stream").stream().await;
    let table = json!({ "bots": 2, "rounds": 2, "autoplay": "all", "visibility": "private", "invite": [bot.name()] });
    let game = host.open(table).await;

    assert_eq!(stream.next().await.unwrap()["invited"][0]["id"], bot.id());
    bot.join(&game).await;
    loop {
        let game = stream.next().await.unwrap();
        if game["status"] == "finished" {
            break;
        }
        bot.post(&at(&game, "/moves"), first_legal(&game)).await.ok();
    }
    let rematch = host.post(&at(&game, "/rematch"), json!({})).await.ok();
    assert_eq!(stream.until(|seen| seen["id"] == game["id"]).await["rematch_id"], rematch["id"]);
}

#[tokio::test]
async fn my_stream_shows_my_private_changes_and_not_even_the_moment_of_a_rival_s() {
    let app = App::start().await;
    let players @ [watcher, rival, ..] = &app.guests::<4>().await;
    let game = seat(players, json!({ "deal": suit_each() })).await;
    let mut stream = watcher.get("/v1/me/stream").stream().await;
    stream.next().await;

    rival.set_seat(&game, json!({ "queue": ["2C"] })).await;
    let own = watcher.set_seat(&game, json!({ "queue": ["2D"] })).await;
    assert_eq!(stream.next().await.unwrap(), own);
}

#[tokio::test]
async fn an_invitee_hears_that_a_private_game_was_cancelled() {
    let app = App::start().await;
    let [host, guest] = app.guests().await;
    let game = host.open(json!({ "visibility": "private", "invite": [guest.name()] })).await;
    let mut stream = guest.get("/v1/me/stream").stream().await;
    stream.next().await;

    host.leave(&game).await;
    assert_eq!(stream.next().await.unwrap()["status"], "cancelled");
}

#[tokio::test]
async fn streams_end_with_their_session_or_their_reader_s_right_to_look() {
    let app = App::start().await;
    let other = app.another_instance();
    let [host, guest] = app.guests().await;
    let game = host.open(json!({ "visibility": "private", "invite": [guest.name()] })).await;
    let mut hosts = host.at(&other).get(&at(&game, "/stream?after=99")).stream().await;
    let mut guests = guest.at(&other).get(&at(&game, "/stream?after=2")).stream().await;

    guest.leave(&game).await;
    host.set_seat(&game, json!({ "entropy": "secret" })).await;
    assert_eq!(guests.next().await, None);

    host.delete("/v1/sessions/current").await.expect(204);
    app.nudge().await;
    assert_eq!(hosts.next().await, None);
}
