use crate::support::*;

#[tokio::test]
async fn each_round_is_settled_into_the_ledger_and_releases_its_share_of_the_hold() {
    let app = App::start().await;
    let players: [_; 3] = app.guests().await;
    let game = seat(&players, json!({ "players": 3, "stake": 7, "rounds": 2 })).await;
    assert_eq!(players[0].chips().await, (10_000, 52 * 7 * 2));
    assert_eq!(game["hold"], 52 * 7 * 2);

    let game = play_until(&players, &game, |game| game["round"] == 2).await;
    let result = &game["last_result"];
    assert_eq!(game["hold"], 52 * 7);
    assert_eq!(result["pot"], 7 * number(&result["pot_points"]));
    let cards = |end: &Value| end["cards_left"].as_array().unwrap().len() as i64;
    let all_cards: i64 = result["seats"].as_array().unwrap().iter().map(cards).sum();
    for (player, end) in players.iter().zip(result["seats"].as_array().unwrap()) {
        assert_eq!(player.chips().await, (10_000 + number(&end["chips"]), 52 * 7));
        let mut expected = vec![
            ("ante", -7),
            ("passes", -7 * number(&end["passes"])),
            ("cards_left", -7 * cards(end)),
        ];
        if end["seat"] == result["winner"] {
            expected.extend([("pot", number(&result["pot"])), ("cards_won", 7 * all_cards)]);
        }
        let (kinds, amounts): (Vec<_>, Vec<_>) =
            expected.into_iter().rev().filter(|e| e.1 != 0).unzip();
        let entries =
            player.all(&format!("/v1/me/ledger?limit=1&game_id={}", text(&game["id"]))).await;
        assert_eq!(
            (each(&entries, "kind"), each(&entries, "amount")),
            (json!(kinds), json!(amounts))
        );
    }

    play_out(&players, &game).await;
    let mut total = 0;
    for player in &players {
        let mut balance = 0;
        for entry in player.all("/v1/me/ledger?limit=3").await.as_array().unwrap().iter().rev() {
            balance += number(&entry["amount"]);
            assert_eq!(entry["balance_after"], balance);
        }
        assert_eq!(player.chips().await, (balance, 0));
        total += balance;
    }
    assert_eq!(total, 30_000);
    app.refuses_field("game_id", "a game's `id`", players[0].get("/v1/me/ledger?game_id=7")).await;
}

#[tokio::test]
async fn a_seat_that_cannot_be_afforded_names_the_largest_stake_that_can() {
    let app = App::start().await;
    let player = app.guest().await;
    // Even a game that would be over within the request needs its hold.
    app.set_balance(&player, 500).await;
    let table =
        |stake| player.post("/v1/games", json!({ "stake": stake, "bots": 3, "autoplay": "all" }));

    let problem = app.refuses("insufficient_chips", table(10)).await;
    assert!(text(&problem["detail"]).ends_with(" is 9."), "{problem}");
    table(9).await.created();
}

#[tokio::test]
async fn a_low_balance_is_topped_up_once_a_day() {
    let app = App::start().await;
    let player = app.guest().await;
    let top_up = || player.request("POST", "/v1/me/chips/top-up");
    app.refuses("top_up_unavailable", top_up()).await;

    app.set_balance(&player, 120).await;
    let replies = join_all((0..4).map(|_| top_up().key("same").into_future())).await;
    assert!(replies.iter().all(|reply| reply.ok()["chips"]["balance"] == 1000));
    let ledger = player.all("/v1/me/ledger").await;
    assert_eq!(
        (&ledger[0]["kind"], &ledger[0]["amount"], &ledger[1]["balance_after"]),
        (&json!("top_up"), &json!(880), &json!(120))
    );

    app.set_balance(&player, 0).await;
    app.set_clock(time(&ledger[0]["at"]) + chrono::TimeDelta::hours(23)).await;
    app.refuses("top_up_unavailable", top_up()).await;
    app.set_clock(time(&ledger[0]["at"]) + chrono::TimeDelta::minutes(24 * 60 + 1)).await;
    assert_eq!(top_up().await.ok()["chips"]["balance"], 1000);
}

#[tokio::test]
async fn the_database_itself_refuses_to_bend_the_books() {
    let app = App::start().await;
    app.guest().await.open(json!({ "bots": 3, "autoplay": "all" })).await;
    let cases = [
        ("UPDATE ledger SET pot = 1", "append-only"),
        ("DELETE FROM ledger", "append-only"),
        ("TRUNCATE ledger", "append-only"),
        ("DELETE FROM rounds", "append-only"),
        ("UPDATE event_packs SET events = ''", "append-only"),
        ("UPDATE accounts SET held = balance + 1", "held_within_balance"),
        ("UPDATE accounts SET held = -1", "held_within_balance"),
        ("INSERT INTO rounds SELECT * FROM rounds", "settled_once"),
        (
            "INSERT INTO rounds SELECT game_id, 2, dealer, hands, cards_left, passes, '{1,0,0,0}' FROM rounds",
            "chips_sum_to_zero",
        ),
        (
            "INSERT INTO ledger (user_id, number, balance_after, game_id, round, pot)
             SELECT user_id, 99, balance_after, game_id, round, 1 FROM ledger WHERE round = 1",
            "paid_once",
        ),
    ];
    for (statement, objection) in cases {
        let error = sqlx::query(statement).execute(&app.db).await.unwrap_err();
        assert!(error.to_string().contains(objection), "{statement}: {error}");
    }
}
