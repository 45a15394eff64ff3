//! A game's spectators share their reads, and must each still get just what they would alone.

use crate::support::*;

#[tokio::test]
async fn spectators_who_start_at_different_events_each_get_the_rest_in_order() {
    let app = App::start().await;
    let players: [_; 3] = app.guests().await;
    let game = seat(&players, json!({ "players": 3, "rounds": 2 })).await;
    let (anyone, version) = (app.anonymous(), number(&game["version"]));
    let starts: Vec<_> = (0..24).map(|n| n % (version + 1)).collect();

    let streams = join_all(starts.iter().map(async |after| {
        let mut stream = anyone.get(&at(&game, &format!("/stream?after={after}"))).stream().await;
        let mut events = vec![];
        while let Some(event) = stream.next().await {
            events.push(event);
        }
        events
    }));
    let polls = join_all(starts.iter().zip(1..).map(async |(&after, limit)| {
        let mut events: Vec<Value> = vec![];
        while events.last().is_none_or(|event| event["type"] != "game_finished") {
            let after = events.last().map_or(after, |event| number(&event["seq"]));
            let path = at(&game, &format!("/events?after={after}&limit={limit}&wait=60"));
            let page = anyone.get(&path).await.ok();
            let items = page["items"].as_array().unwrap();
            assert!((1..=limit).contains(&items.len()), "{page}");
            events.extend_from_slice(items);
        }
        events
    }));
    let (streamed, polled, _) = tokio::join!(streams, polls, play_out(&players, &game));

    let all = anyone.all(&at(&game, "/events")).await;
    for (heard, &after) in streamed.iter().chain(&polled).zip(starts.iter().cycle()) {
        assert_eq!(heard[..], all.as_array().unwrap()[after as usize..]);
    }
}

#[tokio::test]
async fn a_player_s_read_of_a_private_game_is_not_shared_with_a_stranger() {
    let app = App::start().await;
    let [player, stranger] = app.guests().await;
    let game = player.open(json!({ "bots": 3 })).await;
    let mut stream = player.get(&at(&game, "/stream")).stream().await;
    stream.next().await.unwrap();

    for reader in [stranger, app.anonymous()] {
        reader.get(&at(&game, "/events?wait=60")).await.refused("not_found");
    }
}
