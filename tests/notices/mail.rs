//! Notices by email: what a mail holds, when it comes, and what happens when the mail server fails.

use chrono::TimeDelta;

use crate::support::*;

const ADA: &str = "ada@example.com";
const WAITING: &str = "SELECT count(*) FROM messages";

/// Ada, who has confirmed her address and so has one mail, and a rival.
struct Scene {
    app: App,
    mail: MailServer,
    ada: Client,
    rival: Client,
}

impl Scene {
    async fn start() -> Self {
        let mail = MailServer::start();
        let app = App::with(&mail.settings()).await;
        let (ada, rival) = (app.user("ada").await, app.user("rival").await);
        mail.confirm(&app, &ada, ADA).await;
        Self { app, mail, ada, rival }
    }

    /// A game that awaits Ada, who has the seven of diamonds. Opening it does not put her at a table.
    async fn awaiting_ada(&self, name: &str, turn_seconds: u32) -> Value {
        let mut deal = suit_each();
        let hands = deal["hands"].as_array_mut().unwrap();
        let opener =
            hands.iter().position(|hand| hand.as_array().unwrap().contains(&"7D".into())).unwrap();
        hands.swap(0, opener);
        let game = self
            .ada
            .open(json!({ "name": name, "deal": deal, "turn_seconds": turn_seconds, "bots": 2 }))
            .await;
        let game = self.rival.join(&game).await;
        assert_eq!(
            game["seats"][number(&game["turn"]["seat"]) as usize]["user"]["id"],
            self.ada.id()
        );
        game
    }

    /// Moves the clock on, and returns how many mails Ada has once the worker has dealt with all that is due.
    async fn after(&self, minutes: i64) -> usize {
        self.app.set_clock(self.app.now().await + TimeDelta::minutes(minutes)).await;
        let due = "SELECT (SELECT count(*) FROM messages WHERE due_at <= clock())
                        + (SELECT count(*) FROM live_games WHERE due_at <= clock())
                        + (SELECT count(*) FROM due_tournaments WHERE due_at <= clock() + '10 s')";
        self.app.until("nothing is due", async || self.app.count(due).await == 0).await;

        self.mail.keep_up().await;
        self.mail.to(ADA).len()
    }

    fn last(&self) -> Value {
        self.mail.to(ADA).pop().unwrap()
    }

    async fn until_seen(&self) {
        let seen = "SELECT count(*) FROM emails WHERE seen_at > clock() - interval '1 minute'";
        self.app.until("she has been seen", async || self.app.count(seen).await == 1).await;
    }

    /// Ada looks at a game through `server`, and leaves. A request that is under way during one report of who
    /// is at a table is also in the next report, which must not come after the test has moved the clock. Reports
    /// are made in order, so hers are over once a later visitor has been reported.
    async fn glance_at(&self, game: &Value, server: &Server) {
        let later = self.app.user("later").await;
        self.mail.confirm(&self.app, &later, "later@example.com").await;
        self.ada.at(server).look(game).await;
        later.at(server).get(&at(game, "")).await;
        let seen = "SELECT count(*) FROM emails WHERE seen_at IS NOT NULL";
        self.app.until("both have been seen", async || self.app.count(seen).await == 2).await;
    }
}

#[tokio::test]
async fn one_mail_lists_every_waiting_game_by_urgency_in_the_readers_zone_and_at_most_once_an_hour()
{
    let scene = Scene::start().await;
    scene.ada.patch("/v1/me", json!({ "time_zone": "asia/tokyo" })).await.ok();
    let slow = scene.awaiting_ada("Slow", 3 * 86_400).await;
    let urgent = scene.awaiting_ada("Urgent", 86_400).await;
    assert_eq!(scene.after(1).await, 2);

    let (mail, base) = (scene.last(), &scene.app.server.url);
    let entry = |game: &Value| {
        let until = (time(&game["turn"]["deadline"]) + TimeDelta::hours(9)).format("%a %H:%M JST");
        let (name, id) = (text(&game["name"]), text(&game["id"]));
        format!("Your turn in {name}, until {until}.\nTake your turn:\n{base}/games/{id}\n\n")
    };
    assert!(text(&mail["text"]).starts_with(&(entry(&urgent) + &entry(&slow))), "{mail}");
    assert_eq!(mail["headers"]["subject"], "Your turn in 2 games of Sevens");
    // A turn's mail signs nobody in, and shows no card.
    assert!(!mail.to_string().contains("#code") && !mail["text"].to_string().contains("7D "));

    scene.awaiting_ada("Third", 2 * 86_400).await;
    assert_eq!(scene.after(58).await, 2);
    assert_eq!(scene.after(3).await, 3);
    assert_eq!(scene.last()["headers"]["subject"], "Your turn in 3 games of Sevens");
    assert_eq!(scene.after(120).await, 3);
    assert_eq!(scene.app.count(WAITING).await, 0);
}

