use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::hmac;

use crate::support::*;

async fn sign_in(app: &App, username: &str, password: &str) -> Reply {
    app.anonymous()
        .post("/v1/sessions", json!({ "username": username, "password": password }))
        .await
}

async fn refresh(app: &App, session: &Value) -> Reply {
    let body = json!({ "refresh_token": session["refresh_token"] });
    app.anonymous().post("/v1/sessions/refresh", body).await
}

/// The token with its claims changed, and signed with this key.
pub fn forge(token: &Value, key: &str, change: impl FnOnce(&mut Value)) -> String {
    let [header, claims, _] = text(token).split('.').collect::<Vec<_>>()[..] else { panic!() };
    let mut claims = serde_json::from_slice(&URL_SAFE_NO_PAD.decode(claims).unwrap()).unwrap();
    change(&mut claims);
    let signed = format!("{header}.{}", URL_SAFE_NO_PAD.encode(claims.to_string()));
    let signature =
        hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key.as_bytes()), signed.as_bytes());
    format!("{signed}.{}", URL_SAFE_NO_PAD.encode(signature))
}

#[tokio::test]
async fn signing_in_forgives_the_name_s_case_and_the_password_s_encoding() {
    let app = App::start().await;
    let body = json!({ "username": "north", "password": "caf\u{e9} au lait" });
    app.anonymous().post("/v1/users", body).await.created();

    sign_in(&app, " NORTH ", "cafe\u{301} au lait").await.created();
    let wrong_password = app.refuses("invalid_credentials", sign_in(&app, "north", "x")).await;
    for name in ["south", "\0", app.guest().await.name()] {
        assert_eq!(
            app.refuses("invalid_credentials", sign_in(&app, name, "x")).await,
            wrong_password
        );
    }
}

#[tokio::test]
async fn a_bad_token_is_refused_even_where_none_is_needed() {
    let app = App::start().await;
    let guest = app.guest().await;
    let access = &guest.session["access_token"];

    let missing = app.anonymous().get("/v1/me").await;
    missing.refused("unauthenticated");
    assert_eq!(missing.header("www-authenticate"), Some("Bearer"));

    let foreign = forge(access, "some other key that is long enough", |_| {});
    // The header is {"alg":"none"}.
    let unsigned = format!("eyJhbGciOiJub25lIn0.{}.", text(access).split('.').nth(1).unwrap());
    for token in ["nonsense", &foreign, &unsigned, text(&guest.session["refresh_token"])] {
        app.refuses("unauthenticated", guest.with_token(token).get("/v1/games")).await;
    }
    let expired =
        forge(access, SECRET_KEY, |claims| claims["exp"] = (number(&claims["iat"]) - 1).into());
    app.refuses("token_expired", guest.with_token(&expired).get("/v1/games")).await;
    app.refuses("unauthenticated", refresh(&app, &json!({ "refresh_token": access }))).await;

    let with = |header: String| app.anonymous().get("/v1/me").header("Authorization", &header);
    app.refuses("unauthenticated", with(text(access).into())).await;
    with(format!("bearer   {}", text(access))).await.ok();
}

#[tokio::test]
async fn a_refresh_token_works_until_its_successor_is_used_and_then_ends_the_session() {
    let app = App::start().await;
    let guest = app.guest().await;

    refresh(&app, &guest.session).await.ok();
    let second = refresh(&app, &guest.session).await.ok();
    let third = refresh(&app, &second).await.ok();
    assert_eq!(guest.with_session(third.clone()).get("/v1/me").await.ok()["id"], guest.id());

    refresh(&app, &guest.session).await.refused("unauthenticated");
    refresh(&app, &third).await.refused("unauthenticated");
    guest.with_session(third).get("/v1/me").await.refused("unauthenticated");
}

#[tokio::test]
async fn a_session_lasts_ninety_days_from_its_last_refresh() {
    let app = App::start().await;
    let [kept, idle] = app.guests().await;
    let day = |number| chrono::Utc::now() + chrono::TimeDelta::days(number);

    app.set_clock(day(89)).await;
    let renewed = refresh(&app, &kept.session).await.ok();
    app.set_clock(day(91)).await;
    refresh(&app, &renewed).await.ok();
    refresh(&app, &idle.session).await.refused("unauthenticated");
}

#[tokio::test]
async fn after_a_restart_a_live_sign_in_works_and_an_ended_one_does_not() {
    // With no key given, so that the server's own must survive too.
    let mut app = App::with(&[("SEVENS_SECRET_KEY", "")]).await;
    let live = app.user("north").await;
    let ended = live.with_session(sign_in(&app, "north", PASSWORD).await.created());
    ended.delete("/v1/sessions/current").await.expect(204);
    ended.get("/v1/me").await.refused("unauthenticated");

    app.restart();
    live.at(&app.server).get("/v1/me").await.ok();
    refresh(&app, &live.session).await.ok();
    ended.at(&app.server).get("/v1/me").await.refused("unauthenticated");
    refresh(&app, &ended.session).await.refused("unauthenticated");
}

#[tokio::test]
async fn an_ended_session_stops_on_another_instance_too() {
    let app = App::start().await;
    let (guest, other) = (app.guest().await, app.another_instance());
    guest.at(&other).get("/v1/me").await.ok();

    guest.delete("/v1/sessions/current").await.expect(204);
    eventually("it is refused", async || guest.at(&other).get("/v1/me").await.status == 401).await;
}

#[tokio::test]
async fn changing_the_password_ends_the_other_sessions() {
    let app = App::start().await;
    let user = app.user("north").await;
    let other = user.with_session(sign_in(&app, "north", PASSWORD).await.created());
    other.get("/v1/me").await.ok();
    let change = |who: &Client, current, new| {
        who.request("PUT", "/v1/me/password")
            .json(json!({ "current_password": current, "new_password": new }))
    };

    app.refuses("invalid_credentials", change(&user, "wrong", "a new password")).await;
    app.refuses("invalid_credentials", change(&app.guest().await, "", "a new password")).await;
    app.refuses_field("new_password", "8 to 256", change(&user, PASSWORD, "short")).await;
    change(&user, PASSWORD, "a new password").await.expect(204);

    user.get("/v1/me").await.ok();
    other.get("/v1/me").await.refused("unauthenticated");
    sign_in(&app, "north", PASSWORD).await.refused("invalid_credentials");
    sign_in(&app, "north", "a new password").await.created();
}
