//! The server's own address, and the links that are made from it.

use crate::support::*;

#[tokio::test]
async fn a_server_that_would_mail_local_links_warns_of_it() {
    let app = App::start().await;
    let mail = [("SEVENS_SMTP_URL", "smtp://127.0.0.1:1"), ("SEVENS_MAIL_FROM", "a@cards.example")];
    for (url, warns) in
        [("", true), ("http://127.0.0.1:8080", true), ("https://cards.example", false)]
    {
        let server = Server::start(app.command().envs(mail).env("SEVENS_PUBLIC_URL", url));
        server.anonymous().get("/healthz").await.ok();
        assert_eq!(server.log().contains("may lead nowhere"), warns, "{url}");
    }
}

#[tokio::test]
async fn every_instance_has_the_same_push_key_and_no_host_header_changes_its_address() {
    let app = App::start().await;
    let other =
        Server::start(app.command().env("SEVENS_PUBLIC_URL", " HTTPS://Cards.Example:443/ "));
    let describe = async |server: &Server| {
        server.anonymous().get("/v1/server").header("Host", "forged.example").await.ok()
    };
    let (one, two) = (describe(&app.server).await, describe(&other).await);
    assert_eq!(
        json!([one["public_url"], two["public_url"]]),
        json!([app.server.url, "https://cards.example"])
    );
    assert_eq!(one["vapid_public_key"], two["vapid_public_key"]);
    assert_eq!(text(&one["vapid_public_key"]).len(), 87);

    for url in ["cards.example", "https://cards.example/sevens", "https://a:b@cards.example"] {
        let refusal = complaint(app.command().env("SEVENS_PUBLIC_URL", url));
        assert!(
            refusal.contains("SEVENS_PUBLIC_URL must be an http or https address"),
            "{refusal}"
        );
    }
}

#[tokio::test]
async fn an_invite_link_has_a_preview_while_its_table_waits() {
    let app = App::with(&[("SEVENS_PUBLIC_URL", "https://cards.example")]).await;
    let host = app.guest().await;
    host.patch("/v1/me", json!({ "display_name": "Ada" })).await.ok();
    let game = host.open(json!({ "name": "\"><b>&", "visibility": "private" })).await;
    let path = format!("/join/{}", text(&game["invite_code"]));
    let fetch = async || app.anonymous().get(&path).header("Host", "forged.example").await;

    let page = fetch().await;
    for tag in [
        r#"<meta property="og:title" content="&quot;&gt;&lt;b&gt;&amp;">"#,
        r#"<meta property="og:description" content="Ada invites you to play Sevens at a table of 4."#,
        r#"<meta property="og:image" content="https://cards.example/static/icons/512.png">"#,
    ] {
        assert!(page.expect(200).text.contains(tag), "{tag} is not in:\n{}", page.text);
    }
    assert!(page.header("content-security-policy").is_some());
    let icon = app.anonymous().get("/static/icons/512.png").await;
    assert_eq!(icon.expect(200).header("content-type"), Some("image/png"));

    host.leave(&game).await;
    assert_eq!(fetch().await.text, app.anonymous().get("/join/UNKNOWN").await.expect(200).text);
}

#[tokio::test]
async fn a_qr_code_holds_no_more_than_a_link() {
    let app = App::start().await;
    let draw = |length| app.anonymous().get(&format!("/qr-code.svg?text={}", "x".repeat(length)));
    assert!(draw(340).await.expect(200).text.starts_with("<svg"));
    app.refuses_field("text", "at most 340", draw(341)).await;
}
