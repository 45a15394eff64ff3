//! Leagues together with other features: variants, mail, records, exports and moderation.

use chrono::TimeDelta;

use super::*;

/// A private league of these players that has not begun.
async fn league_of(app: &App, players: &[Client], mut settings: Value) -> Value {
    settings["schedule"] = json!({ "days": ["sun"], "time": "19:00", "time_zone": "Asia/Taipei" });
    settings["starts_at"] = json!(app.now().await + TimeDelta::days(1));
    (settings["visibility"], settings["fill_tables"]) = (json!("private"), json!(false));
    let league = open(&players[0], settings).await;
    for player in players {
        let path = format!("/v1/tournament-invites/{}/join", text(&league["invite_code"]));
        player.post(&path, json!({})).await.ok();
    }
    league
}

/// Moves the clock to the league's next stage, and returns that stage's games.
async fn next_stage(app: &App, viewer: &Client, league: &Value) -> Vec<Value> {
    let before = look(viewer, league).await;
    let stage = number(&before["stage"]) + 1;
    app.set_clock(time(&before["next_stage_at"])).await;
    until(app, viewer, league, "stage", json!(stage)).await;
    let games = viewer.all(&in_tournament(league, &format!("/games?stage={stage}"))).await;
    games.as_array().unwrap().clone()
}

async fn long_lived<const N: usize>(app: &App) -> [Client; N] {
    let guests = app.guests().await;
    app.execute("UPDATE credentials SET expires_at = '2200-01-01'").await;
    guests
}

