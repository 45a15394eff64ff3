//! Every operation that reads is tried for what it must not show, so a new one is tried too.

use std::collections::HashSet;

use futures_util::{StreamExt, stream};

use crate::support::*;

/// Each in every format that it has, with every parameter that could widen it.
const QUERIES: [&str; 7] = [
    "",
    "format=csv",
    "format=csv&rows=moves",
    "hosting=true",
    "with=north",
    "player=north",
    "status=active",
];

/// The texts that the viewer gets by asking for these ids wherever a path takes one.
async fn everything_readable(viewer: &Client, ids: &[&Value]) -> Vec<(String, String)> {
    let mut paths = HashSet::new();
    for (_, path, operation) in operations().filter(|(method, ..)| method == "GET") {
        let takes = |query: &&str| {
            let parameters = operation["parameters"].as_array().into_iter().flatten();
            query.is_empty() || parameters.clone().any(|it| query.starts_with(text(&it["name"])))
        };
        let by_tournament = ids.iter().map(|it| format!("tournament_id={}", text(&it["id"])));
        let queries: Vec<_> = QUERIES.map(String::from).into_iter().chain(by_tournament).collect();
        for query in queries.iter().map(String::as_str).filter(takes) {
            paths.extend(ids.iter().map(|it| format!("{}?{query}", filled(path, it))));
        }
    }
    let read = async |path: String, accept| {
        let mut response = viewer.get(&path).header("Accept", accept).0.send().await.unwrap();
        assert!(response.status().as_u16() < 500, "{path}");
        if response.headers().get("content-type").is_some_and(|it| it == "application/zip") {
            let files = unzip(&response.bytes().await.unwrap());
            return (path, files.into_values().collect());
        }
        if !path.contains("/stream") {
            return (path, response.text().await.unwrap());
        }
        // A stream has no end, but it sends what it has at once.
        let (mut bytes, pause) = (vec![], std::time::Duration::from_millis(200));
        while let Ok(Ok(Some(chunk))) = tokio::time::timeout(pause, response.chunk()).await {
            bytes.extend(chunk);
        }
        (path, String::from_utf8(bytes).unwrap())
    };
    let reads = paths.iter().flat_map(|it| ["*/*", "text/plain"].map(|how| read(it.clone(), how)));
    // With more at once than it has connections, a slow server would rightly say that it is busy.
    stream::iter(reads).buffer_unordered(8).collect().await
}

