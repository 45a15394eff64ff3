use chrono::{TimeDelta, Utc};

use crate::support::*;

#[tokio::test]
async fn a_private_server_takes_its_code_or_a_live_invite_and_limits_guesses() {
    let app =
        App::with(&[("SEVENS_SIGNUP_CODE", "Open Sesame"), ("SEVENS_RATE_LIMITS", "on")]).await;
    let visitor = app.anonymous();
    let guest = |code: &Value| visitor.post("/v1/guests", json!({ "signup_code": code }));
    assert_eq!(visitor.get("/v1/server").await.ok()["signup"], "code");
    app.refuses("signup_closed", guest(&Value::Null)).await;
    let mut user = json!({ "username": "ada", "password": PASSWORD });
    app.refuses("signup_closed", visitor.post("/v1/users", user.clone())).await;
    user["signup_code"] = " open sesame ".into();
    let host = visitor.with_session(visitor.post("/v1/users", user).await.created());

    let game = host.open(json!({ "visibility": "private" })).await;
    let cup = host.post("/v1/tournaments", json!({ "name": "Cup" })).await.created();
    for invite in [&game, &cup] {
        guest(&invite["invite_code"]).await.created();
    }
    let pest = visitor.with_session(guest(&json!("Open Sesame")).await.created());
    let later = json!({ "name": "Later", "starts_at": Utc::now() + TimeDelta::days(1) });
    let later = pest.post("/v1/tournaments", later).await.created();
    succeed(app.command().args(["suspend", pest.name()]));
    app.refuses("signup_closed", guest(&later["invite_code"])).await;

    host.leave(&game).await;
    host.post(&format!("/v1/tournaments/{}/end", text(&cup["id"])), json!({})).await.ok();
    for invite in [&game, &cup] {
        app.refuses("signup_closed", guest(&invite["invite_code"])).await;
    }
    let guesses =
        join_all((0..12).map(|n| guest(&json!(format!("guess {n}"))).into_future())).await;
    assert_eq!((count(&guesses, 403), count(&guesses, 429)), (7, 5));
    guest(&json!("Open Sesame")).await.refused("rate_limited");
}
