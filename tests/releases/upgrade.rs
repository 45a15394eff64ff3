//! What the upgrade from 0.1.0 does to that release's data, and to its instances.

use std::path::Path;

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, PgPool};

use super::{facts_of, restore, restored, sign_in};
use crate::support::*;

const FIRST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/0.1.0");

#[tokio::test]
async fn deadlines_that_passed_before_an_upgrade_cost_nobody_their_turn() {
    let release = Path::new(FIRST);
    let mut facts = facts_of(release);
    let month_later = time(&facts["time"]) + chrono::TimeDelta::days(30);
    facts["time"] = month_later.to_rfc3339().into();
    let app = restored(release, &facts).await;

    let overdue = "SELECT count(*) FROM live_games WHERE deadline < clock()";
    app.until("every deadline is dealt with", async || app.count(overdue).await == 0).await;
    let games =
        sqlx::query_scalar::<_, Vec<u8>>("SELECT saved FROM current_games").fetch_all(&app.db);
    for saved in games.await.unwrap() {
        let game = sevens_domain::game::Game::restore(&saved).unwrap();
        assert!(game.view(None).seats.iter().all(|seat| seat.timeouts == 0));
    }
    assert!(app.count("SELECT count(*) FROM live_games WHERE deadline > clock()").await > 0);
}

#[tokio::test]
async fn an_upgrade_that_fails_part_way_changes_nothing() {
    let release = Path::new(FIRST).with_file_name("0.2.0");
    let url = restore(&release, &facts_of(&release)).await;
    let db = PgPool::connect(&url).await.unwrap();
    db.execute("CREATE TABLE mail_charges ()").await.unwrap();
    let output = on(&url).args(["--listen", "127.0.0.1:0"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("so it is unchanged"));
    let version =
        sqlx::query_scalar::<_, i64>("SELECT max(version) FROM _sqlx_migrations, profiles");
    assert_eq!(version.fetch_one(&db).await.unwrap(), 16);

    db.execute("DROP TABLE mail_charges").await.unwrap();
    succeed(App::on(url, &[]).await.command().arg("audit"));
}

#[tokio::test]
async fn the_timeouts_of_a_game_from_the_first_release_are_counted() {
    let release = Path::new(FIRST);
    let facts = facts_of(release);
    let (url, game) = (restore(release, &facts).await, &facts["games"]["mid_round"]);
    // The frozen database has no timeout, so one seat's moves are relabelled as that release would have.
    let relabel = format!(
        "ALTER TABLE events DISABLE TRIGGER append_only;
         UPDATE events SET moved_by = 'timeout' WHERE game_id = '{}' AND seat = 1 AND type = 'move';
         ALTER TABLE events ENABLE TRIGGER append_only",
        text(&game["id"])
    );
    let db = sqlx::PgPool::connect(&url).await.unwrap();
    let relabelled = sqlx::raw_sql(sqlx::AssertSqlSafe(relabel)).execute(&db).await.unwrap();
    let app = App::on(url, &[]).await;

    let seats = &sign_in(&app, "north").await.look(game).await["seats"];
    assert!(relabelled.rows_affected() > 0);
    assert_eq!([&seats[0]["timeouts"], &seats[1]["timeouts"]], [0, relabelled.rows_affected()]);
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn every_event_of_the_first_release_is_packed_and_every_ended_game_dated() {
    let url = restore(FIRST.as_ref(), &facts_of(FIRST.as_ref())).await;
    let db = PgPool::connect(&url).await.unwrap();
    let events: i64 =
        sqlx::query_scalar("SELECT count(*) FROM events").fetch_one(&db).await.unwrap();
    let app = App::on(url, &[]).await;

    let packed = "SELECT sum(last)::int8 FROM (SELECT max(last_seq) AS last FROM event_packs GROUP BY game_id) AS game";
    assert!(events > 100);
    assert_eq!(app.count(packed).await, events);
    let undated = "SELECT count(*) FROM players WHERE updated_at < finished_at";
    assert_eq!(app.count(undated).await, 0);
}

/// The bytes are those that the server's own format gives.
#[tokio::test]
async fn the_events_that_the_frozen_database_lacks_are_packed_rightly_too() {
    let db = PgPool::connect(&empty_database().await).await.unwrap();
    sqlx::migrate!().run_to(17, &db).await.unwrap();
    let id = "00000000000000000000000000000007";
    let cases = [
        (
            json!({ "type": "player_joined", "user_id": id, "entropy": "hi" }),
            format!("0102ff{id}026869"),
        ),
        (json!({ "type": "player_joined", "bot": "expert" }), "010202ff".into()),
        (json!({ "type": "player_left", "user_id": id }), format!("0202{id}")),
        (json!({ "type": "entropy_set", "entropy": "" }), "030200".into()),
        (json!({ "type": "entropy_set" }), "0302ff".into()),
        (json!({ "type": "move", "card": 18, "moved_by": "queue" }), "0603021203".into()),
        (json!({ "type": "move", "moved_by": "timeout" }), "060302ff04".into()),
        (json!({ "type": "game_cancelled" }), "09".into()),
        (json!({ "type": "damaged" }), "ff".into()),
    ];
    let pack = r#"SELECT encode(pack_event(event), 'hex') FROM jsonb_populate_record(
                      NULL::unpacked_events, $1 || '{"at": "2005-02-11T20:02:37.446Z", "round": 3, "seat": 2}'
                  ) AS event"#;
    for (row, fields) in cases {
        let packed: String = sqlx::query_scalar(pack).bind(&row).fetch_one(&db).await.unwrap();
        assert_eq!(packed, format!("010203040506{fields}"), "{row}");
    }
}

#[tokio::test]
async fn a_write_of_the_first_release_fails_even_if_it_was_waiting_for_the_migration() {
    let url = restore(FIRST.as_ref(), &facts_of(FIRST.as_ref())).await;
    let db = PgPool::connect(&url).await.unwrap();
    let mut old = PgConnection::connect(&url).await.unwrap();
    let prepare = format!("PREPARE swap AS {}", include_str!("swap-0.1.0.sql"));
    let swap = format!("EXECUTE swap({})", ["'{}'"; 39].join(", "));
    old.execute(AssertSqlSafe(prepare)).await.unwrap();
    old.execute(AssertSqlSafe(&*swap)).await.unwrap();

    // A reader holds the migration up, and the write queues behind the migration.
    let mut gate = db.begin().await.unwrap();
    gate.execute("SELECT FROM events").await.unwrap();
    let until_blocked = async |count: i64| {
        let blocked = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'";
        let blocked = async || sqlx::query_scalar::<_, i64>(blocked).fetch_one(&db).await.unwrap();
        eventually("they wait", async || blocked().await == count).await;
    };
    let migrator = sqlx::migrate!();
    let (migrated, written, ()) = tokio::join!(
        migrator.run(&db),
        async {
            until_blocked(1).await;
            old.execute(AssertSqlSafe(&*swap)).await
        },
        async {
            until_blocked(2).await;
            gate.rollback().await.unwrap();
        },
    );
    migrated.unwrap();
    let error = written.unwrap_err().to_string();
    assert!(error.contains("does not exist"), "{error}");
    succeed(App::on(url, &[]).await.command().arg("audit"));
}
