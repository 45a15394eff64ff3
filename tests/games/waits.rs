use rustix::process::Signal;

use crate::support::*;

const CUT_LISTENERS: &str = "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
    WHERE datname = current_database() AND query ~ '^(LISTEN|-- still listening)'";

#[tokio::test]
async fn a_move_on_one_instance_wakes_the_other_also_after_its_listener_was_killed() {
    let app = App::start().await;
    let other = app.another_instance();
    let players: [_; 4] = app.guests().await;
    let next = players[1].at(&other);

    for cut_off in [false, true] {
        let game = seat(&players, json!({ "deal": suit_each() })).await;
        let version = number(&game["version"]);
        let paths = [
            at(&game, "?wait=60"),
            at(&game, &format!("/events?after={version}&wait=60")),
            "/v1/me/games?my_turn=true&wait=60".into(),
        ];
        let waits = tokio::spawn(join_all(paths.map(|path| next.get(&path).into_future())));
        let mut events = next.get(&at(&game, &format!("/stream?after={version}"))).stream().await;
        let mut games = next.get("/v1/me/stream").stream().await;
        other.until_waiters(5).await;
        if cut_off {
            assert_eq!(app.count(CUT_LISTENERS).await, 2);
        }

        players[0].play(&game, "7D").await;

        let answers: Vec<_> = waits.await.unwrap().iter().map(Reply::ok).collect();
        assert_eq!(answers[0]["you"]["legal"], json!(["7C"]));
        assert_eq!(each(&answers[1]["items"], "seq"), json!([version + 1]));
        assert_eq!(answers[2]["items"], json!([answers[0]]));
        assert_eq!(events.next().await.unwrap()["move"]["card"], "7D");
        assert_eq!(games.until(|game| game["you"]["my_turn"] == true).await, answers[0]);
        next.play(&game, "7C").await;
    }
    let listening = CUT_LISTENERS.replace("pg_terminate_backend(pid)", "*");
    eventually("both listen again", async || app.count(&listening).await == 2).await;
}

