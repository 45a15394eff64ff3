use chrono::TimeDelta;
use sevens_domain::Time;

use crate::support::*;

/// Sets the clock to the one game's deadline and waits for the server to act on it, without ever
/// asking the server.
async fn run_out_the_turn(app: &App) {
    // The last timeout can end the game before this looks again, and an ended game has no live row.
    let deadline = async || -> Option<Time> {
        sqlx::query_scalar("SELECT deadline FROM live_games").fetch_optional(&app.db).await.unwrap()
    };
    let due = deadline().await;
    app.set_clock(due.unwrap()).await;
    eventually("the turn has timed out", async || deadline().await != due).await;
}

#[tokio::test]
async fn a_game_that_nobody_touches_plays_itself_out_and_settles_once() {
    let app = App::start().await;
    let _other = app.another_instance();
    let players: [_; 3] = app.guests().await;
    let game =
        seat(&players, json!({ "players": 3, "rounds": 2, "stake": 3, "turn_seconds": 600 })).await;

    for _ in 0..6 {
        run_out_the_turn(&app).await;
    }
    let finished = "SELECT count(*) FROM games WHERE status = 'finished'";
    eventually("the game is finished", async || app.count(finished).await == 1).await;

    let by = each(&players[0].all(&at(&game, "/moves")).await, "by");
    let (timed_out, rest) = by.as_array().unwrap().split_at(6);
    assert!(timed_out.iter().all(|by| by == "timeout") && rest.iter().all(|by| by == "autoplay"));
    assert_eq!(app.count("SELECT count(*) FROM ledger_entries WHERE kind = 'pot'").await, 2);
    for (seat, player) in players.iter().enumerate() {
        let ended = player.look(&game).await;
        assert_eq!(
            [&ended["you"]["autoplay"], &ended["you"]["autoplay_reason"]],
            ["all", "timeouts"]
        );
        assert_eq!(ended["seats"][seat]["timeouts"], 2);
        assert_eq!(ended["seats"][seat]["chips"], 3 * number(&ended["seats"][seat]["score"]));
        assert_eq!(player.chips().await, (10_000 + 3 * number(&ended["seats"][seat]["score"]), 0));
    }
}

#[tokio::test]
async fn the_winning_card_a_rival_s_leaving_and_the_deadline_together_end_the_round_once() {
    let app = App::start().await;
    let other = app.another_instance();
    let players: [_; 3] = app.guests().await;
    let can_win = |game: &Value| {
        let on_turn = &game["seats"][number(&game["turn"]["seat"]) as usize];
        on_turn["cards"] == 1
    };
    // With this, a lock on the packs also holds up a write that only adds to a live game's events.
    app.execute(
        "CREATE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN LOCK event_packs IN ROW EXCLUSIVE MODE; RETURN NULL; END';
         CREATE TRIGGER gate BEFORE UPDATE OF events ON live_games EXECUTE FUNCTION gate()",
    )
    .await;
    let mut raced = 0;
    while raced < 3 {
        let game = seat(&players, json!({ "players": 3, "turn_seconds": 600 })).await;
        let game = play_until(&players, &game, can_win).await;
        let seat = number(&game["turn"]["seat"]) as usize;
        let view = players[seat].look(&game).await;
        if view["you"]["must_pass"] == true {
            play_out(&players, &game).await;
            continue;
        }
        raced += 1;

        // No event can be written, so all three keep trying until the gate opens.
        let mut gate = app.db.begin().await.unwrap();
        sqlx::query("LOCK event_packs IN SHARE MODE").execute(&mut *gate).await.unwrap();
        app.set_clock(time(&game["turn"]["deadline"])).await;
        let win = tokio::spawn(
            players[seat].post(&at(&game, "/moves"), first_legal(&view)).into_future(),
        );
        let leave = players[(seat + 1) % 3].at(&other).post(&at(&game, "/leave"), json!({}));
        let leave = tokio::spawn(leave.into_future());
        let leased = "SELECT count(*) FROM live_games WHERE due_at > deadline";
        eventually("the worker is trying too", async || app.count(leased).await == 1).await;
        assert!(!win.is_finished() && !leave.is_finished());
        gate.rollback().await.unwrap();

        for reply in [win.await.unwrap(), leave.await.unwrap()] {
            assert!(reply.status < 300 || reply.json()["code"] == "game_not_active", "{reply:?}");
        }
        let events = players[0].all(&at(&game, "/events")).await;
        let ends: Vec<_> =
            events.as_array().unwrap().iter().filter(|e| e["type"] == "round_ended").collect();
        assert!(matches!(ends[..], [end] if end["seat"] == seat));
    }
    assert_eq!(app.count("SELECT sum(balance + held)::int8 FROM accounts").await, 30_000);
    let pots = app.count("SELECT count(*) FROM ledger_entries WHERE kind = 'pot'").await;
    assert_eq!(pots, app.count("SELECT count(*) FROM current_games").await);
}

