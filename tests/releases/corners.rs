//! What the upgrade from 0.2.0 does with the cases that its frozen database lacks.
//!
//! `corners-0.2.0.dump` was made through that release's API. The deleted user had named a game, which
//! `ada` asked to play again, and a tournament. `cyd` earned 2 points in a tournament's game without
//! moving, and then took five days off during a turn. `bob` has a waiting table with a name.

use super::sign_in;
use crate::support::*;

#[tokio::test]
async fn names_deadlines_standings_and_ratings_are_carried_over() {
    let url = empty_database().await;
    let dump = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/corners-0.2.0.dump");
    succeed(on(&url).arg("restore").arg(dump));
    let backed_up_at = "2027-01-02T08:46:30Z".parse().unwrap();
    set_clock(&sqlx::PgPool::connect(&url).await.unwrap(), backed_up_at, "").await;
    let app = App::on(url, &[]).await;
    let [ada, cyd] = [sign_in(&app, "ada").await, sign_in(&app, "cyd").await];

    let is_named = async |path| ada.get(path).await.text.contains("Secret");
    app.until("the names go", async || {
        !is_named("/v1/games").await && !is_named("/v1/tournaments").await
    })
    .await;
    assert_eq!(ada.post("/v1/games/quick", json!({})).await.ok()["name"], Value::Null);

    let holiday = &cyd.all("/v1/me/games?my_turn=true").await[0];
    let queued = cyd.set_seat(holiday, json!({ "autoplay": "off", "queue": [] })).await;
    assert_eq!(queued["turn"]["deadline"], "2027-01-10T08:46:27.594Z");
    cyd.patch("/v1/me", json!({ "away_until": null })).await.ok();
    let is_cut_back =
        async || text(&cyd.look(holiday).await["turn"]["deadline"]).starts_with("2027-01-05");
    app.until("the time that was not taken is given up", is_cut_back).await;

    let cup = &cyd.all("/v1/me/tournaments").await[0];
    assert_eq!(json!([cup["winners"][0]["username"], cup["commitment"]]), json!(["cyd", null]));
    let [own, public] = [&ada, &cyd].map(|reader| reader.get("/v1/users/ada/stats").into_future());
    let (own, public) = (own.await.ok(), public.await.ok());
    assert_eq!(json!([own["games"], public["games"], public["rated_games"]]), json!([8, 7, 7]));
    let explained = "SELECT count(*) FROM accounts
        WHERE rated_games > 0 AND abs(skill - 25 - (SELECT sum(gained) FROM opponents WHERE user_id = accounts.user_id)) < 1e-9";
    assert_eq!(app.count(explained).await, 4);
    succeed(app.command().arg("audit"));

    // An instance of 0.2.0 needs these to decide anything, to store a move, and to be ready.
    for statement in
        ["SELECT FROM profiles", "SELECT state FROM live_games", "SELECT at FROM heartbeat"]
    {
        assert!(sqlx::query(statement).execute(&app.db).await.is_err(), "{statement}");
    }
}
