//! Addresses, and the mails about an account.

use chrono::TimeDelta;

use crate::support::*;

const ADA: &str = "ada@example.com";

async fn start() -> (App, MailServer) {
    let mail = MailServer::start();
    (App::with(&mail.settings()).await, mail)
}

fn ask_to_sign_in(app: &App, address: &str) -> Request {
    app.anonymous().post("/v1/sessions/email", json!({ "email": address }))
}

async fn sign_in_code(app: &App, mail: &MailServer, address: &str) -> String {
    let number = mail.to(address).len() + 1;
    ask_to_sign_in(app, address).await.expect(202);
    let code = mailed_code(&mail.until(app, address, number).await);
    until_sent(app, mail).await;
    code
}

fn recover(app: &App, code: &str) -> Request {
    app.anonymous().post("/v1/sessions/recover", json!({ "code": code }))
}

async fn until_sent(app: &App, mail: &MailServer) {
    app.until("every mail is sent", async || {
        app.count("SELECT count(*) FROM account_mails").await == 0
    })
    .await;
    mail.keep_up().await;
}

/// How many rows of the whole database hold this text, in any letter case.
async fn rows_holding(app: &App, secret: &str) -> i64 {
    app.count(&format!(
        "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'
         AND query_to_xml(format('TABLE %I', tablename), false, false, '')::text ILIKE '%{secret}%'"
    ))
    .await
}

#[tokio::test]
async fn without_a_mail_server_the_routes_say_so() {
    let app = App::start().await;
    let guest = app.guest().await;
    assert_eq!(guest.get("/v1/server").await.ok()["email"], false);
    app.refuses("email_unavailable", guest.put("/v1/me/email", json!({ "email": ADA }))).await;
    app.refuses("email_unavailable", guest.delete("/v1/me/email")).await;
    app.refuses("email_unavailable", guest.post("/v1/email/confirm", json!({ "code": "X" }))).await;
    app.refuses("email_unavailable", ask_to_sign_in(&app, ADA)).await;
    assert!(complaint(app.command().args(["send-test-mail", ADA])).contains("email is off"));
}

#[tokio::test]
async fn a_guest_confirms_an_address_and_comes_back_by_it_with_codes_that_work_once() {
    let (app, mail) = start().await;
    let session =
        app.anonymous().post("/v1/guests", json!({ "display_name": "Visit evil.example" })).await;
    let guest = app.anonymous().with_session(session.created());
    guest.put("/v1/me/email", json!({ "email": ADA })).await.expect(202);
    let confirmation = mail.until(&app, ADA, 1).await;
    for part in ["text", "html", "headers"].map(|it| confirmation[it].to_string()) {
        assert!(!part.contains("evil") && !part.contains(guest.name()), "{part}");
    }

    // Until it is confirmed, the address gets nothing else.
    ask_to_sign_in(&app, ADA).await.expect(202);
    until_sent(&app, &mail).await;
    assert_eq!(mail.to(ADA).len(), 1);
    let code = mailed_code(&confirmation);
    assert_eq!(
        rows_holding(&app, &code).await + rows_holding(&app, &code.replace('-', "")).await,
        0
    );
    app.refuses("invalid_credentials", recover(&app, &code)).await;
    let confirm =
        || app.anonymous().post("/v1/email/confirm", json!({ "code": code.to_lowercase() }));
    confirm().await.expect(204);
    app.refuses("invalid_credentials", confirm()).await;
    let me = guest.get("/v1/me").await.ok();
    assert_eq!(
        json!([me["email"], me["email_confirmed"], me["email_notices"]]),
        json!([ADA, true, true])
    );

    let code = sign_in_code(&app, &mail, ADA).await;
    let with_password = json!({ "code": code, "new_password": PASSWORD });
    app.refuses_field(
        "new_password",
        "guest",
        app.anonymous().post("/v1/sessions/recover", with_password),
    )
    .await;
    let replies = join_all([(); 4].map(|()| recover(&app, &code).into_future())).await;
    assert_eq!((count(&replies, 201), count(&replies, 401)), (1, 3));
    assert_eq!(
        replies.iter().find(|it| it.status == 201).unwrap().json()["user"]["id"],
        guest.id()
    );

    let code = sign_in_code(&app, &mail, ADA).await;
    app.set_clock(app.now().await + TimeDelta::minutes(15)).await;
    recover(&app, &code).await.refused("invalid_credentials");

    // Such a guest can come back, so `prune` keeps them.
    app.execute("DELETE FROM credentials; UPDATE users SET created_at = '2020-01-01'").await;
    succeed(app.command().args(["prune", "--older-than", "90", "--yes"]));
    recover(&app, &sign_in_code(&app, &mail, ADA).await).await.created();
    assert!(!app.server.log().contains("example.com"));
}

