use chrono::{TimeDelta, Utc};

use crate::support::*;

#[tokio::test]
async fn it_removes_only_old_games_that_never_started_and_guests_who_never_played() {
    let app = App::start().await;
    let [idle, opener, stood_up, player, with_token, with_code] = app.guests().await;
    let user = app.user("ada").await;
    user.post("/v1/me/tokens", json!({ "name": "Lasting" })).await.created();
    with_token.post("/v1/me/tokens", json!({ "name": "Lasting" })).await.created();
    with_code.post("/v1/me/recovery-code", json!({})).await.created();
    opener.leave(&opener.open(json!({ "invite": [idle.name()] })).await).await;

    let game = user.open(json!({ "players": 3, "bots": 0 })).await;
    stood_up.join(&game).await;
    stood_up.leave(&game).await;
    player.join(&game).await;
    user.post(&at(&game, "/start"), json!({ "fill_with": "easy" })).await.ok();
    play_out(&[user.clone(), player], &game).await;
    user.leave(&user.post(&at(&game, "/rematch"), json!({})).await.json()).await;

    let prune = |more: &[&str]| succeed(app.command().arg("prune").args(more));
    let counted = |games, guests| {
        format!("Games that never started: {games}\nGuests who never played: {guests}\n")
    };
    assert!(prune(&["--yes"]).starts_with(&counted(0, 0)));
    assert!(prune(&["--older-than", "0"]).starts_with(&counted(2, 0)));
    app.set_clock(Utc::now() + TimeDelta::days(91)).await;
    assert!(prune(&[]).starts_with(&counted(2, 3)));
    assert_eq!(app.count("SELECT count(*) FROM users").await, 7);
    assert!(prune(&["--yes"]).starts_with(&counted(2, 3)));
    assert_eq!(
        (
            app.count("SELECT count(*) FROM users").await,
            app.count("SELECT count(*) FROM current_games").await
        ),
        (4, 1)
    );
    succeed(app.command().arg("audit"));

    let session = app
        .anonymous()
        .post("/v1/sessions", json!({ "username": "ada", "password": PASSWORD }))
        .await;
    let user = user.with_session(session.json());
    assert!(
        text(&user.get(&at(&game, "?at=3")).await.ok()["seats"][1]["user"]["username"])
            .starts_with("deleted-")
    );
    user.get(&at(&game, "/record")).await.ok();
    assert_eq!(user.post(&at(&game, "/rematch"), json!({})).await.json()["status"], "waiting");
}

#[tokio::test]
async fn it_spares_a_reported_game_with_its_host_and_a_guest_who_is_blocked() {
    let app = App::start().await;
    let (user, [host, pest, _idle]) = (app.user("ada").await, app.guests().await);
    let game = host.open(json!({ "name": "Rude" })).await;
    host.leave(&game).await;
    user.post("/v1/reports", json!({ "game_id": game["id"], "reason": "Rude" })).await.created();
    user.request("PUT", &format!("/v1/me/blocks/{}", pest.name())).await.expect(204);
    app.set_clock(Utc::now() + TimeDelta::days(91)).await;
    for arguments in [&["prune"][..], &["prune", "--yes"]] {
        let said = succeed(app.command().args(arguments));
        assert!(said.contains("started: 0\n") && said.contains("played: 1\n"), "{said}");
    }
}

#[tokio::test]
async fn it_reads_only_the_player_rows_of_the_games_that_it_removes() {
    let app = App::start().await;
    let host = app.guest().await;
    join_all((0..60).map(async |_| host.leave(&host.open(json!({})).await).await)).await;
    app.execute(
        "INSERT INTO players (user_id, game_id, updated_at, status) SELECT user_id, gen_random_uuid(), updated_at, status
         FROM players, generate_series(1, 200); ANALYZE",
    )
    .await;
    succeed(app.command().args(["prune", "--older-than", "0", "--yes"]));

    let figure = async |it| {
        app.count(&format!("SELECT {it} FROM pg_stat_user_tables WHERE relname = 'players'")).await
    };
    eventually("the statistics are in", async || figure("n_tup_del").await == 60).await;
    assert!(figure("seq_tup_read + idx_tup_fetch").await < 1000);
}

#[tokio::test]
async fn a_statement_that_is_cut_off_is_not_called_an_unreachable_database() {
    let app = App::start().await;
    let host = app.guest().await;
    host.leave(&host.open(json!({})).await).await;
    app.execute(
        "CREATE FUNCTION give_up() RETURNS trigger LANGUAGE plpgsql
             AS $$ BEGIN PERFORM pg_cancel_backend(pg_backend_pid()), pg_sleep(1); RETURN NULL; END $$;
         CREATE TRIGGER give_up BEFORE DELETE ON players EXECUTE FUNCTION give_up()",
    )
    .await;
    let said = complaint(app.command().args(["prune", "--older-than", "0", "--yes"]));
    assert!(said.contains("did not finish a statement"), "{said}");
}
