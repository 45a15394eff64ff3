use tokio::io::AsyncReadExt;

use crate::support::*;

#[tokio::test]
async fn with_the_database_down_requests_get_503_and_the_server_recovers_by_itself() {
    let app = App::start().await;
    let proxy = Proxy::start(&app.database_url);
    let server = Server::start(app.command().env("DATABASE_URL", &proxy.url));
    let player = server.anonymous().become_guest().await;
    let game = player.open(json!({ "bots": 3 })).await;

    proxy.go_down();
    let requests = [player.post(&at(&game, "/moves"), first_legal(&game)), player.get("/v1/me")];
    for reply in join_all(requests.map(IntoFuture::into_future)).await {
        reply.refused("unavailable");
        assert_eq!(reply.header("retry-after"), Some("1"));
    }
    eventually("it is not ready", async || player.get("/readyz").await.status == 503).await;
    player.get("/healthz").await.ok();
    assert_eq!(server.metric("sevens_database_up").await, 0.0);

    proxy.point_at(&app.database_url);
    eventually("it is ready", async || player.get("/readyz").await.status == 200).await;
    eventually("it reads games", async || player.get(&at(&game, "")).await.status == 200).await;
    assert_eq!(player.look(&game).await, game);
}

#[tokio::test]
async fn connections_that_go_silent_in_mid_query_give_up_their_places() {
    let app = App::start().await;
    let proxy = Proxy::start(&app.database_url);
    let server = Server::start(app.command().env("DATABASE_URL", &proxy.url));
    let player = server.anonymous().become_guest().await;
    let mut stall = app.db.begin().await.unwrap();
    sqlx::query("LOCK ledger").execute(&mut *stall).await.unwrap();

    let keep_asking = async |_| loop {
        player.get("/v1/me/ledger").await;
    };
    // The clients hang up as this ends, which drops their requests.
    tokio::select! {
        _ = join_all((0..12).map(keep_asking)) => {}
        () = app.until_blocked(8) => {
            proxy.silence_connections();
        }
    }
    eventually("the pool works", async || player.get("/v1/me").await.status == 200).await;
}

#[tokio::test]
async fn while_the_database_is_read_only_the_server_is_not_ready_and_afterwards_all_writes_resume()
{
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3 })).await;
    let name = url::Url::parse(&app.database_url).unwrap().path()[1..].to_owned();
    let read_only = |to| format!("ALTER DATABASE {name} SET default_transaction_read_only = {to}");
    administer(&read_only("on")).await;
    administer(&format!(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
         WHERE datname = '{name}' AND application_name = 'sevens'"
    ))
    .await;

    app.until_ready(false).await;
    let rename = |n| player.patch("/v1/me", json!({ "display_name": format!("North {n}") }));
    let make_move = || player.post(&at(&game, "/moves"), first_legal(&game));
    join_all((0..16).map(|_| player.get("/v1/me").into_future())).await;
    rename(0).await.refused("unavailable");
    make_move().await.refused("unavailable");
    eventually("games are read", async || player.get(&at(&game, "")).await.status == 200).await;

    administer(&read_only("off")).await;
    app.until_ready(true).await;
    eventually("a move is taken", async || make_move().await.status == 200).await;
    assert_eq!(count(&join_all((0..16).map(|n| rename(n).into_future())).await, 200), 16);
}

/// The triggers fail whatever needs new space, with the error of a full disk.
#[tokio::test]
async fn on_a_full_disk_the_server_is_not_ready_until_there_is_space() {
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3 })).await;
    app.execute(
        "CREATE FUNCTION no_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
         CREATE FUNCTION no_table() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
         CREATE TRIGGER no_row BEFORE UPDATE OF events ON live_games EXECUTE FUNCTION no_row();
         CREATE EVENT TRIGGER no_table ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS')
             EXECUTE FUNCTION no_table()",
    )
    .await;
    let make_move = || player.post(&at(&game, "/moves"), first_legal(&game));
    make_move().await.refused("unavailable");
    app.until_ready(false).await;

    app.execute("DROP FUNCTION no_row, no_table CASCADE").await;
    app.until_ready(true).await;
    make_move().await.ok();
}

#[tokio::test]
async fn a_game_that_makes_the_worker_panic_holds_up_no_other() {
    let app = App::start().await;
    let player = app.guest().await;
    let table = || player.open(json!({ "bots": 3, "turn_seconds": 600 }));
    let (damaged, sound) = (table().await, table().await);
    // Its version, which is saved just after its status, becomes so large that the next overflows.
    let damage = r"UPDATE live_games
                   SET saved = overlay(saved PLACING '\xceffffffff' FROM position('active' IN saved) + 6 FOR 1)
                   WHERE id = $1::uuid";
    sqlx::query(damage).bind(text(&damaged["id"])).execute(&app.db).await.unwrap();

    app.set_clock(time(&damaged["turn"]["deadline"])).await;
    app.until("the worker has panicked", async || app.server.log().contains("code panicked")).await;
    app.set_clock(time(&sound["turn"]["deadline"])).await;
    let next = at(&sound, &format!("/events?after={}&wait=30", sound["version"]));
    assert_eq!(player.get(&next).await.ok()["items"][0]["move"]["by"], "timeout");
}

