use chrono::{TimeDelta, Utc};

use super::*;

fn page(app: &App, request: &Value) -> Request {
    let pairs =
        request.as_object().unwrap().iter().filter_map(|(name, it)| Some((name, it.as_str()?)));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    app.anonymous().get(&format!("/oauth/authorize?{query}"))
}

#[tokio::test]
async fn a_code_gives_a_token_once_and_its_second_use_ends_that_token() {
    let app = App::start().await;
    let (client, guest) =
        (OAuthClient::register(&app.user("author").await, false).await, app.guest().await);
    let consent =
        page(&app, &client.request(json!({}))).header("Origin", "https://example.com").await;
    assert_eq!(consent.header("access-control-allow-origin"), None);
    assert_eq!(consent.expect(200).header("x-frame-options"), Some("DENY"));
    assert!(consent.header("content-security-policy").unwrap().contains("frame-ancestors 'none'"));

    let back = client.answered(&guest, json!({})).await;
    assert_eq!(
        json!([back["from"], back["state"], back["iss"]]),
        json!(["sevens", "a b&c", app.server.url])
    );
    let exchange = || client.exchange(text(&back["code"]), VERIFIER, REDIRECT);
    let token = exchange().await.ok();
    assert_eq!(json!([token["scope"], token["expires_in"]]), json!(["read play", 365 * 86_400]));
    let acting = guest.with_token(text(&token["access_token"]));
    acting.open(json!({ "stake": 0 })).await;
    app.refuses("insufficient_scope", acting.post("/v1/games", json!({ "stake": 1 }))).await;
    assert_eq!(guest.all("/v1/me/tokens").await, json!([]));

    // Someone who has only seen the code cannot end the token with it.
    assert_error(
        &client.exchange(text(&back["code"]), &"x".repeat(43), REDIRECT).await,
        "invalid_grant",
    );
    acting.get("/v1/me").await.ok();
    assert_error(&exchange().await, "invalid_grant");
    acting.get("/v1/me").await.refused("unauthenticated");

    let code = client.code(&guest).await;
    let replies =
        join_all((0..8).map(|_| client.exchange(&code, VERIFIER, REDIRECT).into_future())).await;
    assert_eq!((count(&replies, 200), count(&replies, 400)), (1, 7));
}

#[tokio::test]
async fn an_exchange_is_refused_unless_it_is_just_what_was_approved() {
    let app = App::start().await;
    let (author, user) = (app.user("author").await, app.guest().await);
    let (client, other) =
        (OAuthClient::register(&author, true).await, OAuthClient::register(&author, false).await);
    let (code, late) = (client.code(&user).await, client.code(&user).await);
    let good = [
        ("grant_type", "authorization_code"),
        ("code", &code),
        ("code_verifier", VERIFIER),
        ("redirect_uri", REDIRECT),
    ];
    let with = |more| client.post("token", &[&good[..], &[more]].concat());
    let with_secret =
        |secret: Option<&str>| OAuthClient { secret: secret.map(Into::into), ..client.clone() };
    for (request, error) in [
        (client.exchange(&code, &VERIFIER.replace('d', "e"), REDIRECT), "invalid_grant"),
        (client.exchange(&code, "", REDIRECT), "invalid_request"),
        (client.exchange(&code, VERIFIER, "http://127.0.0.1/done"), "invalid_grant"),
        (client.exchange(&code, VERIFIER, ""), "invalid_grant"),
        (other.exchange(&code, VERIFIER, REDIRECT), "invalid_grant"),
        (with(("scope", "read play stake")), "invalid_scope"),
        (with(("code", &code)), "invalid_request"),
        (with_secret(None).post("token", &good), "invalid_client"),
        (with_secret(Some("wrong")).post("token", &good), "invalid_client"),
        (client.post("token", &good).header("Authorization", "Basic YTpi"), "invalid_request"),
        (client.post("token", &[("grant_type", "password")]), "unsupported_grant_type"),
        (other.post("token", &[("grant_type", "client_credentials")]), "unauthorized_client"),
        (app.anonymous().post("/oauth/token", json!({ "client_id": other.id })), "invalid_request"),
    ] {
        assert_error(&request.await, error);
    }
    assert_eq!(app.anonymous().get("/oauth/token").await.expect(405).header("allow"), Some("POST"));
    assert_eq!(user.all("/v1/me/grants").await, json!([]));

    let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(good).finish();
    let by_basic = app.anonymous().request("POST", "/oauth/token").bytes(form).0;
    Request(by_basic.basic_auth(client.id.replace('-', "%2D"), client.secret.as_ref())).await.ok();
    app.set_clock(Utc::now() + TimeDelta::minutes(10)).await;
    assert_error(&client.exchange(&late, VERIFIER, REDIRECT).await, "invalid_grant");
    app.set_clock(Utc::now() + TimeDelta::minutes(71)).await;
    let codes = "SELECT count(*) FROM authorization_codes";
    app.until("old codes are removed", async || app.count(codes).await == 0).await;
}

