use chrono::{SubsecRound, TimeDelta, Utc};
use sevens_domain::Time;

use crate::notices::webhooks::{app, outbox_is_empty};
use crate::support::*;

const DAY: TimeDelta = TimeDelta::days(1);

fn in_days(days: i32) -> Time {
    Utc::now().trunc_subsecs(0) + DAY * days
}

fn go_away(user: &Client, until: impl serde::Serialize) -> Request {
    user.patch("/v1/me", json!({ "away_until": until }))
}

async fn deadline(user: &Client, game: &Value) -> Time {
    time(&user.look(game).await["turn"]["deadline"])
}

/// Waits until the deadline is a day after the return, less the moments that the turn had run by then.
async fn extended(app: &App, user: &Client, game: &Value, back: Time) -> Time {
    app.until("it is extended", async || deadline(user, game).await > back).await;
    let extended = deadline(user, game).await;
    assert!((0..60).contains(&(back + DAY - extended).num_seconds()), "{extended}");
    extended
}

#[tokio::test]
async fn time_off_adds_no_more_than_the_time_that_was_taken() {
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3, "turn_seconds": 14 * 86_400 })).await;
    let usual = time(&game["turn"]["deadline"]);
    let until_added = async |days| {
        let is_added =
            async || (deadline(&player, &game).await - usual - DAY * days).abs() < DAY / 1000;
        app.until(&format!("{days} days are added"), is_added).await;
    };

    app.set_clock(in_days(13)).await;
    go_away(&player, in_days(26)).await.ok();
    until_added(13).await;
    go_away(&player, ()).await.ok();
    until_added(0).await;

    // The game need not have seen one absence end before the next begins.
    go_away(&player, in_days(20)).await.ok();
    until_added(7).await;
    app.set_clock(in_days(15)).await;
    go_away(&player, ()).await.ok();
    go_away(&player, in_days(16)).await.ok();
    until_added(3).await;
}

