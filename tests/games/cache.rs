//! An instance moves from its cached copy of a game, however long ago it wrote that.

use std::time::Duration;

use crate::support::*;

#[tokio::test]
async fn a_move_seconds_after_the_last_reads_no_game() {
    let app = App::start().await;
    let players: [_; 4] = app.guests().await;
    let game = seat(&players, json!({ "deal": suit_each() })).await;
    let other = players[0].open(json!({})).await;
    let is_moved = async |player: &Client, card: &str| {
        // Any read keeps the instance's clock fresh, as other people's requests would.
        players[0].look(&other).await;
        let reply = player.post(&at(&game, "/moves"), json!({ "card": card })).try_send().await;
        reply.unwrap().status == 200
    };
    assert!(is_moved(&players[0], "7D").await);
    tokio::time::sleep(Duration::from_secs(2)).await;

    let id = text(&game["id"]);
    app.execute(&format!("UPDATE live_games SET saved = 'unreadable' WHERE id = '{id}'")).await;
    eventually("the move is made", async || is_moved(&players[1], "7C").await).await;
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_name_that_changes_elsewhere_reaches_a_cached_game() {
    let app = App::start().await;
    let other = app.another_instance();
    let player = app.guest().await;
    let mut game = player.open(json!({ "bots": 3, "rounds": 24 })).await;
    game = player.post(&at(&game, "/moves"), first_legal(&game)).await.ok();

    player.at(&other).patch("/v1/me", json!({ "display_name": "North" })).await.ok();
    // This event comes from the other instance over the same connection as the name, and after it.
    let waiting = player.open(json!({})).await;
    let mut events = player.get(&at(&waiting, "/stream")).stream().await;
    player.at(&other).leave(&waiting).await;
    events.until(|event| event["type"] == "game_cancelled").await;

    game = player.post(&at(&game, "/moves"), first_legal(&game)).await.ok();
    assert_eq!(game["seats"][0]["user"]["display_name"], "North");
}

#[tokio::test]
async fn one_user_s_games_all_settle_at_once() {
    let app = App::start().await;
    let other = app.another_instance();
    let player = app.guest().await;
    let instances = [player.clone(), player.at(&other)];
    let table = json!({ "bots": 3, "autoplay": "all" });
    let games = join_all((0..60).map(|n| instances[n % 2].open(table.clone()))).await;

    let won: i64 = games.iter().map(|game| number(&game["seats"][0]["chips"])).sum();
    assert_eq!(player.chips().await, (10_000 + won, 0));
    succeed(app.command().arg("audit"));
}
