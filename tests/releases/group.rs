//! Going on with what a release stored for a group: apps, notices, house rules and a tournament.

use chrono::TimeDelta;

use crate::support::*;

pub async fn goes_on(app: &App, people: &[Client], facts: &Value) {
    let visitor = app.anonymous();
    let as_holder_of = |token: &Value| visitor.with_token(text(token));
    let bridge = OAuthClient {
        http: visitor.clone(),
        id: text(&facts["app"]["client_id"]).into(),
        secret: Some(text(&facts["app"]["client_secret"]).into()),
    };
    for form in facts["app"]["unused"].as_array().unwrap() {
        let form = form.as_object().unwrap().iter().map(|(name, it)| (name.as_str(), text(it)));
        bridge.post("token", &form.collect::<Vec<_>>()).await.ok();
    }
    let granted = as_holder_of(&facts["app"]["granted_token"]);
    assert_eq!(granted.get("/v1/me").await.ok()["username"], "north");
    let mut stream = as_holder_of(&facts["app"]["own_token"]).get("/v1/app/stream").stream().await;
    stream.until(|notice| notice["data"]["game_id"] == facts["game"]["id"]).await;
    assert_eq!(as_holder_of(&facts["bot_token"]).get("/v1/me").await.ok()["owner"], "north");
    visitor.post("/v1/sessions/recover", json!({ "code": facts["recovery_code"] })).await.created();
    assert_eq!(visitor.get("/v1/server").await.ok()["vapid_public_key"], facts["vapid_public_key"]);
    assert!(succeed(app.command().arg("reports")).contains("Open reports: 2"));

    assert_eq!(play_out(people, &facts["game"]).await["status"], "finished");
    let (north, path) = (&people[0], in_tournament(&facts["tournament"], ""));
    for stage in 1..=2 {
        app.until("it begins", async || north.get(&path).await.ok()["stage"] == stage).await;
        play_out(people, &north.all(&format!("{path}/games?stage={stage}")).await[0]).await;
    }
    app.until("it ends", async || north.get(&path).await.ok()["status"] == "finished").await;
    standings_from_records(north, &facts["tournament"]).await;
}

/// One notice in each format for people was waiting out its delay.
pub async fn sends_what_was_waiting(
    app: &App,
    backed_up_at: sevens_domain::Time,
    knew_of_withdrawals: bool,
) {
    let receiver = Receiver::start(204).await;
    let redirect =
        format!("UPDATE webhooks SET url = '{}' WHERE format <> 'standard'", receiver.url);
    app.execute(&redirect).await;
    app.set_clock(backed_up_at + TimeDelta::hours(1)).await;
    receiver.until_count(4).await;
    let told = "SELECT count(*) FROM webhooks WHERE 'tournament_withdrawn' = ANY(types)";
    let expected = 4 + i64::from(knew_of_withdrawals);
    assert_eq!(app.count(told).await, expected, "only those for people gain the new notice");
}
