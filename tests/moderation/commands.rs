use crate::support::*;

fn run(app: &App, arguments: &[&str]) -> String {
    succeed(app.command().args(arguments))
}

#[tokio::test]
async fn reports_reach_the_operator_as_inert_text_and_ten_a_day() {
    let app = App::start().await;
    let [user, pest] = app.guests().await;
    let (rude, secret) = (
        pest.open(json!({ "name": "Rude \"七\"" })).await,
        pest.open(json!({ "visibility": "private" })).await,
    );
    let report = |body| user.post("/v1/reports", body);
    app.refuses("not_found", report(json!({ "game_id": secret["id"], "reason": "x" }))).await;
    app.refuses_field("username", "game_id", report(json!({ "reason": "x" }))).await;
    app.refuses_field(
        "reason",
        "control",
        report(json!({ "username": pest.name(), "reason": "\u{1b}[2J" })),
    )
    .await;
    let first = json!({ "game_id": rude["id"], "reason": "one\r\ntwo\u{200b}" });
    let made = report(first.clone()).await.created();
    assert_eq!(report(first).await.created(), made);
    let more = (0..11).map(|n| {
        report(json!({ "username": pest.name(), "reason": format!("{n}") })).into_future()
    });
    assert_eq!(count(&join_all(more).await, 409), 2);

    let listed = run(&app, &["reports"]);
    for expected in [
        text(&made["id"]),
        r#"called "Rude \"七\"""#,
        r#""one two\u{200b}""#,
        pest.name(),
        "reports: 10",
    ] {
        assert!(listed.contains(expected), "{expected} is not in {listed}");
    }
    run(&app, &["reports", "--close", text(&made["id"])]);
    assert!(
        complaint(app.command().args(["reports", "--close", text(&made["id"])]))
            .contains("no such open report")
    );
    let metrics = app.anonymous().get("/metrics").await.text;
    for line in
        ["open_reports 9\n", "users 2\n", "games 2\n", "live_games 2\n", "database_size_bytes "]
    {
        assert!(metrics.contains(&format!("\nsevens_{line}")), "{line} is not in {metrics}");
    }
}

#[tokio::test]
async fn a_suspension_stops_everything_of_a_user_s_on_every_instance_until_it_is_lifted() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let (other, receiver) = (app.another_instance(), Receiver::start(204).await);
    let trio = [app.user("pest").await, app.user("east").await, app.user("south").await];
    let [pest, east, south] = &trio;
    play_out(&trio, &seat(&trio, json!({ "players": 3 })).await).await;
    let (game, table) =
        (seat(&trio, json!({ "players": 3 })).await, east.join(&pest.open(json!({})).await).await);
    let cup = pest.post("/v1/tournaments", json!({ "name": "Cup" })).await.created();
    let made = async |path, body| pest.post(path, body).await.created();
    let token = made("/v1/me/tokens", json!({ "name": "Mine" })).await;
    let bot = made("/v1/me/bots", json!({ "username": "pest-bot" })).await;
    let code = made("/v1/me/recovery-code", json!({ "password": PASSWORD })).await;
    made(
        "/v1/me/webhooks",
        json!({ "url": receiver.url, "types": ["game_finished", "game_cancelled"] }),
    )
    .await;
    let client = OAuthClient::register(pest, true).await;
    let (granted, itself) =
        (OAuthClient::register(east, false).await.granted(pest).await, client.itself().await);
    let [token, bot] = [token, bot].map(|it| pest.with_token(text(&it["token"])));
    let code_for_hooks = client.answered(south, json!({ "scope": "webhooks" })).await;
    let theirs = client.exchange(text(&code_for_hooks["code"]), VERIFIER, REDIRECT).await.ok();
    let their_app = south.with_token(text(&theirs["access_token"]));
    let webhook = json!({ "url": receiver.url, "types": ["game_finished"] });
    their_app.post("/v1/me/webhooks", webhook).await.created();
    let callers = [pest, &token, &bot, &granted, &their_app];
    let mut streams = vec![itself.at(&other).get("/v1/app/stream").stream().await];
    for caller in callers {
        streams.push(caller.at(&other).get("/v1/me/stream").stream().await);
    }

    assert!(complaint(app.command().args(["suspend", "pesst"])).contains("no such user"));
    assert!(run(&app, &["suspend", "PEST", "--reason", "Spam"]).contains("and their bot account"));
    assert!(run(&app, &["suspend", "pest"]).contains("already"));
    for mut stream in streams {
        while stream.next().await.is_some() {}
    }
    for (caller, server) in callers.iter().flat_map(|it| [(it, &app.server), (it, &other)]) {
        eventually("it is refused", async || {
            caller.at(server).get("/v1/me").await.json()["code"] == "suspended"
        })
        .await;
    }
    itself.get("/v1/app/stream").await.refused("suspended");
    let sign_ins = [
        ("/v1/sessions", json!({ "username": "pest", "password": PASSWORD })),
        ("/v1/sessions/refresh", json!({ "refresh_token": pest.session["refresh_token"] })),
        ("/v1/sessions/recover", code),
    ];
    for (path, body) in sign_ins.clone() {
        assert!(
            text(&app.anonymous().post(path, body).await.refused("suspended")["detail"])
                .ends_with("Spam")
        );
    }
    let cleaning = "SELECT count(cleanup_due_at) FROM users";
    app.until("they have left everything", async || app.count(cleaning).await == 0).await;
    assert_eq!(east.look(&table).await["status"], "cancelled");
    assert_eq!(
        east.get(&format!("/v1/tournaments/{}", text(&cup["id"]))).await.ok()["status"],
        "cancelled"
    );
    assert_eq!(play_out(&trio[1..], &game).await["seats"][0]["left"], true);
    east.post("/v1/games", json!({ "invite": ["pest"] })).await.refused("invalid_field");
    assert_eq!(south.all("/v1/leaderboard").await.as_array().unwrap().len(), 2);
    app.until("nothing waits", async || app.count("SELECT count(*) FROM messages").await == 0)
        .await;
    assert_eq!(app.count("SELECT count(*) FROM deliveries").await, 0);
    run(&app, &["audit"]);

    assert!(
        complaint(app.command().args(["unsuspend", "pest-bot"])).contains("owner is suspended")
    );
    run(&app, &["unsuspend", "pest"]);
    for caller in callers {
        eventually("it works again", async || caller.get("/v1/me").await.status == 200).await;
    }
    for (path, body) in sign_ins {
        assert!(app.anonymous().post(path, body).await.status < 300);
    }
    pest.open(json!({})).await;
    assert_eq!(south.all("/v1/leaderboard").await.as_array().unwrap().len(), 3);
    run(&app, &["audit"]);
}

