//! Backups, and forgotten passwords.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use sqlx::{Connection, Executor, PgConnection};

use crate::support::*;

#[tokio::test]
async fn a_backup_taken_during_play_is_restored_elsewhere_audited_and_played_on() {
    let [here, there, files] = [(); 3].map(|()| tempfile::tempdir_in("/tmp").unwrap());
    let file = files.path().join("sevens.dump");
    assert!(
        complaint(private(here.path()).arg("backup").arg(&file))
            .contains("there is no database in")
    );
    let server = Server::start(&mut private(here.path()));
    let (player, busy) =
        (server.anonymous().register("north").await, server.anonymous().become_guest().await);
    let game = player.open(json!({ "bots": 3, "rounds": 2 })).await;
    let game = play_until(std::slice::from_ref(&player), &game, |game| game["round"] == 2).await;

    let mut backup = private(here.path());
    backup.arg("backup").arg(&file);
    let backup = tokio::task::spawn_blocking(move || succeed(&mut backup));
    for _ in (0..500).take_while(|_| !backup.is_finished()) {
        busy.open(json!({ "bots": 3, "autoplay": "all" })).await;
    }
    backup.await.unwrap();
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    // Into another private Postgres, and into a real server that Sevens has been started on once.
    let url = empty_database().await;
    drop(Server::start(command().env("DATABASE_URL", &url)));
    for place in [["--data-dir", there.path().to_str().unwrap()], ["--database-url", &url]] {
        succeed(command().args(place).arg("restore").arg(&file));
        assert!(
            complaint(command().args(place).arg("restore").arg(&file))
                .contains("already holds data")
        );
        assert!(succeed(command().args(place).arg("audit")).starts_with("No faults"));

        let restored = Server::start(command().args(place));
        let player = [player.at(&restored)];
        assert_eq!(player[0].look(&game).await, game);
        assert_eq!(play_out(&player, &game).await["status"], "finished");
    }
}

const RELEASED_BACKUP: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/0.1.0/sevens.dump");

async fn execute(url: &str, statements: &'static str) {
    PgConnection::connect(url).await.unwrap().execute(statements).await.unwrap();
}

#[tokio::test]
async fn data_in_any_schema_is_never_overwritten() {
    let (plain, file) = (empty_database().await, tempfile::NamedTempFile::new().unwrap());
    execute(&plain, "CREATE SCHEMA cards").await;
    let url = format!("{plain}&options=-c%20search_path%3Dcards");
    let app = App::on(url.clone(), &[]).await;
    succeed(on(&url).arg("backup").arg(file.path()));
    app.user("north").await;

    for url in [&url, &plain] {
        assert!(complaint(on(url).arg("restore").arg(file.path())).contains("already holds data"));
    }
    assert_eq!(app.count("SELECT count(*) FROM cards.users").await, 1);
}

#[tokio::test]
async fn the_empty_database_of_a_running_server_is_refused() {
    let app = App::start().await;
    let said = complaint(app.command().arg("restore").arg(RELEASED_BACKUP));
    assert!(said.contains("nothing was restored: a server is running"), "{said}");
    assert_eq!(app.count("SELECT count(*) FROM users").await, 0);
}

#[tokio::test]
async fn a_restore_that_postgres_refuses_gives_its_reason_however_long_the_backup_is() {
    let (app, file) = (App::start().await, tempfile::NamedTempFile::new().unwrap());
    app.execute("CREATE TABLE padding AS SELECT md5(n::text) FROM generate_series(1, 20000) AS n")
        .await;
    succeed(app.command().arg("backup").arg(file.path()));
    administer("CREATE ROLE no_owner LOGIN").await;
    let url = empty_database().await.replace("//sevens@", "//no_owner@");
    let said = complaint(on(&url).arg("restore").arg(file.path()));
    assert!(said.contains("nothing was restored") && said.contains("permission denied"), "{said}");
}

#[tokio::test]
async fn another_program_s_table_is_data_whatever_it_is_called() {
    let url = empty_database().await;
    execute(&url, "CREATE TABLE secrets AS SELECT 7").await;
    assert!(complaint(on(&url).arg("restore").arg(RELEASED_BACKUP)).contains("already holds data"));
}

