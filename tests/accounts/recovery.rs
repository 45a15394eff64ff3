use crate::support::*;

async fn code_of(user: &Client, password: Option<&str>) -> String {
    let made = user.post("/v1/me/recovery-code", json!({ "password": password })).await.created();
    text(&made["code"]).into()
}

fn recover(app: &App, code: &str, new_password: Option<&str>) -> Request {
    let body = json!({ "code": code, "new_password": new_password });
    app.anonymous().post("/v1/sessions/recover", body)
}

#[tokio::test]
async fn a_guest_reaches_their_games_from_another_device_however_the_code_is_typed() {
    let app = App::start().await;
    let guest = app.guest().await;
    let game = guest.open(json!({ "bots": 3 })).await;
    assert_eq!(guest.session["user"]["has_recovery_code"], false);
    let (replaced, code) = (code_of(&guest, None).await, code_of(&guest, None).await);
    app.refuses("invalid_credentials", recover(&app, &replaced, None)).await;
    app.refuses_field("new_password", "guest", recover(&app, &code, Some(PASSWORD))).await;

    let by_hand = format!(" {}\n", code.to_lowercase().replace('-', " ").replace('0', "o"));
    for typed in [by_hand, code.replace('-', "")] {
        let phone = guest.with_session(recover(&app, &typed, None).await.created());
        assert_eq!(phone.session["user"]["has_recovery_code"], true);
        assert_eq!(phone.look(&game).await, guest.look(&game).await);
    }
    let hashed = format!(
        "SELECT count(*) FROM users WHERE recovery_hash = sha256('{}')",
        code.replace('-', "")
    );
    assert_eq!(app.count(&hashed).await, 1);

    guest.delete("/v1/me").await.expect(204);
    recover(&app, &code, None).await.refused("invalid_credentials");
}

#[tokio::test]
async fn a_code_replaces_a_forgotten_password_and_any_other_change_ends_it() {
    let app = App::start().await;
    let user = app.user("north").await;
    let create = |body| user.post("/v1/me/recovery-code", body);
    app.refuses_field("password", "missing", create(json!({}))).await;
    app.refuses("invalid_credentials", create(json!({ "password": "a wrong guess" }))).await;
    let code = code_of(&user, Some(PASSWORD)).await;
    app.refuses_field("new_password", "8 to 256", recover(&app, &code, Some("short"))).await;

    // The second request stands for a repeat after a lost answer.
    let lost = user.with_session(recover(&app, &code, Some("a new password")).await.created());
    let found = user.with_session(recover(&app, &code, Some("a new password")).await.created());
    for ended in [&user, &lost] {
        ended.get("/v1/me").await.refused("unauthenticated");
    }
    let change = json!({ "current_password": "a new password", "new_password": PASSWORD });
    found.request("PUT", "/v1/me/password").json(change).await.expect(204);
    assert_eq!(found.get("/v1/me").await.ok()["has_recovery_code"], false);
    app.refuses("invalid_credentials", recover(&app, &code, None)).await;

    let code = code_of(&found, Some(PASSWORD)).await;
    succeed(app.command().args(["reset-password", "north"]));
    recover(&app, &code, None).await.refused("invalid_credentials");
}

#[tokio::test]
async fn guesses_at_a_code_are_limited_as_sign_ins_are() {
    let app = App::with(&[("SEVENS_RATE_LIMITS", "on")]).await;
    let guesses = (0..12).map(|n| recover(&app, &format!("GUESS-{n}"), None).into_future());
    let replies = join_all(guesses).await;
    assert_eq!((count(&replies, 401), count(&replies, 429)), (10, 2));
}

#[tokio::test]
async fn a_guest_on_a_new_phone_signs_the_lost_one_out() {
    let app = App::start().await;
    let [lost, stranger] = app.guests().await;
    let code = lost.post("/v1/me/recovery-code", json!({})).await.created();
    let token = lost.post("/v1/me/tokens", json!({ "name": "Mine" })).await.created();
    let new = lost.with_session(app.anonymous().post("/v1/sessions/recover", code).await.created());

    new.delete("/v1/sessions/others").await.expect(204);
    lost.get("/v1/me").await.refused("unauthenticated");
    for caller in [&new, &stranger, &new.with_token(text(&token["token"]))] {
        caller.get("/v1/me").await.ok();
    }
}
