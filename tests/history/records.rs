use crate::support::*;

async fn export(reader: &Client, path: &str) -> Vec<Value> {
    reader.get(path).await.expect(200).text.lines().map(|line| line.parse().unwrap()).collect()
}

#[tokio::test]
async fn a_record_is_the_whole_of_a_finished_game() {
    let app = App::start().await;
    let [player, stranger] = app.guests().await;
    let game = player.open(json!({ "bots": 3, "rounds": 2, "visibility": "private" })).await;
    app.refuses("not_finished", player.get(&at(&game, "/record"))).await;
    let mut ended = play_out(std::slice::from_ref(&player), &game).await;
    app.refuses("not_found", stranger.get(&at(&game, "/record"))).await;

    ended["you"] = Value::Null;
    let (rounds, moves) =
        (player.all(&at(&game, "/rounds")).await, player.all(&at(&game, "/moves")).await);
    let record = player.get(&at(&game, "/record")).await.ok();
    assert_eq!(record, json!({ "game": ended, "rounds": rounds, "moves": moves }));
    assert_eq!(export(&player, "/v1/me/records").await, [record]);
    for (reader, path) in [(&player, "/v1/records"), (&stranger, "/v1/me/records")] {
        assert_eq!(export(reader, path).await, [(); 0].map(|()| Value::Null));
    }
}

#[tokio::test]
async fn exports_run_by_finishing_time_from_since_up_to_until() {
    let app = App::start().await;
    let player = app.guest().await;
    let slow = player.open(json!({ "bots": 3, "visibility": "public" })).await;
    player.leave(&player.open(json!({})).await).await;
    // Together, so that several finish in the same millisecond, on either side of a batch's end.
    let mut games = join_all(
        (0..45)
            .map(|_| player.open(json!({ "bots": 3, "autoplay": "all", "visibility": "public" }))),
    )
    .await;
    games.push(player.set_seat(&slow, json!({ "autoplay": "all" })).await);
    games.sort_by_key(|game| (time(&game["finished_at"]), game["id"].to_string()));
    let (since, until) = (text(&games[10]["finished_at"]), text(&games[45]["finished_at"]));

    for path in ["/v1/records", "/v1/me/records"] {
        let ids = async |query| {
            each(&each(&json!(export(&player, &format!("{path}{query}")).await), "game"), "id")
        };
        assert_eq!(ids(String::new()).await, each(&json!(games), "id"));
        let within =
            games.iter().filter(|game| (since..until).contains(&text(&game["finished_at"])));
        assert_eq!(
            ids(format!("?since={since}&until={until}")).await,
            each(&within.cloned().collect(), "id")
        );
    }
}
