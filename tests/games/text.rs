use crate::support::*;

#[tokio::test]
async fn the_table_is_drawn_for_a_terminal() {
    let app = App::start().await;
    let players: [_; 4] = app.guests().await;
    for (player, name) in players.iter().zip(["North", "East", "南", "West"]) {
        player.patch("/v1/me", json!({ "display_name": name })).await.ok();
    }
    let deal = suit_each_but(&[("7C", "AD")]);
    let game = seat(&players, json!({ "deal": deal, "name": "Friday" })).await;
    let now = play_until(&players, &game, |game| game["version"] == 11).await;

    let drawn = players[0].get(&at(&game, "")).header("Accept", "text/plain").await;
    let (id, deadline) = (text(&game["id"]), time(&now["turn"]["deadline"]).format("%F %T"));
    let expected = format!(
        "\
Friday: round 1 of 1, no stake, pot scoring
Game {id}, version 11

  clubs      .  .  .  .  .  -  .  .  .  .  .  .  .
  diamonds   .  .  .  .  . 7D  .  .  .  .  .  .  .
  hearts     .  .  .  .  . 7H  .  .  .  .  .  .  .
  spades     .  .  .  .  . 7S  .  .  .  .  .  .  .

  seat  cards  passes  score  player
>    0     12       0      0  North (you)
     1     13       1      0  East
     2     12       0      0  南
     3     12       0      0  West (dealer)

Latest: seat 0 7D, seat 1 passed, seat 2 7H, seat 3 7S.

Your hand: 7C | 2D 3D 4D 5D 6D 8D 9D TD JD QD KD
Your turn, until {deadline} UTC. You can play: 7C 6D 8D
"
    );
    assert_eq!(drawn.text, expected);
    assert_eq!(drawn.header("content-type"), Some("text/plain; charset=utf-8"));
}

#[tokio::test]
async fn text_is_given_only_as_the_first_choice_and_at_every_stage() {
    let app = App::start().await;
    let host = app.guest().await;
    let open = |accept, body| host.post("/v1/games", body).header("Accept", accept);

    for accept in
        ["application/json, text/plain, */*", "*/*", "text/plain;q=0.5, */*", "text/html", ";;"]
    {
        assert!(open(accept, json!({})).await.created().is_object(), "{accept}");
    }
    let waiting = open("text/plain, */*", json!({})).await;
    assert!(waiting.expect(201).text.contains("Waiting for 3 more to join. The invite code is "));
    let over =
        open("application/json;q=0.1, TEXT/PLAIN", json!({ "bots": 3, "autoplay": "all" })).await;
    assert!(over.text.contains("Round 1 went to ") && over.text.contains("Game over. Won by "));
}

#[tokio::test]
async fn lists_are_drawn_for_a_terminal() {
    let app = App::start().await;
    let players = [app.user("north").await, app.user("east").await, app.user("south").await];
    let draw = async |path: &str| {
        let reply = players[0].get(path).header("Accept", "text/plain").await;
        reply.expect(200).text.lines().map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(draw("/v1/me/games").await, ["No games."]);
    assert_eq!(draw("/v1/leaderboard").await, ["Nobody has a rating yet."]);

    let played = play_out(&players, &seat(&players, json!({ "players": 3 })).await).await;
    let waiting = players[0].open(json!({ "name": "Friday", "bots": 1 })).await;
    let until = time(&waiting["expires_at"]).format("%F %T UTC");
    let games = [
        "game                                  state          until                    table"
            .into(),
        format!("{}  2 of 4 seated  {until}  @north, normal bot: Friday", text(&waiting["id"])),
        format!("{}  finished       {:23}  @north, @east, @south", text(&played["id"]), ""),
    ];
    assert_eq!(
        (draw("/v1/me/games").await, draw("/v1/games").await),
        (games.to_vec(), games.to_vec())
    );

    let moves = draw(&at(&played, "/moves?limit=1")).await;
    let first = players[0].get(&at(&played, "/moves?limit=1")).await.ok();
    let (cursor, first) = (text(&first["next_cursor"]), &first["items"][0]);
    let at = time(&first["at"]).format("%F %T UTC");
    assert_eq!(moves[1], format!("    7      1     {}  7D    player    {at}", first["seat"]));
    assert_eq!(moves[3], format!("For more, add ?cursor={cursor}"));

    let ledger = draw("/v1/me/ledger").await;
    assert!(ledger[ledger.len() - 1].ends_with("UTC  grant        +10000     10000"), "{ledger:?}");
    let ante = format!("UTC  ante             -1      9999      1  {}", text(&played["id"]));
    assert!(ledger[ledger.len() - 2].ends_with(&ante), "{ledger:?}");

    let best = &players[0].get("/v1/leaderboard").await.ok()["items"][0];
    let line = format!(
        "    1    {}      1  @{}, provisional",
        best["rating"],
        text(&best["user"]["username"])
    );
    assert_eq!(draw("/v1/leaderboard").await[1], line);
}

#[tokio::test]
async fn a_form_is_told_what_to_send_instead() {
    let app = App::start().await;
    let player = app.guest().await;
    let cases = [
        (
            "/v1/games",
            "bots=3&name=Friday+night&rated=false",
            r#"{"bots":3,"name":"Friday night","rated":false}"#,
        ),
        (
            "/v1/sessions",
            "username=north&password=hunter2",
            r#"{"username":"north","password":"..."}"#,
        ),
    ];
    for (path, form, json) in cases {
        let problem = player.request("POST", path).bytes(form).await.refused("malformed_request");
        assert!(text(&problem["detail"]).ends_with(&format!("Send {json} instead.")), "{problem}");
    }
}

#[tokio::test]
async fn a_seat_s_moves_are_all_that_a_client_needs_in_any_variant() {
    let app = App::start().await;
    let player = app.guest().await;
    for variant in app.anonymous().get("/v1/server").await.ok()["variants"].as_array().unwrap() {
        let mut game = player.open(json!({ "bots": 3, "rules": variant["rules"] })).await;
        while game["status"] == "active" {
            let you = &game["you"];
            let cards = you["legal"].as_array().unwrap().iter().map(|card| json!({ "card": card }));
            let pass = (you["may_pass"] == true).then(|| json!({ "pass": true }));
            let hand = you["hand"].as_array().unwrap().iter();
            let discards =
                hand.filter(|_| you["must_discard"] == true).map(|card| json!({ "discard": card }));
            let moves: Vec<_> = cards.chain(pass).chain(discards).collect();
            assert_eq!(you["moves"], json!(moves));
            game = player.post(&at(&game, "/moves"), moves[moves.len() / 2].clone()).await.ok();
        }
        assert_eq!(game["you"]["moves"], json!([]));
    }
}
