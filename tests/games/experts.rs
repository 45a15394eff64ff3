use crate::support::*;

#[tokio::test]
async fn experts_play_wherever_a_bot_can_sit_and_finish_a_game_that_awaits_nobody() {
    let app = App::start().await;
    let player = [app.guest().await];
    let game = player[0].open(json!({ "players": 3, "bots": 2, "bot_level": "Expert" })).await;
    assert_eq!(each(&game["seats"], "bot"), json!([null, "expert", "expert"]));
    assert_eq!(play_out(&player, &game).await["status"], "finished");

    let game = player[0].open(json!({ "players": 8, "rounds": 2, "autoplay": "all" })).await;
    player[0].post(&at(&game, "/start"), json!({ "fill_with": "expert" })).await.ok();
    assert_eq!(player[0].get(&at(&game, "?wait=60")).await.ok()["status"], "finished");
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_turn_times_out_at_a_table_of_experts_too() {
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3, "bot_level": "expert", "turn_seconds": 600 })).await;
    app.set_clock(time(&game["turn"]["deadline"])).await;

    let next = format!("/events?after={}&wait=30", game["version"]);
    assert_eq!(player.get(&at(&game, &next)).await.ok()["items"][0]["move"]["by"], "timeout");
}