/// The paths at which any of these words shows.
async fn showing(viewer: &Client, ids: &[&Value], secrets: &[String]) -> Vec<String> {
    // These cards follow from the layout, and say nothing of who holds them.
    let playable = regex_lite::Regex::new(r#""playable":\[[^\]]*\]"#).unwrap();
    let shows = |shown: &str| {
        let shown = playable.replace_all(shown, "");
        let mut words = shown.split(|c: char| !c.is_alphanumeric() && c != '-');
        words.any(|word| secrets.iter().any(|secret| secret == word))
    };
    let answers = everything_readable(viewer, ids).await.into_iter();
    answers.filter(|(_, shown)| shows(shown)).map(|(path, _)| path).collect()
}

#[tokio::test]
async fn no_read_shows_a_hand_to_a_host_an_organiser_a_rival_or_their_app() {
    for in_a_tournament in [false, true] {
        let app = App::start().await;
        let [north, rival, host] =
            [app.user("north").await, app.guest().await, app.user("host").await];
        let rules = json!({ "variant": "shichi_narabe" });
        let cup =
            host.post("/v1/tournaments", json!({ "name": "Cup", "rules": rules })).await.created();
        let game = if in_a_tournament {
            for (user, step) in [(&north, "/join"), (&rival, "/join"), (&host, "/advance")] {
                user.post(&in_tournament(&cup, step), json!({})).await.ok();
            }
            host.all(&in_tournament(&cup, "/games")).await[0].take()
        } else {
            let game = host.open(json!({ "host_plays": false, "bots": 2 })).await;
            north.join(&game).await;
            rival.join(&game).await
        };
        let bridge = OAuthClient::register(&host, true).await;
        let (granted, _) = (bridge.granted(&rival).await, bridge.granted(&north).await);

        let hand = north.look(&game).await["you"]["hand"].take();
        let mut hand: Vec<String> = serde_json::from_value(hand).unwrap();
        // The variants' rules name a seven as the opening, whoever holds it.
        hand.retain(|card| !card.starts_with('7'));
        for viewer in [&host, &rival, &granted, &bridge.itself().await, &app.anonymous()] {
            assert_eq!(showing(viewer, &[&game, &cup], &hand).await, [""; 0]);
        }
        let shows_own_hand = async || {
            let own = showing(&north, &[&game], &hand).await;
            own.contains(&"/v1/me/stream?".into()) && own.contains(&at(&game, "?"))
        };
        eventually("the same search finds the hand for its holder", shows_own_hand).await;
    }
}

#[tokio::test]
async fn no_read_shows_a_discard_to_anyone_but_its_maker_until_the_round_ends() {
    let app = App::start().await;
    let players =
        [app.guest().await, app.user("north").await, app.user("rival").await, app.guest().await];
    let (rules, deal) =
        (json!({ "variant": "pai_qi" }), suit_each_but(&[("7C", "2D"), ("7S", "3D")]));
    let game = seat(&players, json!({ "rules": rules, "deal": deal })).await;
    players[0].play(&game, "7S").await;
    players[1].post(&at(&game, "/moves"), json!({ "discard": "KC" })).await.ok();
    let bridge = OAuthClient::register(&players[2], true).await;
    bridge.granted(&players[1]).await;
    let discard = ["KC".to_owned()];
    for viewer in [&players[2], &bridge.itself().await, &app.anonymous()] {
        assert_eq!(showing(viewer, &[&game], &discard).await, [""; 0]);
        let now = viewer.get(&at(&game, "")).await.json()["version"].take();
        assert!(!viewer.get(&at(&game, &format!("?at={now}"))).await.text.contains("KC"));
    }
    let own = showing(&players[1], &[&game], &discard).await;
    for path in
        [at(&game, "?"), at(&game, "/moves?"), at(&game, "/events?"), "/v1/me/export?".into()]
    {
        assert!(own.contains(&path), "{path} is not in {own:?}");
    }
}

#[tokio::test]
async fn no_read_shows_a_user_s_address_language_or_time_zone_to_a_fellow_player() {
    let mail = MailServer::start();
    let app = App::with(&mail.settings()).await;
    let (north, organiser) = (app.user("north").await, app.user("organiser").await);
    mail.confirm(&app, &north, "letterbox@example.com").await;
    north.patch("/v1/me", json!({ "language": "hi-IN", "time_zone": "Asia/Kathmandu" })).await.ok();
    let schedule = json!({ "days": ["sun"], "time": "19:00", "time_zone": "UTC" });
    let league = json!({ "name": "Sundays", "schedule": schedule, "invite": ["north"] });
    let league = organiser.post("/v1/tournaments", league).await.created();
    for (user, step) in [(&north, "/join"), (&organiser, "/join"), (&organiser, "/advance")] {
        user.post(&in_tournament(&league, step), json!({})).await.ok();
    }
    let game = north.all(&in_tournament(&league, "/games")).await[0].take();
    let secrets = ["letterbox", "hi-IN", "Kathmandu"].map(String::from);
    for viewer in [&organiser, &app.anonymous()] {
        assert_eq!(showing(viewer, &[&game, &league], &secrets).await, [""; 0]);
    }
    let bridge = OAuthClient::register(&organiser, true).await;
    assert_eq!(
        showing(&bridge.granted(&north).await, &[&game, &league], &secrets[..1]).await,
        [""; 0]
    );
    assert!(showing(&north, &[&game], &secrets[..1]).await.contains(&"/v1/me?".into()));
}

#[tokio::test]
async fn no_read_shows_an_outsider_a_private_game_or_tournament() {
    let app = App::start().await;
    let trio = [app.user("north").await, app.user("east").await, app.user("south").await];
    let (north, outsider) = (&trio[0], app.user("outsider").await);
    let private = json!({ "name": "Hush", "visibility": "private", "bots": 3, "autoplay": "all" });
    let finished = north.open(private).await;
    let waiting = north.open(json!({ "name": "Hush", "visibility": "private" })).await;
    let hidden = play_out(&trio, &seat(&trio, json!({ "players": 3 })).await).await;
    succeed(app.command().args(["hide-game", text(&hidden["id"])]));
    let cup = json!({ "name": "Hush", "visibility": "private", "stages": 1, "rounds": 1 });
    let cup = north.post("/v1/tournaments", cup).await.created();
    for player in &trio {
        let path = format!("/v1/tournament-invites/{}/join", text(&cup["invite_code"]));
        player.post(&path, json!({})).await.ok();
    }
    north.post(&in_tournament(&cup, "/advance"), json!({})).await.ok();
    let staged = north.all(&in_tournament(&cup, "/games")).await[0].take();

    let things = [&finished, &waiting, &hidden, &cup, &staged];
    let mut secrets = vec!["Hush".into(), text(&waiting["invite_code"]).into()];
    secrets.extend(things.map(|it| text(&it["id"]).to_owned()));
    let bridge = OAuthClient::register(&outsider, true).await;
    for viewer in
        [&outsider, &bridge.granted(&outsider).await, &bridge.itself().await, &app.anonymous()]
    {
        assert_eq!(showing(viewer, &things, &secrets).await, [""; 0]);
    }
    let own = showing(north, &things, &secrets).await;
    for path in ["/v1/me/records?format=csv", "/v1/users/north/ratings?", "/v1/me/tournaments?"] {
        assert!(own.contains(&path.into()), "{path} is not in {own:?}");
    }
}