#[tokio::test]
async fn only_those_who_are_playing_with_someone_learn_when_they_come_back() {
    let app = App::start().await;
    let ([rival, stranger, organiser], players) = (app.guests().await, app.guests::<4>().await);
    let (away, back) = (&players[0], in_days(3));
    go_away(away, back).await.ok();
    let game = seat(&players, json!({ "deal": suit_each() })).await;
    let waiting = seat(&[away.clone(), stranger.clone()], json!({})).await;
    let cup = organiser.post("/v1/tournaments", json!({ "name": "Cup" })).await.created();
    for entrant in [away, &rival] {
        entrant.post(&in_tournament(&cup, "/join"), json!({})).await.ok();
    }
    let (profile, standings) =
        (format!("/v1/users/{}", away.name()), in_tournament(&cup, "/standings"));
    let date = back.date_naive().to_string();
    let tells = async |reader: &Client, path: &str| {
        reader.get(path).await.expect(200).text.contains(&format!(r#""away_until":"{date}"#))
    };
    assert!(!tells(&rival, &profile).await);
    organiser.post(&in_tournament(&cup, "/advance"), json!({})).await.ok();

    for reader in [&app.anonymous(), &stranger] {
        let games = [at(&game, ""), at(&game, "/events"), at(&waiting, ""), "/v1/games".into()];
        for path in games.iter().chain([&profile, &format!("{profile}/stats"), &standings]) {
            assert!(!tells(reader, path).await, "{path}");
        }
        assert_eq!(reader.look(&game).await["turn"], json!({ "seat": 0, "deadline": null }));
    }
    for reader in [away, &players[1], &rival, &organiser] {
        assert!(tells(reader, &profile).await);
    }
    assert!(tells(&players[1], &at(&game, "")).await && tells(&rival, &standings).await);
}

#[tokio::test]
async fn a_table_with_time_off_waits_and_reminds_only_after_the_return() {
    let app = app().await;
    let other = app.another_instance();
    let (players, receiver) = (app.guests::<4>().await, Receiver::start(204).await);
    let webhook = json!({ "url": receiver.url, "types": ["turn_expiring", "turn_timed_out"] });
    let open = async |time_off| {
        seat(&players, json!({ "deal": suit_each(), "turn_seconds": 86_400, "time_off": time_off }))
            .await
    };
    let (patient, strict) = (open(Value::Null).await, open(false.into()).await);
    assert_eq!(json!([patient["time_off"], strict["time_off"]]), json!([true, false]));

    let back = in_days(10);
    assert_eq!(go_away(&players[0].at(&other), back).await.ok()["away_days_left"], 20);
    let extended = extended(&app, &players[1], &patient, back).await;
    assert_eq!(time(&players[1].look(&patient).await["seats"][0]["user"]["away_until"]), back);
    assert_eq!(deadline(&players[1], &strict).await, time(&strict["turn"]["deadline"]));
    players[0].leave(&strict).await;

    players[0].post("/v1/me/webhooks", webhook).await.created();
    app.set_clock(back + DAY / 2).await;
    let path = format!("/v1/users/{}", players[0].name());
    assert_eq!(players[1].get(&path).await.ok()["away_until"], Value::Null);
    app.set_clock(extended - DAY / 4).await;
    let reminder = receiver.until("turn_expiring").await;
    assert!(time(&reminder["timestamp"]) >= extended - DAY / 4);
    outbox_is_empty(&app).await;
    assert_eq!(players[0].look(&patient).await["version"], patient["version"]);
    app.set_clock(extended).await;
    receiver.until("turn_timed_out").await;
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_turn_that_begins_during_time_off_is_extended_at_once_and_cut_back_on_a_return() {
    let app = App::start().await;
    let other = app.another_instance();
    let players: [_; 4] = app.guests().await;
    let table = json!({ "deal": suit_each(), "turn_seconds": 600, "time_off": true });
    let (game, back) = (seat(&players, table).await, in_days(5));

    // The first instance remembers the game from before the time off.
    go_away(&players[1].at(&other), back).await.ok();
    let extended = back + TimeDelta::seconds(600);
    assert_eq!(time(&players[0].play(&game, "7D").await["turn"]["deadline"]), extended);

    app.set_clock(back - DAY * 7 / 2).await;
    let me = go_away(&players[1], ()).await.ok();
    assert_eq!(json!([me["away_until"], me["away_days_left"]]), json!([null, 28]));
    app.until("it is cut back", async || deadline(&players[0], &game).await < extended).await;
    let left = deadline(&players[0], &game).await - (back - DAY * 7 / 2);
    assert!((599..660).contains(&left.num_seconds()), "{left}");

    go_away(&players[1], back).await.ok();
    let moved = players[1].play(&game, "7C").await;
    assert_eq!((time(&moved["turn"]["deadline"]) - time(&moved["updated_at"])).num_seconds(), 600);
}

#[tokio::test]
async fn a_notice_that_was_waiting_gives_the_deadline_that_time_off_has_made() {
    let app = app().await;
    let (player, receiver, back) = (app.guest().await, Receiver::start(204).await, in_days(3));
    let webhook = json!({ "url": receiver.url, "types": ["your_turn"], "delay_seconds": 600 });
    player.post("/v1/me/webhooks", webhook).await.created();
    let game = player.open(json!({ "bots": 3, "turn_seconds": 86_400 })).await;
    go_away(&player, back).await.ok();
    let extended = extended(&app, &player, &game, back).await;
    app.set_clock(in_days(0) + TimeDelta::minutes(11)).await;
    assert_eq!(time(&receiver.until("your_turn").await["data"]["deadline"]), extended);
}

#[tokio::test]
async fn an_outage_at_an_extended_deadline_costs_no_turn() {
    let app = App::start().await;
    let player = app.guest().await;
    let (game, back) =
        (player.open(json!({ "bots": 3, "turn_seconds": 86_400 })).await, in_days(3));
    go_away(&player, back).await.ok();
    extended(&app, &player, &game, back).await;
    app.set_clock(back + DAY / 2).await;
    app.skip_clock(back + DAY * 3 / 2).await;
    app.until("it is renewed", async || deadline(&player, &game).await > back + DAY * 2).await;
    assert_eq!(player.look(&game).await["version"], game["version"]);
}

#[tokio::test]
async fn time_off_is_bounded_and_a_refusal_changes_no_name_either() {
    let app = App::start().await;
    let user = app.guest().await;
    let ask =
        |until: Value| user.patch("/v1/me", json!({ "display_name": "Ada", "away_until": until }));
    for until in [in_days(-1), in_days(15)] {
        app.refuses_field("away_until", "the next 14 days", ask(json!(until))).await;
    }
    app.refuses_field("away_until", "RFC 3339", ask("next week".into())).await;

    let start = in_days(0);
    for (now, until, left) in [(0, 14, 16), (13, 27, 3)] {
        app.set_clock(start + DAY * now + TimeDelta::minutes(1)).await;
        assert_eq!(go_away(&user, start + DAY * until).await.ok()["away_days_left"], left);
    }
    app.set_clock(start + DAY * 28).await;
    let problem = app.refuses("limit_reached", ask(json!(start + DAY * 32))).await;
    assert!(
        text(&problem["detail"]).contains("takes 4 more days of time off, and you have 3 left")
    );
}

#[tokio::test]
async fn a_quick_match_does_not_lead_to_a_table_with_unusual_time_off() {
    let app = App::start().await;
    let [host, seeker] = app.guests().await;
    let unusual = host.open(json!({ "turn_seconds": 60, "time_off": true })).await;
    let found = seeker.post("/v1/games/quick", json!({ "turn_seconds": 60 })).await.ok();
    assert!(found["id"] != unusual["id"] && found["time_off"] == false);
}
