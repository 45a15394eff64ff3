//! The formats for people. A push is decrypted by a stock library in `tests/browser/push.spec.ts`.

use chrono::TimeDelta;

use super::webhooks::{app, deliveries, outbox_is_empty, ping, skip_to_retry};
use crate::support::*;

const NASTY_NAME: &str = "@everyone <!here> [x](y) *a* & evil.example";

/// The receiver's keys from the example in RFC 8291.
fn push_keys() -> Value {
    json!({
        "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
        "auth": "BTBZMqHH6r4Tts7J_aSIgg",
    })
}

/// A receiver, and the path of the user's new webhook for it.
async fn listen(user: &Client, status: u16, mut webhook: Value) -> (Receiver, String) {
    let receiver = Receiver::start(status).await;
    webhook["url"] = receiver.url.clone().into();
    if webhook["format"] == "web_push" {
        webhook["keys"] = push_keys();
    }
    let made = user.post("/v1/me/webhooks", webhook).await.created();
    (receiver, format!("/v1/me/webhooks/{}", text(&made["id"])))
}

fn sentences(receiver: &Receiver) -> Vec<String> {
    receiver.received().into_iter().map(|it| String::from_utf8(it.body).unwrap()).collect()
}

#[tokio::test]
async fn a_name_is_plain_text_in_every_format() {
    let app = app().await;
    let [host, guest] = app.guests().await;
    host.patch("/v1/me", json!({ "display_name": "# _Ada_" })).await.ok();
    guest.patch("/v1/me", json!({ "display_name": "@Bo" })).await.ok();
    let mut receivers = vec![];
    for format in ["slack", "discord", "text", "standard"] {
        receivers.push(listen(&guest, 200, json!({ "format": format })).await.0);
    }
    let game = host.open(json!({ "name": NASTY_NAME, "invite": [guest.name()] })).await;
    let link = format!("https://sevens.example/games/{}", text(&game["id"]));
    let got = join_all(receivers.iter().map(|it| it.until_count(1))).await.concat();
    let [slack, discord, plain, standard] = &got[..] else { unreachable!() };

    // A `·` stands for a zero-width space.
    let with_link = |sentence: &str| format!("{}\n{link}", sentence.replace('·', "\u{200b}"));
    let expected =
        "#· _Ada_ has invited @·Bo to @·everyone &lt;!here&gt; [x]·(y) *a* &amp; evil.·example.";
    assert_eq!(
        slack.notice,
        json!({ "text": with_link(expected), "mrkdwn": false, "unfurl_links": false, "unfurl_media": false })
    );
    let expected = r"\#· \_Ada\_ has invited \@·Bo to \@·everyone \<\!here\> \[x\]·\(y\) \*a\* \& evil\.·example.";
    assert_eq!(
        discord.notice,
        json!({ "content": with_link(expected), "allowed_mentions": { "parse": [] }, "flags": 4 })
    );
    assert_eq!(discord.path, "/hook?wait=true");
    let agent = format!("DiscordBot (https://sevens.example, {})", env!("CARGO_PKG_VERSION"));
    assert_eq!(discord.headers.get_all("user-agent").iter().collect::<Vec<_>>(), [&agent]);

    let sentence = format!("# _Ada_ has invited you to {NASTY_NAME}.");
    assert_eq!(plain.body, sentence.as_bytes());
    assert_eq!(plain.headers["content-type"], "text/plain; charset=utf-8");
    assert_eq!(plain.headers["click"], link);
    let data = &standard.notice["data"];
    assert_eq!(
        json!([data["text"], data["url"], data["game_name"]]),
        json!([sentence, link, NASTY_NAME])
    );
    assert!(!app.server.log().contains("/hook"));
}