#[tokio::test]
async fn an_address_is_read_as_people_type_it_and_cannot_carry_a_header() {
    let (app, mail) = start().await;
    for (typed, stored) in [
        (" Ada@Example.COM\u{200b}\n", "Ada@example.com"),
        ("ａｄａ＠ｅｘａｍｐｌｅ．ｃｏｍ", ADA),
        ("Ada Lovelace <ada@example.com>", ADA),
        ("mailto:ada@example.com", ADA),
        ("o'hara+cards@bücher.example", "o'hara+cards@xn--bcher-kva.example"),
    ] {
        let guest = app.guest().await;
        guest.put("/v1/me/email", json!({ "email": typed })).await.expect(202);
        assert_eq!(guest.get("/v1/me").await.ok()["email"], stored);
    }
    until_sent(&app, &mail).await;
    let (guest, long) = (app.guest().await, format!("a@{}example.com", "a.".repeat(130)));
    for wrong in [
        "",
        "ada",
        "ada@",
        "@example.com",
        "ada@localhost",
        "ada@[127.0.0.1]",
        "ada@127.0.0.1",
        "a b@example.com",
        "a@example.com, b@example.com",
        "ada@example.com\r\nBcc: b@example.com",
        "\"a\"@example.com",
        "b%example.org@example.com",
        "七@example.com",
        &long,
    ] {
        app.refuses_field(
            "email",
            "an email address",
            guest.put("/v1/me/email", json!({ "email": wrong })),
        )
        .await;
    }
}

#[tokio::test]
async fn nobody_can_pester_a_mailbox_or_learn_whose_it_is() {
    let (app, mail) = start().await;
    let spellings =
        [ADA, "ADA@example.com", "ada+1@example.com", "a.da@example.com", "ada+2@example.com"];
    let sent = || spellings.iter().map(|it| mail.to(it).len()).sum::<usize>();
    for (hours, total) in [(0, 3), (2, 5), (2, 5), (24, 8)] {
        app.set_clock(app.now().await + TimeDelta::hours(hours)).await;
        for address in spellings {
            app.guest().await.put("/v1/me/email", json!({ "email": address })).await.expect(202);
        }
        until_sent(&app, &mail).await;
        assert_eq!(sent(), total);
    }

    let pest = app.guest().await;
    let give =
        |number| pest.put("/v1/me/email", json!({ "email": format!("{number}@example.com") }));
    for number in 0..10 {
        give(number).await.expect(202);
    }
    until_sent(&app, &mail).await;
    assert_eq!(app.refuses("limit_reached", give(10)).await["params"]["reason"], "confirmations");

    let known = "known@example.com";
    mail.confirm(&app, &app.guest().await, known).await;
    let answer = |reply: Reply| (reply.status, reply.text.clone(), reply.headers.len());
    for _ in 0..7 {
        assert_eq!(
            answer(ask_to_sign_in(&app, known).await),
            answer(ask_to_sign_in(&app, "other@example.com").await)
        );
    }
    until_sent(&app, &mail).await;
    assert_eq!((mail.to(known).len(), mail.to("other@example.com").len()), (1 + 5, 0));
    assert_eq!(rows_holding(&app, "other@example.com").await, 0);
    for total in [1 + 10, 1 + 11] {
        app.set_clock(app.now().await + TimeDelta::minutes(61)).await;
        join_all([(); 7].map(|()| ask_to_sign_in(&app, known).into_future())).await;
        until_sent(&app, &mail).await;
        assert_eq!(mail.to(known).len(), total);
    }
    app.guest().await.put("/v1/me/email", json!({ "email": known })).await.expect(202);
}

#[tokio::test]
async fn a_couple_share_an_address_and_get_a_link_each() {
    let (app, mail) = start().await;
    let couple = [app.user("ada").await, app.user("william").await];
    for user in &couple {
        mail.confirm(&app, user, ADA).await;
    }
    ask_to_sign_in(&app, "ADA@example.com").await.expect(202);
    let links = mail.until(&app, ADA, 3).await;
    let codes =
        text(&links["text"]).split("#code=").skip(1).map(|rest| rest.lines().next().unwrap());
    let sessions = join_all(codes.map(|code| recover(&app, code).into_future())).await;
    let names: Vec<_> = sessions.iter().map(|it| it.created()["user"]["username"].take()).collect();
    assert_eq!(names, ["ada", "william"]);
}

#[tokio::test]
async fn a_link_replaces_a_password_and_every_change_of_password_ends_the_links() {
    let (app, mail) = start().await;
    let ada = app.user("ada").await;
    app.refuses_field("password", "missing", ada.put("/v1/me/email", json!({ "email": ADA })))
        .await;
    let guess = json!({ "email": ADA, "password": "a wrong guess" });
    app.refuses("invalid_credentials", ada.put("/v1/me/email", guess)).await;
    mail.confirm(&app, &ada, ADA).await;

    let code = sign_in_code(&app, &mail, ADA).await;
    let change =
        json!({ "current_password": PASSWORD, "new_password": PASSWORD, "keep_tokens": true });
    ada.put("/v1/me/password", change).await.expect(204);
    app.refuses("invalid_credentials", recover(&app, &code)).await;

    let saved = ada.post("/v1/me/recovery-code", json!({ "password": PASSWORD })).await.created();
    let replace =
        json!({ "code": sign_in_code(&app, &mail, ADA).await, "new_password": "a new password" });
    let session = app.anonymous().post("/v1/sessions/recover", replace).await.created();
    assert_eq!(session["user"]["email"], ADA);
    ada.get("/v1/me").await.refused("unauthenticated");
    app.refuses("invalid_credentials", recover(&app, text(&saved["code"]))).await;

    let code = sign_in_code(&app, &mail, ADA).await;
    succeed(app.command().args(["reset-password", "ada"]));
    recover(&app, &code).await.refused("invalid_credentials");
    assert!(
        text(&mail.until(&app, ADA, 5).await["text"])
            .contains("removed from the Sevens account ada")
    );
    until_sent(&app, &mail).await;
    assert_eq!(rows_holding(&app, ADA).await, 0);
}