#[tokio::test]
async fn an_exhausted_pool_gives_503_and_holds_up_no_move() {
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3, "deal": suit_each() })).await;
    let mut stall = app.db.begin().await.unwrap();
    sqlx::query("LOCK ledger").execute(&mut *stall).await.unwrap();

    let stuck = join_all((0..30).map(|_| player.get("/v1/me/ledger").into_future()));
    let (replies, moved) = tokio::join!(stuck, player.play(&game, "7D"));
    assert_eq!((count(&replies, 503), &moved["layout"]["diamonds"]), (30, &json!(["7D"])));

    stall.rollback().await.unwrap();
    player.get("/v1/me/ledger").await.ok();
}

#[tokio::test]
async fn one_write_that_fails_or_is_locked_out_harms_none_of_its_batch() {
    let app = App::start().await;
    let [locked, poor, others @ ..] = &app.guests::<12>().await;
    app.set_balance(poor, 1).await;
    let mut stall = app.db.begin().await.unwrap();
    let lock = "SELECT FROM accounts WHERE user_id = $1::uuid FOR UPDATE";
    sqlx::query(lock).bind(locked.id()).execute(&mut *stall).await.unwrap();

    let open = |who: &Client| who.post("/v1/games", json!({})).into_future();
    let held_up = tokio::spawn(open(locked));
    let replies = join_all(others.iter().flat_map(|other| [open(other), open(poor)])).await;
    assert_eq!((count(&replies, 201), count(&replies, 409)), (10, 10));

    stall.rollback().await.unwrap();
    held_up.await.unwrap().created();
}

#[tokio::test]
async fn a_refusal_writes_nothing_and_makes_no_other_write_of_its_batch_run_twice() {
    let app = App::start().await;
    let [first, poor, others @ ..] = &app.guests::<12>().await;
    app.set_balance(poor, 1).await;
    // A sequence is not rolled back, so this one also counts the inserts that were undone.
    app.execute(
        "CREATE SEQUENCE inserts;
         CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql
             AS $$BEGIN PERFORM nextval('inserts'); RETURN NEW; END$$;
         CREATE TRIGGER tally BEFORE INSERT ON live_games FOR EACH ROW EXECUTE FUNCTION tally()",
    )
    .await;
    let open = |who: &Client| tokio::spawn(who.post("/v1/games", json!({})).into_future());

    // While one write is held up, the others gather into the next batch.
    let mut gate = app.db.begin().await.unwrap();
    sqlx::query("LOCK live_players IN SHARE MODE").execute(&mut *gate).await.unwrap();
    let held_up = open(first);
    app.until_blocked(1).await;
    let batch: Vec<_> = others.iter().flat_map(|other| [open(other), open(poor)]).collect();
    poor.get("/v1/me").await.ok();
    gate.rollback().await.unwrap();

    held_up.await.unwrap().created();
    let replies: Vec<_> = join_all(batch).await.into_iter().map(Result::unwrap).collect();
    assert_eq!((count(&replies, 201), count(&replies, 409)), (10, 10));
    assert_eq!(app.count("SELECT last_value FROM inserts").await, 11);
}

#[tokio::test]
async fn a_flood_of_sign_ins_is_bounded_and_does_not_starve_moves() {
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3 })).await;
    let room = 129 * std::thread::available_parallelism().unwrap().get().div_ceil(2);
    let body = json!({ "username": "nobody", "password": PASSWORD });
    let flood: Vec<_> = (0..3 * room)
        .map(|_| tokio::spawn(player.post("/v1/sessions", body.clone()).into_future()))
        .collect();

    let refused = || app.server.log().contains("the queue for password hashing is full");
    eventually("the queue overflows", async || refused()).await;
    player.post(&at(&game, "/moves"), first_legal(&game)).await.ok();
    assert!(
        flood.iter().any(|sign_in| !sign_in.is_finished()),
        "the move waited for the whole flood"
    );
    flood.iter().for_each(tokio::task::JoinHandle::abort);
}

#[tokio::test]
async fn slow_and_oversized_requests_are_cut_off() {
    let app = App::start().await;
    let post = "POST /v1/guests HTTP/1.1\r\nHost: x\r\n";
    let chunks = format!("1000\r\n{}\r\n", " ".repeat(0x1000)).repeat(17);
    let cases = [
        (post.to_owned(), "408"),
        (
            "GET /healthz HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nab".into(),
            "400",
        ),
        (format!("{post}Content-Length: 10\r\n\r\n{{"), "400"),
        (
            format!(
                "{post}Connection: close\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{{}}\r\n0\r\n\r\n"
            ),
            "201",
        ),
        (format!("{post}Content-Length: 10000000000\r\n\r\n"), "413"),
        (format!("{post}Transfer-Encoding: chunked\r\n\r\n{chunks}"), "413"),
    ];
    join_all(cases.map(async |(sent, status)| {
        let mut connection = app.server.send_raw(&sent).await;
        let mut answer = String::new();
        let closed = connection.read_to_string(&mut answer);
        let closed = tokio::time::timeout(std::time::Duration::from_secs(25), closed).await;
        assert!(
            closed.is_ok() && answer.starts_with(&format!("HTTP/1.1 {status}")),
            "{sent:.80}: {answer}"
        );
    }))
    .await;
}