#[tokio::test]
async fn a_name_can_be_replaced_and_a_game_hidden_without_changing_what_counts() {
    let app = App::start().await;
    let trio = [app.user("rude").await, app.user("east").await, app.user("south").await];
    trio[0].patch("/v1/me", json!({ "display_name": "Ruder" })).await.ok();
    assert!(complaint(app.command().args(["rename", "rude", "EAST"])).contains("taken"));
    run(&app, &["rename", "rude", "north"]);
    assert_eq!(app.anonymous().get("/v1/users/north").await.ok()["display_name"], "north");

    let rude = json!({ "players": 3, "name": "Rude" });
    let finished = play_out(&trio, &seat(&trio, rude.clone()).await).await;
    let (active, waiting) = (seat(&trio, rude.clone()).await, trio[0].open(rude).await);
    let mut watcher = app.anonymous().get(&at(&active, "/stream")).stream().await;
    let mut own = trio[1].get("/v1/me/stream").stream().await;
    assert_eq!(own.next().await.unwrap()["name"], "Rude");
    for (game, is_rated) in [(&finished, true), (&active, true), (&waiting, false)] {
        assert!(run(&app, &["hide-game", text(&game["id"])]).contains("\"Rude\""));
        app.anonymous().get(&at(game, "")).await.refused("not_found");
        let hidden = trio[0].look(game).await;
        assert_eq!(
            json!([hidden["name"], hidden["visibility"], hidden["rated"]]),
            json!([null, "private", is_rated])
        );
    }
    assert_eq!(own.next().await.unwrap()["name"], Value::Null);
    while watcher.next().await.is_some() {}
    assert_eq!(app.anonymous().all("/v1/games").await, json!([]));
    assert_ne!(
        trio[1].post("/v1/games/quick", json!({ "players": 3 })).await.ok()["id"],
        waiting["id"]
    );
    play_out(&trio, &active).await;
    assert_eq!(trio[0].get("/v1/users/north/stats").await.ok()["rated_games"], 2);
    run(&app, &["audit"]);
}

#[tokio::test]
async fn a_hidden_game_of_a_public_tournament_is_seen_only_by_those_in_it() {
    let app = App::start().await;
    let [organiser, one, two, stranger] = app.guests().await;
    let cup = organiser.post("/v1/tournaments", json!({ "name": "Cup" })).await.created();
    let path = |rest| format!("/v1/tournaments/{}/{rest}", text(&cup["id"]));
    for (user, step) in [(&one, "join"), (&two, "join"), (&organiser, "advance")] {
        user.post(&path(step), json!({})).await.ok();
    }
    let game = stranger.all(&path("games")).await[0].take();
    run(&app, &["hide-game", text(&game["id"])]);
    for outsider in [stranger, app.anonymous()] {
        assert_eq!(outsider.all(&path("games")).await, json!([]));
        outsider.get(&at(&game, "")).await.refused("not_found");
    }
    assert_eq!(organiser.all(&path("games")).await[0], organiser.look(&game).await);
}

#[tokio::test]
async fn a_hidden_tournament_loses_its_name_everywhere_and_goes_on_for_its_entrants() {
    let app = App::start().await;
    let [organiser, players @ ..] = &app.guests::<3>().await;
    let rude = json!({ "name": "Rude", "rounds": 1, "stages": 2 });
    let cup = organiser.post("/v1/tournaments", rude).await.created();
    for (user, step) in [(&players[0], "/join"), (&players[1], "/join"), (organiser, "/advance")] {
        user.post(&in_tournament(&cup, step), json!({})).await.ok();
    }
    let unknown = complaint(app.command().args(["hide-tournament", organiser.id()]));
    assert!(unknown.contains("no such tournament"));
    let page = format!("{}/tournaments/{}/standings", app.server.url, text(&cup["id"]));
    assert!(run(&app, &["hide-tournament", &page]).contains("\"Rude\""));

    let games = async || organiser.all(&in_tournament(&cup, "/games")).await;
    play_out(players, &games().await[0]).await;
    app.until("the next stage begins", async || games().await[1].is_object()).await;
    assert_eq!(each(&games().await, "name"), json!([null, "Tournament (2-1)"]));
    for list in ["/v1/tournaments", "/v1/games"] {
        assert_eq!(app.anonymous().all(list).await, json!([]));
    }
    run(&app, &["audit"]);
}
