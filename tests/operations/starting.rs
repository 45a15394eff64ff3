//! Starting and stopping, and the private Postgres.

use std::path::Path;

use rustix::process::{Signal, kill_process};
use sqlx::{Connection, PgConnection};

use crate::support::*;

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
        '{fsync,synchronous_commit,full_page_writes,server_encoding,listen_addresses,
          dynamic_shared_memory_type}'::text[]) name";
    let settings: Vec<String> = sqlx::query_scalar(settings).fetch_one(&mut db).await.unwrap();
    assert_eq!(settings, ["on", "on", "on", "UTF8", "", "mmap"]);
    assert!(complaint(&mut private(folder.path())).contains("another server is using"));

    server.kill();
    let mut server = Server::start(&mut private(folder.path()));
    assert_eq!(player.at(&server).look(&game).await, game);

    let (postgres, socket) = postmaster(folder.path()).unwrap();
    kill_process(postgres, Signal::QUIT).unwrap();
    assert_eq!(server.wait().code(), Some(1));
    assert!(
        server.log().contains("Postgres stopped") && server.log().contains("immediate shutdown")
    );
    assert!(!Path::new(&socket).exists());

    let mut server = Server::start(&mut private(folder.path()));
    assert_eq!(player.at(&server).look(&game).await, game);
    server.signal(Signal::TERM);
    assert!(server.wait().success());
    assert_eq!(postmaster(folder.path()), None);
}

#[tokio::test]
async fn commits_wait_for_the_disk_whatever_the_database_s_default() {
    for (default, used) in [("off", "on"), ("remote_apply", "remote_apply")] {
        let mut app = App::start().await;
        app.execute(&format!(
            "ALTER TABLE users ADD committed text DEFAULT current_setting('synchronous_commit');
             ALTER TABLE live_games ADD committed text DEFAULT current_setting('synchronous_commit');
             DO $$ BEGIN
                 EXECUTE format('ALTER DATABASE %I SET synchronous_commit = {default}', current_database());
             END $$"
        ))
        .await;
        app.restart();
        app.guest().await.open(json!({})).await;

        let modes = "SELECT committed FROM users UNION SELECT committed FROM live_games";
        let modes: Vec<String> = sqlx::query_scalar(modes).fetch_all(&app.db).await.unwrap();
        assert_eq!(modes, [used]);
    }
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

#[tokio::test]
async fn instances_that_start_together_migrate_once_and_share_one_key() {
    let url = empty_database().await;
    let start = || Server::start(command().env("DATABASE_URL", &url));
    let servers = std::thread::scope(|threads| {
        [(); 3].map(|()| threads.spawn(start)).map(|t| t.join().unwrap())
    });

    let guest = servers[0].anonymous().become_guest().await;
    for server in &servers {
        guest.at(server).get("/v1/me").await.ok();
    }
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused() {
    let app = App::start().await;
    app.execute("INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 0)").await;
    for name in ["serve", "audit"] {
        assert!(complaint(app.command().arg(name)).contains("from a newer version"), "{name}");
    }
}

#[tokio::test]
async fn sigterm_lets_a_request_in_flight_finish() {
    let mut app = App::start().await;
    let guest = app.guest().await;
    // This wait for a lock may last longer than the server lets its own.
    app.execute(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0
         AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NEW; END';
         CREATE TRIGGER stall BEFORE UPDATE ON users FOR EACH ROW EXECUTE FUNCTION stall()",
    )
    .await;
    let mut stall = app.db.begin().await.unwrap();
    sqlx::query("SELECT pg_advisory_xact_lock(7)").execute(&mut *stall).await.unwrap();
    let request =
        tokio::spawn(guest.patch("/v1/me", json!({ "display_name": "Late" })).into_future());
    app.until_blocked(1).await;

    app.server.signal(Signal::TERM);
    let address = app.server.address();
    eventually("it stops listening", async || std::net::TcpStream::connect(address).is_err()).await;
    stall.rollback().await.unwrap();

    assert_eq!(request.await.unwrap().ok()["display_name"], "Late");
    assert!(app.server.wait().success());
}

#[tokio::test]
async fn stopping_just_after_a_read_is_clean() {
    let mut app = App::start().await;
    let guest = app.guest().await;
    let game = guest.open(json!({})).await;
    // With no connection left open, the server stops while a batcher still holds its own.
    guest.get(&at(&game, "")).header("Connection", "close").await.ok();

    app.server.signal(Signal::TERM);
    assert!(app.server.wait().success());
    assert!(!app.server.log().contains("panicked"), "{}", app.server.log());
}

#[tokio::test]
async fn the_server_raises_its_limit_on_open_files() {
    let app = App::start().await;
    let mut limited = std::process::Command::new("/bin/sh");
    limited.args(["-c", r#"ulimit -Sn 100 && exec "$0""#, env!("CARGO_BIN_EXE_sevens")]);
    let server = Server::start(
        limited.envs(app.command().get_envs().filter_map(|(name, value)| Some((name, value?)))),
    );

    let guest = server.anonymous().become_guest().await;
    let _streams = join_all((0..150).map(|_| guest.get("/v1/me/stream").stream())).await;
    server.until_waiters(150).await;
}
