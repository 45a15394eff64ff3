//! Nobody wins by being absent or suspended, nobody holds a stage up, and the server chooses no seed late.

use sha2::{Digest, Sha256};

use super::*;

/// The clock is set once for each deadline. Setting it at every look would stop time, and no lease would expire.
async fn let_every_turn_run_out(app: &App, viewer: &Client, table: &Value) {
    let mut reached = Value::Null;
    app.until("every turn has run out", async || {
        let game = viewer.look(table).await;
        let deadline = &game["turn"]["deadline"];
        if deadline.is_string() && *deadline != reached {
            app.set_clock(time(deadline)).await;
            reached = deadline.clone();
        }
        game["status"] == "finished"
    })
    .await;
}

#[tokio::test]
async fn games_that_nobody_opened_earn_nothing_and_have_no_winner() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let (players, receiver) = (app.guests::<4>().await, Receiver::start(204).await);
    let organiser = &players[0];
    organiser.post("/v1/me/webhooks", json!({ "url": receiver.url })).await.created();
    let league = open(organiser, json!({ "stages": 1, "turn_seconds": 600 })).await;
    for player in &players {
        post(player, &league, "join").await.ok();
    }
    let table = json!({ "id": post(organiser, &league, "advance").await.ok()["you"]["game_id"] });
    let_every_turn_run_out(&app, organiser, &table).await;

    let ended = until(&app, organiser, &league, "status", "finished".into()).await;
    let game = organiser.look(&table).await;
    assert_eq!(json!([ended["winners"], game["winners"]]), json!([[], []]));
    assert_eq!(each(&game["seats"], "forfeited"), json!([true, true, true, true]));
    assert_eq!(
        organiser.get(&format!("/v1/users/{}/stats", organiser.name())).await.ok()["wins"],
        0
    );
    for standing in standings_from_records(organiser, &league).await {
        assert!(standing["points"] == 0 && number(&standing["score"]) <= 0, "{standing}");
    }
    let notice = receiver.until("tournament_finished").await;
    assert_eq!(notice["data"]["text"], "The tournament League has ended with no winner.");
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn whoever_is_withdrawn_for_absence_is_told_why_and_how_to_come_back() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let ([absent, leaver, present], receiver) = (app.guests().await, Receiver::start(204).await);
    let client = OAuthClient::register(&app.user("author").await, true).await;
    let league = open(&present, json!({ "advance": "manual", "turn_seconds": 600 })).await;
    enter_unattended(std::slice::from_ref(&present), &league).await;
    for player in [&absent, &leaver] {
        let webhook = json!({ "url": receiver.url, "types": ["tournament_withdrawn"] });
        player.post("/v1/me/webhooks", webhook).await.created();
        client.granted(player).await;
        post(player, &league, "join").await.ok();
    }
    let table = json!({ "id": post(&present, &league, "advance").await.ok()["you"]["game_id"] });
    post(&leaver, &league, "leave").await.expect(204);
    let_every_turn_run_out(&app, &present, &table).await;

    let notice = receiver.until("tournament_withdrawn").await;
    let words = "You were withdrawn from the tournament League for missing a whole game. \
                 Enter it again to play on.";
    assert_eq!(
        json!([notice["data"]["user_id"], notice["data"]["text"]]),
        json!([absent.id(), words])
    );
    let since = format!("/v1/app/stream?since={}", text(&league["created_at"]));
    let mut stream = client.itself().await.get(&since).stream().await;
    let mut streamed = Value::Null;
    while streamed["type"] != "tournament_withdrawn" {
        streamed = stream.next().await.expect("the stream closed");
    }
    assert_eq!(streamed["data"], notice["data"]);

    assert_eq!(look(&absent, &league).await["you"]["withdrawn_reason"], "absent");
    assert_eq!(look(&leaver, &league).await["you"]["withdrawn_reason"], Value::Null);
    assert_eq!(post(&absent, &league, "join").await.ok()["you"]["withdrawn_reason"], Value::Null);
    app.until("the outbox is empty", async || {
        app.count("SELECT count(*) FROM messages").await == 0
    })
    .await;
    assert_eq!(receiver.received().len(), 1, "whoever left of their own accord is not told");
}

#[tokio::test]
async fn a_suspended_or_deleted_leader_is_as_if_removed_even_if_they_had_left() {
    let app = App::start().await;
    let (organiser, players) = (app.guest().await, app.guests::<8>().await);
    let league = open(&organiser, json!({ "advance": "manual" })).await;
    enter_unattended(&players, &league).await;
    post(&organiser, &league, "advance").await.ok();
    until(&app, &organiser, &league, "games_in_play", 0.into()).await;

    let leaders = &standings_from_records(&organiser, &league).await[..2];
    let [first, second] =
        [0, 1].map(|n| players.iter().find(|it| leaders[n]["user"]["id"] == it.id()).unwrap());
    post(first, &league, "leave").await.expect(204);
    second.delete("/v1/me").await.expect(204);
    succeed(app.command().args(["suspend", first.name()]));
    let ended = post(&organiser, &league, "end").await.ok();
    let standings = standings_from_records(&organiser, &league).await;
    assert_eq!(each(&json!(standings[..3]), "removed"), json!([true, true, false]));
    assert_eq!(ended["winners"][0], standings[2]["user"]);
}

#[tokio::test]
async fn a_bot_finishes_a_removed_entrant_s_game_at_once() {
    let app = App::start().await;
    let [organiser, slow, quick] = app.guests().await;
    let league = open(&organiser, json!({ "stages": 1 })).await;
    enter_unattended(std::slice::from_ref(&quick), &league).await;
    post(&slow, &league, "join").await.ok();
    post(&organiser, &league, "advance").await.ok();

    let table = json!({ "id": look(&slow, &league).await["you"]["game_id"] });
    organiser
        .delete(&in_tournament(&league, &format!("/players/{}", slow.name())))
        .await
        .expect(204);
    assert_eq!(organiser.look(&table).await["status"], "finished");
    until(&app, &organiser, &league, "status", "finished".into()).await;
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn every_seed_follows_from_the_commitment_and_none_is_shown_before_its_stage_ends() {
    let app = App::start().await;
    let players: [_; 3] = app.guests().await;
    let organiser = &players[0];
    let league = open(organiser, json!({ "advance": "manual", "rounds": 2 })).await;
    for player in &players {
        player.post(&in_tournament(&league, "/join"), json!({ "entropy": "luck" })).await.ok();
    }
    let hash = |text: &str| hex::encode(Sha256::digest(text));

    let (mut earlier, mut revealed) = (league["commitment"].clone(), Value::Null);
    for stage in 1..=2 {
        let begun = post(organiser, &league, "advance").await.ok();
        assert_eq!(
            json!([begun["commitment"], begun["revealed"]]),
            json!([league["commitment"], revealed])
        );
        let game = play_out(&players, &json!({ "id": begun["you"]["game_id"] })).await;

        revealed = look(organiser, &league).await["revealed"].take();
        let seed = text(&revealed["seed"]);
        assert_eq!(json!([revealed["stage"], hash(seed)]), json!([stage, earlier]));
        let users: Vec<_> = (0..3).map(|seat| text(&game["seats"][seat]["user"]["id"])).collect();
        let expected = [1, 2].map(|round| hash(&format!("{seed}:{}:{round}", users.join(","))));
        assert_eq!(each(&organiser.all(&at(&game, "/rounds")).await, "seed"), json!(expected));
        earlier = seed.into();
    }
}