/// The sweep alone would take three seconds a move, and so minutes over this game.
#[tokio::test]
async fn every_move_of_a_game_reaches_the_other_instance_without_the_sweep_s_help() {
    let app = App::start().await;
    let other = app.another_instance();
    let players: [_; 4] = app.guests().await;
    let game = seat(&players, json!({ "deal": suit_each() })).await;
    let mut stream = app.anonymous().at(&other).get(&at(&game, "/stream")).stream().await;

    let follow = async {
        let mut game = game.clone();
        while game["status"] == "active" {
            let version = game["version"].clone();
            game = play_until(&players, &game, |now| now["version"] != version).await;
            stream.until(|event| event["seq"] == game["version"]).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(60), follow).await.unwrap();
}

#[tokio::test]
async fn a_change_that_was_never_announced_is_found_by_the_sweep() {
    let app = App::start().await;
    let players: [_; 4] = app.guests().await;
    let table = json!({ "deal": suit_each() });
    let (game, ahead) = (seat(&players, table.clone()).await, seat(&players, table).await);
    players[0].play(&ahead, "7D").await;
    let wait = tokio::spawn(players[1].get(&at(&game, "?wait=60")).into_future());
    let mut games = players[2].get("/v1/me/stream").stream().await;
    app.server.until_waiters(2).await;

    // What an instance leaves behind if it dies between its commit and its NOTIFY.
    app.execute(&format!(
        "UPDATE live_games SET (revision, saved, awaited) =
             (SELECT revision, saved, awaited FROM live_games WHERE id = '{}') WHERE id = '{}'",
        text(&ahead["id"]),
        text(&game["id"])
    ))
    .await;
    app.nudge().await;

    games.until(|seen| seen["id"] == game["id"] && seen["turn"]["seat"] == 1).await;
    app.server.until_waiters(1).await;
    assert_eq!(wait.await.unwrap().ok()["you"]["my_turn"], true);
}

#[tokio::test]
async fn a_wait_ends_at_once_if_there_is_something_to_tell_and_otherwise_when_its_time_is_up() {
    let app = App::start().await;
    let [host, guest, stranger] = app.guests().await;
    let game = seat(&[host.clone(), guest.clone()], json!({})).await;
    let nothing = json!({ "items": [], "next_cursor": null });

    let quiet = [
        at(&game, "?wait=1"),
        at(&game, "/events?after=3&wait=1"),
        "/v1/me/games?my_turn=true&wait=0".into(),
    ];
    let answers = join_all(quiet.map(|path| host.get(&path).into_future())).await;
    assert_eq!(
        [answers[0].ok(), answers[1].ok(), answers[2].ok()],
        [game.clone(), nothing.clone(), nothing.clone()]
    );

    let wait = tokio::spawn(guest.get(&at(&game, "?wait=60")).into_future());
    app.server.until_waiters(1).await;
    host.leave(&game).await;
    assert_eq!(wait.await.unwrap().ok()["status"], "cancelled");
    assert_eq!(stranger.get(&at(&game, "/events?after=99&wait=60")).await.ok(), nothing);

    app.refuses("not_seated", stranger.get(&at(&game, "?wait=1"))).await;
    app.refuses("not_seated", app.anonymous().get(&at(&game, "?wait=0"))).await;
    app.refuses_field("wait", "0 to 60", host.get(&at(&game, "?wait=61"))).await;
    app.refuses_field("wait", "`at`", host.get(&at(&game, "?wait=1&at=1"))).await;
    app.refuses_field("wait", "my_turn=true", host.get("/v1/me/games?wait=1")).await;
}

#[tokio::test]
async fn waiters_hold_no_database_connection_and_are_freed_when_their_clients_go() {
    let app = App::start().await;
    let host = app.guest().await;
    let game = host.open(json!({})).await;
    // Several times as many as the server has connections.
    let wait = || tokio::spawn(host.get(&at(&game, "?wait=60")).into_future());
    let waits: Vec<_> = (0..50).map(|_| wait()).collect();
    let streams = join_all((0..50).map(|_| host.get(&at(&game, "/stream")).stream())).await;
    app.server.until_waiters(100).await;

    let in_use = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
        AND application_name = 'sevens' AND state <> 'idle'";
    eventually("no connection is in use", async || app.count(in_use).await == 0).await;
    assert_eq!(host.all("/v1/me/games").await, json!([game]));

    waits.iter().for_each(tokio::task::JoinHandle::abort);
    drop(streams);
    app.server.until_waiters(0).await;
}

#[tokio::test]
async fn shutting_down_answers_the_waits_and_closes_the_streams() {
    let mut app = App::start().await;
    let host = app.guest().await;
    let game = host.open(json!({})).await;
    let wait = tokio::spawn(host.get(&at(&game, "?wait=60")).into_future());
    let mut stream = host.get("/v1/me/stream").stream().await;
    stream.next().await;
    app.server.until_waiters(2).await;

    app.server.signal(Signal::TERM);
    assert_eq!(wait.await.unwrap().ok(), game);
    assert_eq!(stream.next().await, None);
    assert!(app.server.wait().success());
}

#[tokio::test]
async fn a_wait_is_never_answered_with_a_remembered_game_that_has_moved_on_elsewhere() {
    let app = App::start().await;
    let other = app.another_instance();
    let players: [_; 4] = app.guests().await;
    let game = seat(&players, json!({ "deal": suit_each() })).await;
    players[0].play(&game, "7D").await;
    let next = first_legal(&players[1].at(&other).look(&game).await);
    let moved = players[1].at(&other).post(&at(&game, "/moves"), next).await.ok();

    assert_eq!(players[1].get(&at(&game, "?wait=0")).await.ok(), moved);

    // This instance now remembers a game in which it is not yet the first player's turn.
    let mut seen = players[2].look(&game).await;
    players[2].post(&at(&game, "/moves"), first_legal(&seen)).await.ok();
    seen = players[3].at(&other).look(&game).await;
    players[3].at(&other).post(&at(&game, "/moves"), first_legal(&seen)).await.ok();
    assert_eq!(players[0].get(&at(&game, "?wait=60")).await.ok()["you"]["my_turn"], true);
}
