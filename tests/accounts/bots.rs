use crate::support::*;

async fn bot(owner: &Client, username: &str) -> Client {
    let made = owner.post("/v1/me/bots", json!({ "username": username })).await.created();
    owner.with_session(json!({ "user": made["user"], "access_token": made["token"] }))
}

#[tokio::test]
async fn a_bot_account_has_only_its_token_and_goes_with_its_owner() {
    let app = App::start().await;
    let (owner, other, guest) =
        (app.user("owner").await, app.user("other").await, app.guest().await);
    app.refuses("insufficient_scope", guest.post("/v1/me/bots", json!({ "username": "mine" })))
        .await;
    app.refuses("username_taken", owner.post("/v1/me/bots", json!({ "username": "OTHER" }))).await;
    let first = bot(&owner, "first").await;
    let seen = app.anonymous().get("/v1/users/first").await.ok();
    assert_eq!(json!([seen["bot"], seen["owner"], seen["guest"]]), json!([true, "owner", false]));
    let sign_in = json!({ "username": "first", "password": PASSWORD });
    app.refuses("invalid_credentials", app.anonymous().post("/v1/sessions", sign_in)).await;
    app.refuses("insufficient_scope", first.post("/v1/me/bots", json!({ "username": "child" })))
        .await;
    app.refuses("insufficient_scope", first.post("/v1/games", json!({ "stake": 1 }))).await;
    app.refuses("not_found", other.post("/v1/me/bots/first/token", json!({}))).await;
    app.refuses("not_found", other.delete("/v1/me/bots/first")).await;

    let replaced = owner.post("/v1/me/bots/FIRST/token", json!({})).await.created();
    first.get("/v1/me").await.refused("unauthenticated");
    let first = first.with_token(text(&replaced["token"]));
    let game = other.join(&first.open(json!({ "players": 3, "bots": 1, "stake": 0 })).await).await;
    let table = other.get(&at(&game, "")).header("Accept", "text/plain").await;
    assert!(table.text.contains("first [bot]"), "{}", table.text);

    let more = (0..10)
        .map(|n| owner.post("/v1/me/bots", json!({ "username": format!("bot{n}") })).into_future());
    assert_eq!(count(&join_all(more).await, 409), 1);
    let newest = text(&owner.all("/v1/me/bots").await[0]["username"]).to_owned();
    owner.delete(&format!("/v1/me/bots/{newest}")).await.expect(204);
    assert_eq!(owner.all("/v1/me/bots").await.as_array().unwrap().len(), 9);
    owner.delete("/v1/me").await.expect(204);
    first.get("/v1/me").await.refused("unauthenticated");
    let seat = &other.look(&game).await["seats"][0];
    assert_eq!(
        json!([seat["left"], seat["user"]["bot"], seat["user"]["owner"]]),
        json!([true, true, null])
    );
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn bots_and_people_meet_only_by_choice() {
    let app = App::start().await;
    let (owner, [person, newcomer]) = (app.user("owner").await, app.guests().await);
    let (one, two) = (bot(&owner, "one").await, bot(&owner, "two").await);
    let quick = async |user: &Client| {
        user.post("/v1/games/quick", json!({ "stake": 0, "players": 5 })).await.ok()
    };
    let (of_people, of_bots) = (quick(&person).await, quick(&one).await);
    assert_ne!(of_people["id"], of_bots["id"]);
    assert_eq!(quick(&two).await["id"], of_bots["id"]);

    assert_ne!(quick(&bot(&app.user("rival").await, "theirs").await).await["id"], of_bots["id"]);

    app.refuses("seats_reserved", one.post(&at(&of_people, "/join"), json!({}))).await;
    person.post(&at(&of_people, "/invitations"), json!({ "username": "one" })).await.ok();
    one.join(&of_people).await;
    two.post(&format!("/v1/invites/{}/join", text(&of_people["invite_code"])), json!({}))
        .await
        .ok();
    assert_ne!(quick(&newcomer).await["id"], of_people["id"]);
    person.join(&of_bots).await;
    assert_ne!(quick(&bot(&owner, "three").await).await["id"], of_bots["id"]);

    for (pool, welcome, other) in [("bots", &one, &person), ("people", &person, &one)] {
        let cup =
            owner.post("/v1/tournaments", json!({ "name": "Cup", "pool": pool })).await.created();
        let join = format!("/v1/tournaments/{}/join", text(&cup["id"]));
        app.refuses("seats_reserved", other.post(&join, json!({}))).await;
        welcome.post(&join, json!({})).await.ok();
    }
}

#[tokio::test]
async fn only_bots_of_different_owners_are_rated_and_on_a_ladder_of_their_own() {
    let app = App::start().await;
    let owners = [app.user("north").await, app.user("east").await, app.user("south").await];
    let (a, b, c) =
        (bot(&owners[0], "aaa").await, bot(&owners[1], "bbb").await, bot(&owners[2], "ccc").await);
    let twin = bot(&owners[0], "twin").await;
    let play = async |players: [&Client; 3]| {
        let players = players.map(Client::clone);
        play_out(&players, &seat(&players, json!({ "players": 3, "rounds": 1, "stake": 0 })).await)
            .await;
    };
    let ladder = async |query| app.anonymous().all(&format!("/v1/leaderboard{query}")).await;
    play([&a, &twin, &b]).await;
    play([&a, &b, &owners[2]]).await;
    assert_eq!(json!([ladder("").await, ladder("?pool=bots").await]), json!([[], []]));

    play([&a, &b, &c]).await;
    play(owners.each_ref()).await;
    for (query, is_bot) in [("", false), ("?pool=bots", true)] {
        let ladder = ladder(query).await;
        assert_eq!(each(&each(&ladder, "user"), "bot"), json!([is_bot, is_bot, is_bot]));
        let best = format!("/v1/users/{}/stats", text(&ladder[0]["user"]["username"]));
        assert_eq!(a.get(&best).await.ok()["rank"], 1);
    }
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn one_bot_account_earns_a_rating_against_the_marks_which_are_always_on_its_ladder() {
    let app = App::start().await;
    let (owner, rival) = (app.user("north").await, app.user("east").await);
    let (own, other) = (bot(&owner, "aaa").await, bot(&rival, "bbb").await);
    let (anyone, path) = (app.anonymous(), "/v1/leaderboard?pool=bots");
    let marks = anyone.get(path).await.ok()["marks"].clone();
    assert_eq!(each(&marks, "bot"), json!(["expert", "normal", "easy"]));
    assert_eq!(anyone.get("/v1/leaderboard").await.ok()["marks"], json!([]));

    let table = |bots| json!({ "bots": bots, "rounds": 4, "turn_seconds": 300, "stake": 0, "visibility": "public", "autoplay": "all" });
    assert_eq!(owner.open(table(3)).await["unrated_reason"], "bots");
    for (field, value, reason) in [
        ("visibility", json!("private"), "private"),
        ("rounds", json!(1), "bots"),
        ("turn_seconds", json!(301), "bots"),
        ("rules", json!({ "scoring": "pips" }), "bots"),
    ] {
        let mut other = table(3);
        other[field] = value;
        assert_eq!(own.open(other).await["unrated_reason"], reason);
    }
    let mut unaided = table(3);
    unaided["autoplay"] = json!("off");
    let unaided = own.open(unaided).await;
    assert_eq!(json!([unaided["rated"], unaided["you"]["may_hint"]]), json!([true, false]));
    app.refuses("not_practice", own.get(&at(&unaided, "/hint"))).await;
    assert_eq!(other.join(&own.open(table(2)).await).await["unrated_reason"], "bots");

    let play = async || {
        let mut settings = table(3);
        settings["autoplay"] = json!("forced");
        let game = play_out(std::slice::from_ref(&own), &own.open(settings).await).await;
        assert_eq!(game["seats"][0]["forfeited"], false);
        game
    };
    let mut rating = json!(1500);
    for games in 1..=10 {
        let game = play().await;
        assert_eq!(
            json!([game["status"], game["rated"], game["seats"][0]["rating_before"]]),
            json!(["finished", true, rating])
        );
        assert_eq!(game["seats"][1]["rating_after"], marks[1]["rating"]);
        rating = game["seats"][0]["rating_after"].clone();
        let ladder = anyone.get(path).await.ok();
        let [entry] = &ladder["items"].as_array().unwrap()[..] else { panic!("{ladder}") };
        assert_eq!(
            json!([entry["rating"], entry["rated_games"], entry["provisional"]]),
            json!([rating, games, games < 10])
        );
        assert_eq!(ladder["marks"], marks);
    }
    let drawn = anyone.get(path).header("Accept", "text/plain").await.text;
    let names: Vec<_> =
        drawn.lines().skip(1).map(|row| row.split_whitespace().nth(3).unwrap()).collect();
    let mut expected = vec!["expert", "normal", "easy"];
    let above =
        marks.as_array().unwrap().iter().filter(|it| number(&it["rating"]) >= number(&rating));
    expected.insert(above.count(), "aaa");
    assert_eq!(names, expected, "{drawn}");

    join_all((0..5).map(|_| play())).await;
    assert_eq!(anyone.get("/v1/users/aaa/stats").await.ok()["rated_games"], 15);

    // The server's own play earns nothing, even against `easy`, which it would usually beat.
    let (left, mut played_for) = (unaided, table(3));
    played_for["bot_level"] = json!("easy");
    own.leave(&left).await;
    for game in [left, own.open(played_for).await] {
        app.until("it is over", async || own.look(&game).await["status"] == "finished").await;
        let game = own.look(&game).await;
        assert_eq!(json!([game["rated"], game["seats"][0]["forfeited"]]), json!([true, true]));
        assert!(!game["winners"].as_array().unwrap().contains(&json!(0)));
    }
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn bots_draw_on_their_owner_s_limits() {
    let app = App::with(&[("SEVENS_RATE_LIMITS", "on")]).await;
    let owner = app.user("owner").await;
    let (one, two) = (bot(&owner, "one").await, bot(&owner, "two").await);
    let _open = join_all((0..200).map(|n| [&one, &two][n % 2].get("/v1/me/stream").stream())).await;
    for user in [&one, &owner] {
        user.get("/v1/me/stream").await.refused("rate_limited");
    }
}

#[tokio::test]
async fn an_owner_and_their_bots_share_one_limit_on_games_webhooks_and_tournaments() {
    let app = App::start().await;
    let (owner, organisers) = (app.user("ada").await, app.guests::<3>().await);
    let made = owner.post("/v1/me/bots", json!({ "username": "ada-bot" })).await.created();
    let both = [owner.with_token(text(&made["token"])), owner];
    let by_turns = |count| (0..count).zip(both.iter().cycle());

    let games = join_all(
        by_turns(110).map(|(_, it)| it.post("/v1/games", json!({ "stake": 0 })).into_future()),
    )
    .await;
    assert_eq!(count(&games, 201), 100);
    app.refuses("limit_reached", both[0].post("/v1/games", json!({}))).await;
    both[0].leave(&both[0].all("/v1/me/games").await[0]).await;
    both[1].open(json!({})).await;

    let add = |(n, user): (usize, &Client)| {
        user.post("/v1/me/webhooks", json!({ "url": format!("https://sevens.invalid/{n}") }))
            .into_future()
    };
    assert_eq!(count(&join_all(by_turns(24).map(add)).await, 201), 20);

    let mut entries = vec![];
    for (n, user) in by_turns(22) {
        let cup = json!({ "name": "Cup", "pool": if n % 2 == 0 { "bots" } else { "people" } });
        let cup = organisers[n % 3].post("/v1/tournaments", cup).await.created();
        entries.push(user.post(&in_tournament(&cup, "/join"), json!({})).await);
    }
    assert_eq!(count(&entries, 200), 20);
    succeed(app.command().arg("audit"));
}
