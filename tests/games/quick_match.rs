use crate::support::*;

#[tokio::test]
async fn twenty_four_people_asking_at_once_fill_exactly_six_tables() {
    let app = App::start().await;
    let other = app.another_instance();
    let people: [_; 24] = app.guests().await;
    let instances = [&app.server, &other].into_iter().cycle();
    let ask = |(person, instance): (&Client, _)| {
        person.at(instance).post("/v1/games/quick", json!({})).into_future()
    };

    assert_eq!(count(&join_all(people.iter().zip(instances).map(ask)).await, 200), 24);
    assert_eq!(each(&people[0].all("/v1/games").await, "status"), json!(vec!["active"; 6]));
    assert_eq!(app.count("SELECT count(*) FROM accounts WHERE held = 52").await, 24);
}

#[tokio::test]
async fn a_quick_match_takes_the_fullest_table_that_fits_and_no_other() {
    let app = App::start().await;
    let [host, seeker] = app.guests().await;
    let unfit = [
        json!({ "stake": 0, "bots": 2, "visibility": "private" }),
        json!({ "stake": 0, "bots": 2, "deal": suit_each() }),
        json!({ "stake": 0, "bots": 2, "rules": { "ace": "low" } }),
        json!({ "stake": 0, "bots": 2, "turn_seconds": 60 }),
        json!({ "stake": 0, "bots": 2, "invite": [app.guest().await.name()] }),
        json!({ "bots": 2 }),
    ];
    join_all(unfit.map(|table| host.open(table))).await;
    let emptier = host.open(json!({ "stake": 0 })).await;
    let fuller = host.open(json!({ "stake": 0, "bots": 1 })).await;
    let quick = || seeker.post("/v1/games/quick", json!({ "stake": 0, "autoplay": "passes" }));

    let first = quick().key("k").await.ok();
    assert_eq!((&first["id"], &first["you"]["autoplay"]), (&fuller["id"], &json!("passes")));
    assert_eq!(quick().key("k").await.ok(), first);
    assert_eq!(quick().await.ok()["id"], emptier["id"]);
    assert_eq!(quick().await.ok()["host"]["id"], seeker.id());
    app.refuses(
        "insufficient_chips",
        seeker.post("/v1/games/quick", json!({ "stake": 100, "rounds": 2 })),
    )
    .await;
}
