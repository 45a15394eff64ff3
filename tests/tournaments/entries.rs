use super::*;

#[tokio::test]
async fn a_private_tournament_and_its_games_are_for_its_organiser_and_entrants_alone() {
    let app = App::start().await;
    let ([organiser, stranger], players) = (app.guests().await, app.guests::<4>().await);
    let league =
        open(&organiser, json!({ "visibility": "private", "table_size": 3, "stages": 1 })).await;
    let invite = format!("/v1/tournament-invites/{}", text(&league["invite_code"]).to_lowercase());
    let shown = app.anonymous().get(&invite).await.ok();
    assert_eq!(
        json!([shown["id"], shown["you"], shown["invite_code"]]),
        json!([league["id"], null, null])
    );
    let preview = app.anonymous().get(&format!("/enter/{}", text(&league["invite_code"]))).await;
    assert!(preview.text.contains(r#"<meta property="og:title" content="League">"#));
    app.refuses("not_found", post(&stranger, &league, "join")).await;
    for player in &players {
        player.post(&format!("{invite}/join"), json!({ "entropy": "luck" })).await.ok();
    }
    post(&organiser, &league, "advance").await.ok();

    let own = json!({ "id": look(&players[0], &league).await["you"]["game_id"] });
    let games = players[0].all(&in_tournament(&league, "/games")).await;
    let other = games.as_array().unwrap().iter().find(|game| game["id"] != own["id"]).unwrap();
    assert_eq!(players[0].look(&own).await["seats"][0]["entropy"], "luck");
    for rest in ["", "/events", "/rounds", "?at=1"] {
        organiser.get(&at(other, rest)).await.ok();
        assert_eq!(players[0].get(&at(other, rest)).await.ok()["you"], Value::Null);
        for outsider in [&stranger, &app.anonymous()] {
            outsider.get(&at(other, rest)).await.refused("not_found");
        }
    }
    for rest in ["", "/standings", "/games"] {
        stranger.get(&in_tournament(&league, rest)).await.refused("not_found");
    }
    stranger.get(&invite).await.refused("not_found");
    app.refuses("tournament_closed", stranger.post(&format!("{invite}/join"), json!({}))).await;
    for list in ["/v1/tournaments", "/v1/me/tournaments", "/v1/games"] {
        assert_eq!(stranger.all(list).await, json!([]));
    }
    for (member, status, count) in
        [(&organiser, "active", 1), (&players[0], "active", 1), (&players[0], "waiting", 0)]
    {
        assert_eq!(
            member
                .all(&format!("/v1/me/tournaments?status={status}"))
                .await
                .as_array()
                .unwrap()
                .len(),
            count
        );
    }
}

#[tokio::test]
async fn whoever_leaves_is_seated_no_more_and_stays_in_the_standings_only_if_they_have_played() {
    let app = App::start().await;
    let (organiser, players) = (app.guest().await, app.guests::<6>().await);
    let [early, leaver, removed, deleted, ..] = &players;
    let league = open(&organiser, json!({ "advance": "manual", "max_players": 6 })).await;
    let remove =
        |by: &Client, name: &str| by.delete(&in_tournament(&league, &format!("/players/{name}")));
    enter_unattended(&players, &league).await;
    app.refuses("already_seated", post(early, &league, "join")).await;
    app.refuses("tournament_closed", post(&organiser, &league, "join")).await;
    post(early, &league, "leave").await.expect(204);
    app.refuses("not_seated", post(early, &league, "leave")).await;

    post(&organiser, &league, "advance").await.ok();
    until(&app, &organiser, &league, "games_in_play", 0.into()).await;
    post(leaver, &league, "leave").await.expect(204);
    app.refuses("not_host", remove(leaver, removed.name())).await;
    app.refuses("not_found", remove(&organiser, early.name())).await;
    remove(&organiser, removed.name()).await.expect(204);
    app.refuses("seats_reserved", post(removed, &league, "join")).await;
    deleted.delete("/v1/me").await.expect(204);

    assert_eq!(post(&organiser, &league, "advance").await.ok()["players"], 2);
    enter_unattended(std::slice::from_ref(leaver), &league).await;
    until(&app, &organiser, &league, "games_in_play", 0.into()).await;
    let standings = standings_from_records(&organiser, &league).await;
    let mut parts: Vec<_> =
        standings.iter().map(|it| (number(&it["games"]), it["withdrawn"] == true)).collect();
    parts.sort();
    assert_eq!(parts, [(1, false), (1, true), (1, true), (2, false), (2, false)]);
    assert_eq!(post(&organiser, &league, "end").await.ok()["status"], "finished");
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_user_runs_ten_and_enters_twenty_and_their_games_are_outside_the_limit_of_games() {
    let app = App::start().await;
    let ([player, rival], organisers) = (app.guests().await, app.guests::<3>().await);
    let create = |user: &Client| user.post("/v1/tournaments", json!({ "name": "Cup" }));
    let replies =
        join_all(organisers.iter().cycle().take(33).map(|it| create(it).into_future())).await;
    assert_eq!((count(&replies, 201), count(&replies, 409)), (30, 3));

    let cups = app.anonymous().all("/v1/tournaments?status=waiting&limit=7").await;
    let entries =
        cups.as_array().unwrap().iter().map(|cup| post(&player, cup, "join").into_future());
    let replies = join_all(entries).await;
    assert_eq!((count(&replies, 200), count(&replies, 409)), (20, 10));

    join_all((0..100).map(|_| player.open(json!({ "stake": 0 })))).await;
    let cup = &player.all("/v1/me/tournaments").await[0];
    let organiser = organisers.iter().find(|it| cup["organiser"]["id"] == it.id()).unwrap();
    post(&rival, cup, "join").await.ok();
    post(organiser, cup, "advance").await.ok();
    assert_eq!(player.all("/v1/me/games?status=active").await[0]["tournament_id"], cup["id"]);
    app.refuses("limit_reached", player.post("/v1/games", json!({}))).await;
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_tournament_is_opened_once_for_a_key_and_bad_settings_name_their_field() {
    let app = App::start().await;
    let organiser = app.guest().await;
    let create = |body| organiser.post("/v1/tournaments", body);
    let replies =
        join_all((0..3).map(|_| create(json!({ "name": " Cup " })).key("a").into_future())).await;
    let cup = replies[0].created();
    assert!(replies.iter().all(|reply| reply.created() == cup));
    assert_eq!(replies[0].header("location"), Some(&*in_tournament(&cup, "")));
    let fields = ["name", "table_size", "stages", "rounds", "pairing", "advance", "stage", "you"];
    let you = json!({ "entered": false, "removed": false, "invited": false, "sits_out": false, "withdrawn_reason": null, "may_succeed": false, "game_id": null });
    assert_eq!(json!(fields.map(|it| &cup[it])), json!(["Cup", 4, 3, 4, "swiss", "auto", 0, you]));
    app.refuses("idempotency_key_reused", create(json!({ "name": "Other" })).key("a")).await;
    assert_eq!(post(&organiser, &cup, "end").await.ok()["status"], "cancelled");

    app.refuses_field("name", "missing", create(json!({}))).await;
    for (field, accepted, value) in [
        ("table_size", "3 to 8", json!(2)),
        ("stages", "1 to 520", json!(521)),
        ("max_players", "2 to 1000", json!(1001)),
        ("pairing", "`mix`", json!("knockout")),
        ("starts_at", "the next 365 days", json!("2020-01-01")),
    ] {
        app.refuses_field(field, accepted, create(json!({ "name": "Cup", field: value }))).await;
    }
    let rules = json!({ "variant": "shichi_narabe", "scoring": "pot" });
    app.refuses_field(
        "rules.scoring",
        "`places`",
        create(json!({ "name": "Cup", "rules": rules })),
    )
    .await;
}
