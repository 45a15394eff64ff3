//! Backups, and forgotten passwords.

use std::os::unix::fs::PermissionsExt;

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

#[tokio::test]
async fn a_file_that_is_no_backup_restores_nothing() {
    let (url, junk) = (empty_database().await, tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&junk, "not a backup").unwrap();
    let said = complaint(command().env("DATABASE_URL", &url).arg("restore").arg(junk.path()));
    assert!(said.contains("not appear to be a valid archive"), "{said}");
}

#[tokio::test]
async fn a_forgotten_password_is_reset_and_the_old_sessions_end() {
    let app = App::start().await;
    let (user, guest) = (app.user("north").await, app.guest().await);
    let sign_in = |password: &str| {
        app.anonymous().post("/v1/sessions", json!({ "username": "north", "password": password }))
    };

    let printed = succeed(app.command().args(["reset-password", "NORTH"]));
    sign_in(printed.trim()).await.created();
    sign_in(PASSWORD).await.refused("invalid_credentials");
    user.get("/v1/me").await.refused("unauthenticated");
    assert!(
        complaint(app.command().args(["reset-password", guest.name()]))
            .contains("no such registered user")
    );
}