#[tokio::test]
async fn nobody_is_sent_to_a_redirect_uri_that_is_not_registered() {
    let app = App::start().await;
    let user = app.user("author").await;
    let client = OAuthClient::register(&user, false).await;
    for near_miss in [
        "https://example.com/back",
        "https://example.com/back?from=sevens&x=1",
        "https://example.com/back/?from=sevens",
        "https://EXAMPLE.com/back?from=sevens",
        "https://example.com:443/back?from=sevens",
        "https://example.com.example.org/back?from=sevens",
        "http://example.com/back?from=sevens",
        "http://localhost/done",
        "http://127.0.0.1:80@example.org/done",
        "http://127.0.0.1.example.org/done",
        "http://127.0.0.1:99999/done",
        "http://127.0.0.1:5000/done/",
        "",
    ] {
        let request = client.request(json!({ "redirect_uri": near_miss, "approve": true }));
        let refusal = page(&app, &request).await;
        assert_eq!(refusal.expect(400).header("location"), None);
        assert!(
            refusal.text.contains("redirect_uri") && !refusal.text.contains("<a "),
            "{near_miss}"
        );
        app.refuses_field("redirect_uri", "registered", user.post("/v1/me/grants", request)).await;
    }
    let refusal = page(&app, &client.request(json!({ "redirect_uri": "" }))).await.text;
    let stylesheet = refusal.split('"').find(|it| it.ends_with(".css")).unwrap();
    assert!(app.anonymous().get(stylesheet).await.text.contains(".page.narrow"));

    let any_port = "http://127.0.0.1:51004/done";
    let back = client.answered(&user, json!({ "redirect_uri": any_port })).await;
    client.exchange(text(&back["code"]), VERIFIER, any_port).await.ok();
}

#[tokio::test]
async fn a_faulty_or_declined_request_goes_back_with_its_error_and_no_code() {
    let app = App::start().await;
    let user = app.user("author").await;
    let client = OAuthClient::register(&user, false).await;
    for (changes, error) in [
        (json!({ "code_challenge": null }), "invalid_request"),
        (json!({ "code_challenge_method": "plain" }), "invalid_request"),
        (json!({ "code_challenge_method": null }), "invalid_request"),
        (json!({ "response_type": "token" }), "unsupported_response_type"),
        (json!({ "scope": "read session", "state": "\"><b>" }), "invalid_scope"),
    ] {
        let refusal = page(&app, &client.request(changes.clone())).await;
        assert!(
            refusal.expect(400).text.contains(&format!("error={error}"))
                && !refusal.text.contains("<b>")
        );
        assert_eq!(client.answered(&user, changes).await["error"], error);
    }
    assert_eq!(client.answered(&user, json!({ "approve": false })).await["error"], "access_denied");
    assert_eq!(app.count("SELECT count(*) FROM authorization_codes").await, 0);
}
