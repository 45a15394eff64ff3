use crate::support::*;

fn invite(host: &Client, game: &Value, name: &str) -> Request {
    host.post(&at(game, "/invitations"), json!({ "username": name }))
}

fn remove(host: &Client, game: &Value, name: &str) -> Request {
    host.delete(&at(game, &format!("/players/{name}")))
}

fn join_by_code(player: &Client, game: &Value) -> Request {
    player.post(&format!("/v1/invites/{}/join", text(&game["invite_code"])), json!({}))
}

#[tokio::test]
async fn a_host_who_does_not_play_runs_the_table_and_sees_no_hand() {
    let app = App::start().await;
    let (host, players) = (app.guest().await, app.guests::<3>().await);
    let table = json!({ "host_plays": false, "visibility": "private", "stake": 100, "rounds": 1 });
    let game = host.open(table).await;
    assert_eq!(json!([game["seats"], game["you"], game["host_plays"]]), json!([[], null, false]));
    assert_eq!(host.chips().await, (10_000, 0));
    let start = || host.post(&at(&game, "/start"), json!({ "fill_with": "easy" }));
    app.refuses("not_enough_players", start()).await;
    app.refuses("seats_reserved", join_by_code(&host, &game)).await;

    // The first seat is nobody special, so its person can leave and the table goes on.
    join_by_code(&players[0], &game).await.ok();
    app.refuses("not_host", players[0].post(&at(&game, "/start"), json!({}))).await;
    players[0].leave(&game).await;
    for player in &players {
        join_by_code(player, &game).await.ok();
    }
    succeed(app.command().arg("audit"));
    let started = start().await.ok();
    assert_eq!((&started["host"]["id"], &started["you"]), (&json!(host.id()), &Value::Null));
    let round = host.get(&at(&game, "/rounds/1")).await.ok();
    assert_eq!(json!([round["hands"], round["your_hand"]]), json!([null, null]));
    assert_eq!(host.get(&at(&game, "?at=1")).await.ok()["host"]["id"], host.id());
    app.refuses("game_not_waiting", host.post(&at(&game, "/leave"), json!({}))).await;

    play_out(&players, &game).await;
    for (query, count) in [("", 0), ("?hosting=true", 1), ("?hosting=true&status=active", 0)] {
        assert_eq!(
            host.all(&format!("/v1/me/games{query}")).await.as_array().unwrap().len(),
            count
        );
    }
    assert_eq!(players[0].all("/v1/me/games?hosting=true").await, json!([]));
    assert_eq!(host.get(&format!("/v1/users/{}/stats", host.name())).await.ok()["games"], 0);
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_hosted_table_closes_with_its_host_or_its_time_and_counts_against_the_limit() {
    let app = App::start().await;
    let [host, player] = app.guests().await;
    let hosted = json!({ "host_plays": false });
    let closed = player.join(&host.open(hosted.clone()).await).await;
    host.leave(&closed).await;
    assert_eq!(player.look(&closed).await["cancel_reason"], "host_left");
    assert_eq!(player.chips().await.1, 0);

    let empty = host.open(json!({ "host_plays": false, "fill_after_seconds": 60 })).await;
    app.set_clock(time(&empty["starts_at"])).await;
    app.until("it expires", async || host.look(&empty).await["cancel_reason"] == "expired").await;

    let tables =
        join_all((0..101).map(|_| host.post("/v1/games", hosted.clone()).into_future())).await;
    assert_eq!((count(&tables, 201), count(&tables, 409)), (100, 1));
    host.delete("/v1/me").await.expect(204);
    assert_eq!(player.all("/v1/games?status=waiting").await, json!([]));
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_table_sends_only_so_many_invitations() {
    let app = App::start().await;
    let [host, guest] = app.guests().await;
    let game = host.open(json!({})).await;
    for _ in 0..100 {
        invite(&host, &game, guest.name()).await.ok();
        remove(&host, &game, guest.name()).await.ok();
    }
    app.refuses("limit_reached", invite(&host, &game, guest.name())).await;
}

#[tokio::test]
async fn a_host_replaces_someone_who_does_not_come() {
    let app = App::start().await;
    let [host, late, pest, reserve, stranger] = app.guests().await;
    let game = host.open(json!({ "players": 4, "invite": [late.name(), stranger.name()] })).await;
    pest.join(&game).await;
    app.refuses("seats_reserved", invite(&host, &game, reserve.name())).await;
    app.refuses("already_seated", invite(&host, &game, pest.name())).await;
    app.refuses("not_host", invite(&pest, &game, reserve.name())).await;
    app.refuses("not_host", remove(&pest, &game, late.name())).await;
    app.refuses("not_found", remove(&host, &game, reserve.name())).await;
    app.refuses_field("username", "nobody is called", invite(&host, &game, "nobody")).await;
    app.refuses_field("username", "other than the host", remove(&host, &game, host.name())).await;

    remove(&host, &game, &late.name().to_uppercase()).await.ok();
    assert_eq!(remove(&host, &game, pest.name()).await.ok()["open_seats"], 2);
    assert_eq!(pest.chips().await.1, 0);
    for removed in [&late, &pest] {
        app.refuses("seats_reserved", removed.post(&at(&game, "/join"), json!({}))).await;
        let invitation = removed.get(&at(&game, "/invitation")).await.ok();
        assert_eq!(
            json!([invitation["status"], invitation["removed"]]),
            json!(["withdrawn", true])
        );
        assert_eq!(removed.all("/v1/me/games").await, json!([]));
    }
    assert_ne!(pest.post("/v1/games/quick", json!({})).await.ok()["id"], game["id"]);
    succeed(app.command().arg("audit"));

    for name in [reserve.name(), reserve.name(), late.name()] {
        invite(&host, &game, name).await.ok();
    }
    assert_eq!(
        each(&host.look(&game).await["invited"], "id"),
        json!([stranger.id(), reserve.id(), late.id()])
    );
    for player in [&reserve, &late, &stranger] {
        player.join(&game).await;
    }
    app.refuses("game_not_waiting", remove(&host, &game, late.name())).await;
    play_out(&[host, reserve, late, stranger], &game).await;
    succeed(app.command().arg("audit"));
}
