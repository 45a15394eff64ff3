//! Nothing here is sent anywhere but to a receiver that the test has started.

use chrono::TimeDelta;
use sevens_domain::Time;

use crate::support::*;

pub async fn app() -> App {
    let public_url = ("SEVENS_PUBLIC_URL", "https://sevens.example/");
    App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1/32"), public_url]).await
}

/// The new webhook's path, and its secret.
async fn hook(user: &Client, url: &str, types: Value) -> (String, String) {
    let webhook =
        user.post("/v1/me/webhooks", json!({ "url": url, "types": types })).await.created();
    (format!("/v1/me/webhooks/{}", text(&webhook["id"])), text(&webhook["secret"]).into())
}

pub async fn ping(user: &Client, path: &str) {
    user.request("POST", &format!("{path}/test")).await.expect(202);
}

pub async fn deliveries(user: &Client, path: &str, count: usize) -> Value {
    let log = async || user.all(&format!("{path}/deliveries?limit=4")).await;
    eventually(&format!("{count} are logged"), async || {
        log().await.as_array().unwrap().len() == count
    })
    .await;
    log().await
}

pub async fn outbox_is_empty(app: &App) {
    app.until("the outbox is empty", async || {
        app.count("SELECT count(*) FROM messages").await == 0
    })
    .await;
}

/// Moves the clock on to the one waiting message's next attempt, and says when that is.
pub async fn skip_to_retry(app: &App) -> Time {
    let due = sqlx::query_scalar("SELECT due_at FROM messages").fetch_one(&app.db).await.unwrap();
    app.set_clock(due).await;
    due
}

#[tokio::test]
async fn a_player_is_told_of_everything_once() {
    let app = app().await;
    let _other = app.another_instance();
    let ([host, guest], receiver) = (app.guests().await, Receiver::start(200).await);
    hook(&guest, &receiver.url, Value::Null).await;
    let table =
        json!({ "bots": 2, "autoplay": "all", "turn_seconds": 4000, "invite": [guest.name()] });
    host.leave(&host.open(table.clone()).await).await;
    let game = guest.join(&host.open(table).await).await;

    let until = time(&game["turn"]["deadline"]).format("%a %H:%M UTC");
    let about = format!("in your game with {}, until {until}.", host.name());
    let mut data = json!({
        "user_id": guest.id(), "game_id": game["id"], "seat": 3, "version": game["version"],
        "deadline": game["turn"]["deadline"], "autoplay": "off", "text": format!("Your turn {about}"),
        "url": format!("https://sevens.example/games/{}", text(&game["id"])),
        "game_name": null, "tournament_id": null,
    });
    assert_eq!(receiver.until("your_turn").await["data"], data);
    outbox_is_empty(&app).await;
    app.set_clock(time(&data["deadline"]) - TimeDelta::seconds(1000)).await;
    data["text"] = format!("It is still your turn {about}").into();
    assert_eq!(receiver.until("turn_expiring").await["data"], data);
    outbox_is_empty(&app).await;
    app.set_clock(time(&data["deadline"])).await;
    receiver.until("turn_timed_out").await;
    guest.set_seat(&game, json!({ "autoplay": "all" })).await;
    assert_eq!(receiver.until("game_finished").await["data"]["deadline"], Value::Null);

    outbox_is_empty(&app).await;
    let mut types: Vec<_> =
        receiver.received().iter().map(|r| text(&r.notice["type"]).to_owned()).collect();
    types.sort();
    let expected = "game_cancelled game_finished game_started invited invited round_ended \
                    turn_expiring turn_timed_out your_turn your_turn";
    assert_eq!(types.join(" "), expected);
}

#[tokio::test]
async fn a_webhook_due_when_the_server_is_killed_is_delivered_after_it_restarts_and_verifies() {
    let mut app = app().await;
    let (player, receiver) = (app.guest().await, Receiver::start(Receiver::SILENT).await);
    let (_, secret) = hook(&player, &receiver.url, json!(["your_turn"])).await;
    player.open(json!({ "bots": 3 })).await;
    receiver.until("your_turn").await;

    app.server.kill();
    receiver.answer_with(204);
    skip_to_retry(&app).await;
    app.restart();
    outbox_is_empty(&app).await;

    let [cut_short, delivered] = &receiver.received()[..] else { panic!("not two attempts") };
    assert_eq!(
        (&cut_short.headers["webhook-id"], &cut_short.body),
        (&delivered.headers["webhook-id"], &delivered.body)
    );
    let key = standardwebhooks::Webhook::new(&secret).unwrap();
    key.verify(&delivered.body, &delivered.headers).unwrap();
    assert!(key.verify(b"{}", &delivered.headers).is_err());
}