#[tokio::test]
async fn a_shared_channel_is_told_whom_each_post_means_and_gets_common_news_once() {
    let app = app().await;
    let players = [
        app.user("ada").await,
        app.user("bob").await,
        app.user("cyd").await,
        app.user("dee").await,
    ];
    let mut channels = vec![];
    for format in ["slack", "discord", "text"] {
        let channel = Receiver::start(200).await;
        let types = ["your_turn", "game_finished"];
        let webhook =
            json!({ "url": channel.url, "format": format, "types": types, "delay_seconds": 0 });
        for player in &players[..3] {
            player.post("/v1/me/webhooks", webhook.clone()).await.created();
        }
        channels.push(channel);
    }
    let game = seat(&players, json!({ "name": "Friday", "deal": suit_each() })).await;
    outbox_is_empty(&app).await;
    for player in players.iter().rev() {
        player.set_seat(&game, json!({ "autoplay": "all" })).await;
    }
    outbox_is_empty(&app).await;
    for posts in channels.iter().map(sentences) {
        let [turn, end] = &posts[..] else { panic!("{posts:?}") };
        assert!(
            turn.contains("ada, it is your turn in Friday") && end.contains("ada won Friday."),
            "{posts:?}"
        );
    }
}

#[tokio::test]
async fn an_address_that_is_added_twice_is_told_once() {
    let app = app().await;
    let ([user, host], receiver) = (app.guests().await, Receiver::start(204).await);
    let add = async |url: &str| user.post("/v1/me/webhooks", json!({ "url": url })).await.created();
    let (first, again) = (add(&receiver.url).await, add(&receiver.url).await);
    assert!(first["id"] == again["id"] && first["secret"] != again["secret"]);
    host.open(json!({ "invite": [user.name()] })).await;
    outbox_is_empty(&app).await;
    assert_eq!(receiver.received().len(), 1);

    let other =
        format!("/v1/me/webhooks/{}", text(&add(&format!("{}/2", receiver.url)).await["id"]));
    app.refuses_field(
        "url",
        "no other webhook",
        user.patch(&other, json!({ "url": receiver.url })),
    )
    .await;
}

#[tokio::test]
async fn discord_s_retry_after_counts_for_more_than_its_other_header() {
    let app = app().await;
    let user = app.guest().await;
    let (discord, path) = listen(&user, 429, json!({ "format": "discord" })).await;
    discord.ask_to_wait("900\r\nX-RateLimit-Reset-After: 0.5");
    ping(&user, &path).await;
    deliveries(&user, &path, 1).await;
    let paused = "SELECT count(*) FROM webhooks WHERE paused_until > clock() + '800 s'";
    assert_eq!(app.count(paused).await, 1);
}

#[tokio::test]
async fn the_longest_names_fit_a_chat_message_and_a_push() {
    let app = app().await;
    let players: [_; 8] = app.guests().await;
    for player in &players {
        player.patch("/v1/me", json!({ "display_name": "\"🂡".repeat(20) })).await.ok();
    }
    let listen = async |format| {
        listen(&players[0], 201, json!({ "format": format, "types": ["game_finished"] })).await.0
    };
    let (discord, push) = (listen("discord").await, listen("web_push").await);
    for name in [json!("🂡".repeat(80)), Value::Null] {
        play_out(&players, &seat(&players, json!({ "players": 8, "name": name })).await).await;
    }
    for message in discord.until_count(2).await {
        assert!(text(&message.notice["content"]).encode_utf16().count() <= 2000);
    }
    for message in push.until_count(2).await {
        assert!(message.body.len() <= 4096 && !message.headers.contains_key("topic"));
    }
}

