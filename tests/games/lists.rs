use crate::support::*;

fn ids(games: &[&Value]) -> Value {
    games.iter().map(|game| game["id"].clone()).collect()
}

#[tokio::test]
async fn public_games_are_listed_newest_first_by_status_and_player() {
    let app = App::start().await;
    let [one, two] = app.guests().await;
    let waiting = one.open(json!({ "invite": [two.name()] })).await;
    let active = two.open(json!({ "bots": 3, "visibility": "public" })).await;
    let finished = one.open(json!({ "bots": 3, "autoplay": "all", "visibility": "public" })).await;
    let cancelled = two.open(json!({})).await;
    two.leave(&cancelled).await;
    let list =
        async |query: &str| each(&app.anonymous().all(&format!("/v1/games?{query}")).await, "id");

    assert_eq!(list("limit=1").await, ids(&[&cancelled, &finished, &active, &waiting]));
    assert_eq!(list("status=waiting").await, ids(&[&waiting]));
    assert_eq!(list("status=Active,%20finished,active&player=").await, ids(&[&finished, &active]));
    assert_eq!(list(&format!("limit=1&player={}", two.name())).await, ids(&[&cancelled, &active]));
    let lists = ["/v1/games", "/v1/me/games", "/v1/records", "/v1/me/records"];
    for path in lists.map(|list| format!("{list}?with={},nobdy", two.name())) {
        app.refuses_field("with", "`nobdy`", one.get(&path)).await;
    }
    app.refuses_field("player", "`nobdy`", one.get("/v1/games?player=nobdy")).await;
    app.refuses_field("status", "`waiting`", one.get("/v1/games?status=open")).await;
}

#[tokio::test]
async fn a_page_is_not_shifted_by_games_opened_meanwhile() {
    let app = App::start().await;
    let host = app.guest().await;
    let (old, middle) = (host.open(json!({})).await, host.open(json!({})).await);
    let first = host.get("/v1/me/games?limit=1").await.ok();
    assert_eq!(each(&first["items"], "id"), ids(&[&middle]));

    host.open(json!({})).await;
    let second = host
        .get(&format!("/v1/me/games?limit=1&cursor={}", text(&first["next_cursor"])))
        .await
        .ok();
    assert_eq!(
        (each(&second["items"], "id"), &second["next_cursor"]),
        (ids(&[&old]), &Value::Null)
    );
}

#[tokio::test]
async fn my_turn_lists_the_earliest_deadline_first() {
    let app = App::start().await;
    let player = app.guest().await;
    let open = |seconds| {
        player.open(json!({ "bots": 3, "turn_seconds": seconds, "visibility": "private" }))
    };
    let (soon, late, middling) = (open(1000).await, open(9000).await, open(5000).await);
    let waiting = player.open(json!({})).await;
    let list = async |query: &str| each(&player.all(&format!("/v1/me/games?{query}")).await, "id");

    assert_eq!(list("my_turn=true&limit=2").await, ids(&[&soon, &middling, &late]));
    assert_eq!(list("my_turn=False").await, ids(&[&waiting]));
    assert_eq!(list("my_turn=true&status=waiting").await, json!([]));
    app.refuses_field("my_turn", "`true` or `false`", player.get("/v1/me/games?my_turn=maybe"))
        .await;
}

#[tokio::test]
async fn updated_since_takes_any_offset_escaped_or_not() {
    let app = App::start().await;
    let player = app.guest().await;
    let (changed, _) = (player.open(json!({})).await, player.open(json!({})).await);
    app.set_clock(chrono::Utc::now() + chrono::TimeDelta::seconds(5)).await;
    let since = time(&player.set_seat(&changed, json!({ "entropy": "x" })).await["updated_at"]);
    let east = since.with_timezone(&chrono::FixedOffset::east_opt(7200).unwrap()).to_rfc3339();

    for written in [format!("{since:?}"), east.replace('+', "%2B"), east] {
        let games = player.all(&format!("/v1/me/games?updated_since={written}")).await;
        assert_eq!(each(&games, "id"), ids(&[&changed]), "{written}");
    }
    app.refuses_field("updated_since", "RFC 3339", player.get("/v1/me/games?updated_since=today"))
        .await;
}

#[tokio::test]
async fn updated_since_finds_games_that_ended_or_got_a_rematch_and_no_others() {
    let app = App::start().await;
    let player = app.guest().await;
    let whole = || player.open(json!({ "bots": 3, "autoplay": "all" }));
    let (_untouched, replayed, closed) =
        (whole().await, whole().await, player.open(json!({})).await);
    let since = chrono::Utc::now() + chrono::TimeDelta::seconds(5);
    app.set_clock(since + chrono::TimeDelta::seconds(1)).await;
    player.leave(&closed).await;
    let rematch = player.post(&at(&replayed, "/rematch"), json!({})).await.ok();
    let finished = whole().await;

    let changed = format!("/v1/me/games?limit=1&updated_since={}", since.format("%FT%TZ"));
    let cases = [
        ("", vec![&finished, &rematch, &closed, &replayed]),
        ("&status=finished", vec![&finished, &replayed]),
        ("&my_turn=false", vec![&finished, &closed, &replayed]),
    ];
    for (filter, games) in cases {
        assert_eq!(each(&player.all(&(changed.clone() + filter)).await, "id"), ids(&games));
    }
    assert_eq!(player.get(&format!("/v1/users/{}/stats", player.name())).await.ok()["games"], 3);
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn updated_since_pages_through_more_games_than_it_would_read_at_once() {
    let app = App::start().await;
    let player = app.guest().await;
    let whole = || player.open(json!({ "bots": 3, "autoplay": "all", "stake": 0 }));
    let earlier = whole().await;
    let since = time(&earlier["updated_at"]) + chrono::TimeDelta::seconds(5);
    app.set_clock(since).await;
    for _ in 0..8 {
        join_all((0..50).map(|_| whole())).await;
    }
    player.open(json!({})).await;

    let games = player.all(&format!("/v1/me/games?limit=200&updated_since={since:?}")).await;
    assert_eq!(games.as_array().unwrap().len(), 401);
    assert_ne!(games[400]["id"], earlier["id"]);
}
