//! Invitations to tournaments, and their limits.

use super::*;

#[tokio::test]
async fn an_invitation_opens_a_private_tournament_is_told_once_and_respects_blocks() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let (organiser, ada, receiver) =
        (app.user("host").await, app.user("ada").await, Receiver::start(204).await);
    ada.post("/v1/me/webhooks", json!({ "url": receiver.url })).await.created();
    let with =
        |names: Value| organiser.post("/v1/tournaments", json!({ "name": "Cup", "invite": names }));
    app.refuses_field("invite", "nobody is called `nobody`", with(json!(["ada", "nobody"]))).await;
    let cup = open(
        &organiser,
        json!({ "name": "Cup", "visibility": "private", "invite": ["ADA", "ada"] }),
    )
    .await;
    let invite = |by: &Client, name: &str| {
        by.post(&in_tournament(&cup, "/invitations"), json!({ "username": name }))
    };
    assert_eq!(each(&cup["invited"], "username"), json!(["ada"]));
    assert_eq!(
        receiver.until("tournament_invited").await["data"]["text"],
        "host has invited you to the tournament Cup."
    );
    let listed = ada.all("/v1/me/tournaments").await[0].take();
    assert_eq!(
        json!([listed["you"]["invited"], listed["invite_code"], listed["invited"]]),
        json!([true, null, []])
    );
    app.refuses("not_host", invite(&ada, "host")).await;
    app.refuses("not_host", ada.delete(&in_tournament(&cup, "/players/ada"))).await;

    post(&ada, &cup, "leave").await.expect(204);
    app.refuses("not_found", post(&ada, &cup, "join")).await;
    invite(&organiser, "ada").await.ok();
    organiser.delete(&in_tournament(&cup, "/players/ada")).await.expect(204);
    assert_eq!(ada.all("/v1/me/tournaments").await, json!([]));
    invite(&organiser, "ada").await.ok();
    assert_eq!(app.count("SELECT count(*) FROM tournament_notices").await, 1);
    assert_eq!(post(&ada, &cup, "join").await.ok()["you"]["invited"], false);
    app.refuses("already_seated", invite(&organiser, "ada")).await;

    let bob = app.user("bob").await;
    invite(&organiser, "bob").await.ok();
    bob.put("/v1/me/blocks/host", json!({})).await.expect(204);
    app.refuses("not_found", bob.get(&in_tournament(&cup, ""))).await;
    app.refuses_field("username", "takes no invitation", invite(&organiser, "bob")).await;
}

#[tokio::test]
async fn nobody_can_bury_a_user_in_invitations() {
    let app = App::start().await;
    let ada = app.user("ada").await;
    let family = open(&app.guest().await, json!({ "invite": ["ada"] })).await;
    let mut newest = Value::Null;
    for organiser in app.guests::<6>().await {
        for _ in 0..9 {
            newest = open(&organiser, json!({ "invite": ["ada"] })).await;
        }
    }
    let held = ada.all("/v1/me/tournaments").await;
    assert_eq!((held.as_array().unwrap().len(), &held[0]["id"]), (50, &newest["id"]));
    assert_eq!(
        held[49]["id"], family["id"],
        "the oldest is kept, since its organiser sent only one"
    );
    assert_eq!(app.count("SELECT count(*) FROM tournament_notices").await, 1 + 6 * 5);
}

#[tokio::test]
async fn after_a_block_strangers_share_three_invitations_to_games_and_tournaments() {
    let app = App::start().await;
    let (ada, friend, _) = (app.user("ada").await, app.user("bob").await, app.user("pest").await);
    ada.put("/v1/me/blocks/pest", json!({})).await.expect(204);
    let [first, second, third, fourth] = app.guests::<4>().await;
    let invite = || json!({ "name": "Come", "invite": ["ada"] });
    first.open(invite()).await;
    open(&second, invite()).await;
    let cup = open(&third, invite()).await;

    for list in ["/v1/games", "/v1/tournaments"] {
        app.refuses_field("invite", "takes no invitation", fourth.post(list, invite())).await;
    }
    // Repeating an invitation adds none, and an older account is not restricted.
    third.post(&in_tournament(&cup, "/invitations"), json!({ "username": "ada" })).await.ok();
    open(&friend, invite()).await;
}
