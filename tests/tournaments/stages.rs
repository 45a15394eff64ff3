use chrono::{TimeDelta, Utc};

use super::*;

#[tokio::test]
async fn a_league_of_eleven_runs_by_itself_past_a_latecomer_an_absentee_and_a_deleted_organiser() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let _other = app.another_instance();
    let ([organiser, absent, late], players) = (app.guests().await, app.guests::<9>().await);
    let receiver = Receiver::start(204).await;
    let webhook = json!({ "url": receiver.url, "types": ["tournament_finished", "your_turn"] });
    absent.post("/v1/me/webhooks", webhook).await.created();

    let start = Utc::now() + TimeDelta::hours(1);
    let league =
        open(&organiser, json!({ "starts_at": start, "turn_seconds": 600, "rounds": 2 })).await;
    enter_unattended(&players, &league).await;
    post(&absent, &league, "join").await.ok();
    organiser.delete("/v1/me").await.expect(204);
    app.set_clock(start).await;
    let begun = until(&app, &absent, &league, "stage", 1.into()).await;
    let table = absent.look(&json!({ "id": begun["you"]["game_id"] })).await;
    assert_eq!(
        json!([table["tournament_id"], table["stage"], table["stake"]]),
        json!([league["id"], 1, 0])
    );
    assert_eq!(receiver.until("your_turn").await["data"]["tournament_id"], league["id"]);
    enter_unattended(std::slice::from_ref(&late), &league).await;
    succeed(app.command().arg("audit"));

    for missed in 1..=2 {
        app.set_clock(time(&absent.look(&table).await["turn"]["deadline"])).await;
        let seat = number(&table["you"]["seat"]) as usize;
        app.until("it times out", async || {
            absent.look(&table).await["seats"][seat]["timeouts"] == missed
        })
        .await;
    }
    let ended = until(&app, &late, &league, "status", "finished".into()).await;
    let standings = standings_from_records(&late, &league).await;
    let of = |player: &Client| {
        let own = standings.iter().find(|it| it["user"]["id"] == player.id()).unwrap();
        json!([own["games"], own["withdrawn"]])
    };
    assert_eq!(
        json!([of(&absent), of(&late), of(&players[0])]),
        json!([[1, true], [2, false], [3, false]])
    );
    let leaders: Vec<_> =
        standings.iter().filter(|it| it["rank"] == 1).map(|it| &it["user"]).collect();
    assert_eq!(ended["winners"], json!(leaders));

    let notice = &receiver.until("tournament_finished").await["data"];
    assert!(text(&notice["text"]).ends_with(" won the tournament Tournament."), "{notice}");
    assert!(text(&notice["url"]).ends_with(&format!("/tournaments/{}", text(&league["id"]))));
    let drawn = late
        .get(&in_tournament(&league, "/standings?limit=10"))
        .header("Accept", "text/plain")
        .await;
    assert!(
        drawn
            .text
            .starts_with("Tournament: finished\n\nrank  points   score  games  player\n   1  ")
    );
    assert!(drawn.text.contains("?cursor="), "{}", drawn.text);
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_stage_is_made_once_however_many_ask_and_a_leaver_earns_nothing() {
    let app = App::start().await;
    let other = app.another_instance();
    let (organiser, players) = (app.guest().await, app.guests::<5>().await);
    let league = open(&organiser, json!({ "advance": "manual", "pairing": "mix" })).await;
    let advance = |user: &Client, body| user.post(&in_tournament(&league, "/advance"), body);
    post(&players[0], &league, "join").await.ok();
    app.refuses("not_enough_players", advance(&organiser, json!({}))).await;
    for player in &players[1..] {
        post(player, &league, "join").await.ok();
    }
    app.refuses("not_host", advance(&players[0], json!({}))).await;
    app.refuses("version_conflict", advance(&organiser, json!({ "expected_stage": 1 }))).await;

    let askers = [organiser.clone(), organiser.at(&other)];
    let ask = |n: usize| advance(&askers[n % 2], json!({})).key(&(n / 4).to_string()).into_future();
    let replies = join_all((0..8).map(ask)).await;
    assert_eq!((count(&replies, 200), count(&replies, 409)), (4, 4));
    app.refuses("stage_in_play", advance(&organiser, json!({}))).await;

    let games = organiser.all(&in_tournament(&league, "/games?stage=1")).await;
    let people = |game: &Value| {
        each(&game["seats"], "bot").as_array().unwrap().iter().filter(|it| it.is_null()).count()
    };
    let mut sizes: Vec<_> = games.as_array().unwrap().iter().map(people).collect();
    sizes.sort();
    assert_eq!(sizes, [2, 3]);
    players[0].leave(&json!({ "id": look(&players[0], &league).await["you"]["game_id"] })).await;
    play_out(&players, &games[0]).await;
    let in_play = organiser.all(&in_tournament(&league, "/games?finished=false")).await;
    assert_eq!(each(&in_play, "id"), json!([games[1]["id"]]));
    play_out(&players, &games[1]).await;
    let standings = standings_from_records(&organiser, &league).await;
    let leaver = standings.iter().find(|it| it["user"]["id"] == players[0].id()).unwrap();
    assert_eq!(json!([leaver["points"], leaver["withdrawn"]]), json!([0, false]));

    advance(&organiser, json!({ "expected_stage": 1 })).await.ok();
    let last = post(&organiser, &league, "end").await.ok();
    assert_eq!(
        json!([last["status"], last["stages"], last["invite_code"]]),
        json!(["active", 2, null])
    );
    app.refuses("tournament_closed", post(&organiser, &league, "join")).await;
    for game in organiser.all(&in_tournament(&league, "/games?stage=2")).await.as_array().unwrap() {
        play_out(&players, game).await;
    }
    until(&app, &organiser, &league, "status", "finished".into()).await;
    app.refuses("tournament_closed", advance(&organiser, json!({}))).await;
    app.refuses("tournament_closed", post(&organiser, &league, "end")).await;
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_stage_whose_commit_fails_leaves_nothing_and_is_made_later() {
    let app = App::start().await;
    let (organiser, players) = (app.guest().await, app.guests::<6>().await);
    let start = Utc::now() + TimeDelta::hours(1);
    let league = open(&organiser, json!({ "starts_at": start, "stages": 1 })).await;
    enter_unattended(&players, &league).await;
    app.execute(&format!(
        "ALTER TABLE live_players ADD CONSTRAINT broken CHECK (user_id <> '{}')",
        players[5].id()
    ))
    .await;
    app.refuses("internal_error", post(&organiser, &league, "advance")).await;

    app.set_clock(start).await;
    app.until("the worker fails", async || app.server.log().contains("a task failed")).await;
    assert_eq!(app.count("SELECT count(*) FROM current_games").await, 0);
    app.execute("ALTER TABLE live_players DROP CONSTRAINT broken").await;
    app.set_clock(start + TimeDelta::minutes(1)).await;
    until(&app, &organiser, &league, "status", "finished".into()).await;
    assert_eq!(standings_from_records(&organiser, &league).await.len(), 6);
}

#[tokio::test]
async fn a_tournament_that_nobody_can_take_on_ends() {
    let app = App::start().await;
    let ([organiser, quitter], players) = (app.guests().await, app.guests::<2>().await);
    let start = Utc::now() + TimeDelta::hours(1);
    let empty = open(&organiser, json!({ "starts_at": start })).await;
    let forgotten = open(&organiser, json!({})).await;
    let orphaned = open(&quitter, json!({})).await;
    let paused = open(&organiser, json!({ "advance": "manual" })).await;
    enter_unattended(&players, &paused).await;
    post(&organiser, &paused, "advance").await.ok();
    let idle = "SELECT count(*) FROM tournaments WHERE status = 'active' AND state->>'idle_since' IS NOT NULL";
    app.until("it waits for its organiser", async || app.count(idle).await == 1).await;

    quitter.delete("/v1/me").await.expect(204);
    assert_eq!(look(&organiser, &orphaned).await["status"], "cancelled");
    app.set_clock(start).await;
    until(&app, &organiser, &empty, "status", "cancelled".into()).await;
    assert_eq!(look(&organiser, &paused).await["status"], "active");
    app.set_clock(start + TimeDelta::days(60)).await;
    until(&app, &organiser, &forgotten, "status", "cancelled".into()).await;
    until(&app, &organiser, &paused, "status", "finished".into()).await;
    for (tournament, reason) in [
        (orphaned, "organiser_left"),
        (empty, "too_few_entrants"),
        (forgotten, "expired"),
        (paused, "expired"),
    ] {
        assert_eq!(look(&organiser, &tournament).await["end_reason"], reason);
    }
}

#[tokio::test]
async fn an_end_has_a_reason_only_if_it_costs_a_stage() {
    let app = App::start().await;
    let [organiser, slow, quick] = app.guests().await;
    enter_and_end(&app, [&organiser, &slow, &quick], 2, "ended_by_organiser".into()).await;
    enter_and_end(&app, [&organiser, &slow, &quick], 1, Value::Null).await;

    async fn enter_and_end(
        app: &App,
        [organiser, slow, quick]: [&Client; 3],
        stages: u32,
        reason: Value,
    ) {
        let league = open(organiser, json!({ "stages": stages })).await;
        enter_unattended(std::slice::from_ref(quick), &league).await;
        post(slow, &league, "join").await.ok();
        post(organiser, &league, "advance").await.ok();
        assert_eq!(post(organiser, &league, "end").await.ok()["end_reason"], Value::Null);
        slow.leave(&json!({ "id": look(slow, &league).await["you"]["game_id"] })).await;
        let ended = until(app, organiser, &league, "status", "finished".into()).await;
        assert_eq!(ended["end_reason"], reason);
    }
}

#[tokio::test]
async fn no_clock_runs_while_players_come_from_their_last_table() {
    let app = App::start().await;
    let players = app.guests::<3>().await;
    let league = open(&players[0], json!({ "table_size": 3, "turn_seconds": 600 })).await;
    for player in &players {
        post(player, &league, "join").await.ok();
    }
    post(&players[0], &league, "advance").await.ok();
    for (stage, seconds) in [(1, 600), (2, 610)] {
        let seen = until(&app, &players[0], &league, "stage", stage.into()).await;
        let game = players[0].look(&json!({ "id": seen["you"]["game_id"] })).await;
        let allowed = time(&game["turn"]["deadline"]) - time(&game["created_at"]);
        assert_eq!(allowed, TimeDelta::seconds(seconds));
        for player in &players {
            player.patch(&at(&game, "/seat"), json!({ "autoplay": "all" })).await.ok();
        }
    }
}

#[tokio::test]
async fn a_backup_holds_a_tournament_and_the_audit_checks_it_against_its_games() {
    let mut app = App::start().await;
    let (organiser, players) = (app.guest().await, app.guests::<5>().await);
    let league = open(&organiser, json!({ "advance": "manual" })).await;
    enter_unattended(&players, &league).await;
    post(&organiser, &league, "advance").await.ok();
    let between = until(&app, &organiser, &league, "games_in_play", 0.into()).await;

    let (file, url) = (tempfile::tempdir().unwrap(), empty_database().await);
    succeed(app.command().arg("backup").arg(file.path().join("dump")));
    succeed(on(&url).arg("restore").arg(file.path().join("dump")));
    let restored = Server::start(on(&url).env("SEVENS_SECRET_KEY", SECRET_KEY));
    assert_eq!(look(&organiser.at(&restored), &league).await, between);
    assert_eq!(post(&organiser.at(&restored), &league, "advance").await.ok()["stage"], 2);

    app.server.kill();
    for (damage, report) in [
        ("DELETE FROM due_tournaments", "the worker will not look at it"),
        ("UPDATE entrants SET points = points + 1", "standings are not what its games add up to"),
        ("UPDATE tournaments SET public = false", "columns do not repeat its state"),
        ("UPDATE tournament_games SET people = people || people[1]", "seated twice in a stage"),
        ("UPDATE tournament_games SET finished = false", "list of tables is not its games'"),
        ("UPDATE tournament_games SET stage = 2", "stages are not those that began"),
    ] {
        app.execute(damage).await;
        let said = complaint(app.command().arg("audit"));
        assert!(said.contains(report), "{damage}\n{said}");
    }
}
