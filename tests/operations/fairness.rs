//! What one user can cost the others. `scripts/bench fairness` measures how much is left for them.

use std::cell::RefCell;
use std::time::Instant;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::support::*;

async fn limited() -> App {
    App::with(&[("SEVENS_RATE_LIMITS", "on")]).await
}

#[tokio::test]
async fn a_seat_that_cannot_be_afforded_is_refused_without_a_lock() {
    let app = App::start().await;
    let [poor, host] = app.guests().await;
    let game = host.open(json!({ "bots": 2, "bot_level": "expert" })).await;
    app.set_balance(&poor, 1).await;
    let mut stall = app.db.begin().await.unwrap();
    sqlx::query("SELECT FROM accounts, live_games FOR UPDATE").execute(&mut *stall).await.unwrap();

    let experts = json!({ "bots": 3, "bot_level": "expert", "autoplay": "all" });
    let requests = [
        poor.post(&at(&game, "/join"), json!({})),
        poor.post("/v1/games", experts),
        poor.post("/v1/games/quick", json!({})),
    ];
    for request in requests {
        request.await.refused("insufficient_chips");
    }
}

#[tokio::test]
async fn a_write_that_changes_nothing_commits_nothing() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let player = app.guest().await;
    let finished = player.open(json!({ "bots": 3, "autoplay": "all" })).await;
    let rematch = |key| player.post(&at(&finished, "/rematch"), json!({})).key(key);
    let game = rematch("first").await.ok();
    let receiver = Receiver::start(204).await;
    let webhook = player.post("/v1/me/webhooks", json!({ "url": receiver.url })).await.created();
    let webhook = format!("/v1/me/webhooks/{}", text(&webhook["id"]));
    let rename = || player.patch("/v1/me", json!({ "display_name": "North" }));
    rename().await.ok();

    // A row that is written again has a new `xmin`, even if it looks the same.
    let writes = "SELECT sum(xmin::text::int8)::int8 FROM (
                      SELECT xmin FROM games UNION ALL SELECT xmin FROM live_games UNION ALL
                      SELECT xmin FROM stored_responses UNION ALL
                      SELECT xmin FROM users UNION ALL SELECT xmin FROM webhooks) AS rows";
    let before = app.count(writes).await;
    assert_eq!(rematch("second").await.ok()["id"], game["id"]);
    player.set_seat(&game, json!({ "autoplay": "off", "queue": [] })).await;
    rename().await.ok();
    assert_eq!(player.patch(&webhook, json!({ "enabled": true })).await.ok()["url"], receiver.url);
    assert_eq!(app.count(writes).await, before);
}

#[tokio::test]
async fn one_user_s_flood_of_expert_rounds_keeps_nobody_else_from_the_expert() {
    let app = App::start().await;
    let [greedy, modest] = app.guests().await;
    let table = json!({ "bots": 7, "players": 8, "bot_level": "expert", "autoplay": "all" });
    let flood: Vec<_> = (0..100)
        .map(|_| tokio::spawn(greedy.post("/v1/games", table.clone()).into_future()))
        .collect();
    let finished = || flood.iter().filter(|request| request.is_finished()).count();
    eventually("the flood has arrived", async || finished() > 0).await;

    let game = modest.open(json!({ "bots": 3, "bot_level": "expert" })).await;
    modest.post(&at(&game, "/moves"), first_legal(&game)).await.ok();
    modest.open(table).await;
    assert!(finished() < 50, "they waited behind the flood");
    flood.iter().for_each(tokio::task::JoinHandle::abort);
}

#[tokio::test]
async fn a_user_has_sixteen_requests_under_way_and_the_rest_wait_without_being_refused() {
    let app = limited().await;
    let [greedy, modest] = app.guests().await;
    let game = greedy.open(json!({})).await;
    let mut stalled = vec![];
    for _ in 0..16 {
        // Each of these takes a turn, and keeps it while its body does not come.
        let head = format!(
            "PATCH /v1/me HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {}\r\nContent-Length: 2\r\n\r\n",
            greedy.token.as_ref().unwrap()
        );
        stalled.push(app.server.send_raw(&head).await);
    }
    let others_are_served = async || {
        let replies = join_all((0..20).map(|_| modest.get("/v1/me").into_future())).await;
        assert_eq!(count(&replies, 200), 20);
    };
    // The stalled requests may not all have been admitted yet, and until then another gets through.
    let waiting = RefCell::new(None);
    eventually("a further request waits", async || {
        let request = tokio::spawn(greedy.get(&at(&game, "?wait=")).into_future());
        others_are_served().await;
        others_are_served().await;
        let is_held = !request.is_finished();
        waiting.replace(Some(request));
        is_held
    })
    .await;
    let waiting = waiting.take().unwrap();
    others_are_served().await;
    greedy.get(&at(&game, "?wait=0")).await.ok();
    assert!(!waiting.is_finished());

    stalled.pop();
    waiting.await.unwrap().ok();
}

