use sevens_domain::{Entropy, Seat, Seed};

use crate::support::*;

#[tokio::test]
async fn events_tell_the_whole_game_without_gaps() {
    let app = App::start().await;
    let [host, visitor, guest] = app.guests().await;
    let game = host.open(json!({ "bots": 1, "deal": suit_each() })).await;
    visitor.join(&game).await;
    visitor.leave(&game).await;
    guest.join(&game).await;
    guest.set_seat(&game, json!({ "entropy": "luck", "autoplay": "all" })).await;
    host.post(&at(&game, "/start"), json!({ "fill_with": "easy" })).await.ok();
    let ended = play_out(std::slice::from_ref(&host), &game).await;

    let events = app.anonymous().all(&at(&game, "/events?limit=7")).await;
    assert_eq!(each(&events, "seq"), (1..=number(&ended["version"])).collect::<Value>());
    let told: Vec<_> = (events.as_array().unwrap().iter().filter(|event| event["type"] != "move"))
        .map(|event| json!([event["type"], event["seat"], event["user"]["id"], event["bot"]]))
        .collect();
    let expected = json!([
        ["game_created", null, host.id(), null],
        ["player_joined", 0, host.id(), null],
        ["player_joined", 1, null, "normal"],
        ["player_joined", 2, visitor.id(), null],
        ["player_left", 2, visitor.id(), null],
        ["player_joined", 2, guest.id(), null],
        ["entropy_set", 2, null, null],
        ["player_joined", 3, null, "easy"],
        ["game_started", null, null, null],
        ["round_started", 3, null, null],
        ["round_ended", 0, null, null],
        ["game_finished", null, null, null],
    ]);
    assert_eq!(json!(told), expected);
    assert_eq!(events[59]["result"], ended["last_result"]);

    let moves = host.all(&at(&game, "/moves?limit=10&after=12")).await;
    let from_events: Value = (12..59).map(|index| events[index]["move"].clone()).collect();
    assert_eq!(moves, from_events);
    assert_eq!(host.all(&at(&game, "/events?after=4000000000")).await, json!([]));

    let past = visitor.get(&at(&game, "?at=4")).await.ok();
    assert_eq!(
        (&past["seats"][2]["user"]["id"], &past["you"]["seat"]),
        (&json!(visitor.id()), &json!(2))
    );
}

#[tokio::test]
async fn at_shows_the_game_as_it_was_answered_then() {
    let app = App::start().await;
    let player = app.guest().await;
    let mut game = player.open(json!({ "bots": 3, "rounds": 2 })).await;
    let mut seen = vec![game.clone()];
    while game["status"] == "active" {
        game = player.post(&at(&game, "/moves"), first_legal(&game)).await.ok();
        seen.push(game.clone());
    }
    for mut then in seen {
        if then["turn"].is_object() {
            then["turn"]["deadline"] = Value::Null;
        }
        assert_eq!(player.get(&at(&game, &format!("?at={}", then["version"]))).await.ok(), then);
    }

    let first = player.get(&at(&game, "?at=1")).await.ok();
    assert_eq!(
        [&first["seats"], &first["you"], &first["invite_code"]],
        [&json!([]), &Value::Null, &Value::Null]
    );
    let version = number(&game["version"]);
    let beyond = at(&game, &format!("?at={}", version + 1));
    app.refuses_field("at", &format!("1 to {version}"), player.get(&beyond)).await;
    app.refuses_field("at", &format!("1 to {version}"), player.get(&at(&game, "?at=0"))).await;
}

#[tokio::test]
async fn an_ended_round_reveals_a_seed_that_proves_its_deal() {
    let app = App::start().await;
    let player = [app.guest().await];
    let game =
        player[0].open(json!({ "players": 3, "bots": 2, "rounds": 3, "entropy": "luck" })).await;
    play_until(&player, &game, |game| game["round"] == 3).await;

    let rounds = player[0].all(&at(&game, "/rounds?limit=2")).await;
    assert_eq!(each(&rounds, "round"), json!([1, 2, 3]));
    assert_eq!([&rounds[2]["hands"], &rounds[2]["seed"], &rounds[2]["result"]], [&Value::Null; 3]);
    assert_eq!(rounds[0]["your_hand"], game["you"]["hand"]);
    for index in 0..2 {
        let seed = Seed::from_hex(text(&rounds[index]["seed"])).unwrap();
        assert_eq!(game["commitments"][index], seed.commitment());
        let dealer = Seat::new(number(&rounds[index]["dealer"]) as usize).unwrap();
        let deal = seed.deal(&["luck".parse::<Entropy>().ok(), None, None], dealer);
        let hands: Vec<Vec<_>> =
            deal.hands().iter().map(|hand| hand.into_iter().collect()).collect();
        assert_eq!(rounds[index]["hands"], json!(hands));
    }
    assert_eq!(player[0].get(&at(&game, "/rounds/2")).await.ok(), rounds[1]);
    for missing in ["/rounds/0", "/rounds/4", "/rounds/one", "/rounds/99999999999"] {
        app.refuses("not_found", player[0].get(&at(&game, missing))).await;
    }
}