#[tokio::test]
async fn a_turn_against_bots_alone_is_mailed_only_when_its_time_runs_short() {
    let scene = Scene::start().await;
    scene.ada.open(json!({ "name": "Alone", "bots": 3, "turn_seconds": 86_400 })).await;
    assert_eq!(scene.after(17 * 60).await, 1);
    scene.after(61).await;
    // A game is no longer due once it is leased, which is before its reminder is stored.
    let reminders = "SELECT count(*) FROM messages WHERE type = 'turn_expiring'";
    scene.app.until("she is reminded", async || scene.app.count(reminders).await == 1).await;
    assert_eq!(scene.after(1).await, 2);
    let subject = text(&scene.last()["headers"]["subject"]).to_owned();
    assert!(subject.starts_with("Your turn in Alone, until"), "{subject}");
}

#[tokio::test]
async fn nobody_is_mailed_while_at_a_table_on_any_instance_or_about_a_turn_that_they_have_taken() {
    let scene = Scene::start().await;
    let elsewhere = scene.app.another_instance();
    let game = scene.awaiting_ada("Evening", 86_400).await;
    scene.glance_at(&game, &elsewhere).await;
    assert_eq!(scene.after(4).await, 1);
    assert_eq!(scene.after(2).await, 2, "she has gone without moving");

    scene.after(61).await;
    let second = scene.awaiting_ada("Second", 86_400).await;
    scene.ada.play(&second, "7D").await;
    scene.until_seen().await;
    assert_eq!(scene.after(10).await, 2);

    // An open stream keeps her at the table, and a script that reads her games does not.
    let third = scene.awaiting_ada("Third", 86_400).await;
    let stream = scene.ada.get(&at(&third, "/stream")).stream().await;
    for _ in 0..3 {
        scene.until_seen().await;
        assert_eq!(scene.after(3).await, 2);
    }
    drop(stream);
    let token = scene
        .ada
        .post("/v1/me/tokens", json!({ "name": "script", "scopes": ["read"] }))
        .await
        .created();
    let script = scene.ada.with_token(text(&token["token"]));
    eventually("she is mailed", async || {
        script.look(&third).await;
        scene.after(3).await == 3
    })
    .await;
}

#[tokio::test]
async fn news_of_a_game_is_dropped_only_for_someone_who_has_been_at_that_game() {
    let scene = Scene::start().await;
    let (seen, _) = (scene.awaiting_ada("Seen", 20).await, scene.awaiting_ada("Unseen", 20).await);
    scene.app.set_clock(scene.app.now().await + TimeDelta::seconds(20)).await;
    let timeouts = "SELECT count(*) FROM messages WHERE type = 'turn_timed_out'";
    scene.app.until("both time out", async || scene.app.count(timeouts).await == 2).await;
    scene.glance_at(&seen, &scene.app.server).await;
    scene.app.execute("UPDATE live_games SET due_at = '2200-01-01'").await;
    assert_eq!(scene.after(6).await, 2);
    let mail = scene.last();
    assert!(
        text(&mail["text"]).contains("out of time in Unseen")
            && !text(&mail["text"]).contains("time in Seen")
    );
}

#[tokio::test]
async fn a_name_stays_text_in_the_subject_and_in_both_parts() {
    let scene = Scene::start().await;
    let broken = json!({ "name": "<b>七</b>\r\nBcc: b@example.com" });
    scene.app.refuses_field("name", "no control", scene.ada.post("/v1/games", broken)).await;
    scene.awaiting_ada("<b>七</b>", 86_400).await;
    assert_eq!(scene.after(1).await, 2);
    let mail = scene.last();
    assert!(
        text(&mail["headers"]["subject"]).starts_with("Your turn in <b>七</b>, until"),
        "{mail}"
    );
    assert!(text(&mail["text"]).contains("<b>七</b>"));
    assert!(
        text(&mail["html"]).contains("&lt;b&gt;七&lt;/b&gt;")
            && !text(&mail["html"]).contains("<b>")
    );

    // No route takes a line break in a name, so this one is put straight into the database.
    let name = "=?utf-8?q?=0D=0A?= www.evil.example BREAK";
    scene.rival.post("/v1/tournaments", json!({ "name": name, "invite": ["ada"] })).await.created();
    let with_break = r"UPDATE tournaments SET state = replace(state::text, 'BREAK', '<b>七</b>\r\nBcc: b@example.com')::json";
    scene.app.execute(with_break).await;
    assert_eq!(scene.after(1).await, 3);
    let mail = scene.last();
    let subject = text(&mail["headers"]["subject"]);
    assert!(!subject.contains("evil.example") && !text(&mail["text"]).contains("evil.example"));
    assert_eq!(
        subject.replace('\u{200b}', ""),
        "rival has invited you to the tournament =?utf-8?q?=0D=0A?= www.evil.example <b>七</b> Bcc: b@example.com."
    );
    assert_eq!(mail["headers"]["bcc"], Value::Null);
}

