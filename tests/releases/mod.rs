//! What each release stored must open, whole, in this version. The folders beside this file were
//! made by `scripts/freeze-release`, and are never changed.

use std::path::{Path, PathBuf};

use crate::support::*;

#[tokio::test]
async fn each_release_s_database_is_migrated_answers_as_it_did_and_is_played_on() {
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases"));
    let mut releases: Vec<PathBuf> = entries.unwrap().map(|entry| entry.unwrap().path()).collect();
    releases.retain(|path| path.is_dir());
    assert!(!releases.is_empty());

    for release in releases {
        let facts: Value =
            std::fs::read_to_string(release.join("facts.json")).unwrap().parse().unwrap();
        let app = restored(&release, &facts).await;
        let people = join_all(["north", "east", "south"].map(|name| sign_in(&app, name))).await;

        for (path, then) in facts["answers"].as_object().unwrap() {
            assert_keeps(&people[0].get(path).await.ok(), then, path);
        }
        let (retry, script) = (&facts["retry"], app.anonymous().with_token(text(&facts["token"])));
        let repeat = script.post(text(&retry["path"]), retry["body"].clone()).key("kept").await;
        assert_keeps(&repeat.ok(), &retry["answer"], "the stored reply");

        play_on(&people, &facts).await;
        succeed(app.command().arg("audit"));
    }
}

/// At the time of the backup, or its games would have expired and its stored replies too.
async fn restored(release: &Path, facts: &Value) -> App {
    let url = empty_database().await;
    succeed(command().env("DATABASE_URL", &url).arg("restore").arg(release.join("sevens.dump")));
    set_clock(&sqlx::PgPool::connect(&url).await.unwrap(), time(&facts["time"])).await;
    App::on(url, &[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await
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

/// An answer may have gained fields since, and must otherwise be the same.
fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().for_each(|(name, then)| {
            let now = now.get(name).unwrap_or_else(|| panic!("{place} has lost {name}"));
            assert_keeps(now, then, &format!("{place} {name}"));
        }),
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_keeps(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}
