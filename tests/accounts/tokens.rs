use crate::support::*;

const SCOPES: [&str; 4] = ["read", "play", "stake", "webhooks"];

/// The token's path, and a client that uses it.
async fn token(user: &Client, scopes: &[&str]) -> (String, Client) {
    let made =
        user.post("/v1/me/tokens", json!({ "name": "test", "scopes": scopes })).await.created();
    (format!("/v1/me/tokens/{}", text(&made["id"])), user.with_token(text(&made["token"])))
}

/// The contract's own words, apart from the document, so that the two are checked against each other.
fn needs(method: &str, path: &str) -> Option<&'static [&'static str]> {
    let signs_in = [
        "/v1/users",
        "/v1/guests",
        "/v1/sessions",
        "/v1/sessions/refresh",
        "/v1/sessions/recover",
        "/v1/sessions/email",
    ]
    .contains(&path)
        || path.starts_with("/v1/email/");
    let for_sessions =
        ["me/tokens", "me/apps", "me/grants", "me/bots", "me/blocks", "me/export", "device-codes"];
    match (method, path) {
        (_, "/v1/me/chips/top-up") => Some(&["play", "stake"]),
        _ if path.starts_with("/v1/me/webhooks") => Some(&["webhooks"]),
        (_, "/v1/app/stream") => Some(&["app"]),
        _ if for_sessions.iter().any(|it| path.starts_with(&format!("/v1/{it}"))) => {
            Some(&["session"])
        }
        ("GET", _) if path.starts_with("/v1/me") => Some(&["read"]),
        _ if ["/hint", "/analysis", "/invitation"].iter().any(|end| path.ends_with(end)) => {
            Some(&["read"])
        }
        ("GET", _) => None,
        _ if signs_in => None,
        _ if ["/v1/games", "/v1/invites", "/v1/tournament"]
            .iter()
            .any(|it| path.starts_with(it)) =>
        {
            Some(&["play"])
        }
        _ => Some(&["session"]),
    }
}

#[tokio::test]
async fn every_operation_admits_just_those_whom_the_document_says() {
    let app = App::start().await;
    let user = app.user("north").await;
    let game = user.open(json!({ "bots": 3, "autoplay": "all", "stake": 0 })).await;
    let mut callers = vec![(None, app.anonymous())];
    for scopes in [&SCOPES[..1], &SCOPES[..2], &["read", "stake"], &["read", "webhooks"], &SCOPES] {
        callers.push((Some(scopes), token(&user, scopes).await.1));
    }

    for (method, path, operation) in operations().filter(|(_, path, _)| path.starts_with("/v1")) {
        let needed = needs(&method, path);
        let documented = match needed {
            None => json!([{}, { "bearer": [] }, { "oauth": [] }]),
            Some(["session"]) => json!([{ "bearer": needed }]),
            Some(["app"]) => json!([{ "bearer": needed }, { "oauth": [] }]),
            Some(scopes) => json!([{ "bearer": scopes }, { "oauth": scopes }]),
        };
        assert_eq!(operation["security"], documented, "{method} {path}");

        for (scopes, caller) in &callers {
            // Only the head of the answer, since a stream has no end.
            let response = caller.request(&method, &filled(path, &game)).0.send().await.unwrap();
            let lacking = needed
                .zip(*scopes)
                .and_then(|(needed, has)| needed.iter().find(|n| !has.contains(n)));
            let status = response.status().as_u16();
            match (needed, scopes, lacking) {
                (Some(_), None, _) => assert_eq!(status, 401, "{method} {path}"),
                (.., Some(scope)) => {
                    let problem: Value = response.json().await.unwrap();
                    assert_eq!(problem["code"], "insufficient_scope", "{method} {path} {scopes:?}");
                    assert!(text(&problem["detail"]).contains(scope), "{problem}");
                }
                _ => assert!(![401, 403].contains(&status), "{method} {path} {scopes:?}"),
            }
        }
    }
}

