use crate::support::*;

async fn users<const N: usize>(app: &App) -> [Client; N] {
    let names = ["north", "east", "south", "west"];
    join_all(names[..N].iter().map(|name| app.user(name))).await.try_into().ok().unwrap()
}

/// A game for three, played by the server in the request that fills it.
async fn finished(players: &[&Client], mut settings: Value) -> Value {
    (settings["players"], settings["autoplay"]) = (json!(3), json!("all"));
    let game = players[0].open(settings).await;
    for player in &players[1..] {
        player.post(&at(&game, "/join"), json!({ "autoplay": "all" })).await.ok();
    }
    players[0].get(&at(&game, "?wait=30")).await.ok()
}

async fn stats(app: &App, user: &Client) -> Value {
    app.anonymous().get(&format!("/v1/users/{}/stats", user.name().to_uppercase())).await.ok()
}

#[tokio::test]
async fn a_rated_game_rates_its_players_by_their_totals_in_the_commit_that_ends_it() {
    let app = App::start().await;
    let players: [_; 3] = users(&app).await;
    let before = stats(&app, &players[0]).await;
    assert_eq!((&before["rating"], &before["games"]), (&json!(null), &json!(0)));

    let game = finished(&players.each_ref(), json!({ "rounds": 2 })).await;
    let mut ratings = vec![];
    for (seat, player) in players.iter().enumerate() {
        let (mut stats, score) = (stats(&app, player).await, &game["seats"][seat]["score"]);
        let wins = i32::from(game["winners"].as_array().unwrap().contains(&json!(seat)));
        ratings.push((number(score), number(&stats["rating"].take())));
        let user = &game["seats"][seat]["user"];
        let totals = each(&game["seats"], "score");
        let ahead = totals.as_array().unwrap().iter().filter(|it| number(it) > number(score));
        let expected = json!({
            "user": user, "rating": null, "rank": ahead.count() + 1, "rated_games": 1, "games": 1,
            "provisional": true, "wins": wins, "rounds": 2, "score": score,
        });
        assert_eq!(stats, expected);
    }
    for (one, other) in ratings.iter().zip(ratings.iter().cycle().skip(1)) {
        assert_eq!(one.0.cmp(&other.0), one.1.cmp(&other.1), "{ratings:?}");
    }
    let commits = "SELECT count(DISTINCT xmin::text) FROM
                   (SELECT xmin FROM accounts WHERE games > 0 UNION ALL SELECT xmin FROM rounds WHERE round = 2) AS rows";
    assert_eq!(app.count(commits).await, 1);
    app.anonymous().get("/v1/users/nobody/stats").await.refused("not_found");
}

#[tokio::test]
async fn a_guest_a_bot_privacy_or_a_preset_deal_makes_a_game_count_without_being_rated() {
    let app = App::start().await;
    let ([north, east, south, west], guest) = (users(&app).await, app.guest().await);
    finished(&[&north, &east, &guest], json!({})).await;
    finished(&[&north, &east], json!({ "bots": 1 })).await;
    let invite = [east.name(), south.name()];
    finished(&[&north, &east, &south], json!({ "visibility": "private", "invite": invite })).await;
    let players = [north, east, south, west];
    play_out(&players, &seat(&players, json!({ "deal": suit_each() })).await).await;
    let late = [players[0].clone(), players[1].clone(), guest];
    let game = seat(&late, json!({ "players": 3 })).await;
    let registration = json!({ "username": "latecomer", "password": PASSWORD });
    late[2].post("/v1/me/register", registration).await.ok();
    assert_eq!(play_out(&late, &game).await["unrated_reason"], "guests");
    players[0].leave(&players[0].open(json!({})).await).await;

    let stats = stats(&app, &players[0]).await;
    assert!(stats["rating"].is_null());
    assert_eq!((number(&stats["games"]), number(&stats["rated_games"])), (4, 0));
    assert_eq!(players[0].get("/v1/users/north/stats").await.ok()["games"], 5);
    assert_eq!(app.anonymous().all("/v1/leaderboard").await, json!([]));
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn games_that_end_together_on_two_instances_are_each_counted_once_and_a_leaver_s_too() {
    let app = App::start().await;
    let other = app.another_instance();
    let players: [_; 3] = users(&app).await;
    let elsewhere = players.each_ref().map(|player| player.at(&other));
    let tables = [players.each_ref(), elsewhere.each_ref()];
    let games = join_all((0..12).map(|n| finished(&tables[n % 2], json!({})))).await;
    players[0].post(&at(&games[0], "/rematch"), json!({})).await.ok();

    let abandoned = seat(&players, json!({ "players": 3 })).await;
    for player in &players {
        player.leave(&abandoned).await;
    }
    let abandoned = players[0].get(&at(&abandoned, "?wait=30")).await.ok();
    let score = games.iter().chain([&abandoned]).map(|game| number(&game["seats"][0]["score"]));
    let stats = stats(&app, &players[0]).await;
    assert_eq!((number(&stats["games"]), number(&stats["score"])), (13, score.sum()));
    assert_eq!(stats["rated_games"], 10);
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn the_leaderboard_shares_ranks_across_pages_and_leaves_out_the_deleted() {
    let app = App::start().await;
    let players: [_; 4] = users(&app).await;
    finished(&players.each_ref()[..3], json!({})).await;
    finished(&players.each_ref()[1..], json!({})).await;
    let first = app.anonymous().get("/v1/leaderboard").await.ok()["items"][0].take();
    let leader = players.iter().find(|player| first["user"]["id"] == player.id()).unwrap();
    assert_eq!(first["rank"], 1);
    assert_eq!(first, stats(&app, leader).await);

    app.execute(
        "UPDATE accounts SET rating = CASE username WHEN 'west' THEN 9 WHEN 'north' THEN 1 ELSE 5 END
         FROM users WHERE id = user_id",
    )
    .await;
    let board = app.anonymous().all("/v1/leaderboard?limit=1").await;
    assert_eq!(each(&board, "rank"), json!([1, 2, 2, 4]));
    assert_eq!(each(&board, "rating"), json!([9, 5, 5, 1]));

    players[3].delete("/v1/me").await.expect(204);
    assert_eq!(each(&app.anonymous().all("/v1/leaderboard").await, "rank"), json!([1, 1, 3]));
    assert_eq!(stats(&app, &players[0]).await["rank"], 3);
}

#[tokio::test]
async fn a_private_game_changes_nothing_that_a_stranger_can_read() {
    let app = App::start().await;
    let ([north, east, south, stranger], path) = (users(&app).await, "/v1/users/north/stats");
    let public = finished(&[&north, &east, &south], json!({})).await;
    let seen = async || [stranger.get(path).await.ok(), north.all("/v1/leaderboard").await];
    let before = seen().await;
    north.open(json!({ "bots": 3, "autoplay": "all", "visibility": "private" })).await;
    assert_eq!(seen().await, before);
    assert_eq!(json!([before[0]["games"], north.get(path).await.ok()["games"]]), json!([1, 2]));

    succeed(app.command().args(["hide-game", text(&public["id"])]));
    let hidden = stranger.get(path).await.ok();
    assert_eq!(
        json!([hidden["games"], hidden["wins"], hidden["rounds"], hidden["score"]]),
        json!([0, 0, 0, 0])
    );
    succeed(app.command().arg("audit"));
}
