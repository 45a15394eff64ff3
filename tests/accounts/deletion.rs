use crate::support::*;

#[tokio::test]
async fn a_deleted_user_leaves_every_game_and_stays_in_history_without_their_name() {
    let app = App::start().await;
    let (leaver, other) = (app.user("leaver").await, app.guest().await);
    leaver.patch("/v1/me", json!({ "display_name": "Real Name" })).await.ok();
    let hosted = seat(&[leaver.clone(), other.clone()], json!({})).await;
    let joined = seat(&[other.clone(), leaver.clone()], json!({})).await;
    let invited = other.open(json!({ "invite": ["leaver"] })).await;
    let active = seat(&[other.clone(), leaver.clone()], json!({ "bots": 2 })).await;

    leaver.delete("/v1/me").await.expect(204);

    leaver.get("/v1/me").await.refused("unauthenticated");
    assert_eq!(other.look(&hosted).await["status"], "cancelled");
    assert_eq!(each(&other.look(&joined).await["seats"], "seat"), json!([0]));
    assert_eq!(other.look(&invited).await["open_seats"], 3);
    let ended = play_out(std::slice::from_ref(&other), &active).await;
    let ghost = &ended["seats"][3];
    assert!(ghost["left"] == true && text(&ghost["user"]["username"]).starts_with("deleted-"));

    let history = format!("{ended} {}", other.all(&at(&active, "/events")).await);
    assert!(!history.contains("leaver") && !history.contains("Real Name"));
    let balance =
        format!("SELECT balance FROM accounts WHERE user_id = '{}' AND held = 0", leaver.id());
    assert_eq!(app.count(&balance).await, 10_000 + number(&ghost["score"]));

    let invite = json!({ "invite": [ghost["user"]["username"]] });
    app.refuses_field("invite", "nobody", other.post("/v1/games", invite)).await;
    assert_ne!(app.user("leaver").await.id(), leaver.id());
}

#[tokio::test]
async fn the_worker_finishes_a_deletion_that_was_interrupted() {
    let mut app = App::start().await;
    let [host, leaver] = app.guests().await;
    let game = seat(&[host.clone(), leaver.clone()], json!({})).await;

    // The lock stalls the deletion just after it has marked the user, which is when the server dies.
    let mut stall = app.db.begin().await.unwrap();
    sqlx::query("SELECT FROM live_games FOR UPDATE").execute(&mut *stall).await.unwrap();
    let deletion = tokio::spawn(leaver.delete("/v1/me").try_send());
    let unfinished = "SELECT count(*) FROM users WHERE cleanup_due_at IS NOT NULL";
    eventually("the user is marked", async || app.count(unfinished).await == 1).await;
    app.restart();
    stall.rollback().await.unwrap();
    drop(deletion.await);

    let host = host.at(&app.server);
    assert_eq!(host.look(&game).await["open_seats"], 2);
    app.set_clock(chrono::Utc::now() + chrono::TimeDelta::seconds(11)).await;
    eventually("the deletion is finished", async || app.count(unfinished).await == 0).await;
    assert_eq!(host.look(&game).await["open_seats"], 3);
    assert_eq!(app.count("SELECT sum(held)::int8 FROM accounts").await, 52);
}

#[tokio::test]
async fn another_instance_that_still_accepts_the_token_seats_no_deleted_user() {
    let app = App::start().await;
    let (guest, other) = (app.guest().await, app.another_instance());
    guest.at(&other).get("/v1/me").await.ok();

    guest.delete("/v1/me").await.expect(204);
    guest.at(&other).post("/v1/games", json!({})).await.refused("unauthenticated");
    assert_eq!(app.count("SELECT count(*) FROM current_games").await, 0);
}
