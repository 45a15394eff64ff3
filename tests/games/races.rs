//! Requests that arrive together, spread over two instances.

use crate::support::*;

#[tokio::test]
async fn of_five_joins_for_one_seat_one_succeeds_and_only_it_has_a_hold() {
    let app = App::start().await;
    let other = app.another_instance();
    let [host, rivals @ ..] = &app.guests::<6>().await;
    let game = host.open(json!({ "bots": 2 })).await;

    let instances = [&app.server, &other].into_iter().cycle();
    let joins = (rivals.iter().zip(instances)).map(|(rival, instance)| {
        rival.at(instance).post(&at(&game, "/join"), json!({})).into_future()
    });
    let replies = join_all(joins).await;

    assert_eq!(count(&replies, 200), 1);
    for (rival, reply) in rivals.iter().zip(&replies) {
        if reply.status != 200 {
            reply.refused("game_not_waiting");
        }
        assert_eq!(rival.chips().await.1, if reply.status == 200 { 52 } else { 0 });
    }
}

#[tokio::test]
async fn a_move_sent_several_times_at_once_is_recorded_once() {
    let app = App::start().await;
    let other = app.another_instance();
    let players: [_; 4] = app.guests().await;
    let movers = [players[0].clone(), players[0].at(&other)];
    for key in [None, Some("once")] {
        let game = seat(&players, json!({ "deal": suit_each() })).await;
        let sends = movers.iter().cycle().take(8).map(|mover| {
            let request = mover.post(&at(&game, "/moves"), json!({ "card": "7D" }));
            key.into_iter().fold(request, Request::key).into_future()
        });
        let replies = join_all(sends).await;

        assert_eq!(each(&players[0].all(&at(&game, "/moves")).await, "card"), json!(["7D"]));
        if key.is_some() {
            assert!(
                replies.iter().all(|reply| reply.status == 200 && reply.text == replies[0].text)
            );
            assert_eq!(
                replies.iter().filter(|r| r.header("idempotent-replayed").is_none()).count(),
                1
            );
        } else {
            assert_eq!((count(&replies, 200), count(&replies, 409)), (1, 7));
        }
    }
}

#[tokio::test]
async fn one_balance_sitting_down_at_many_tables_never_holds_more_than_it_owns() {
    let app = App::start().await;
    let other = app.another_instance();
    let [player, hosts @ ..] = &app.guests::<7>().await;
    let table = json!({ "stake": 50 });
    let games = join_all(hosts.iter().map(|host| host.open(table.clone()))).await;

    let elsewhere = player.at(&other);
    let joins = games.iter().map(|game| player.post(&at(game, "/join"), json!({})));
    let opens = games.iter().map(|_| elsewhere.post("/v1/games", table.clone()));
    let replies = join_all(joins.chain(opens).map(IntoFuture::into_future)).await;

    assert_eq!(count(&replies, 200) + count(&replies, 201), 3);
    for refusal in replies.iter().filter(|reply| reply.status > 201) {
        refusal.refused("insufficient_chips");
    }
    assert_eq!(player.chips().await, (10_000, 3 * 2600));
    assert_eq!(player.all("/v1/me/games").await.as_array().unwrap().len(), 3);
}

#[tokio::test]
async fn a_full_table_acting_at_once_loses_nobody_s_change() {
    let app = App::start().await;
    let other = app.another_instance();
    let [host, guests @ ..] = &app.guests::<8>().await;
    let game = host.open(json!({ "players": 8 })).await;
    let instances = [&app.server, &other].into_iter().cycle();
    let guests: Vec<_> =
        guests.iter().zip(instances).map(|(guest, instance)| guest.at(instance)).collect();

    join_all(guests.iter().map(|guest| guest.join(&game))).await;
    join_all(guests.iter().map(|guest| guest.set_seat(&game, json!({ "autoplay": "passes" }))))
        .await;

    for guest in &guests {
        assert_eq!(guest.look(&game).await["you"]["autoplay"], "passes");
    }
}

#[tokio::test]
async fn a_quick_move_is_judged_by_the_stored_game_whichever_instance_took_the_last() {
    let app = App::start().await;
    let other = app.another_instance();
    let players: [_; 3] = app.guests().await;
    let mut game = seat(&players, json!({ "players": 3 })).await;

    // Two moves here and one there, so that each instance often remembers a game that has moved on.
    for turn in 0.. {
        let Some(seat) = game["turn"]["seat"].as_u64() else { break };
        let player = &players[seat as usize];
        let mut choice = first_legal(&player.look(&game).await);
        choice["expected_version"] = game["version"].clone();
        let server = if turn % 3 == 2 { &other } else { &app.server };
        game = player.at(server).post(&at(&game, "/moves"), choice.clone()).await.ok();
        assert_eq!(player.look(&game).await, game);
        if turn % 4 == 0 {
            let repeat = player.post(&at(&game, "/moves"), choice).await;
            assert_eq!(repeat.status, 409, "{repeat:?}");
        }
    }
    assert_eq!(game["status"], "finished");
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_new_name_shows_in_the_very_next_move() {
    let app = App::start().await;
    let player = app.guest().await;
    let game = player.open(json!({ "bots": 3 })).await;
    player.patch("/v1/me", json!({ "display_name": "West" })).await.ok();
    let game = player.post(&at(&game, "/moves"), first_legal(&game)).await.ok();
    assert_eq!(game["host"]["display_name"], "West");
}
