//! A turn is lost only if its player could have reached the game.

use chrono::TimeDelta;
use sevens_domain::Time;

use crate::support::*;

const TURN: TimeDelta = TimeDelta::seconds(600);

/// A player, their game, and its deadline, which is a minute away.
async fn near_a_deadline(app: &App) -> (Client, Value, Time) {
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3, "turn_seconds": TURN.num_seconds() })).await;
    let deadline = time(&game["turn"]["deadline"]);
    app.set_clock(deadline - TimeDelta::minutes(1)).await;
    (player, game, deadline)
}

/// The game once the worker has dealt with its deadline.
async fn after_the_deadline(app: &App, player: &Client, game: &Value) -> Value {
    let has_passed = async || {
        let now = player.get(&at(game, "")).await;
        now.status == 200 && now.json()["turn"] != game["turn"]
    };
    app.until("the worker has looked", has_passed).await;
    player.look(game).await
}

fn assert_renewed(now: &Value, before: &Value) {
    assert_eq!((&now["version"], &now["you"]), (&before["version"], &before["you"]));
    assert_eq!(time(&now["turn"]["deadline"]) - time(&now["updated_at"]), TURN);
}

#[tokio::test]
async fn a_server_that_was_down_at_or_just_before_a_deadline_times_nobody_out() {
    let mut app = App::start().await;
    // It is back three seconds after the deadline, and a day after.
    for seconds_late in [3, 86_400] {
        let (player, game, deadline) = near_a_deadline(&app).await;
        app.server.kill();
        app.skip_clock(deadline + TimeDelta::seconds(seconds_late)).await;
        app.restart();
        let player = player.at(&app.server);
        assert_renewed(&after_the_deadline(&app, &player, &game).await, &game);
        player.leave(&game).await;
    }

    // It is back with ten seconds left, which is too little for a player who has given up retrying.
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3, "turn_seconds": TURN.num_seconds() })).await;
    let deadline = time(&game["turn"]["deadline"]);
    app.server.kill();
    app.skip_clock(deadline - TimeDelta::seconds(10)).await;
    app.restart();
    app.set_clock(deadline).await;
    assert_renewed(&after_the_deadline(&app, &player.at(&app.server), &game).await, &game);
}

#[tokio::test]
async fn a_database_that_was_frozen_at_a_deadline_times_nobody_out() {
    let app = App::start().await;
    let (player, game, deadline) = near_a_deadline(&app).await;
    let mut freeze = app.db.begin().await.unwrap();
    sqlx::query("LOCK games, heartbeat").execute(&mut *freeze).await.unwrap();
    app.skip_clock(deadline + TimeDelta::seconds(3)).await;
    freeze.rollback().await.unwrap();

    assert_renewed(&after_the_deadline(&app, &player, &game).await, &game);
}

#[tokio::test]
async fn neither_a_late_worker_nor_one_dead_instance_of_two_is_an_outage() {
    let app = App::start().await;
    let mut other = app.another_instance();
    let (player, game, deadline) = near_a_deadline(&app).await;
    other.kill();
    app.set_clock(deadline + TimeDelta::minutes(5)).await;

    after_the_deadline(&app, &player, &game).await;
    let next = at(&game, &format!("/events?after={}", game["version"]));
    assert_eq!(player.get(&next).await.ok()["items"][0]["move"]["by"], "timeout");
}