#[tokio::test]
async fn an_address_is_told_when_it_is_replaced_is_shown_only_to_its_session_and_goes_with_the_account()
 {
    let (app, mail) = start().await;
    let (ada, new) = (app.user("ada").await, "new@example.com");
    mail.confirm(&app, &ada, ADA).await;
    ada.put("/v1/me/email", json!({ "email": ADA, "password": PASSWORD })).await.expect(202);
    let old_code = sign_in_code(&app, &mail, ADA).await;
    mail.confirm(&app, &ada, new).await;
    let farewell = mail.until(&app, ADA, 3).await;
    assert!(
        text(&farewell["text"]).contains("now has another address")
            && !farewell.to_string().contains(new)
    );
    recover(&app, &old_code).await.refused("invalid_credentials");

    let granted = OAuthClient::register(&app.user("author").await, true).await.granted(&ada).await;
    assert_eq!(granted.get("/v1/me").await.ok()["email"], Value::Null);
    assert_eq!(ada.all("/v1/me/webhooks").await, json!([]));
    let export = unzip(&ada.get("/v1/me/export").0.send().await.unwrap().bytes().await.unwrap());
    assert!(export["me.jsonl"].contains(new) && export["email.jsonl"].contains(new));

    ada.delete("/v1/me/email").await.expect(204);
    assert!(text(&mail.until(&app, new, 2).await["text"]).contains("has been removed"));
    mail.confirm(&app, &ada, ADA).await;
    ada.patch("/v1/me", json!({ "time_zone": "Asia/Tokyo" })).await.ok();
    ada.delete("/v1/me").await.expect(204);
    assert_eq!(rows_holding(&app, "@example.com").await + rows_holding(&app, "Tokyo").await, 0);
}

#[tokio::test]
async fn a_test_mail_tells_the_operator_what_is_wrong() {
    let mail = MailServer::start();
    let url = mail.settings()[0].1;
    let send = |changes: &[(&str, &str)]| {
        let mut command = command();
        command.envs(mail.settings()).envs(changes.iter().copied()).args(["send-test-mail", ADA]);
        command
    };
    assert!(succeed(&mut send(&[])).contains("accepted"));
    let (other, unused) =
        (MailServer::with(&["--implicit"]), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    succeed(&mut send(&other.settings()));
    eventually("both arrive", async || mail.to(ADA).len() + other.to(ADA).len() == 2).await;

    let (closed, host) =
        (format!("smtp://{}", unused.local_addr().unwrap()), url.split('@').nth(1).unwrap());
    drop(unused);
    for (setting, value, advice) in [
        ("SEVENS_SMTP_URL", &*closed, "could not be reached"),
        ("SEVENS_SMTP_URL", &format!("smtps://{host}"), "587 needs smtp://"),
        (
            "SEVENS_SMTP_URL",
            &format!("smtp://user:secret@{host}"),
            "did not accept the user and password",
        ),
        ("SEVENS_SMTP_URL", &format!("smtp://{host}"), "may need a user and password"),
        ("SEVENS_SMTP_URL", &format!("smtp://user:secret@{host}?tls=off"), "in clear"),
        ("SEVENS_SMTP_URL", &format!("smtp://user:secret#1@{host}"), "Percent-encode"),
        ("SSL_CERT_FILE", other.settings()[2].1, "could not be encrypted"),
        ("SSL_CERT_FILE", other.settings()[2].1, "SSL_CERT_FILE must name"),
        ("SEVENS_SMTP_URL", &format!("smtp://{host}?tls=off"), "Remove ?tls=off"),
        ("SEVENS_MAIL_FROM", "七@example.com", "must be ASCII"),
        ("SEVENS_MAIL_FROM", "", "needs SEVENS_MAIL_FROM"),
        ("SEVENS_MAIL_FROM", "Sevens", "SEVENS_MAIL_FROM must be like"),
    ] {
        let said = complaint(&mut send(&[(setting, value)]));
        assert!(said.contains(advice) && !said.contains("secret"), "{setting}={value}: {said}");
    }
    mail.make_trouble(json!({ "RCPT": "550 5.1.1 No such user" })).await;
    assert!(complaint(&mut send(&[])).contains("No such user"));
}
