//! The addresses here are only ever written in a header. Nothing is sent to them.

use crate::support::*;

async fn limited(trusted_proxies: &str) -> App {
    App::with(&[("SEVENS_RATE_LIMITS", "on"), ("SEVENS_TRUSTED_PROXIES", trusted_proxies)]).await
}

/// How many of these requests succeed before one is refused for its rate, and that refusal.
async fn exhaust(most: usize, request: impl Fn(usize) -> Request) -> (usize, Reply) {
    for sent in 0..most {
        let reply = request(sent).header("Origin", "https://example.com").await;
        if reply.status == 429 {
            assert!(reply.header("retry-after").unwrap().parse::<u32>().unwrap() >= 1);
            assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
            assert!(reply.header("access-control-expose-headers").unwrap().contains("retry-after"));
            return (sent, reply);
        }
    }
    panic!("{most} requests were all admitted")
}

fn sign_up(app: &App, forwarded_for: &str) -> Request {
    app.anonymous().post("/v1/guests", json!({})).header("X-Forwarded-For", forwarded_for)
}

#[tokio::test]
async fn a_user_gets_a_burst_of_two_thousand_requests_and_holds_up_nobody_else() {
    let app = limited("").await;
    let [greedy, modest] = app.guests().await;

    let (admitted, refusal) = exhaust(20_000, |_| greedy.get("/v1/nothing")).await;
    assert!(admitted >= 2000, "{admitted}");
    assert!(text(&refusal.refused("rate_limited")["detail"]).contains("100 requests a second"));
    modest.get("/v1/me").await.ok();
    app.anonymous().get("/v1/games").await.ok();
}

#[tokio::test]
async fn forwarded_for_is_ignored_unless_it_comes_from_a_trusted_proxy() {
    let app = limited("10.0.0.0/8").await;
    let (admitted, _) = exhaust(200, |n| sign_up(&app, &format!("192.0.2.{n}"))).await;
    assert!(admitted >= 60, "{admitted}");
}

#[tokio::test]
async fn behind_trusted_proxies_a_client_is_the_nearest_address_that_is_not_theirs() {
    let app = limited("127.0.0.1, 10.0.0.0/8").await;
    // Whatever the client claims comes first, and each request is from the same /64.
    let chain = |n| format!("192.0.2.{n}, [2001:db8:0:1::{n}]:443, 10.0.0.1");
    assert!(exhaust(200, |n| sign_up(&app, &chain(n))).await.0 >= 60);

    for _ in 0..10 {
        sign_up(&app, "2001:db8:0:2::1, 10.0.0.1").await.created();
    }
}

#[tokio::test]
async fn ten_failed_sign_ins_lock_only_that_name_at_that_address() {
    let app = limited("127.0.0.1").await;
    app.user("north").await;
    let sign_in = |name: &str, password: &str, address: &str| {
        let body = json!({ "username": name, "password": password });
        app.anonymous().post("/v1/sessions", body).header("X-Forwarded-For", address)
    };
    for _ in 0..11 {
        sign_in("north", PASSWORD, "192.0.2.1").await.created();
    }
    let spellings = ["north", " NORTH", "ｎｏｒｔｈ", "north\u{200b}"];
    let guess = |n: usize| sign_in(spellings[n % 4], "guess", "192.0.2.1").into_future();
    let guesses = join_all((0..20).map(guess)).await;
    assert_eq!((count(&guesses, 401), count(&guesses, 429)), (10, 10));

    sign_in("north", PASSWORD, "192.0.2.1").await.refused("rate_limited");
    sign_in("south", PASSWORD, "192.0.2.1").await.refused("invalid_credentials");
    sign_in("north", PASSWORD, "192.0.2.2").await.created();
}

#[tokio::test]
async fn a_user_has_at_most_two_hundred_waits_and_streams_open() {
    let app = limited("").await;
    let [user, other] = app.guests().await;
    let game = user.open(json!({})).await;
    let wait = tokio::spawn(user.get(&at(&game, "?wait=60")).into_future());
    let mut streams = join_all((0..199).map(|_| user.get("/v1/me/stream").stream())).await;
    app.server.until_waiters(200).await;

    for path in [at(&game, "/stream"), at(&game, "?wait=1"), "/v1/me/records".into()] {
        user.get(&path).await.refused("rate_limited");
    }
    user.look(&game).await;
    drop(other.get("/v1/me/stream").stream().await);

    streams.pop();
    eventually("there is room", async || user.get(&at(&game, "?wait=0")).await.status == 200).await;
    wait.abort();
}