#[tokio::test]
async fn a_person_hears_only_of_a_turn_that_keeps_another_waiting() {
    let app = app().await;
    let players: [_; 4] = app.guests().await;
    let (phone, path) = listen(&players[1], 200, json!({ "format": "text" })).await;
    let made = &players[1].all("/v1/me/webhooks").await[0];
    let types = "your_turn turn_expiring turn_timed_out invited game_finished tournament_finished \
                 tournament_withdrawn tournament_invited stage_soon";
    assert_eq!(made["types"], json!(types.split(' ').collect::<Vec<_>>()));
    assert_eq!(json!([made["format"], made["delay_seconds"]]), json!(["text", 30]));

    // One turn is among bots, one is taken at once, and one is left waiting.
    players[1].open(json!({ "bots": 3 })).await;
    let game = seat(&players, json!({ "name": "Friday night", "deal": suit_each() })).await;
    for (seat, card) in [(0, "7D"), (1, "7C"), (2, "7H"), (3, "7S"), (0, "8D")] {
        players[seat].play(&game, card).await;
    }
    let game = players[1].look(&game).await;
    let waiting = "SELECT count(*) FROM messages WHERE due_at = at + '30 s'";
    assert_eq!(app.count(waiting).await, 3);
    app.set_clock(time(&game["updated_at"]) + TimeDelta::seconds(30)).await;
    outbox_is_empty(&app).await;
    let until = time(&game["turn"]["deadline"]).format("%a %H:%M");
    assert_eq!(sentences(&phone), [format!("Your turn in Friday night, until {until} UTC.")]);

    let change = json!({ "delay_seconds": 0, "types": ["game_finished", "turn_timed_out"] });
    assert_eq!(players[1].patch(&path, change).await.ok()["delay_seconds"], 0);
    players[0].patch("/v1/me", json!({ "display_name": "Ada" })).await.ok();
    players[1].leave(&players[1].all("/v1/me/games?status=active").await[1]).await;
    outbox_is_empty(&app).await;
    app.set_clock(time(&game["turn"]["deadline"])).await;
    let count = phone.received().len();
    app.until("it times out", async || players[1].look(&game).await["turn"]["seat"] == 2).await;
    outbox_is_empty(&app).await;
    play_out(&players, &game).await;
    outbox_is_empty(&app).await;
    let missed = "You ran out of time in Friday night, so a move was made for you.";
    assert!(
        sentences(&phone)[count - 1..].ends_with(&[missed.into(), "Ada won Friday night.".into()])
    );

    let reset = players[1].patch(&path, json!({ "delay_seconds": null, "types": null })).await.ok();
    assert_eq!(&reset, made);
}

#[tokio::test]
async fn a_receiver_that_says_slow_down_gets_nothing_until_its_time() {
    let app = app().await;
    let user = app.guest().await;
    let (chat, path) = listen(&user, 429, json!({ "format": "slack" })).await;
    chat.ask_to_wait("599.5");
    ping(&user, &path).await;
    let refused_at = time(&deliveries(&user, &path, 1).await[0]["at"]);
    chat.answer_with(200);

    ping(&user, &path).await;
    let (prompt, other) = listen(&user, 200, json!({ "format": "slack" })).await;
    ping(&user, &other).await;
    prompt.until_count(1).await;
    assert_eq!(chat.received().len(), 1);
    app.set_clock(refused_at + TimeDelta::seconds(660)).await;
    chat.until_count(3).await;
}

#[tokio::test]
async fn a_refused_message_is_not_sent_again_and_ntfy_is_left_alone_after_a_429() {
    let app = app().await;
    let user = app.guest().await;
    for (format, status) in [("slack", 400), ("web_push", 413)] {
        let (receiver, path) = listen(&user, status, json!({ "format": format })).await;
        ping(&user, &path).await;
        outbox_is_empty(&app).await;
        assert_eq!(receiver.received().len(), 1);
    }
    assert_eq!(each(&user.all("/v1/me/webhooks").await, "enabled"), json!([true, true]));

    let (_ntfy, path) = listen(&user, 429, json!({ "format": "text" })).await;
    ping(&user, &path).await;
    deliveries(&user, &path, 1).await;
    let paused = "SELECT count(*) FROM webhooks WHERE paused_until > clock() + '9 min'";
    assert_eq!(app.count(paused).await, 1);
}

#[tokio::test]
async fn an_address_that_is_gone_is_given_up_as_its_service_asks() {
    let app = app().await;
    for (format, status, enabled) in [
        ("web_push", 404, json!([])),
        ("web_push", 410, json!([])),
        ("slack", 404, json!([false])),
        ("discord", 404, json!([false])),
    ] {
        let user = app.guest().await;
        let (_receiver, path) = listen(&user, status, json!({ "format": format })).await;
        ping(&user, &path).await;
        outbox_is_empty(&app).await;
        assert_eq!(each(&user.all("/v1/me/webhooks").await, "enabled"), enabled, "{format}");
    }

    let user = app.guest().await;
    let (_receiver, path) = listen(&user, 404, json!({ "format": "text" })).await;
    ping(&user, &path).await;
    deliveries(&user, &path, 1).await;
    skip_to_retry(&app).await;
    deliveries(&user, &path, 2).await;
}

