use crate::support::*;

#[tokio::test]
async fn signing_up_gives_a_session_and_the_opening_chips() {
    let app = App::start().await;
    let user = app.user(" North_1 ").await;

    assert_eq!(
        (&user.session["token_type"], &user.session["expires_in"]),
        (&json!("Bearer"), &json!(3600))
    );
    let me = user.get("/v1/me").await.ok();
    assert_eq!(me, user.session["user"]);
    assert_eq!([&me["username"], &me["display_name"]], ["North_1"; 2]);
    assert_eq!((&me["guest"], user.chips().await), (&json!(false), (10_000, 0)));
    assert_eq!(
        app.count("SELECT count(*) FROM users WHERE password_hash LIKE '$argon2id$%'").await,
        1
    );

    assert_eq!(app.anonymous().get("/v1/users/nORTH_1").await.ok()["id"], me["id"]);
    for unknown in ["south", "no%00name", "x"] {
        app.refuses("not_found", app.anonymous().get(&format!("/v1/users/{unknown}"))).await;
    }
}

#[tokio::test]
async fn a_name_goes_to_one_of_those_who_ask_for_it_in_any_case() {
    let app = App::start().await;
    let sign_up =
        |name| app.anonymous().post("/v1/users", json!({ "username": name, "password": PASSWORD }));
    let replies = join_all(["east", "EAST", "East"].map(|name| sign_up(name).into_future())).await;

    assert_eq!((count(&replies, 201), count(&replies, 409)), (1, 2));
    app.refuses("username_taken", sign_up("eAsT")).await;
}

#[tokio::test]
async fn a_bad_name_or_password_is_refused_with_what_is_accepted() {
    let app = App::start().await;
    let cases = [
        ("username", json!(null), "3 to 24"),
        ("username", json!("ab"), "3 to 24"),
        ("username", json!("a".repeat(25)), "3 to 24"),
        ("username", json!("two words"), "A-Z"),
        ("username", json!(7), "3 to 24"),
        ("username", json!("Guest-1"), "`guest-`"),
        ("username", json!("deleted-1"), "`deleted-`"),
        ("password", json!(null), "8 to 256"),
        ("password", json!("seven77"), "8 to 256"),
        ("password", json!("é".repeat(257)), "8 to 256"),
        ("display_name", json!("   "), "1 to 40"),
        ("display_name", json!("\u{200b}"), "1 to 40"),
        ("display_name", json!("名".repeat(41)), "1 to 40"),
        ("display_name", json!("red\u{1b}[31m"), "control"),
        ("display_name", json!("a\0b"), "control"),
        ("display_name", json!("a\u{202e}b"), "bidi"),
    ];
    for (field, value, accepted) in cases {
        let mut body = json!({ "username": "north", "password": PASSWORD });
        body[field] = value;
        app.refuses_field(field, accepted, app.anonymous().post("/v1/users", body)).await;
    }
}

#[tokio::test]
async fn a_display_name_is_any_script_and_shows_in_games_at_once() {
    let app = App::start().await;
    let guest = app.guest().await;
    let game = guest.open(json!({})).await;
    let name = "山田 👩‍👩‍👧 <b>'; --";

    let me = guest.patch("/v1/me", json!({ "display_name": format!(" {name}\n") })).await.ok();
    assert_eq!(me["display_name"], name);
    assert_eq!(guest.look(&game).await["host"]["display_name"], name);
    assert_eq!(guest.patch("/v1/me", json!({})).await.ok()["display_name"], name);
    let reset = guest.patch("/v1/me", json!({ "display_name": null })).await.ok();
    assert_eq!(reset["display_name"], guest.name());
}

#[tokio::test]
async fn a_guest_registers_and_keeps_games_and_chips() {
    let app = App::start().await;
    let (guest, _) = (app.guest().await, app.user("taken").await);
    assert!(guest.name().starts_with("guest-") && guest.session["user"]["guest"] == true);
    let game = guest.open(json!({})).await;
    let register =
        |name| guest.post("/v1/me/register", json!({ "username": name, "password": PASSWORD }));

    app.refuses("username_taken", register("TAKEN")).await;
    let me = register("west").await.ok();
    assert_eq!([&me["id"], &me["username"], &me["display_name"]], [guest.id(), "west", "west"]);
    assert_eq!((&me["guest"], guest.chips().await), (&json!(false), (10_000, 52)));
    assert_eq!(guest.look(&game).await["you"]["seat"], 0);

    app.refuses("already_registered", register("other")).await;
    let sign_in = json!({ "username": "west", "password": PASSWORD });
    assert_eq!(
        app.anonymous().post("/v1/sessions", sign_in).await.created()["user"]["id"],
        guest.id()
    );
}
