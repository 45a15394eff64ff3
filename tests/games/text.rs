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
