use chrono::{TimeDelta, Utc};

use crate::support::*;

async fn users(app: &App, count: usize) -> Vec<Client> {
    join_all((0..count).map(async |n| app.user(&format!("user{n}")).await)).await
}

/// Everyone is on autoplay, so the last to sit down finishes the game.
async fn quick_game(players: &[&Client]) -> Value {
    let mut game =
        players[0].open(json!({ "players": players.len(), "stake": 0, "autoplay": "all" })).await;
    for player in &players[1..] {
        game = player.post(&at(&game, "/join"), json!({ "autoplay": "all" })).await.ok();
    }
    game
}

#[tokio::test]
async fn a_ring_gets_ten_rated_games_a_day_and_ranks_below_every_established_player() {
    let app = App::start().await;
    let all = users(&app, 14).await;
    let (ring, club): (Vec<_>, Vec<_>) = (all[..3].iter().collect(), all[3..].iter().collect());
    let games = join_all((0..20).map(|_| quick_game(&ring))).await;
    let rated: Vec<_> = games.iter().filter(|game| game["rated"] == true).collect();
    assert_eq!(rated.len(), 10);
    assert!(
        games.iter().all(|game| game["rated"] == true || game["unrated_reason"] == "pair_limit")
    );
    assert_eq!(each(&ring[0].all("/v1/me/pair-limits").await, "bot"), json!([false, false]));

    // However the games raced, each began from the rating that another left, and one left today's.
    let stats = ring[0].get(&format!("/v1/users/{}/stats", ring[0].name())).await.ok();
    let ratings = |field: &str, end: i64| {
        let mut all: Vec<_> =
            rated.iter().map(|game| number(&game["seats"][0][field])).chain([end]).collect();
        all.sort();
        all
    };
    assert_eq!(ratings("rating_before", number(&stats["rating"])), ratings("rating_after", 1500));
    assert_eq!(ring[0].all("/v1/users/user0/ratings").await[0]["rating"], stats["rating"]);
    assert_eq!(json!([stats["rated_games"], stats["provisional"]]), json!([10, true]));

    for n in 0..10 {
        quick_game(&[club[0], club[1 + n], club[1 + (n + 1) % 10]]).await;
    }
    app.execute(&format!(
        "UPDATE accounts SET skill = skill + 100, rating = rating + 4000 WHERE user_id = '{}'",
        ring[0].id()
    ))
    .await;
    let board = ring[0].all("/v1/leaderboard?limit=1").await;
    let first_two = json!([
        board[0]["user"]["id"],
        board[0]["provisional"],
        board[1]["user"]["id"],
        board[1]["rank"]
    ]);
    assert_eq!(first_two, json!([club[0].id(), false, ring[0].id(), 2]));
    assert_eq!(ring[0].get(&format!("/v1/users/{}/stats", ring[0].name())).await.ok()["rank"], 2);

    app.set_clock(Utc::now() + TimeDelta::hours(24)).await;
    assert_eq!(quick_game(&ring).await["rated"], true);
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_table_says_why_it_will_not_count_and_that_is_settled_at_its_start() {
    let app = App::start().await;
    let (players, guest) = (users(&app, 3).await, app.guest().await);
    for (settings, reason) in [
        (json!({}), Value::Null),
        (json!({ "rated": false }), json!("chosen")),
        (json!({ "visibility": "private" }), json!("private")),
        (json!({ "deal": suit_each() }), json!("preset")),
        (json!({ "bots": 1 }), json!("bots")),
    ] {
        let game = players[0].open(settings).await;
        assert_eq!(
            json!([game["rated"], game["unrated_reason"]]),
            json!([reason.is_null(), reason])
        );
    }
    let chosen = seat(&players, json!({ "players": 3, "rated": false })).await;
    assert_eq!(play_out(&players, &chosen).await["seats"][0]["rating_after"], Value::Null);

    let game = players[1].join(&players[0].open(json!({ "players": 3 })).await).await;
    assert_eq!(guest.join(&game).await["unrated_reason"], "guests");
    let waiting = guest.open(json!({ "players": 7 })).await;
    app.set_clock(Utc::now() + TimeDelta::seconds(1)).await;
    guest.post("/v1/me/register", json!({ "username": "late", "password": PASSWORD })).await.ok();
    assert_eq!(guest.look(&game).await["unrated_reason"], "guests");
    assert_eq!(each(&guest.all("/v1/me/games?rated=true").await, "id"), json!([waiting["id"]]));
    assert_eq!(guest.all("/v1/leaderboard").await, json!([]));
}
