//! What a new password ends, and what hashing costs.

use crate::support::*;

/// Every way in that a session can leave behind, and whether each still works.
async fn leave_ways_in(app: &App, user: &Client) -> impl AsyncFn() -> [bool; 5] {
    let token = user.post("/v1/me/tokens", json!({ "name": "Mine" })).await.created();
    let bot = json!({ "username": format!("{}-bot", user.name()) });
    let bot = user.post("/v1/me/bots", bot).await.created();
    let client = OAuthClient::register(user, true).await;
    let granted = client.granted(user).await;
    user.post("/v1/me/webhooks", json!({ "url": "https://sevens.invalid/" })).await.created();
    let holders = [&token, &bot].map(|it| user.with_token(text(&it["token"])));
    let enabled =
        format!("SELECT count(*) FROM webhooks WHERE enabled AND user_id = '{}'", user.id());
    async move || {
        let works = async |holder: &Client| holder.get("/v1/me").await.status == 200;
        [
            works(&holders[0]).await,
            works(&holders[1]).await,
            works(&granted).await,
            client.post("token", &[("grant_type", "client_credentials")]).await.status == 200,
            app.count(&enabled).await == 1,
        ]
    }
}

#[tokio::test]
async fn a_new_password_ends_tokens_grants_and_webhooks_unless_they_are_kept() {
    let app = App::start().await;
    for (n, (recovers, keep)) in
        [(false, false), (true, false), (false, true), (true, true)].into_iter().enumerate()
    {
        let user = app.user(&format!("user{n}")).await;
        let ways_in = leave_ways_in(&app, &user).await;
        assert_eq!(ways_in().await, [true; 5]);

        let mut body =
            json!({ "new_password": "another password", "keep_tokens": keep.then_some(true) });
        if recovers {
            let made = user.post("/v1/me/recovery-code", json!({ "password": PASSWORD })).await;
            body["code"] = made.created()["code"].take();
            app.anonymous().post("/v1/sessions/recover", body).await.created();
        } else {
            body["current_password"] = PASSWORD.into();
            user.request("PUT", "/v1/me/password").json(body).await.expect(204);
            user.get("/v1/me").await.ok();
        }
        assert_eq!(ways_in().await, [keep; 5], "recovers: {recovers}");
    }
}

#[tokio::test]
async fn a_session_that_another_instance_has_not_yet_seen_end_can_leave_no_way_in() {
    let app = App::start().await;
    let (owner, other) = (app.user("north").await, app.another_instance());
    let credentials = json!({ "username": "north", "password": PASSWORD });
    let intruder =
        owner.with_session(owner.post("/v1/sessions", credentials).await.created()).at(&other);
    owner.post("/v1/me/bots", json!({ "username": "old-bot" })).await.created();
    intruder.get("/v1/me").await.ok();
    let change = json!({ "current_password": PASSWORD, "new_password": "another password" });
    owner.request("PUT", "/v1/me/password").json(change).await.expect(204);
    for (path, body) in [
        ("tokens", json!({ "name": "Back door" })),
        ("webhooks", json!({ "url": "https://sevens.invalid/" })),
        ("bots", json!({ "username": "new-bot" })),
        ("bots/old-bot/token", json!({})),
        ("apps", json!({ "name": "Back door" })),
    ] {
        intruder.post(&format!("/v1/me/{path}"), body).await.refused("unauthenticated");
    }
}

#[tokio::test]
async fn many_sign_ins_take_no_more_memory_than_a_few() {
    let app = App::start().await;
    let user = app.user("north").await;
    let credentials = json!({ "username": "north", "password": PASSWORD });
    let sign_in_together = async || {
        let replies =
            join_all((0..4).map(|_| user.post("/v1/sessions", credentials.clone()).into_future()));
        assert_eq!(count(&replies.await, 201), 4);
    };
    sign_in_together().await;
    let before = app.server.peak_memory();
    for _ in 0..10 {
        sign_in_together().await;
    }
    // Each hash that runs at once takes 19 MB. On many cores, the first four may not all have overlapped.
    let after = app.server.peak_memory();
    assert!(after < before + 4 * 19, "from {before} MB to {after} MB");
}
