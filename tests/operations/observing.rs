//! Logs and metrics.

use crate::support::*;

#[tokio::test]
async fn each_request_is_a_line_of_json_with_its_id_and_no_secret() {
    let app = App::with(&[("SEVENS_LOG_LEVEL", "trace")]).await;
    let user = app.user("north").await;
    let token = user.post("/v1/me/tokens", json!({ "name": "bot" })).await.created();
    let game = user.with_token(text(&token["token"])).open(json!({})).await;
    let invite = user.get(&format!("/v1/invites/{}", text(&game["invite_code"]))).await;
    user.delete(&format!("/v1/invites/{}/nothing", text(&game["invite_code"])))
        .await
        .refused("not_found");
    let dealt = user.post(&at(&game, "/start"), json!({ "fill_with": "easy" })).await.ok();
    user.post(
        &at(&game, "/moves"),
        json!({ "card": dealt["you"]["hand"][0], "expected_version": 0 }),
    )
    .await;
    play_out(std::slice::from_ref(&user), &game).await;
    let seed = user.get(&at(&game, "/rounds/1")).await.ok()["seed"].clone();

    let log = app.server.log();
    let lines: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    let line = lines
        .iter()
        .find(|line| line["request_id"] == invite.header("x-request-id").unwrap())
        .unwrap();
    assert_eq!(
        json!([line["method"], line["route"], line["status"], line["user"]]),
        json!(["GET", "/v1/invites/{code}", 200, user.id()])
    );
    assert!(lines.iter().any(|line| line["code"] == "version_conflict"));

    let session = &user.session;
    let secrets = [
        &json!(PASSWORD),
        &session["access_token"],
        &session["refresh_token"],
        &token["token"],
        &game["invite_code"],
        &seed,
    ];
    assert!(secrets.iter().all(|secret| !log.contains(text(secret))));
    // A slow statement is logged without its values, but its `AS` would pass for the ace of spades.
    let log: String = log.lines().filter(|line| !line.contains(r#""db.statement":"#)).collect();
    let words: Vec<_> = log.split(|c: char| !c.is_alphanumeric()).collect();
    assert!(
        dealt["you"]["hand"].as_array().unwrap().iter().all(|card| !words.contains(&text(card)))
    );
}

#[tokio::test]
async fn metrics_go_by_route_pattern_and_show_what_is_waiting() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let (user, receiver) = (app.guest().await, Receiver::start(500).await);
    user.post("/v1/me/webhooks", json!({ "url": receiver.url, "types": ["game_started"] }))
        .await
        .created();
    for _ in 0..2 {
        user.look(&user.open(json!({ "bots": 3, "turn_seconds": 600 })).await).await;
    }
    user.request("BREW", "/v1/coffee").await;

    let requests = |labels| format!("sevens_http_request_duration_seconds_count{{{labels}}}");
    assert_eq!(
        app.server.metric(&requests(r#"method="GET",route="/v1/games/{id}",status="200""#)).await,
        2.0
    );
    assert_eq!(
        app.server.metric(&requests(r#"method="other",route="/{view:.*}",status="404""#)).await,
        1.0
    );
    assert_eq!(app.server.metric("sevens_webhook_backlog").await, 2.0);
    assert!(app.server.metric("sevens_pool_connections").await >= 1.0);
    assert_eq!(app.server.metric("sevens_worker_lag_seconds").await, 0.0);

    let mut stall = app.db.begin().await.unwrap();
    sqlx::query("SELECT FROM live_games FOR UPDATE").execute(&mut *stall).await.unwrap();
    app.set_clock(chrono::Utc::now() + chrono::TimeDelta::seconds(700)).await;
    let shows_lag = async || app.server.metric("sevens_worker_lag_seconds").await >= 99.0;
    eventually("the cached figure has expired", shows_lag).await;
}

#[tokio::test]
async fn however_often_health_is_asked_for_the_database_is_asked_at_most_once() {
    let app = App::start().await;
    let mut stall = app.db.begin().await.unwrap();
    sqlx::query("LOCK messages").execute(&mut *stall).await.unwrap();
    let client = app.anonymous();
    let ask = |path| tokio::spawn(client.get(path).into_future());
    let asking: Vec<_> = (0..20).flat_map(|_| [ask("/metrics"), ask("/readyz")]).collect();

    let reading = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
                   AND wait_event_type = 'Lock' AND query LIKE '%lag_seconds%'";
    eventually("the backlog is being read", async || app.count(reading).await > 0).await;
    client.get("/v1/leaderboard").await.ok();
    assert!(app.count(reading).await <= 1);
    stall.rollback().await.unwrap();
    join_all(asking).await;
}

#[tokio::test]
async fn by_default_even_a_local_client_gets_no_metrics() {
    let app = App::start().await;
    let server = Server::start(app.command().env_remove("SEVENS_METRICS_ALLOW"));
    let reply = server.anonymous().get("/metrics").await;
    assert_eq!(reply.status, 404);
    assert!(reply.text.contains("SEVENS_METRICS_ALLOW"), "{}", reply.text);
}

#[tokio::test]
async fn the_metrics_are_only_for_allowed_clients_and_never_through_an_unknown_proxy() {
    let (direct, outside, inside) =
        (("accept", "*/*"), ("x-forwarded-for", "203.0.113.9"), ("x-forwarded-for", "10.1.2.3"));
    let (claimed, behind_two) =
        (("x-forwarded-for", "127.0.0.1"), ("x-forwarded-for", "203.0.113.9, 10.1.2.3"));
    let requests = [direct, outside, inside, claimed, behind_two, ("forwarded", "for=203.0.113.9")];
    let proxy = ("SEVENS_TRUSTED_PROXIES", "127.0.0.1");
    let allow = |ranges| ("SEVENS_METRICS_ALLOW", ranges);
    for (settings, expected) in [
        (&[allow("")][..], [404; 6]),
        (&[allow("127.0.0.1")], [200, 404, 404, 404, 404, 404]),
        (&[proxy, allow("127.0.0.1")], [200, 404, 404, 200, 404, 404]),
        (&[proxy, allow("10.0.0.0/8")], [404, 404, 200, 404, 404, 404]),
    ] {
        let app = App::with(settings).await;
        let replies = requests
            .map(|(name, value)| app.anonymous().get("/metrics").header(name, value).into_future());
        assert_eq!(
            join_all(replies).await.iter().map(|it| it.status).collect::<Vec<_>>(),
            expected
        );
    }
}