#[tokio::test]
async fn a_plain_owner_restores_where_the_administrator_has_added_an_extension() {
    administer("CREATE ROLE plain_owner LOGIN").await;
    let [from, to] = [(); 2].map(|()| database_with("OWNER plain_owner"));
    let (urls, file) = ([from.await, to.await], tempfile::NamedTempFile::new().unwrap());
    for url in &urls {
        execute(url, "CREATE EXTENSION pg_stat_statements").await;
    }
    let [from, to] = urls.map(|url| url.replace("//sevens@", "//plain_owner@"));
    Server::start(&mut on(&from)).anonymous().register("north").await;

    succeed(on(&from).arg("backup").arg(file.path()));
    succeed(on(&to).arg("restore").arg(file.path()));
    assert!(succeed(on(&to).arg("audit")).contains("1 account"));
}

#[tokio::test]
async fn an_old_backup_replaces_a_newer_version_s_empty_tables_wholly_or_not_at_all() {
    let (url, cut_short) = (empty_database().await, tempfile::NamedTempFile::new().unwrap());
    drop(Server::start(&mut on(&url)));
    let whole = std::fs::read(RELEASED_BACKUP).unwrap();
    std::fs::write(&cut_short, &whole[..whole.len() - 100]).unwrap();
    assert!(complaint(on(&url).arg("restore").arg(cut_short.path())).contains("nothing was"));
    assert!(succeed(on(&url).arg("audit")).contains("0 games"));

    succeed(on(&url).arg("restore").arg(RELEASED_BACKUP));
    Server::start(&mut on(&url)).anonymous().get("/v1/users/north").await.ok();
}

/// The stand-ins note their arguments and run the real programs. Their `pg_restore` also begins its
/// script as version 17 does.
#[tokio::test]
async fn client_programs_alone_will_do_even_newer_ones_and_see_no_password_on_their_command_line() {
    let bin = tempfile::tempdir().unwrap();
    let (seen, file) = (bin.path().join("seen"), bin.path().join("sevens.dump"));
    for name in ["pg_dump", "pg_restore", "psql"] {
        let script = format!(
            r#"#!/bin/sh
            echo "{name} $* PGPASSWORD=${{PGPASSWORD:+set}}" >>{}
            if [ "$1" = --file=- ]; then echo 'SET transaction_timeout = 0;'; fi
            exec {} "$@""#,
            seen.display(),
            program(name).display()
        );
        // Another process writes it. A file that this one had open could be inherited by a program
        // that another test is starting, and Linux would then refuse to run it.
        let write = ["-c", r#"printf '%s\n' "$1" >"$0" && chmod +x "$0""#];
        succeed(Command::new("sh").args(write).arg(bin.path().join(name)).arg(script));
    }
    let (app, empty) = (App::start().await, empty_database().await);
    app.guest().await;
    let with_client = |url: &str| {
        let mut command = on(&format!("{url}&password=hunter2"));
        command.env("SEVENS_POSTGRES_BIN", bin.path());
        command
    };
    succeed(with_client(&app.database_url).arg("backup").arg(&file));
    succeed(with_client(&empty).arg("restore").arg(&file));

    assert!(succeed(on(&empty).arg("audit")).contains("1 account"));
    let seen = std::fs::read_to_string(seen).unwrap();
    assert!(seen.matches("PGPASSWORD=set").count() == 2 && !seen.contains("hunter2"), "{seen}");
}

#[tokio::test]
async fn a_file_that_is_no_backup_restores_nothing() {
    let (url, junk) = (empty_database().await, tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&junk, "not a backup").unwrap();
    let said = complaint(command().env("DATABASE_URL", &url).arg("restore").arg(junk.path()));
    assert!(said.contains("not appear to be a valid archive"), "{said}");
}

#[tokio::test]
async fn resetting_a_password_shuts_out_whoever_had_the_account() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let (user, guest) = (app.user("north").await, app.guest().await);
    let token = user.post("/v1/me/tokens", json!({ "name": "a way back" })).await.created();
    user.post("/v1/me/webhooks", json!({ "url": Receiver::start(204).await.url })).await.created();
    let sign_in = |password: &str| {
        app.anonymous().post("/v1/sessions", json!({ "username": "north", "password": password }))
    };

    let output = app.command().args(["reset-password", "NORTH"]).output().unwrap();
    let [password, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(said.contains("personal tokens") && said.contains("webhooks are disabled"), "{said}");
    let owner = user.with_session(sign_in(password.trim()).await.created());
    sign_in(PASSWORD).await.refused("invalid_credentials");
    for thief in [user.clone(), user.with_token(text(&token["token"]))] {
        let refused = async || thief.get("/v1/me").await.status == 401;
        eventually("the instance's cache has expired", refused).await;
    }
    assert_eq!(each(&owner.all("/v1/me/webhooks").await, "enabled"), json!([false]));
    assert!(
        complaint(app.command().args(["reset-password", guest.name()]))
            .contains("no such registered user")
    );
}
