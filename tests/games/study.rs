use crate::support::*;

/// Seat 0 moves first, with the 7D and the 7C to choose from.
fn two_sevens(more_swaps: &[(&str, &str)]) -> Value {
    let deal = suit_each_but(&[&[("2D", "7C")], more_swaps].concat());
    json!({ "bots": 3, "deal": deal, "rules": { "opening": "left_of_dealer" } })
}

fn score(option: &Value) -> f64 {
    option["expected_score"].as_f64().unwrap()
}

#[tokio::test]
async fn experts_play_wherever_a_bot_can_sit_and_finish_a_game_that_awaits_nobody() {
    let app = App::start().await;
    let player = [app.guest().await];
    let game = player[0].open(json!({ "players": 3, "bots": 2, "bot_level": "Expert" })).await;
    assert_eq!(each(&game["seats"], "bot"), json!([null, "expert", "expert"]));
    assert_eq!(play_out(&player, &game).await["status"], "finished");

    let game = player[0].open(json!({ "players": 8, "rounds": 2, "autoplay": "all" })).await;
    player[0].post(&at(&game, "/start"), json!({ "fill_with": "expert" })).await.ok();
    assert_eq!(player[0].get(&at(&game, "?wait=60")).await.ok()["status"], "finished");
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_turn_times_out_at_a_table_of_experts_too() {
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3, "bot_level": "expert", "turn_seconds": 600 })).await;
    app.set_clock(time(&game["turn"]["deadline"])).await;

    let next = format!("/events?after={}&wait=30", game["version"]);
    assert_eq!(player.get(&at(&game, &next)).await.ok()["items"][0]["move"]["by"], "timeout");
}

#[tokio::test]
async fn a_hint_ranks_the_legal_cards_and_does_not_depend_on_the_hidden_ones() {
    let app = App::start().await;
    let other = app.another_instance();
    let player = app.guest().await;
    let game = player.open(two_sevens(&[])).await;
    let hint = player.get(&at(&game, "/hint")).await.ok();

    let [best, worse] = &hint["options"].as_array().unwrap()[..] else { panic!("{hint}") };
    assert_eq!((&best["card"], &worse["card"]), (&json!("7D"), &json!("7C")));
    assert!(score(best) > score(worse) && best["standard_error"].as_f64() > Some(0.0));
    assert_eq!(hint["version"], game["version"]);
    assert_eq!(player.look(&game).await, game);

    let exchanged = player.open(two_sevens(&[("7H", "2S"), ("8C", "8S")])).await;
    assert_eq!(player.at(&other).get(&at(&exchanged, "/hint")).await.ok(), hint);
}

#[tokio::test]
async fn a_seat_that_must_pass_is_offered_nothing() {
    let app = App::start().await;
    let player = app.guest().await;
    let deal = suit_each_but(&[("7D", "2C")]);
    let rules = json!({ "opening": "left_of_dealer" });
    let game = player.open(json!({ "bots": 3, "deal": deal, "rules": rules })).await;
    assert_eq!(player.get(&at(&game, "/hint")).await.ok()["options"], json!([]));
}

#[tokio::test]
async fn a_hint_is_only_for_the_turn_of_the_one_person_at_a_table() {
    let app = App::start().await;
    let [host, rival, stranger] = app.guests().await;
    let hint = |who: &Client, game: &Value| who.get(&at(game, "/hint"));
    let game = host.open(json!({ "bots": 2, "deal": suit_each() })).await;
    app.refuses("game_not_active", hint(&host, &game)).await;
    rival.join(&game).await;

    app.refuses("not_practice", hint(&host, &game)).await;
    app.refuses("not_your_turn", hint(&rival, &game)).await;
    app.refuses("not_seated", hint(&stranger, &game)).await;
    rival.leave(&game).await;
    app.refuses("not_practice", hint(&host, &game)).await;

    let private = host.open(json!({ "bots": 3, "visibility": "private" })).await;
    app.refuses("not_found", hint(&stranger, &private)).await;
}