#[tokio::test]
async fn a_league_of_pai_qi_keeps_its_discards_out_of_mail_and_puts_them_in_its_csv() {
    let mail = MailServer::start();
    let app = App::with(&mail.settings()).await;
    let players = long_lived::<4>(&app).await;
    let address = |player: &Client| format!("{}@example.com", player.name());
    for player in &players {
        player
            .patch("/v1/me", json!({ "language": "zh-TW", "time_zone": "Asia/Taipei" }))
            .await
            .ok();
        mail.confirm(&app, player, &address(player)).await;
    }
    let rules = json!({ "variant": "pai_qi" });
    let settings =
        json!({ "name": "排七", "rules": rules, "stages": 1, "rounds": 8, "turn_seconds": 86_400 });
    let league = league_of(&app, &players, settings).await;
    let edit = json!({ "rules": { "scoring": "cards" } });
    let rules = players[0].patch(&in_tournament(&league, ""), edit).await.ok()["rules"].take();
    assert_eq!(json!([rules["variant"], rules["scoring"]]), json!(["pai_qi", "cards"]));

    let game = next_stage(&app, &players[0], &league).await.remove(0);
    let has_discard = |game: &Value| each(&game["seats"], "discards") != json!([0, 0, 0, 0]);
    let game = play_until(&players, &game, has_discard).await;
    let awaited = &game["seats"][number(&game["turn"]["seat"]) as usize]["user"]["id"];
    let awaited = address(players.iter().find(|it| awaited == it.id()).unwrap());
    let is_about_the_turn = |it: &Value| text(&it["text"]).contains(text(&game["id"]));
    // A visit is recorded a little late, so one that is recorded after the clock has moved puts the mail off again.
    let waiting = "SELECT count(*) FROM messages WHERE due_at <= clock()";
    for _ in 0..10 {
        app.set_clock(app.now().await + TimeDelta::hours(1)).await;
        app.until("no mail is due", async || app.count(waiting).await == 0).await;
    }
    mail.keep_up().await;
    let letter = mail.to(&awaited).into_iter().find(is_about_the_turn).unwrap();
    assert_eq!(letter["headers"]["content-language"], "zh-Hant");
    assert!(text(&letter["text"]).contains("排七 (1)"), "{letter}");
    let card = regex_lite::Regex::new(r"\s[2-9TJQKA][CDHS]\b|[♣♦♥♠]").unwrap();
    assert!(!card.is_match(text(&letter["text"])), "{letter}");

    play_out(&players, &game).await;
    until(&app, &players[0], &league, "status", json!("finished")).await;
    standings_from_records(&players[0], &league).await;
    let record = players[0].get(&at(&game, "/record")).await.ok();
    let moves = record["moves"].as_array().unwrap().iter();
    let discards: Vec<_> = moves.filter_map(|it| it["discard"].as_str()).collect();
    let csv = format!("/v1/me/records?format=csv&rows=moves&tournament_id={}", text(&league["id"]));
    let rows = csv_rows(&players[0].get(&csv).await);
    let in_csv: Vec<_> =
        rows.iter().map(|row| &row["discard"]).filter(|it| !it.is_empty()).collect();
    assert!(!discards.is_empty());
    assert_eq!(in_csv, discards);
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_league_goes_on_through_a_block_a_suspension_and_its_organiser_s_deletion() {
    let app = App::start().await;
    let players = long_lived::<6>(&app).await;
    let [organiser, blocker, blocked, pest, heir, _] = &players;
    let league = league_of(&app, &players, json!({ "stages": 3, "table_size": 3 })).await;
    let seated = |game: &Value| each(&each(&game["seats"], "user"), "id").to_string();
    let finish = async |games: &[Value]| {
        for game in games {
            let is_seated = |it: &&Client| seated(game).contains(it.id());
            let people: Vec<_> = players.iter().filter(is_seated).cloned().collect();
            play_out(&people, game).await;
        }
    };

    blocker.request("PUT", &format!("/v1/me/blocks/{}", blocked.name())).await.expect(204);
    let games = next_stage(&app, heir, &league).await;
    let are_apart = |game: &Value| {
        !(seated(game).contains(blocker.id()) && seated(game).contains(blocked.id()))
    };
    assert!(games.len() == 2 && games.iter().all(are_apart));
    finish(&games).await;

    // The league is paused when its organiser goes. A stranger who never played leaves no trace.
    let stranger = app.guest().await;
    let join = format!("/v1/tournament-invites/{}/join", text(&league["invite_code"]));
    stranger.post(&join, json!({})).await.ok();
    organiser.patch(&in_tournament(&league, ""), json!({ "schedule": null })).await.ok();
    succeed(app.command().args(["suspend", pest.name(), "--reason=Rude"]));
    for user in [&stranger, organiser] {
        user.request("DELETE", "/v1/me").await.expect(204);
    }
    let paused = until(&app, heir, &league, "players", json!(4)).await;
    let removed = "SELECT json_array_length(state::json -> 'removed')::int8 FROM tournaments";
    app.until("both are removed", async || app.count(removed).await == 2).await;
    let new = players.iter().find(|it| paused["organiser"]["id"] == it.id()).unwrap();
    assert!(paused["status"] == "active" && ![organiser.id(), pest.id()].contains(&new.id()));

    new.patch(&in_tournament(&league, ""), json!({ "schedule": league["schedule"] })).await.ok();
    for _ in 2..=3 {
        let games = next_stage(&app, heir, &league).await;
        assert!(games.iter().all(|game| !seated(game).contains(pest.id())));
        finish(&games).await;
    }
    let ended = until(&app, heir, &league, "status", json!("finished")).await;
    let winners = each(&ended["winners"], "id").to_string();
    assert!(!winners.contains(organiser.id()) && !winners.contains(pest.id()));
    standings_from_records(heir, &league).await;
    let carried_over = if [blocker.id(), blocked.id()].contains(&new.id()) { 3 } else { 4 };
    assert_eq!(post(new, &league, "next-season").await.created()["players"], carried_over);
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_change_to_a_game_with_bluffs_turns_off_the_autoplay_that_would_reveal_them() {
    let app = App::start().await;
    let players = long_lived::<3>(&app).await;
    let shichi_narabe = json!({ "variant": "shichi_narabe" });
    for (old, new, expected) in [
        (json!({}), shichi_narabe.clone(), ["off", "off", "off"]),
        (json!({}), json!({ "variant": "pai_qi" }), ["off", "passes", "forced"]),
        (shichi_narabe, json!({ "passes": 5 }), ["off", "passes", "forced"]),
    ] {
        let league =
            league_of(&app, &players[..1], json!({ "name": "League", "rules": old })).await;
        let join = format!("/v1/tournament-invites/{}/join", text(&league["invite_code"]));
        for (player, autoplay) in players[1..].iter().zip(["passes", "forced"]) {
            player.post(&join, json!({ "autoplay": autoplay })).await.ok();
        }
        players[0].patch(&in_tournament(&league, ""), json!({ "rules": new })).await.ok();

        let game = next_stage(&app, &players[0], &league).await.remove(0);
        for (player, expected) in players.iter().zip(expected) {
            let seen = player.get(&format!("/v1/games/{}", text(&game["id"]))).await.ok();
            assert_eq!(seen["you"]["autoplay"], expected, "{new}");
        }
        players[0].post(&in_tournament(&league, "/end"), json!({})).await.ok();
    }
}