#[tokio::test]
async fn a_name_that_is_written_from_right_to_left_cannot_reorder_its_sentence() {
    let scene = Scene::start().await;
    scene.awaiting_ada("שבע 7", 86_400).await;
    assert_eq!(scene.after(1).await, 2);
    assert!(text(&scene.last()["text"]).starts_with("Your turn in \u{2068}שבע 7\u{2069}, until"));
}

#[tokio::test]
async fn one_click_unsubscribes_and_opening_the_link_does_not() {
    let scene = Scene::start().await;
    scene.awaiting_ada("First", 3 * 86_400).await;
    scene.after(1).await;
    let mail = scene.last();
    assert_eq!(mail["headers"]["list-unsubscribe-post"], "List-Unsubscribe=One-Click");
    let link = text(&mail["headers"]["list-unsubscribe"]).trim_matches(['<', '>']);
    assert!(text(&mail["text"]).contains(link) && text(&mail["html"]).contains(link));
    let is_subscribed = async || scene.ada.get("/v1/me").await.ok()["email_notices"] == true;

    let browser = reqwest::Client::builder().no_proxy().build().unwrap();
    assert_eq!(browser.get(link).send().await.unwrap().status(), 200);
    let code = link.split("code=").nth(1).unwrap();
    let forged = json!({ "code": format!("{}{}", &code[..32], &code[..32]) });
    scene
        .app
        .refuses("invalid_credentials", scene.app.anonymous().post("/v1/email/unsubscribe", forged))
        .await;
    assert!(is_subscribed().await);

    scene.awaiting_ada("Second", 3 * 86_400).await;
    for _ in 0..2 {
        assert_eq!(
            browser.post(link).body("List-Unsubscribe=One-Click").send().await.unwrap().status(),
            200
        );
    }
    assert!(!is_subscribed().await);
    assert_eq!((scene.after(120).await, scene.app.count(WAITING).await), (2, 0));

    scene.ada.patch("/v1/me", json!({ "email_notices": true })).await.ok();
    scene.awaiting_ada("Third", 3 * 86_400).await;
    assert_eq!(scene.after(1).await, 3);
    scene.app.anonymous().post("/v1/email/unsubscribe", json!({ "code": code })).await.expect(204);
    assert!(!is_subscribed().await);
}

#[tokio::test]
async fn invitations_come_an_hour_apart_and_a_block_or_an_answer_drops_them() {
    let scene = Scene::start().await;
    let invite = async |host: &Client, name: &str| {
        host.post("/v1/tournaments", json!({ "name": name, "invite": ["ada"] })).await.created()
    };
    invite(&scene.rival, "First").await;
    assert_eq!(scene.after(1).await, 2);
    let pest = scene.app.user("pest").await;
    invite(&pest, "Pestering").await;
    pest.open(json!({ "name": "Pestering", "invite": ["ada"] })).await;
    let answered = invite(&scene.rival, "Answered").await;
    invite(&scene.rival, "Second").await;
    scene.rival.open(json!({ "name": "Third", "invite": ["ada"] })).await;
    assert_eq!(scene.after(30).await, 2);

    scene.ada.put("/v1/me/blocks/pest", json!({})).await.expect(204);
    scene.ada.post(&in_tournament(&answered, "/join"), json!({})).await.ok();
    assert_eq!(scene.after(31).await, 3);
    let mail = scene.last();
    let named = ["First", "Pestering", "Answered", "Second", "Third"]
        .map(|it| text(&mail["text"]).contains(it));
    assert_eq!(named, [false, false, false, true, true], "{mail}");
}