#[tokio::test]
async fn a_push_is_made_once_for_an_endpoint_and_ends_with_its_session() {
    let app = app().await;
    let phone = app.user("north").await;
    let credentials = json!({ "username": "north", "password": PASSWORD });
    let laptop =
        phone.with_session(app.anonymous().post("/v1/sessions", credentials).await.created());
    let (receiver, _) = listen(&phone, 201, json!({ "format": "web_push" })).await;
    listen(&phone, 200, json!({ "format": "text" })).await;

    // As `btoa` writes them.
    let keys =
        push_keys().to_string().replace('_', "/").replace('-', "+").replace("gg\"", "gg==\"");
    let keys: Value = keys.parse().unwrap();
    let again = json!({ "url": receiver.url, "format": "web_push", "keys": keys });
    phone.post("/v1/me/webhooks", again).await.created();
    assert_eq!(each(&laptop.all("/v1/me/webhooks").await, "format"), json!(["text", "web_push"]));

    phone.delete("/v1/sessions/current").await.expect(204);
    assert_eq!(each(&laptop.all("/v1/me/webhooks").await, "format"), json!(["text"]));
}

#[tokio::test]
async fn a_bad_webhook_for_a_person_is_refused_naming_its_field() {
    let app = App::start().await;
    let user = app.guest().await;
    let off_the_curve = text(&push_keys()["p256dh"]).replace("BCVx", "BCVy");
    let (auth, point) = (&push_keys()["auth"], &push_keys()["p256dh"]);
    let push = |keys| json!({ "format": "web_push", "keys": keys });
    let cases = [
        ("keys.p256dh", "the curve", push(json!({ "p256dh": off_the_curve, "auth": auth }))),
        ("keys.auth", "16 bytes", push(json!({ "p256dh": point, "auth": "AAAA" }))),
        ("keys.auth", "missing", push(json!({ "p256dh": point }))),
        ("keys", "missing", push(Value::Null)),
        ("keys", "web_push", json!({ "format": "slack", "keys": push_keys() })),
        ("format", "`discord`", json!({ "format": "email" })),
        ("delay_seconds", "0 to 3600", json!({ "delay_seconds": 3601 })),
        ("url", "a public address", push(push_keys())),
        ("url", "a public address", json!({ "format": "discord" })),
    ];
    for (field, accepted, mut webhook) in cases {
        webhook["url"] = format!("{}/unused", app.server.url).into();
        app.refuses_field(field, accepted, user.post("/v1/me/webhooks", webhook)).await;
    }
}

#[tokio::test]
async fn a_restored_server_sends_the_waiting_push_and_honours_grants_and_codes() {
    let mut app = app().await;
    let (user, rival) = (app.user("north").await, app.guest().await);
    let (phone, _) =
        listen(&user, 201, json!({ "format": "web_push", "delay_seconds": 600 })).await;
    let game = seat(&[user.clone(), rival], json!({ "bots": 2, "deal": suit_each() })).await;
    let bridge = OAuthClient::register(&user, true).await;
    let (granted, code) = (bridge.granted(&user).await, bridge.code(&user).await);
    let device = bridge.post("device_authorization", &[]).await.ok();
    let key = user.get("/v1/server").await.ok()["vapid_public_key"].take();
    let (file, url) = (tempfile::NamedTempFile::new().unwrap(), empty_database().await);
    succeed(app.command().arg("backup").arg(file.path()));
    app.server.kill();
    drop(app);

    succeed(on(&url).arg("restore").arg(file.path()));
    let app = App::on(url, &[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let bridge = OAuthClient { http: app.anonymous(), ..bridge };
    assert_eq!(granted.at(&app.server).look(&game).await["you"]["my_turn"], true);
    bridge.exchange(&code, VERIFIER, REDIRECT).await.ok();
    let approval = json!({ "approve": true, "user_code": device["user_code"] });
    user.at(&app.server).post("/v1/me/grants", approval).await.ok();
    let grant = ("grant_type", "urn:ietf:params:oauth:grant-type:device_code");
    bridge.post("token", &[grant, ("device_code", text(&device["device_code"]))]).await.ok();

    app.set_clock(time(&game["updated_at"]) + TimeDelta::seconds(600)).await;
    let push = &phone.until_count(1).await[0];
    assert!(
        push.headers["authorization"].to_str().unwrap().ends_with(&format!("k={}", text(&key)))
    );
    succeed(app.command().arg("audit"));
}