#[tokio::test]
async fn a_receiver_s_retry_after_is_heeded_for_up_to_a_day() {
    let app = app().await;
    let (user, receiver) = (app.guest().await, Receiver::start(429).await);
    let (path, _) = hook(&user, &receiver.url, Value::Null).await;
    let in_an_hour = (chrono::Utc::now() + TimeDelta::hours(1)).format("%a, %d %b %Y %T GMT");
    let cases =
        [("600".into(), 600), (in_an_hour.to_string(), 3500), ("4000000000".into(), 86_400)];

    for (attempt, (retry_after, least)) in cases.into_iter().enumerate() {
        receiver.ask_to_wait(&retry_after);
        if attempt == 0 {
            ping(&user, &path).await;
        } else {
            skip_to_retry(&app).await;
        }
        deliveries(&user, &path, attempt + 1).await;
        let pause = "SELECT extract(epoch FROM due_at - (SELECT max(at) FROM deliveries))::int8
                     FROM messages";
        let pause = app.count(pause).await;
        assert!((least..least + least / 7).contains(&pause), "{retry_after}: {pause}");
    }
}

#[tokio::test]
async fn failures_are_retried_ever_later_and_at_last_disable_the_webhook() {
    let app = app().await;
    let (user, receiver) = (app.guest().await, Receiver::start(307).await);
    let (path, _) = hook(&user, &receiver.url, Value::Null).await;
    ping(&user, &path).await;

    let mut pauses = vec![];
    for attempt in 1..15 {
        let failed = time(&deliveries(&user, &path, attempt).await[0]["at"]);
        pauses.push((skip_to_retry(&app).await - failed).num_seconds());
    }
    let log = deliveries(&user, &path, 15).await;
    for (&pause, least) in pauses.iter().zip([5, 15, 60, 120, 300, 900, 1800, 3600]) {
        assert!((least..=least + least / 10).contains(&pause), "{pauses:?}");
    }
    assert!(pauses.is_sorted() && pauses[13] >= 86_400, "{pauses:?}");
    assert_eq!((each(&log, "attempt"), &log[0]["status"]), ((1..=15).rev().collect(), &json!(307)));
    assert_eq!(receiver.received().len(), 15, "a redirect was followed");
    assert!(
        receiver.received().iter().all(|r| r.headers["webhook-id"] == text(&log[0]["message_id"]))
    );
    assert_eq!(user.all("/v1/me/webhooks").await[0]["enabled"], false);
}

#[tokio::test]
async fn a_410_disables_a_webhook_until_it_is_enabled_again() {
    let app = app().await;
    let (user, receiver) = (app.guest().await, Receiver::start(410).await);
    let (path, _) = hook(&user, &receiver.url, json!(["game_started"])).await;
    ping(&user, &path).await;
    deliveries(&user, &path, 1).await;
    receiver.answer_with(200);
    user.open(json!({ "bots": 3 })).await;
    assert_eq!(app.count("SELECT count(*) FROM messages").await, 0);

    assert_eq!(user.patch(&path, json!({ "enabled": true })).await.ok()["enabled"], true);
    let game = user.open(json!({ "bots": 3 })).await;
    assert_eq!(receiver.until("game_started").await["data"]["game_id"], game["id"]);
}

#[tokio::test]
async fn a_notice_about_a_turn_is_retried_only_while_that_turn_lasts() {
    let app = app().await;
    let (players, receiver) = (app.guests::<4>().await, Receiver::start(500).await);
    let (path, _) = hook(&players[0], &receiver.url, json!(["your_turn"])).await;
    let game = seat(&players, json!({ "deal": suit_each() })).await;
    deliveries(&players[0], &path, 1).await;
    players[2].leave(&game).await;
    skip_to_retry(&app).await;
    deliveries(&players[0], &path, 2).await;

    players[0].play(&game, "7D").await;
    skip_to_retry(&app).await;
    outbox_is_empty(&app).await;
    assert_eq!(receiver.received().len(), 2);
}

