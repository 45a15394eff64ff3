//! Going on with what a release stored for a family: a league, mail and the world's rules.

use chrono::TimeDelta;

use crate::support::*;

pub async fn goes_on(app: &App, mail: &MailServer, facts: &Value) {
    let host = app.anonymous().with_token(text(&facts["token"]));
    let host = host.with_session(
        json!({ "access_token": facts["token"], "user": host.get("/v1/me").await.ok() }),
    );
    for game in ["hidden", "tunnel"] {
        host.set_seat(&facts["games"][game], json!({ "autoplay": "all" })).await;
        let is_over = async || host.look(&facts["games"][game]).await["status"] == "finished";
        app.until("the game is over", is_over).await;
    }

    let mails = async |address: &str, words: &str| {
        let has_come = async || mail.to(address).iter().any(|it| text(&it["text"]).contains(words));
        app.until("the mail that was waiting is sent", has_come).await;
    };
    app.set_clock(app.now().await + TimeDelta::hours(1)).await;
    mails("cousin@example.com", "#code=").await;
    mails("aunt@example.com", "Later").await;

    let path = in_tournament(&facts["league"], "");
    app.set_clock(time(&host.get(&path).await.ok()["next_stage_at"])).await;
    app.until("the season ends", async || host.get(&path).await.ok()["status"] == "finished").await;
    let games = each(&standings_from_records(&host, &facts["league"]).await.into(), "games");
    assert_eq!(games.as_array().unwrap().iter().map(number).sum::<i64>(), 2, "one sat out");
}
