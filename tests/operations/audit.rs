use crate::support::*;

/// Damage, and the words in which the audit must report it.
const DAMAGE: &[(&str, &str)] = &[
    ("UPDATE live_games SET saved = '{}'", "state cannot be read"),
    ("DELETE FROM live_games", "rows that belong to no game"),
    // A saved game's version comes just after its status.
    (
        "UPDATE games SET saved = set_byte(saved, position('finished' IN saved) + 7, 3) WHERE status = 'finished'",
        "snapshot is not what its events lead to",
    ),
    // A finished game's pack ends with a move of 4 bytes, and then 15 for the round's end and the game's.
    (
        "UPDATE event_packs SET events = overlay(events PLACING '' FROM length(events) - 18 FOR 4)
         WHERE last_seq > 30",
        "event 2 does not follow",
    ),
    (
        "UPDATE event_packs SET events = set_byte(events, length(events) - 18, 255) WHERE last_seq > 30",
        "does not follow",
    ),
    ("UPDATE event_packs SET events = set_byte(events, 6, 99)", "event cannot be read"),
    ("UPDATE live_games SET events = 'x'", "event cannot be read"),
    ("INSERT INTO event_packs VALUES (gen_random_uuid(), 1, 'x')", "rows that belong to no game"),
    ("UPDATE live_games SET open_seats = 7", "columns do not repeat"),
    ("UPDATE games SET updated_at = '2000-01-01'", "columns do not repeat"),
    ("UPDATE live_games SET facet = facet + 1000", "columns do not repeat"),
    ("UPDATE players SET facet = 0", "or facet is not its own"),
    ("UPDATE players SET updated_at = '2000-01-01'", "`updated_at` or facet is not its own"),
    ("UPDATE rounds SET hands = hands[2:] || hands[1]", "round 1 was not dealt from its seed"),
    (
        "UPDATE live_games SET saved = overlay(saved PLACING '12345678' FROM position('seeds' IN saved) + 9)
         WHERE status = 'waiting'",
        "seeds are not those committed to",
    ),
    ("UPDATE rounds SET passes[1] = passes[1] + 1", "does not follow"),
    (
        "UPDATE rounds SET chips[1] = chips[1] + 1, chips[2] = chips[2] - 1",
        "chips are not their scores",
    ),
    ("UPDATE live_games SET due_at = NULL", "worker will not look"),
    ("UPDATE live_games SET due_at = due_at + '1 s'", "worker will not look"),
    ("UPDATE live_games SET awaited = NULL", "columns do not repeat"),
    ("DELETE FROM live_players WHERE part = 'invited'", "list of players"),
    ("DELETE FROM players WHERE status = 'cancelled'", "list of players"),
    ("UPDATE live_games SET people = people[:1]", "list of players"),
    (
        "UPDATE ledger SET (ante, passes) = (ante - 1, passes + 1) WHERE round = 1",
        "ledger is not what its rounds came to",
    ),
    (
        "UPDATE ledger SET balance_after = balance_after + 1 WHERE number = 2",
        "entry 2 breaks the running balance",
    ),
    ("UPDATE ledger SET game_id = gen_random_uuid() WHERE round = 1", "entry 2 has no cause"),
    ("UPDATE players SET rated = true WHERE won IS NOT NULL", "players' results are not"),
    ("UPDATE accounts SET score = score + 1", "stats are not the sums over their games"),
    (
        "INSERT INTO live_players SELECT gen_random_uuid(), 'removed', id, clock() FROM live_games",
        "rows that belong to no game",
    ),
    ("UPDATE accounts SET pool = 'bots'", "stats are not the sums over their games"),
    ("UPDATE accounts SET games = 0", "stats are not the sums over their games"),
    ("UPDATE accounts SET rating = 9000", "rating is not what their skill gives"),
    ("UPDATE accounts SET balance = balance + 1", "the balance is"),
    ("UPDATE accounts SET entries = entries + 1", "count of entries is"),
    ("UPDATE accounts SET held = held + 1", "the hold is 105, and should be 104"),
    ("UPDATE accounts SET open_games = 0", "count of open games is 0, and should be 2"),
    ("UPDATE accounts SET invitations = 0", "count of invitations is 0, and should be 1"),
];

#[tokio::test]
async fn the_audit_passes_sound_data_and_names_each_kind_of_damage() {
    let mut app = App::start().await;
    let [player, guest] = app.guests().await;
    player.open(json!({ "bots": 3, "autoplay": "all" })).await;
    assert!(succeed(app.command().arg("audit")).starts_with("No faults in 1 game, "));
    player.open(json!({ "bots": 3 })).await;
    player.open(json!({ "invite": [guest.name()] })).await;
    guest.leave(&guest.open(json!({})).await).await;
    let sound = succeed(app.command().arg("audit"));
    assert!(
        sound.starts_with("No faults in 4 games, ") && sound.ends_with(" and 2 accounts.\n"),
        "{sound}"
    );

    app.server.kill();
    let tables = [
        "games",
        "live_games",
        "players",
        "event_packs",
        "rounds",
        "accounts",
        "ledger",
        "live_players",
    ];
    app.execute(
        &tables.map(|table| format!("CREATE TABLE sound_{table} AS TABLE {table};")).concat(),
    )
    .await;
    let repair = tables
        .map(|table| format!("DELETE FROM {table}; INSERT INTO {table} TABLE sound_{table};"))
        .concat();
    // As a replica, so that the triggers which forbid all this do not run.
    let unguarded =
        |statements: &str| format!("SET LOCAL session_replication_role = replica; {statements}");

    for &(damage, report) in DAMAGE {
        app.execute(&unguarded(damage)).await;
        let said = complaint(app.command().arg("audit"));
        assert!(said.contains(report) && said.contains("sevens: found "), "{damage}\n{said}");
        app.execute(&unguarded(&repair)).await;
    }
    assert_eq!(succeed(app.command().arg("audit")), sound);
}

#[tokio::test]
async fn the_audit_sees_one_moment_of_a_busy_server() {
    let app = App::start().await;
    let players: [_; 4] = app.guests().await;
    let mut audit = app.command();
    audit.arg("audit");
    let audits = tokio::task::spawn_blocking(move || [(); 6].map(|()| succeed(&mut audit)));

    for _ in (0..100).take_while(|_| !audits.is_finished()) {
        join_all(players.iter().map(|player| player.open(json!({ "bots": 3, "autoplay": "all" }))))
            .await;
    }
    let reports = audits.await.unwrap();
    assert_ne!(reports[0], reports[5], "nothing was played meanwhile");
}
