use crate::support::*;

/// Seat 0 moves first, with the 7D and the 7C to choose from.
pub fn two_sevens(more_swaps: &[(&str, &str)]) -> Value {
    let deal = suit_each_but(&[&[("2D", "7C")], more_swaps].concat());
    json!({ "bots": 3, "deal": deal, "rules": { "opening": "left_of_dealer" } })
}

pub fn score(option: &Value) -> f64 {
    option["expected_score"].as_f64().unwrap()
}

#[tokio::test]
async fn a_hint_ranks_the_legal_cards_and_does_not_depend_on_the_hidden_ones() {
    let app = App::start().await;
    let other = app.another_instance();
    let player = app.guest().await;
    let game = player.open(two_sevens(&[])).await;
    assert_eq!(game["you"]["may_hint"], true);
    let hint = player.get(&at(&game, "/hint")).await.ok();

    let [best, worse] = &hint["options"].as_array().unwrap()[..] else { panic!("{hint}") };
    assert_eq!((&best["card"], &worse["card"]), (&json!("7D"), &json!("7C")));
    assert!(score(best) > score(worse) && best["standard_error"].as_f64() > Some(0.0));
    assert_eq!((&best["move"], &hint["version"]), (&json!({ "card": "7D" }), &game["version"]));
    assert_eq!(player.look(&game).await, game);

    let exchanged = player.open(two_sevens(&[("7H", "2S"), ("8C", "8S")])).await;
    assert_eq!(player.at(&other).get(&at(&exchanged, "/hint")).await.ok(), hint);
}

#[tokio::test]
async fn a_seat_that_must_pass_is_offered_the_pass() {
    let app = App::start().await;
    let player = app.guest().await;
    let deal = suit_each_but(&[("7D", "2C")]);
    let rules = json!({ "opening": "left_of_dealer" });
    let game = player.open(json!({ "bots": 3, "deal": deal, "rules": rules })).await;
    let options = player.get(&at(&game, "/hint")).await.ok()["options"].take();
    assert_eq!(
        [each(&options, "move"), each(&options, "card")],
        [json!([{ "pass": true }]), json!([null])]
    );
    player.post(&at(&game, "/moves"), options[0]["move"].clone()).await.ok();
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
    assert_eq!(host.look(&game).await["you"]["may_hint"], false);
    app.refuses("not_your_turn", hint(&rival, &game)).await;
    app.refuses("not_seated", hint(&stranger, &game)).await;
    rival.leave(&game).await;
    app.refuses("not_practice", hint(&host, &game)).await;

    let private = host.open(json!({ "bots": 3, "visibility": "private" })).await;
    app.refuses("not_found", hint(&stranger, &private)).await;
}

#[tokio::test]
async fn a_flood_of_hints_is_bounded_and_leaves_room_for_a_move_against_experts() {
    let app = App::start().await;
    let [asker, player] = app.guests().await;
    let hint = at(&asker.open(two_sevens(&[])).await, "/hint");
    let game = player.open(json!({ "bots": 3, "bot_level": "expert" })).await;

    let flood = join_all((0..300).map(|_| asker.get(&hint).into_future()));
    let (hints, moved) = tokio::join!(flood, player.post(&at(&game, "/moves"), first_legal(&game)));
    moved.ok();
    assert!(count(&hints, 200) > 0 && count(&hints, 503) > 0);
    assert_eq!(count(&hints, 200) + count(&hints, 503), hints.len());
    asker.get(&hint).await.ok();
}
