use crate::support::*;

async fn block(user: &Client, other: &Client) {
    user.request("PUT", &format!("/v1/me/blocks/{}", other.name())).await.expect(204);
}

fn invite(host: &Client, user: &Client) -> Request {
    host.post("/v1/games", json!({ "invite": [user.name()] }))
}

#[tokio::test]
async fn a_blocked_user_and_their_bots_are_kept_away_until_they_are_unblocked() {
    let app = App::start().await;
    let (user, pest, friend) =
        (app.guest().await, app.user("pest").await, app.user("friend").await);
    let bot = pest.post("/v1/me/bots", json!({ "username": "pest-bot" })).await.created();
    let bot = pest.with_token(text(&bot["token"]));
    let trio = [user.clone(), pest.clone(), friend.clone()];
    let played = play_out(&trio, &seat(&trio, json!({ "players": 3 })).await).await;
    for host in [&pest, &bot, &friend] {
        invite(host, &user).await.created();
    }
    block(&user, &pest).await;
    block(&user, &pest).await;
    assert_eq!(each(&user.all("/v1/me/blocks").await, "username"), json!(["pest"]));
    assert_eq!(
        each(&each(&user.all("/v1/me/games?status=waiting").await, "host"), "username"),
        json!(["friend"])
    );

    let table = user.open(json!({ "stake": 0 })).await;
    let cup = user.post("/v1/tournaments", json!({ "name": "Cup" })).await.created();
    let by_code = format!("/v1/invites/{}/join", text(&table["invite_code"]));
    for other in [&pest, &bot] {
        app.refuses_field("invite", "takes no invitation", invite(other, &user)).await;
        app.refuses("seats_reserved", other.post(&by_code, json!({}))).await;
    }
    for path in [at(&table, "/join"), format!("/v1/tournaments/{}/join", text(&cup["id"]))] {
        app.refuses("seats_reserved", pest.post(&path, json!({}))).await;
    }
    for (first, second, players) in [(&user, &pest, 5), (&pest, &user, 6)] {
        let quick = async |user: &Client| {
            user.post("/v1/games/quick", json!({ "players": players })).await.ok()["id"].take()
        };
        assert_ne!(quick(first).await, quick(second).await);
    }
    app.refuses("seats_reserved", pest.post(&at(&played, "/rematch"), json!({}))).await;
    let rematch = user.post(&at(&played, "/rematch"), json!({})).await.json();
    assert_eq!(each(&rematch["invited"], "username"), json!(["friend"]));

    user.delete("/v1/me/blocks/PEST").await.expect(204);
    pest.join(&table).await;
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_block_parts_the_two_wherever_they_are_waiting_and_shields_bot_accounts() {
    let app = App::start().await;
    let (user, pest, friend) =
        (app.user("ada").await, app.user("pest").await, app.user("friend").await);
    let bot = user.post("/v1/me/bots", json!({ "username": "ada-bot" })).await.created();
    let bot = user.with_token(text(&bot["token"]));
    let quick = async |players: &[&Client], size| {
        let mut table = Value::Null;
        for player in players {
            table = player.post("/v1/games/quick", json!({ "players": size })).await.ok();
        }
        table
    };
    let seated = seat(&[user.clone(), pest.clone()], json!({})).await;
    let (invited, bots_table) = (invite(&user, &pest).await.created(), bot.open(json!({})).await);
    let (earlier, later) =
        (quick(&[&friend, &user, &pest], 5).await, quick(&[&pest, &user], 6).await);
    let others_match = quick(&[&friend, &user], 7).await;
    let to_bot = pest.post("/v1/games", json!({ "invite": ["ada-bot"] })).await.created();
    let cup = user.post("/v1/tournaments", json!({ "name": "Cup" })).await.created();
    pest.post(&in_tournament(&cup, "/join"), json!({})).await.ok();

    block(&user, &pest).await;
    let people = async |game| {
        let game = friend.look(game).await;
        json!([each(&each(&game["seats"], "user"), "username"), game["invited"]])
    };
    assert_eq!(
        [people(&seated).await, people(&invited).await],
        [json!([["ada"], []]), json!([["ada"], []])]
    );
    assert_eq!(people(&earlier).await, json!([["friend", "ada"], []]));
    assert_eq!(
        [people(&later).await, people(&to_bot).await],
        [json!([["pest"], []]), json!([["pest"], []])]
    );
    assert_eq!(user.get(&in_tournament(&cup, "")).await.ok()["players"], 0);
    for table in [&seated, &earlier, &others_match, &bots_table] {
        app.refuses("seats_reserved", pest.post(&at(table, "/join"), json!({}))).await;
    }
    app.refuses_field(
        "invite",
        "takes no invitation",
        pest.post("/v1/games", json!({ "invite": ["ada-bot"] })),
    )
    .await;
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_rematch_that_was_opened_before_the_block_is_not_the_blocker_s() {
    let app = App::start().await;
    let trio @ [user, pest, friend] = &app.guests().await;
    let played = play_out(trio, &seat(trio, json!({ "players": 3 })).await).await;
    let rematch =
        async |player: &Client| player.post(&at(&played, "/rematch"), json!({})).await.json();
    rematch(pest).await;
    block(user, pest).await;
    let own = rematch(user).await;
    assert_eq!(
        json!([own["host"]["id"], each(&own["invited"], "id")]),
        json!([user.id(), [friend.id()]])
    );
}

#[tokio::test]
async fn blocking_one_s_own_bot_account_leaves_its_table_alone() {
    let app = App::start().await;
    let owner = app.user("ada").await;
    let bot = owner.post("/v1/me/bots", json!({ "username": "ada-bot" })).await.created();
    let table = owner.with_token(text(&bot["token"])).open(json!({})).await;
    owner.request("PUT", "/v1/me/blocks/ada-bot").await.expect(204);
    assert_eq!(owner.look(&table).await["version"], table["version"]);
}

#[tokio::test]
async fn a_tournament_seats_the_two_apart() {
    let app = App::start().await;
    let (organiser, players) = (app.guest().await, app.guests::<8>().await);
    block(&players[0], &players[1]).await;
    for _ in 0..8 {
        let cup = organiser.post("/v1/tournaments", json!({ "name": "Cup" })).await.created();
        for player in &players {
            player.post(&in_tournament(&cup, "/join"), json!({})).await.ok();
        }
        organiser.post(&in_tournament(&cup, "/advance"), json!({})).await.ok();
        let table =
            async |player: &Client| player.get(&in_tournament(&cup, "")).await.ok()["you"].take();
        assert_ne!(table(&players[0]).await, table(&players[1]).await);
    }
}

#[tokio::test]
async fn new_accounts_cannot_flood_someone_who_has_blocked_another() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let (receiver, [user, pest], friend) =
        (Receiver::start(204).await, app.guests().await, app.user("friend").await);
    user.post("/v1/me/webhooks", json!({ "url": receiver.url })).await.created();
    block(&user, &pest).await;

    let [one, two] = app.guests().await;
    let late = app.user("late").await;
    one.leave(&invite(&one, &user).await.created()).await;
    for host in [&one, &two, &late] {
        invite(host, &user).await.created();
    }
    invite(&app.guest().await, &user).await.refused("invalid_field");
    invite(&friend, &user).await.created();
    app.until("all is sent", async || app.count("SELECT count(*) FROM messages").await == 0).await;
    assert_eq!(app.count("SELECT count(*) FROM deliveries").await, 1);

    app.set_clock(chrono::Utc::now() + chrono::TimeDelta::days(30)).await;
    for _ in 0..4 {
        invite(&two, &user).await.created();
    }
}
