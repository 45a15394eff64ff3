use crate::games::hints::{score, two_sevens};
use crate::support::*;

#[tokio::test]
async fn an_analysis_judges_every_real_choice_as_its_hint_did() {
    let app = App::start().await;
    let [player, reader] = app.guests().await;
    let mut table = two_sevens(&[]);
    table["visibility"] = "public".into();
    let mut game = player.open(table).await;
    let path = at(&game, "/rounds/1/analysis");
    app.refuses("not_finished", player.get(&path)).await;

    let mut expected = vec![];
    while game["status"] == "active" {
        if game["you"]["legal"].as_array().unwrap().len() > 1 {
            let options = player.get(&at(&game, "/hint")).await.ok()["options"].take();
            expected.push((number(&game["version"]) + 1, options));
        }
        game = player.post(&at(&game, "/moves"), first_legal(&game)).await.ok();
    }
    let analysis = reader.get(&path).await.ok();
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
async fn an_analysis_is_computed_once_however_many_ask_and_is_then_read_back() {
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

    let path = at(&game, "/rounds/2/analysis");
    let replies = join_all((0..8).map(|_| player.get(&path).into_future())).await;
    assert!(replies.iter().all(|reply| reply.ok() == replies[0].ok()));
    assert_eq!(replies[0].ok()["round"], 2);
    app.restart();
    let (player, stranger) = (player.at(&app.server), stranger.at(&app.server));
    assert_eq!(player.get(&path).await.ok(), replies[0].ok());
    assert_eq!(app.count("SELECT count(*) FROM attempts").await, 1);

    app.refuses("not_found", stranger.get(&path)).await;
    for round in ["0", "3", "300", "x"] {
        app.refuses("not_found", player.get(&at(&game, &format!("/rounds/{round}/analysis"))))
            .await;
    }
}