#[tokio::test]
async fn a_user_opens_a_hundred_of_the_longest_games_at_once_and_the_next_one_later() {
    let app = limited().await;
    let player = app.guest().await;
    let table = json!({ "rounds": 24, "stake": 0 });
    let start = Instant::now();
    let mut last = join_all((0..100).map(|_| player.open(table.clone()))).await.remove(0);
    // A slow machine earns more rounds meanwhile, so this goes on until the quota has been used up.
    let (mut rounds, mut at_the_limit) = (2400.0, 0);
    // With no quota, the third game near the limit would already be past it.
    while at_the_limit < 4 {
        assert!(start.elapsed().as_secs() < 120, "the quota was never used up");
        player.leave(&last).await;
        last = player.open(table.clone()).await;
        rounds += 24.0;
        let allowed = 2400.0 + 16.0 * start.elapsed().as_secs_f64();
        assert!(rounds <= allowed + 1.0, "{rounds} rounds of {allowed}");
        at_the_limit += usize::from(allowed - rounds < 48.0);
    }
}

#[tokio::test]
async fn made_up_tokens_are_soon_refused_unread_and_real_ones_from_there_still_work() {
    let app = limited().await;
    let user = app.guest().await;
    let token = user.post("/v1/me/tokens", json!({ "name": "bot" })).await.created();
    let bot = user.with_token(text(&token["token"]));
    bot.get("/v1/me").await.ok();

    for sent in 0.. {
        let made_up = format!("sevens_{}", URL_SAFE_NO_PAD.encode(rand::random::<[u8; 48]>()));
        let reply = user.with_token(&made_up).get("/v1/me").await;
        if reply.status == 429 {
            assert!(text(&reply.json()["detail"]).contains("new personal tokens"), "{reply:?}");
            break;
        }
        assert!(reply.status == 401 && sent < 1500, "{reply:?}");
    }
    for caller in [&bot, &user, &bot, &bot] {
        caller.get("/v1/me").await.ok();
    }
}

#[tokio::test]
async fn a_webhook_that_is_far_behind_keeps_only_its_newest_messages() {
    let app = App::start().await;
    app.execute(
        "INSERT INTO messages (user_id, webhook_id, type, at, due_at, failures)
         SELECT id, id, 'ping', clock() - n * interval '1 ms', 'infinity', n
         FROM gen_random_uuid() AS id, generate_series(1, 10005) AS n",
    )
    .await;
    let oldest = async || app.count("SELECT max(failures)::int8 FROM messages").await;
    app.until("the oldest are removed", async || oldest().await == 10_000).await;
    assert_eq!(app.count("SELECT count(*) FROM messages").await, 10_000);
}

/// This asserts only that the worker is held back, which a slow machine cannot make fail.
#[tokio::test]
async fn an_organiser_s_unattended_tournaments_share_one_quota() {
    let app = limited().await;
    let players: [_; 2] = app.guests().await;
    let mut starts = vec![];
    for _ in 0..10 {
        let cup = json!({ "name": "Cup", "stages": 1, "rounds": 24 });
        let cup = players[0].post("/v1/tournaments", cup).await.created();
        for player in &players {
            player.post(&in_tournament(&cup, "/join"), json!({ "autoplay": "all" })).await.ok();
        }
        starts.push(players[0].post(&in_tournament(&cup, "/advance"), json!({})).into_future());
    }
    let start = Instant::now();
    assert_eq!(count(&join_all(starts).await, 200), 10);
    let rounds = async || app.count("SELECT count(*) FROM rounds").await;
    app.until("the burst is used up", async || rounds().await >= 150).await;
    let played = rounds().await as f64;
    assert!(played <= 49.0 + 20.0 * start.elapsed().as_secs_f64(), "{played} rounds");
}