#[tokio::test]
async fn a_silent_receiver_s_backlog_delays_no_other() {
    let app = app().await;
    let user = app.guest().await;
    let (silent, prompt) = (Receiver::start(Receiver::SILENT).await, Receiver::start(204).await);
    let ((slow, _), (quick, _)) =
        (hook(&user, &silent.url, Value::Null).await, hook(&user, &prompt.url, Value::Null).await);
    for _ in 0..100 {
        ping(&user, &slow).await;
    }
    user.request("POST", &format!("{slow}/test")).await.refused("limit_reached");
    silent.until("ping").await;

    ping(&user, &quick).await;
    deliveries(&user, &quick, 1).await;
    // No attempt on the silent one has even timed out yet.
    deliveries(&user, &slow, 0).await;
}

#[tokio::test]
async fn an_address_that_is_not_allowed_is_refused_as_a_literal_and_at_delivery_as_a_name() {
    let app = App::start().await;
    let (user, receiver) = (app.guest().await, Receiver::start(204).await);
    let create = |url: String| user.post("/v1/me/webhooks", json!({ "url": url }));
    for host in ["127.0.0.1", "2130706433", "[::ffff:127.0.0.1]"] {
        app.refuses_field(
            "url",
            "a public address",
            create(receiver.url.replace("127.0.0.1", host)),
        )
        .await;
    }
    app.refuses_field("url", "http or https", create(receiver.url.replace("http", "ftp"))).await;

    let (path, _) = hook(&user, &receiver.url.replace("127.0.0.1", "localhost"), Value::Null).await;
    app.refuses_field("url", "a public address", user.patch(&path, json!({ "url": receiver.url })))
        .await;
    ping(&user, &path).await;
    let forbidden = "the address is neither public nor allowed";
    assert_eq!(deliveries(&user, &path, 1).await[0]["error"], forbidden);

    // As if the operator had allowed the address when the webhook was made.
    app.execute(&format!("UPDATE webhooks SET url = '{}'", receiver.url)).await;
    skip_to_retry(&app).await;
    assert_eq!(deliveries(&user, &path, 2).await[0]["error"], forbidden);
    assert!(receiver.received().is_empty());
}

/// Every test's server is set up like this one.
#[tokio::test]
async fn with_public_addresses_off_no_name_is_even_looked_up() {
    let app = app().await;
    let user = app.guest().await;
    let (path, _) = hook(&user, "https://sevens.invalid/hook", Value::Null).await;
    ping(&user, &path).await;
    assert_eq!(
        deliveries(&user, &path, 1).await[0]["error"],
        "the address is neither public nor allowed"
    );
}

#[tokio::test]
async fn webhooks_are_their_owner_s_alone_and_at_most_twenty() {
    let app = app().await;
    let ([user, other], receiver) = (app.guests().await, Receiver::start(204).await);
    let create = |types| {
        let url = format!("{}/{}", receiver.url, uuid::Uuid::now_v7());
        user.post("/v1/me/webhooks", json!({ "url": url, "types": types }))
    };
    app.refuses_field("types", "`your_turn`", create(json!(["my_turn"]))).await;
    let (path, _) = hook(&user, &receiver.url, json!(["invited", "ping", "Invited"])).await;
    assert_eq!(count(&join_all((0..21).map(|_| create(Value::Null).into_future())).await, 201), 19);
    app.refuses("limit_reached", create(Value::Null)).await;

    let listed = user.all("/v1/me/webhooks?limit=2").await;
    assert_eq!(
        (each(&listed, "secret"), &listed[19]["types"]),
        (json!(vec![(); 20]), &json!(["invited"]))
    );
    assert_eq!(user.patch(&path, json!({ "types": null })).await.ok()["types"], listed[0]["types"]);
    for (method, rest) in [("PATCH", ""), ("DELETE", ""), ("POST", "/test"), ("GET", "/deliveries")]
    {
        app.refuses("not_found", other.request(method, &format!("{path}{rest}"))).await;
    }

    user.delete(&path).await.expect(204);
    app.refuses("not_found", user.delete(&path)).await;
    user.delete("/v1/me").await.expect(204);
    assert_eq!(app.count("SELECT count(*) FROM webhooks").await, 0);
}
