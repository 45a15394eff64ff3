//! Taking all of one's data, and what a deletion takes away.

use std::collections::BTreeMap;

use crate::support::*;

/// Each file's lines, by its name.
async fn export(user: &Client) -> BTreeMap<String, Vec<Value>> {
    let response = user.get("/v1/me/export").0.send().await.unwrap();
    assert_eq!(response.headers()["content-type"], "application/zip");
    let files = unzip(&response.bytes().await.unwrap()).into_iter();
    let parse = |lines: String| lines.lines().map(|line| line.parse().unwrap()).collect();
    files.map(|(name, lines)| (name.replace(".jsonl", ""), parse(lines))).collect()
}

#[tokio::test]
async fn an_export_has_all_that_is_the_user_s_and_no_secret_or_anyone_else_s() {
    let app = App::start().await;
    let players = [app.user("ada").await, app.user("bob").await, app.user("cyd").await];
    let [ada, bob, _] = &players;
    let post = async |path: &str, body| ada.post(path, body).await.created();
    play_out(&players, &seat(&players, json!({ "players": 3 })).await).await;
    // These make more than one page.
    for _ in 0..5 {
        join_all((0..52).map(async |_| ada.leave(&ada.open(json!({})).await).await)).await;
    }
    let (in_play, waiting) = (
        seat(&players, json!({ "players": 3 })).await,
        ada.open(json!({ "host_plays": false })).await,
    );
    ada.leave(&bob.open(json!({ "invite": ["ada"] })).await).await;
    let cup = post("/v1/tournaments", json!({ "name": "Cup" })).await;
    ada.post(&in_tournament(&cup, "/join"), json!({ "entropy": "luck" })).await.ok();
    let client = OAuthClient::register(ada, true).await;
    let secrets = [
        post("/v1/me/tokens", json!({ "name": "Script" })).await["token"].take(),
        post("/v1/me/bots", json!({ "username": "ada-bot" })).await["token"].take(),
        post("/v1/me/recovery-code", json!({ "password": PASSWORD })).await["code"].take(),
        post("/v1/me/webhooks", json!({ "url": "https://chat.invalid/topic-word" })).await["secret"].take(),
        json!(client.granted(ada).await.token),
        json!(client.secret),
        waiting["invite_code"].clone(),
        cup["invite_code"].clone(),
        json!("topic-word"),
        json!("argon2"),
        json!("Bob's complaint"),
    ];
    post("/v1/reports", json!({ "username": "bob", "reason": "Slow" })).await;
    bob.post("/v1/reports", json!({ "username": "ada", "reason": "Bob's complaint" }))
        .await
        .created();
    ada.request("PUT", "/v1/me/blocks/cyd").await.expect(204);
    bob.request("PUT", "/v1/me/blocks/ada").await.expect(204);

    let files = export(ada).await;
    let once = "me account sessions departures entries reports tokens grants apps bots blocks webhooks \
        hosted_games records stats ratings tournaments";
    for name in once.split_whitespace() {
        assert_eq!(files[name].len(), 1, "{name}");
    }
    assert_eq!([files["games"].len(), files["opponents"].len()], [262, 2]);
    assert_eq!(json!(files["ledger"]), ada.all("/v1/me/ledger").await);
    assert_eq!(
        json!(files[&format!("events/{}", text(&in_play["id"]))]),
        ada.all(&at(&in_play, "/events")).await
    );
    assert!(files["games"].contains(&ada.look(&in_play).await));
    assert_eq!(
        json!([files["entries"][0]["entropy"], files["blocks"][0]["username"]]),
        json!(["luck", "cyd"])
    );
    let all = json!(files).to_string();
    for secret in &secrets {
        assert!(!all.contains(text(secret)), "{secret}");
    }
}

#[tokio::test]
async fn an_export_has_the_rows_of_mail_leagues_and_discards() {
    let mail = MailServer::start();
    let app = App::with(&mail.settings()).await;
    let (ada, bob) = (app.user("ada").await, app.user("bob").await);
    mail.confirm(&app, &ada, "old@example.com").await;
    ada.patch("/v1/me", json!({ "language": "ja", "time_zone": "Asia/Tokyo" })).await.ok();
    let schedule = json!({ "days": ["sun"], "time": "19:00", "time_zone": "Asia/Tokyo" });
    let league = json!({ "name": "Sundays", "schedule": schedule, "invite": ["ada"] });
    let entered = bob.post("/v1/tournaments", league.clone()).await.created();
    let invited = bob.post("/v1/tournaments", league).await.created();
    ada.post(&in_tournament(&entered, "/join"), json!({})).await.ok();
    ada.patch(&in_tournament(&entered, "/entry"), json!({ "sits_out": true })).await.ok();
    let (rules, deal) = (json!({ "variant": "pai_qi" }), suit_each());
    play_out(
        std::slice::from_ref(&ada),
        &ada.open(json!({ "bots": 3, "rules": rules, "deal": deal })).await,
    )
    .await;
    mail.make_trouble(json!({ "RCPT": "451 Later" })).await;
    let change = json!({ "email": "new@example.com", "password": PASSWORD });
    ada.put("/v1/me/email", change).await.expect(202);

    let files = export(&ada).await;
    let one = |file: &str, field: &str| files[file][0][field].clone();
    assert_eq!(
        json!([one("me", "language"), one("me", "time_zone"), one("email", "address")]),
        json!(["ja", "Asia/Tokyo", "new@example.com"])
    );
    assert_eq!(
        json!([one("entries", "sits_out"), one("tournament_invitations", "id")]),
        json!([true, invited["id"]])
    );
    assert_eq!(files["tournaments"].len(), 2);
    assert_eq!(one("records", "game")["rules"]["variant"], "pai_qi");
    let mut addresses: Vec<_> =
        files["account_mails"].iter().map(|it| text(&it["address"])).collect();
    addresses.sort_unstable();
    assert_eq!(addresses, ["new@example.com", "old@example.com"]);
    assert!(!json!(export(&bob).await).to_string().contains("example.com"));
}