#[tokio::test]
async fn a_move_gives_the_next_turn_its_full_time() {
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3, "turn_seconds": 600 })).await;
    let first_deadline = time(&game["turn"]["deadline"]);
    app.set_clock(first_deadline - TimeDelta::seconds(100)).await;
    // The first instance still remembers the time at which it opened the game.
    let other = app.another_instance();
    let moved = player.at(&other).post(&at(&game, "/moves"), first_legal(&game)).await.ok();

    app.set_clock(first_deadline).await;
    let postponed = "SELECT count(*) FROM live_games WHERE due_at = deadline";
    eventually("the worker has looked", async || app.count(postponed).await == 1).await;
    assert_eq!(player.look(&game).await, moved);
}

#[tokio::test]
async fn a_waiting_game_expires_and_releases_its_holds() {
    let app = App::start().await;
    let players: [_; 2] = app.guests().await;
    let game = seat(&players, json!({})).await;

    app.set_clock(time(&game["expires_at"])).await;
    assert_eq!(players[1].get(&at(&game, "?wait=30")).await.ok()["status"], "cancelled");
    assert_eq!([players[0].chips().await, players[1].chips().await], [(10_000, 0); 2]);
}

#[tokio::test]
async fn old_replies_deliveries_and_sessions_are_removed_in_their_time() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let (player, receiver) = (app.guest().await, Receiver::start(204).await);
    player
        .post("/v1/me/webhooks", json!({ "url": receiver.url, "types": ["game_finished"] }))
        .await
        .created();
    player.post("/v1/games", json!({ "bots": 3, "autoplay": "all" })).key("k").await.created();
    let left = async |app: &App| {
        let counts =
            "SELECT ARRAY[(SELECT count(*) FROM stored_responses), (SELECT count(*) FROM deliveries),
            (SELECT count(*) FROM credentials)]";
        sqlx::query_scalar::<_, Vec<i64>>(counts).fetch_one(&app.db).await.unwrap()
    };
    app.until("the notice is logged", async || left(&app).await == [1, 1, 1]).await;

    for (hours, expected) in [(25, [0, 1, 1]), (7 * 24 + 1, [0, 0, 1]), (90 * 24 + 1, [0, 0, 0])] {
        app.set_clock(chrono::Utc::now() + TimeDelta::hours(hours)).await;
        app.until("they are removed", async || left(&app).await == expected).await;
    }
}

#[tokio::test]
async fn autoplay_has_a_reason_only_while_it_is_not_the_player_s_own_choice() {
    let app = App::start().await;
    let players: [_; 2] = app.guests().await;
    let game = seat(&players, json!({ "bots": 2, "deal": suit_each() })).await;
    run_out_the_turn(&app).await;
    assert_eq!(players[0].look(&game).await["you"]["autoplay_reason"], Value::Null);
    players[1].play(&game, "7S").await;
    run_out_the_turn(&app).await;
    let drawn = players[0].get(&at(&game, "")).header("Accept", "text/plain").await.text;
    assert!(drawn.contains("Time ran out on 2 of your turns, so autoplay was turned on."));

    for autoplay in ["off", "all"] {
        let chosen = players[0].set_seat(&game, json!({ "autoplay": autoplay })).await;
        assert_eq!(chosen["you"]["autoplay_reason"], Value::Null);
        assert_eq!(each(&chosen["seats"], "timeouts"), json!([2, 0, 0, 0]));
    }
}