#[tokio::test]
async fn a_token_is_shown_once_stored_as_a_hash_and_can_be_kept_through_a_change_of_password() {
    let app = App::start().await;
    let user = app.user("north").await;
    let made = user.post("/v1/me/tokens", json!({ "name": " my bot " })).await.created();
    assert_eq!(
        json!([made["name"], made["scopes"], made["expires_at"]]),
        json!(["my bot", SCOPES, null])
    );
    token(&user, &["webhooks"]).await;

    let listed = user.all("/v1/me/tokens?limit=1").await;
    assert_eq!(
        (each(&listed, "token"), &listed[0]["scopes"]),
        (json!([null, null]), &json!(["read", "webhooks"]))
    );
    assert_eq!(
        app.count("SELECT count(*) FROM credentials WHERE length(secret_hash) = 32").await,
        2
    );

    let change = json!({ "current_password": PASSWORD, "new_password": "another password", "keep_tokens": true });
    user.request("PUT", "/v1/me/password").json(change).await.expect(204);
    let (bot, secret) = (user.with_token(text(&made["token"])), text(&made["token"]));
    assert_eq!(bot.get("/v1/me").await.ok()["id"], user.id());
    let guess = format!("{}AAAAAAAA", &secret[..secret.len() - 8]);
    app.refuses("unauthenticated", user.with_token(&guess).get("/v1/me")).await;

    user.delete("/v1/me").await.expect(204);
    bot.get("/v1/me").await.refused("unauthenticated");
}

#[tokio::test]
async fn without_the_stake_scope_a_token_plays_for_nothing() {
    let app = App::start().await;
    let [user, host] = app.guests().await;
    let (_, bot) = token(&user, &["play"]).await;
    let staked = host.open(json!({})).await;
    let finished = user.open(json!({ "bots": 3, "autoplay": "all" })).await;

    assert_eq!(bot.open(json!({})).await["stake"], 0);
    assert_eq!(bot.post("/v1/games/quick", json!({})).await.ok()["stake"], 0);
    let for_chips = [
        ("/v1/games".into(), json!({ "stake": 1 })),
        ("/v1/games/quick".into(), json!({ "stake": 1 })),
        (at(&staked, "/join"), json!({})),
        (format!("/v1/invites/{}/join", text(&staked["invite_code"])), json!({})),
        (at(&finished, "/rematch"), json!({})),
    ];
    for (path, body) in for_chips {
        let problem = app.refuses("insufficient_scope", bot.post(&path, body)).await;
        assert!(text(&problem["detail"]).contains("`stake`"));
    }
    let seated_by_the_user = user.open(json!({ "bots": 3 })).await;
    assert_eq!(play_out(&[bot], &seated_by_the_user).await["status"], "finished");
}

#[tokio::test]
async fn a_revoked_token_stops_everywhere_and_takes_its_webhooks_with_it() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let other = app.another_instance();
    let (user, receiver) = (app.guest().await, Receiver::start(204).await);
    let (path, bot) = token(&user, &SCOPES).await;
    let own = user.post("/v1/me/webhooks", json!({ "url": receiver.url })).await.created();
    app.refuses_field(
        "url",
        "no other webhook",
        bot.post("/v1/me/webhooks", json!({ "url": receiver.url })),
    )
    .await;
    let webhook = json!({ "url": format!("{}/bot", receiver.url) });
    let bots = bot.post("/v1/me/webhooks", webhook.clone()).await.created();
    assert_eq!(each(&bot.all("/v1/me/webhooks").await, "id"), json!([bots["id"]]));
    app.refuses("not_found", bot.delete(&format!("/v1/me/webhooks/{}", text(&own["id"])))).await;
    let mut stream = bot.at(&other).get("/v1/me/stream").stream().await;

    app.refuses("not_found", app.guest().await.delete(&path)).await;
    user.delete(&path).await.expect(204);
    bot.get("/v1/me").await.refused("unauthenticated");
    bot.at(&other).post("/v1/me/webhooks", webhook).await.refused("unauthenticated");
    assert_eq!(stream.next().await, None);
    assert_eq!(each(&user.all("/v1/me/webhooks").await, "id"), json!([own["id"]]));
}

#[tokio::test]
async fn tokens_expire_and_are_at_most_fifty() {
    let app = App::start().await;
    let user = app.guest().await;
    let create = |body| user.post("/v1/me/tokens", body);
    app.refuses_field("name", "missing", create(json!({}))).await;
    app.refuses_field("scopes", "`play`", create(json!({ "name": "x", "scopes": ["admin"] })))
        .await;
    let brief = create(json!({ "name": "brief", "expires_in_days": 2 })).await.created();
    assert_eq!((time(&brief["expires_at"]) - time(&brief["created_at"])).num_hours(), 48);

    let replies = join_all((0..52).map(|_| create(json!({ "name": "x" })).into_future())).await;
    assert_eq!((count(&replies, 201), count(&replies, 409)), (49, 3));

    // The lock keeps the worker from removing the token, after which it would simply be unknown.
    let mut kept = app.db.begin().await.unwrap();
    sqlx::query("SELECT FROM credentials FOR KEY SHARE").execute(&mut *kept).await.unwrap();
    app.set_clock(time(&brief["expires_at"])).await;
    user.with_token(text(&brief["token"])).get("/v1/me").await.refused("token_expired");
}