#[tokio::test]
async fn a_mail_server_that_is_slow_or_refusing_loses_no_notice_and_holds_up_no_move() {
    let mut scene = Scene::start().await;
    scene.awaiting_ada("Kept", 14 * 86_400).await;
    for trouble in [
        json!({ "RCPT": "451 4.3.0 Try later for <{}>" }),
        json!({ "RCPT": "550 5.7.1 <{}>: not allowed" }),
        json!({ "RCPT": "550 Relay not permitted" }),
        json!({ "RCPT": "550 Administrative prohibition" }),
        json!({ "RCPT": "553 sorry, that domain does not exist in my list (#5.7.1)" }),
        json!({ "RCPT": "552 Mailbox full" }),
        json!({ "RCPT": "550 Mailbox unavailable. Reject due to policy restrictions" }),
        json!({ "DATA": "554 5.1.1 Taken for spam" }),
    ] {
        let before = scene.mail.troubled();
        scene.mail.make_trouble(trouble.clone()).await;
        assert_eq!((scene.after(361).await, scene.mail.troubled()), (1, before + 1), "{trouble}");
    }
    // A mail that is rejected again and again is tried less often than every quarter of an hour.
    let before = scene.mail.troubled();
    assert_eq!((scene.after(16).await, scene.mail.troubled()), (1, before));
    assert_eq!(scene.ada.get("/v1/me").await.ok()["email_refused"], false);
    assert_eq!(scene.app.server.metric("sevens_failing_mails").await, 1.0);
    let log = scene.app.server.log();
    assert!(log.contains("did not accept the recipient") && !log.contains("example.com"));

    // A whole game is played while the mail server says nothing, and then the server is killed.
    let before = scene.mail.troubled();
    scene.mail.make_trouble(json!({ "RCPT": "stall" })).await;
    scene.app.set_clock(scene.app.now().await + TimeDelta::hours(6)).await;
    scene.app.until("a mail is stuck", async || scene.mail.troubled() > before).await;
    let players = scene.app.guests::<3>().await;
    assert_eq!(
        play_out(&players, &seat(&players, json!({ "players": 3 })).await).await["status"],
        "finished"
    );
    assert_eq!(scene.app.count(WAITING).await, 1);
    scene.app.restart();
    scene.mail.make_trouble(json!({})).await;
    assert_eq!(scene.after(2).await, 2);
    assert!(text(&scene.last()["text"]).starts_with("Your turn in Kept"));
}

#[tokio::test]
async fn a_mailbox_that_does_not_exist_is_turned_off_until_it_is_confirmed_again() {
    let scene = Scene::start().await;
    for answer in ["550 5.1.1 <{}>: User unknown in relay recipient table", "550 No such user here"]
    {
        scene.mail.make_trouble(json!({ "RCPT": answer })).await;
        let before = (scene.mail.troubled(), scene.mail.to(ADA).len());
        for name in ["First", "Second"] {
            scene.awaiting_ada(name, 14 * 86_400).await;
            assert_eq!(
                (scene.after(61).await, scene.mail.troubled()),
                (before.1, before.0 + 1),
                "{answer}"
            );
        }
        assert_eq!(scene.ada.get("/v1/me").await.ok()["email_refused"], true);

        scene.mail.make_trouble(json!({})).await;
        scene.mail.confirm(&scene.app, &scene.ada, ADA).await;
        assert_eq!(scene.ada.get("/v1/me").await.ok()["email_refused"], false);
    }
    scene.awaiting_ada("Last", 14 * 86_400).await;
    assert_eq!(scene.after(1).await, 4);
}

#[tokio::test]
async fn an_address_gets_the_same_kinds_of_notice_as_a_push() {
    let scene = Scene::start().await;
    let types: Vec<String> = sqlx::query_scalar("SELECT types FROM subscriptions")
        .fetch_one(&scene.app.db)
        .await
        .unwrap();
    let for_people: Vec<_> =
        sevens_domain::game::NoticeKind::FOR_PEOPLE.iter().map(|kind| kind.as_str()).collect();
    assert_eq!(types, for_people);

    let schedule = json!({ "days": ["sun"], "time": "19:00", "time_zone": "Asia/Tokyo" });
    let tomorrow = scene.app.now().await + TimeDelta::days(1);
    let league = json!({ "name": "Sundays", "schedule": schedule, "starts_at": tomorrow });
    let league = scene.rival.post("/v1/tournaments", league).await.created();
    for player in [&scene.ada, &scene.rival] {
        player.post(&in_tournament(&league, "/join"), json!({})).await.ok();
    }
    scene.ada.patch("/v1/me", json!({ "time_zone": "Asia/Kathmandu" })).await.ok();
    scene.app.set_clock(time(&league["next_stage_at"]) - TimeDelta::hours(1)).await;
    scene.after(0).await;
    assert_eq!(scene.after(1).await, 2);
    assert_eq!(
        scene.last()["headers"]["subject"],
        "The next game of Sundays begins soon: Sun 15:45 UTC+0545."
    );
}