#[tokio::test]
async fn a_review_judges_every_real_choice_as_its_hint_did() {
    let app = App::start().await;
    let [player, reader] = app.guests().await;
    let mut game = player.open(two_sevens(&[])).await;
    let review = at(&game, "/rounds/1/analysis");
    app.refuses("not_finished", player.get(&review)).await;

    let mut expected = vec![];
    while game["status"] == "active" {
        if game["you"]["legal"].as_array().unwrap().len() > 1 {
            let options = player.get(&at(&game, "/hint")).await.ok()["options"].take();
            expected.push((number(&game["version"]) + 1, options));
        }
        game = player.post(&at(&game, "/moves"), first_legal(&game)).await.ok();
    }
    let analysis = reader.get(&review).await.ok();
    let choices = analysis["choices"].as_array().unwrap();
    let own = choices.iter().filter(|choice| choice["seat"] == 0);
    let own: Vec<_> = own.map(|it| (number(&it["seq"]), it["options"].clone())).collect();
    assert_eq!(own, expected);

    // The first legal card was the 7C, which frees everyone's clubs and none of the player's cards.
    let lost = score(&choices[0]["options"][0]) - score(&choices[0]["options"][1]);
    assert!((choices[0]["points_lost"].as_f64().unwrap() - lost).abs() < 1e-9 && lost > 0.0);
    let moves = player.all(&at(&game, "/moves")).await;
    for choice in choices {
        let played =
            moves.as_array().unwrap().iter().find(|it| it["seq"] == choice["seq"]).unwrap();
        assert_eq!((&played["seat"], &played["card"]), (&choice["seat"], &choice["card"]));
        if choice["card"] == choice["options"][0]["card"] {
            assert_eq!(choice["points_lost"], 0.0);
        }
    }
}

#[tokio::test]
async fn a_review_is_computed_once_however_many_ask_and_is_then_read_back() {
    let mut app = App::start().await;
    let [player, stranger] = app.guests().await;
    let settings = json!({ "bots": 3, "rounds": 2, "autoplay": "all", "visibility": "private" });
    let game = player.open(settings).await;
    player.get(&at(&game, "?wait=60")).await.ok();
    app.execute(
        "CREATE TABLE attempts ();
         CREATE FUNCTION attempt() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN INSERT INTO attempts DEFAULT VALUES; RETURN NEW; END';
         CREATE TRIGGER attempt BEFORE INSERT ON analyses FOR EACH ROW EXECUTE FUNCTION attempt()",
    )
    .await;

    let review = at(&game, "/rounds/2/analysis");
    let replies = join_all((0..8).map(|_| player.get(&review).into_future())).await;
    assert!(replies.iter().all(|reply| reply.ok() == replies[0].ok()));
    assert_eq!(replies[0].ok()["round"], 2);
    app.restart();
    let (player, stranger) = (player.at(&app.server), stranger.at(&app.server));
    assert_eq!(player.get(&review).await.ok(), replies[0].ok());
    assert_eq!(app.count("SELECT count(*) FROM attempts").await, 1);

    app.refuses("not_found", stranger.get(&review)).await;
    for round in ["0", "3", "300", "x"] {
        app.refuses("not_found", player.get(&at(&game, &format!("/rounds/{round}/analysis"))))
            .await;
    }
}

#[tokio::test]
async fn a_flood_of_hints_is_bounded_and_leaves_room_for_a_move_against_experts() {
    let app = App::start().await;
    let [asker, player] = app.guests().await;
    let hint = at(&asker.open(two_sevens(&[])).await, "/hint");
    let game = player.open(json!({ "bots": 3, "bot_level": "expert" })).await;

    let cores = std::thread::available_parallelism().unwrap().get();
    let flood = join_all((0..100 * cores).map(|_| asker.get(&hint).into_future()));
    let (hints, moved) = tokio::join!(flood, player.post(&at(&game, "/moves"), first_legal(&game)));
    moved.ok();
    assert!(count(&hints, 200) > 0 && count(&hints, 503) > 0);
    assert_eq!(count(&hints, 200) + count(&hints, 503), hints.len());
    asker.get(&hint).await.ok();
}
