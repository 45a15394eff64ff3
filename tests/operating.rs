//! Starting and stopping, and the private Postgres.

use std::path::Path;
use std::process::Command;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sqlx::{Connection, PgConnection};

use crate::support::*;

/// What a start that must fail prints.
fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]));
    String::from_utf8(output.stderr).unwrap()
}

fn private(folder: &Path) -> Command {
    let mut command = command();
    command.arg("serve").arg("--data-dir").arg(folder);
    command
}

/// Postgres's process and the folder of its socket.
fn postmaster(folder: &Path) -> Option<(Pid, String)> {
    let file = std::fs::read_to_string(folder.join("postgres/postmaster.pid")).ok()?;
    let lines: Vec<_> = file.lines().collect();
    Some((Pid::from_raw(lines[0].parse().unwrap()), lines[4].into()))
}

#[tokio::test]
async fn the_private_postgres_is_durable_private_and_follows_the_server() {
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    let mut server = Server::start(&mut private(folder.path()));
    let player = server.anonymous().become_guest().await;
    let game = player.open(json!({ "bots": 3, "name": "♦" })).await;

    let (_, socket) = postmaster(folder.path()).unwrap();
    let url = format!("postgres://sevens@localhost:5432/postgres?host={socket}");
    let mut db = PgConnection::connect(&url).await.unwrap();
    let settings = "SELECT array_agg(current_setting(name)) FROM unnest(
        '{fsync,synchronous_commit,full_page_writes,server_encoding,listen_addresses}'::text[]) name";
    let settings: Vec<String> = sqlx::query_scalar(settings).fetch_one(&mut db).await.unwrap();
    assert_eq!(settings, ["on", "on", "on", "UTF8", ""]);
    assert!(complaint(&mut private(folder.path())).contains("another server is using"));

    server.kill();
    let mut server = Server::start(&mut private(folder.path()));
    assert_eq!(player.at(&server).look(&game).await, game);

    let (postgres, socket) = postmaster(folder.path()).unwrap();
    kill(postgres, Signal::SIGQUIT).unwrap();
    assert_eq!(server.wait().code(), Some(1));
    assert!(
        server.log().contains("Postgres stopped") && server.log().contains("immediate shutdown")
    );
    assert!(!Path::new(&socket).exists());

    let mut server = Server::start(&mut private(folder.path()));
    assert_eq!(player.at(&server).look(&game).await, game);
    server.signal(Signal::SIGTERM);
    assert!(server.wait().success());
    assert_eq!(postmaster(folder.path()), None);
}

#[tokio::test]
async fn a_start_that_cannot_work_says_why_in_one_line() {
    let app = App::start().await;
    let folder = tempfile::tempdir().unwrap();
    let nowhere =
        format!("postgres://sevens:hunter2@localhost/sevens?host={}", folder.path().display());
    let cases = [
        (
            app.command().args(["--listen", app.server.address()]).output(),
            "cannot listen on 127.0.0.1:",
        ),
        (app.command().env("DATABASE_URL", nowhere).output(), "cannot reach the database at /"),
        (app.command().env("DATABASE_URL", "hunter2").output(), "not a postgres:// URL"),
        (app.command().env("SEVENS_SECRET_KEY", "hunter2").output(), "at least 32 bytes"),
        (private(folder.path()).arg("--postgres-bin").arg(folder.path()).output(), "no initdb in"),
    ];
    for (output, cause) in cases {
        let output = output.unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
        assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
}

#[tokio::test]
async fn the_health_checks_answer_without_a_token() {
    let app = App::start().await;
    for path in ["/healthz", "/readyz"] {
        assert_eq!(app.anonymous().get(path).await.ok(), json!({ "status": "ok" }));
    }
}