/// A new table that names a user must be given a place in the export, or a reason here.
#[tokio::test]
async fn every_table_that_names_a_user_is_exported_or_left_out_for_a_reason() {
    let exported = "account_mails emails tournament_invitations accounts apps blocks credentials deliveries entrants ledger live_players messages opponents players \
        reports tournaments users webhooks";
    let secret = "authorization_codes device_codes";
    let copies = "rated_pairs stored_responses";
    let mut known: Vec<_> =
        [exported, secret, copies].iter().flat_map(|it| it.split_whitespace()).collect();
    known.sort_unstable();

    let naming = "SELECT DISTINCT table_name::text FROM information_schema.columns
        WHERE column_name IN ('user_id', 'owner_id', 'organiser_id')
          AND table_name IN (SELECT tablename FROM pg_tables WHERE schemaname = 'public') ORDER BY 1";
    let app = App::start().await;
    assert_eq!(sqlx::query_scalar::<_, String>(naming).fetch_all(&app.db).await.unwrap(), known);
}

#[tokio::test]
async fn a_suspended_user_who_knows_their_password_can_export_and_delete_and_nothing_else() {
    let app = App::start().await;
    let earlier = app.user("ada").await;
    earlier.open(json!({ "bots": 3, "autoplay": "all" })).await;
    succeed(app.command().args(["suspend", "ada", "--reason", "Spam"]));
    app.until("it has taken effect", async || earlier.get("/v1/me").await.status == 403).await;
    app.refuses("suspended", earlier.get("/v1/me/export")).await;

    let sign_in = |password: &str, allow: bool| {
        let credentials =
            json!({ "username": "ada", "password": password, "allow_suspended": allow });
        app.anonymous().post("/v1/sessions", credentials)
    };
    app.refuses("suspended", sign_in(PASSWORD, false)).await;
    app.refuses("invalid_credentials", sign_in("a wrong guess", true)).await;
    let ada = earlier.with_session(sign_in(PASSWORD, true).await.created());
    let allowed =
        [("GET", "/v1/me/export"), ("DELETE", "/v1/me"), ("DELETE", "/v1/sessions/current")];
    for (method, path, _) in
        operations().filter(|it| it.1.starts_with("/v1") && !allowed.contains(&(&it.0, it.1)))
    {
        ada.request(&method, &filled(path, &json!({ "id": ada.id() }))).await.refused("suspended");
    }
    let files = export(&ada).await;
    assert_eq!(
        json!([files["account"][0]["suspension_reason"], files["records"].len()]),
        json!(["Spam", 1])
    );
    ada.delete("/v1/me").await.expect(204);
    app.anonymous().get("/v1/users/ada").await.refused("not_found");
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn the_names_that_a_deleted_user_gave_go_and_other_people_s_stay() {
    let app = App::start().await;
    let trio @ [ada, bob, cyd] = &app.guests().await;
    let named = async |players: &[Client], name| {
        play_out(players, &seat(players, json!({ "players": 3, "name": name })).await).await
    };
    let finished = named(trio, "Ada's secret").await;
    bob.post(&at(&finished, "/rematch"), json!({})).await.json();
    let others = named(&[bob.clone(), ada.clone(), cyd.clone()], "Friday").await;
    ada.open(json!({ "name": "Ada's secret table" })).await;
    let cup = ada.post("/v1/tournaments", json!({ "name": "Ada's secret cup" })).await.created();
    for entrant in [bob, cyd] {
        entrant.post(&in_tournament(&cup, "/join"), json!({})).await.ok();
    }
    ada.post(&in_tournament(&cup, "/advance"), json!({})).await.ok();
    let mentions = async || {
        let lists =
            ["/v1/games", "/v1/tournaments", "/v1/records"].map(|path| bob.get(path).into_future());
        join_all(lists)
            .await
            .iter()
            .map(|it| it.text.matches("Ada's secret").count())
            .sum::<usize>()
    };
    assert_eq!(mentions().await, 6);

    ada.delete("/v1/me").await.expect(204);
    assert_eq!(mentions().await, 0);
    assert_eq!(bob.look(&others).await["name"], "Friday");
    succeed(app.command().arg("audit"));
}
