//! HTTP as clients and proxies expect it.

use std::io::Read;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::timeout;

use crate::support::*;

#[tokio::test]
async fn the_api_s_own_address_leads_to_its_document_and_its_reference() {
    let app = App::start().await;
    for path in ["/v1", "/v1/"] {
        let index = app.anonymous().get(path).await.ok();
        for link in ["openapi", "docs", "errors"] {
            app.anonymous().get(text(&index[link])).await.expect(200);
        }
    }
}

#[tokio::test]
async fn a_chat_s_link_preview_gets_the_page() {
    let app = App::start().await;
    for path in ["/join/0000000000", "/games/any", "/games/any/replay", "/players/north"] {
        let reply = app.anonymous().get(path).header("Accept", "*/*").await;
        assert!(reply.expect(200).text.contains("<title>"), "{path}");
        app.anonymous().get(path).header("Accept", "application/json").await.refused("not_found");
    }
}

#[tokio::test]
async fn a_refused_token_is_told_why_as_rfc_6750_says() {
    let app = App::start().await;
    let user = app.guest().await;
    let token = user.post("/v1/me/tokens", json!({ "name": "x", "scopes": ["read"] })).await;
    let cases = [
        (app.anonymous(), "Bearer"),
        (user.with_token("made-up"), r#"Bearer error="invalid_token""#),
        (user.with_token(text(&token.created()["token"])), r#"Bearer error="insufficient_scope""#),
    ];
    for (caller, challenge) in cases {
        let reply = caller.post("/v1/games", json!({})).await;
        assert_eq!(reply.header("www-authenticate"), Some(challenge));
    }
}

#[tokio::test]
async fn an_http_1_0_client_gets_no_chunks() {
    let app = App::start().await;
    let game = app
        .guest()
        .await
        .open(json!({ "bots": 3, "autoplay": "all", "visibility": "public" }))
        .await;
    for (path, start) in [("/v1/records".into(), r#"{"game":"#), (at(&game, "/stream"), ": open")] {
        let request = format!("GET {path} HTTP/1.0\r\nConnection: keep-alive\r\n\r\n");
        let mut response = String::new();
        app.server.send_raw(&request).await.read_to_string(&mut response).await.unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        assert!(!head.contains("chunked") && body.starts_with(start), "{response:.400}");
    }
}

/// This waits a real minute, because actix-web's timers go by no clock that a test can move.
#[tokio::test]
async fn an_idle_connection_outlasts_a_load_balancer_s_minute() {
    let app = App::start().await;
    let mut connection = app.server.send_raw("GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n").await;
    let mut responses = vec![];
    let closed = timeout(Duration::from_secs(61), connection.read_to_end(&mut responses)).await;
    assert!(closed.is_err(), "the server closed the connection");

    let last = b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";
    connection.write_all(last).await.unwrap();
    connection.read_to_end(&mut responses).await.unwrap();
    assert_eq!(String::from_utf8(responses).unwrap().matches("HTTP/1.1 200 OK").count(), 2);
}

/// Whether the response is compressed. If so, it must unpack to what is sent without compression.
async fn is_compressed(client: &Client, path: &str, accepted: &str) -> bool {
    let response = client.get(path).header("Accept-Encoding", accepted).0.send().await.unwrap();
    assert_eq!(response.status(), 200, "{path}");
    let Some(encoding) = response.headers().get("content-encoding") else { return false };
    assert_eq!(encoding, "gzip");
    let varies = response.headers().get_all("vary");
    assert!(varies.iter().any(|names| names.to_str().unwrap().contains("Accept-Encoding")));

    let (packed, mut unpacked) = (response.bytes().await.unwrap(), String::new());
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut unpacked).unwrap();
    assert!(unpacked == client.get(path).await.text && packed.len() < unpacked.len(), "{path}");
    true
}

#[tokio::test]
async fn pages_lists_and_exports_are_compressed_and_secrets_never() {
    let app = App::start().await;
    let (player, anyone) = (app.guest().await, app.anonymous());
    let finished =
        player.open(json!({ "bots": 3, "autoplay": "all", "visibility": "public" })).await;
    let active = player.open(json!({ "bots": 3 })).await;

    let public = ["/openapi.json", "/docs/swagger-ui.css", "/errors", "/static/lib/dom.js"];
    let lists = ["/v1/games".into(), "/v1/records".into(), at(&finished, "/events")];
    for path in public.into_iter().chain(lists.iter().map(String::as_str)) {
        assert!(is_compressed(&anyone, path, "br, gzip").await, "{path}");
        assert!(!is_compressed(&anyone, path, "br, gzip;q=0").await, "{path}");
    }
    for path in
        ["/v1/games".into(), "/v1/me/games".into(), at(&active, ""), at(&finished, "/stream")]
    {
        assert!(!is_compressed(&player, &path, "gzip").await, "{path}");
    }
}
