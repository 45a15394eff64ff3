use crate::support::*;

#[tokio::test]
async fn an_invitation_keeps_a_seat_until_it_is_answered() {
    let app = App::start().await;
    let [host, accepter, decliner, stranger] = app.guests().await;
    let names = [accepter.name().to_uppercase(), decliner.name().into(), accepter.name().into()];
    let game = host.open(json!({ "players": 3, "invite": names, "visibility": "public" })).await;

    assert_eq!(each(&game["invited"], "id"), json!([accepter.id(), decliner.id()]));
    assert_eq!(game["open_seats"], 0);
    assert_eq!(each(&accepter.all("/v1/me/games").await, "you"), json!([null]));
    assert_eq!(stranger.all("/v1/games?status=waiting").await, json!([]));
    app.refuses("seats_reserved", stranger.post(&at(&game, "/join"), json!({}))).await;

    let accepted = accepter.join(&game).await;
    app.set_clock(time(&accepted["updated_at"]) + chrono::TimeDelta::seconds(1)).await;
    decliner.leave(&game).await;
    let declined = host.look(&game).await;
    assert_eq!((&declined["version"], &declined["invited"]), (&accepted["version"], &json!([])));
    assert!(time(&declined["updated_at"]) > time(&accepted["updated_at"]));
    assert_eq!(stranger.join(&game).await["status"], "active");
    assert_eq!(app.count("SELECT sum(invitations) FROM accounts").await, 0);
}

#[tokio::test]
async fn an_invitation_opens_a_private_game_until_it_lapses() {
    let app = App::start().await;
    let [host, guest] = app.guests().await;
    let game = host.open(json!({ "visibility": "private", "invite": [guest.name()] })).await;
    assert_eq!(guest.look(&game).await["invite_code"], Value::Null);

    let started = host.post(&at(&game, "/start"), json!({ "fill_with": "easy" })).await.ok();
    assert_eq!(started["invited"], json!([]));
    app.refuses("not_found", guest.get(&at(&game, ""))).await;
    assert_eq!(guest.all("/v1/me/games").await, json!([]));
}

#[tokio::test]
async fn only_other_users_who_fit_can_be_invited() {
    let app = App::start().await;
    let [host, one, two] = app.guests().await;
    let invite = |names: &[&str]| host.post("/v1/games", json!({ "bots": 2, "invite": names }));

    app.refuses_field("invite", "`nobody`", invite(&["nobody"])).await;
    app.refuses_field("invite", "other people", invite(&[host.name()])).await;
    app.refuses_field("invite", "free seats (1)", invite(&[one.name(), two.name()])).await;
}

#[tokio::test]
async fn past_a_hundred_invitations_a_new_one_displaces_the_oldest_of_the_host_with_most() {
    let app = App::start().await;
    let [pest, friend, popular] = app.guests().await;
    let invitation = json!({ "stake": 0, "invite": [popular.name()] });
    let (kept, oldest) =
        (friend.open(invitation.clone()).await, pest.open(invitation.clone()).await);
    join_all((0..98).map(|_| pest.open(invitation.clone()))).await;

    let too_dear = json!({ "stake": 100, "rounds": 2, "invite": [popular.name()] });
    app.refuses("insufficient_chips", friend.post("/v1/games", too_dear)).await;
    let newest = friend.open(invitation).await;
    let held = each(&popular.all("/v1/me/games?limit=200").await, "id");
    let holds = |game: &Value| held.as_array().unwrap().contains(&game["id"]);
    assert_eq!([&kept, &oldest, &newest].map(holds), [true, false, true]);
    assert_eq!(held.as_array().unwrap().len(), 100);
    let invitation = popular.get(&at(&oldest, "/invitation")).await.ok();
    assert_eq!(json!([invitation["status"], invitation["removed"]]), json!(["withdrawn", false]));
    assert_eq!(pest.look(&oldest).await["declined"], json!([]));
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn an_invite_code_admits_anyone_to_a_private_game_while_it_waits() {
    let app = App::start().await;
    let [host, friend, late] = app.guests().await;
    let game = host.open(json!({ "visibility": "private", "players": 3, "bots": 1 })).await;
    let invite = format!("/v1/invites/{}", text(&game["invite_code"]).to_lowercase());
    let join = |who: &Client| who.post(&format!("{invite}/join"), json!({}));

    let preview = app.anonymous().get(&invite).await.ok();
    assert_eq!((&preview["id"], &preview["invite_code"]), (&game["id"], &Value::Null));
    app.refuses("not_found", friend.post(&at(&game, "/join"), json!({}))).await;
    assert_eq!(join(&friend).await.ok()["status"], "active");

    assert_eq!(friend.get(&invite).await.ok()["you"]["seat"], 2);
    app.refuses("already_seated", join(&friend)).await;
    app.refuses("not_found", late.get(&invite)).await;
    app.refuses("not_found", join(&late)).await;
    for unknown in ["/v1/invites/0000000000", "/v1/invites/%00"] {
        app.refuses("not_found", late.get(unknown)).await;
    }
}

#[tokio::test]
async fn an_invitee_can_always_ask_what_became_of_their_invitation() {
    let app = App::start().await;
    let [host, guest, stranger] = app.guests().await;
    let table = json!({ "visibility": "private", "name": "Friday", "invite": [guest.name()] });
    let open = async || host.open(table.clone()).await;
    let ask = |game: &Value| guest.get(&at(game, "/invitation"));

    let (declined, started, closed) = (open().await, open().await, open().await);
    assert_eq!(ask(&declined).await.ok()["status"], "open");
    guest.leave(&declined).await;
    host.post(&at(&started, "/start"), json!({ "fill_with": "easy" })).await.ok();
    host.leave(&closed).await;
    for (game, status, reason) in [
        (&declined, "declined", None),
        (&started, "game_started", None),
        (&closed, "game_cancelled", Some("host_left")),
    ] {
        let expected = json!({
            "game_id": game["id"], "game_name": "Friday", "host": game["host"],
            "status": status, "removed": false, "cancel_reason": reason,
        });
        assert_eq!(ask(game).await.ok(), expected);
        app.refuses("not_found", guest.get(&at(game, ""))).await;
        app.refuses("not_found", stranger.get(&at(game, "/invitation"))).await;
    }
    assert_eq!(guest.all("/v1/me/games").await, json!([]));
    assert_eq!(each(&host.look(&declined).await["declined"], "id"), json!([guest.id()]));
    assert_eq!(host.look(&started).await["declined"], json!([]));
    succeed(app.command().arg("audit"));

    let by_code = format!("/v1/invites/{}/join", text(&declined["invite_code"]));
    assert_eq!(guest.post(&by_code, json!({})).await.ok()["declined"], json!([]));
    app.refuses("not_found", ask(&declined)).await;
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_stream_tells_of_a_game_that_goes_out_of_sight_only_if_it_is_asked_to() {
    let app = App::start().await;
    let [host, guest] = app.guests().await;
    let game = host.open(json!({ "visibility": "private", "invite": [guest.name()] })).await;
    let mut plain = guest.get("/v1/me/stream").stream().await;
    let mut asking = guest.get("/v1/me/stream?removals=true").stream().await;
    assert_eq!(plain.next().await, asking.next().await);

    host.post(&at(&game, "/start"), json!({ "fill_with": "easy" })).await.ok();
    let removal = format!("event: removed\ndata: {}\n\n", json!({ "game_id": game["id"] }));
    assert_eq!(asking.block().await, Some(removal));
    let next = guest.open(json!({})).await;
    assert_eq!(plain.next().await.unwrap()["id"], next["id"]);
}
