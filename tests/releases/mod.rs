//! What each release stored must open, whole, in this version. The folders beside this file were
//! made by `scripts/freeze-release`, and are never changed.

mod corners;
mod family;
mod group;
mod upgrade;

use std::path::{Path, PathBuf};

use crate::support::*;

#[tokio::test]
async fn each_release_s_database_is_migrated_answers_as_it_did_and_is_played_on() {
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases"));
    let mut releases: Vec<PathBuf> = entries.unwrap().map(|entry| entry.unwrap().path()).collect();
    releases.retain(|path| path.is_dir());
    assert!(!releases.is_empty());

    for release in releases {
        let facts = facts_of(&release);
        let mail = MailServer::start();
        let settings = [mail.settings(), vec![("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]].concat();
        let app = App::on(restore(&release, &facts).await, &settings).await;
        let people = join_all(["north", "east", "south"].map(|name| sign_in(&app, name))).await;

        // Only releases before 0.3.0 lack a family, and only their answers have been corrected.
        let family = facts.get("family");
        let corrected = if family.is_some() { &[][..] } else { &CORRECTED };
        for (path, then) in facts["answers"].as_object().unwrap() {
            assert_keeps(&people[0].get(path).await.ok(), then, path, corrected);
        }
        if let Some(family) = family {
            let host = app.anonymous().with_token(text(&family["token"]));
            for (path, then) in family["answers"].as_object().unwrap() {
                assert_keeps(&host.get(path).await.ok(), then, path, corrected);
            }
            let code = json!({ "code": family["sign_in_code"] });
            app.anonymous().post("/v1/sessions/recover", code).await.created();
        }
        let (retry, script) = (&facts["retry"], app.anonymous().with_token(text(&facts["token"])));
        // A stored response is sent as it was, so it fits its release's document and not today's.
        let repeat = script.post(text(&retry["path"]), retry["body"].clone()).key("kept").0;
        assert_eq!(repeat.send().await.unwrap().json::<Value>().await.unwrap(), retry["answer"]);

        assert!(check_history(&people[0], &[]).await > 0);
        play_on(&people, &facts).await;
        // The first release had nothing for a group.
        if let Some(group) = facts.get("group") {
            group::goes_on(&app, &people, group).await;
        }
        check_history(&people[0], &[]).await;
        if facts.get("group").is_some() {
            group::sends_what_was_waiting(&app, time(&facts["time"]), family.is_some()).await;
        }
        if let Some(family) = family {
            family::goes_on(&app, &mail, family).await;
        }
        succeed(app.command().arg("audit"));
    }
}

#[tokio::test]
async fn the_latest_release_s_database_has_a_row_in_each_of_its_tables() {
    let url = empty_database().await;
    let dump = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/0.3.0/sevens.dump");
    succeed(on(&url).arg("restore").arg(dump));
    let empty = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'
                 AND query_to_xml(format('SELECT FROM %I LIMIT 1', tablename), false, true, '')::text = ''";
    let db = sqlx::PgPool::connect(&url).await.unwrap();
    let empty: Vec<String> = sqlx::query_scalar(empty).fetch_all(&db).await.unwrap();
    // This one has rows only in the middle of an upgrade.
    assert_eq!(empty, ["pending_upgrades"]);
}

/// The expected values were read from a database of 0.1.0. If a hash changed, a retry that spans an
/// upgrade would be refused. If a key changed, quick match would pass over the older tables.
#[tokio::test]
async fn request_hashes_and_quick_match_keys_are_still_those_of_the_first_release() {
    let app = App::start().await;
    let player = app.guest().await;
    let table = json!({
        "name": "Friday", "visibility": "public", "players": 5, "bots": 1, "bot_level": "easy",
        "invite": [], "rounds": 2, "stake": 3, "turn_seconds": 60, "entropy": "luck",
        "autoplay": "passes", "rules": { "ace": "low", "opening": "7H", "scoring": "pot" },
    });
    player.post("/v1/games", table).key("a").await.created();
    let quick_match = json!({
        "players": 3, "rounds": 2, "stake": 0, "turn_seconds": 60, "entropy": "luck",
        "autoplay": "passes",
        "rules": { "ace": "low", "opening": "left_of_dealer", "scoring": "pips" },
    });
    player.post("/v1/games/quick", quick_match).key("b").await.ok();

    let stored = "SELECT encode(request_hash, 'hex') FROM stored_responses UNION SELECT quick_match_key FROM live_games WHERE quick_match_key IS NOT NULL
                  ORDER BY 1";
    assert_eq!(
        sqlx::query_scalar::<_, String>(stored).fetch_all(&app.db).await.unwrap(),
        [
            "3 2 0 60 low left_of_dealer pips",
            "a512022c7cbdcb4c1e32ba93cad22f8a124981c7cfc14b5e7af221bb3f00f260",
            "cb7f175914c58c13d509e9982f73dd1072000133ce285bf9947db7614edaac9a",
        ]
    );
}

fn facts_of(release: &Path) -> Value {
    std::fs::read_to_string(release.join("facts.json")).unwrap().parse().unwrap()
}

async fn restored(release: &Path, facts: &Value) -> App {
    App::on(restore(release, facts).await, &[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await
}

/// At the time of the backup, or its games would have expired and its stored replies too.
async fn restore(release: &Path, facts: &Value) -> String {
    let url = empty_database().await;
    succeed(command().env("DATABASE_URL", &url).arg("restore").arg(release.join("sevens.dump")));
    set_clock(&sqlx::PgPool::connect(&url).await.unwrap(), time(&facts["time"]), "").await;
    url
}

async fn sign_in(app: &App, username: &str) -> Client {
    let credentials = json!({ "username": username, "password": PASSWORD });
    app.anonymous().with_session(app.anonymous().post("/v1/sessions", credentials).await.created())
}

async fn play_on(people: &[Client], facts: &Value) {
    let (north, games, webhook) = (&people[0], &facts["games"], &facts["webhook"]);
    let receiver = Receiver::start(204).await;
    let path = format!("/v1/me/webhooks/{}", text(&webhook["id"]));
    north.patch(&path, json!({ "url": receiver.url })).await.ok();

    for invited in &people[1..] {
        invited.join(&games["waiting"]).await;
    }
    for game in ["waiting", "mid_round", "preset"] {
        assert_eq!(play_out(people, &games[game]).await["status"], "finished");
    }
    assert_eq!(north.get("/v1/users/north/stats").await.ok()["rated_games"], 2);
    assert_eq!(north.chips().await.1, 0);

    receiver.until("game_finished").await;
    let (key, delivered) = (text(&webhook["secret"]), &receiver.received()[0]);
    standardwebhooks::Webhook::new(key)
        .unwrap()
        .verify(&delivered.body, &delivered.headers)
        .unwrap();
}

/// What the changelog says has been corrected: a place in an answer, by its beginning and its end.
const CORRECTED: [(&str, &str); 10] = [
    ("/v1/", " user away_until"),
    ("/v1/", " host away_until"),
    ("/v1/", " owner away_until"),
    ("/v1/", " organiser away_until"),
    ("/v1/users/north/stats", " rating"),
    ("/v1/leaderboard", " rating"),
    ("/v1/leaderboard", " games"),
    ("/v1/leaderboard", " wins"),
    ("/v1/leaderboard", " rounds"),
    ("/v1/leaderboard", " score"),
];

/// An analysis of 0.2.0, with its passes moved to where the changelog says that they now are.
fn with_passes_as_moves(analysis: &Value) -> Value {
    let all =
        ["choices", "passes"].map(|kind| analysis[kind].as_array().cloned().unwrap_or_default());
    let mut choices = all.concat();
    for choice in &mut choices {
        let pass = choice.as_object_mut().unwrap().remove("pass").filter(Value::is_object);
        let options = choice["options"].as_array_mut().unwrap();
        options.extend(pass.map(|mut pass| {
            pass["move"] = json!({ "pass": true });
            pass
        }));
        let score = |option: &Value| option["expected_score"].as_f64().unwrap();
        options.sort_by(|a, b| score(b).total_cmp(&score(a)));
        choice["card"] = choice["card"].clone();
    }
    choices.sort_by_key(|choice| number(&choice["seq"]));
    json!({ "round": analysis["round"], "choices": choices })
}

/// An answer may have gained fields since, and must otherwise be the same.
fn assert_keeps(now: &Value, then: &Value, place: &str, corrected: &[(&str, &str)]) {
    match (now, then) {
        _ if corrected
            .iter()
            .any(|(start, end)| place.starts_with(start) && place.ends_with(end)) => {}
        _ if place.ends_with("/analysis") && !corrected.is_empty() => {
            assert_keeps(now, &with_passes_as_moves(then), &format!("{place} as moves"), corrected);
        }
        (Value::Object(now), Value::Object(then)) => then.iter().for_each(|(name, then)| {
            let now = now.get(name).unwrap_or_else(|| panic!("{place} has lost {name}"));
            assert_keeps(now, then, &format!("{place} {name}"), corrected);
        }),
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_keeps(now, then, place, corrected));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}
