//! The same requests, one at a time, against a database and against one ten times its size.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::future::try_join_all;
use serde_json::Value;
use sevens::cluster::Cluster;

use crate::connection::Connection;
use crate::floor::psql;
use crate::report::{Report, median_ms};
use crate::server::{Server, THIS_BUILD, new_database};
use crate::table::Table;
use crate::tournaments::after_a_stage;
use crate::{Plan, upgrade};

const FINISHED: &str = r#"{"visibility":"public","bots":3,"autoplay":"all"}"#;
const RARE: &str =
    r#"{"visibility":"public","players":7,"bots":6,"autoplay":"all","rules":{"scoring":"pips"}}"#;
const ACTIVE: &str = r#"{"visibility":"public","bots":3}"#;
const WAITING: &str = "";

const FILLERS: usize = 50;
const RIVALS: usize = 200;
const GAMES_A_USER: usize = 50;

pub async fn measure(plan: &Plan, cluster: &Cluster, report: &mut Report) -> anyhow::Result<()> {
    let small = new_database(cluster, "small", "template0")?;
    let filler = plan.against.first().map_or(THIS_BUILD.as_ref(), PathBuf::as_path);
    let server = Server::start_program(filler, &small, "off")?;
    // The rare games are the oldest, so that no filter finds them by reading from the newest.
    fill(&server, RARE, 2 * FILLERS).await?;
    let veteran = register(&server, "veteran").await?;
    let rivals =
        try_join_all((0..RIVALS).map(async |n| register(&server, &format!("rival{n}")).await))
            .await?;
    play_among(&server, &veteran, &rivals, plan.games / 2).await?;
    let newcomer = register(&server, "newcomer").await?;
    play_among(&server, &newcomer, &rivals[..52], 26).await?;
    play_among(&server, &newcomer, &rivals[..52], 26).await?;
    fill(&server, FINISHED, plan.games / 2).await?;
    fill(&server, ACTIVE, plan.games / 2).await?;
    fill(&server, WAITING, 200).await?;
    drop(server);
    let large = new_database(cluster, "large", "small")?;
    let server = Server::start_program(filler, &large, "off")?;
    fill(&server, FINISHED, 9 * plan.games).await?;
    if !plan.against.is_empty() {
        upgrade::measure(&server, &large, report).await?;
        upgrade::measure(
            &Server::start_program(filler, &small, "off")?,
            &small,
            &mut Report::default(),
        )
        .await?;
    }
    drop(server);
    let cups = [cup(&small, &rivals).await?, cup(&large, &rivals).await?];
    // As autovacuum would have left them, so that it does not run during the measurements.
    for url in [&small, &large] {
        psql(url, "VACUUM ANALYZE")?;
    }
    psql(&large, "CHECKPOINT")?;

    let servers = [Server::start(&small)?, Server::start(&large)?];
    for round in 1..=plan.rounds {
        eprintln!("growth: round {round} of {}", plan.rounds);
        let [before, after] = moves(&servers).await?;
        compare(report, "a move", before, after);
        for (name, path) in pages(&servers[0], &veteran).await? {
            let [before, after] = reads(servers.each_ref().map(|it| (it, &path)), &veteran).await?;
            compare(report, &name, before, after);
        }
        let paths = cups.each_ref().map(|id| format!("/v1/games?tournament_id={id}"));
        let asked = [(&servers[0], &paths[0]), (&servers[1], &paths[1])];
        let [before, after] = reads(asked, &veteran).await?;
        compare(report, "games?tournament_id", before, after);
        for (name, own, other) in [
            ("opponents", "/v1/me/opponents", "/v1/me/opponents"),
            ("one opponent", "/v1/me/opponents/rival0", "/v1/me/opponents/rival0"),
            ("ratings", "/v1/users/veteran/ratings", "/v1/users/newcomer/ratings"),
        ] {
            let time = async |path: &str, user| {
                reads([(&servers[1], &path.into()); 2], user).await.map(|it| it[0])
            };
            let ratio = time(own, &veteran).await? / time(other, &newcomer).await?;
            report.add(&format!("{name}, of the veteran / a newcomer"), ratio);
        }
        let [novice, veteran] = stats(&servers[1], &veteran).await?;
        report.add("stats of a veteran / of a novice", veteran / novice);
        report.add("a move in round 24 / round 1", last_round_over_first(&servers[1]).await?);
    }
    drop(servers);
    exports(&small, plan.games, report).await
}

async fn register(server: &Server, name: &str) -> anyhow::Result<String> {
    let body = format!(r#"{{"username":"{name}","password":"correct horse battery"}}"#);
    static ONE_AT_A_TIME: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let _turn = ONE_AT_A_TIME.lock().await;
    let session: Value =
        Connection::open(server.address).await?.json("POST /v1/users", "", &body).await?;
    Ok(format!(
        "Authorization: Bearer {}\r\n",
        session["access_token"].as_str().context("no token")?
    ))
}

/// Games of three, in which the user meets each two rivals in turn. The first ten with each two are rated.
async fn play_among(
    server: &Server,
    user: &str,
    rivals: &[String],
    games: usize,
) -> anyhow::Result<()> {
    let mut connection = Connection::open(server.address).await?;
    for two in rivals.chunks(2).cycle().take(games) {
        let table = r#"{"players":3,"autoplay":"all"}"#;
        let game: Value = connection.json("POST /v1/games", user, table).await?;
        for rival in two {
            let line = format!("POST /v1/games/{}/join", game["id"].as_str().context("no id")?);
            connection.call(&line, rival, r#"{"autoplay":"all"}"#).await?;
        }
    }
    Ok(())
}

/// The id of a tournament whose first stage these people have played.
async fn cup(url: &str, people: &[String]) -> anyhow::Result<String> {
    let server = Server::start(url)?;
    let mut connection = Connection::open(server.address).await?;
    let path = after_a_stage(&mut connection, &people[0], people).await?;
    Ok(path.trim_start_matches("/v1/tournaments/").into())
}

/// Opens games through the API: for a new user every few games.
async fn fill(server: &Server, settings: &str, games: usize) -> anyhow::Result<()> {
    eprintln!("growth: opening {games} games with {settings:?}");
    try_join_all((0..FILLERS).map(async |_| {
        let (mut connection, mut host) = (Connection::open(server.address).await?, None);
        for opened in 0..games / FILLERS {
            if opened % GAMES_A_USER == 0 {
                host = Some(connection.new_guest().await?);
            }
            connection.call("POST /v1/games", host.as_ref().context("no host")?, settings).await?;
        }
        anyhow::Ok(())
    }))
    .await?;
    Ok(())
}

fn compare(report: &mut Report, name: &str, small_ms: f64, large_ms: f64) {
    report.add(&format!("{name}, ms"), large_ms);
    report.add(&format!("{name}, large / small"), large_ms / small_ms);
}

/// A move's median time on each server, which take turns game by game.
async fn moves(servers: &[Server; 2]) -> anyhow::Result<[f64; 2]> {
    let mut times = [vec![], vec![]];
    for turn in 0..20 {
        let mut table = Table::gather(servers[turn % 2].address).await?;
        let game = table.open("").await?;
        times[turn % 2].extend(table.play_round(&game, String::new, usize::MAX).await?);
    }
    Ok(times.map(median_ms))
}

async fn pages(server: &Server, veteran: &str) -> anyhow::Result<Vec<(String, String)>> {
    let mut connection = Connection::open(server.address).await?;
    let mut deep = String::new();
    for _ in 0..100 {
        let line = format!("GET /v1/me/ledger?limit=200{deep}");
        let page: Value = connection.json(&line, veteran, "").await?;
        let Some(cursor) = page["next_cursor"].as_str() else { break };
        deep = format!("&cursor={cursor}");
    }
    let own: Value = connection.json("GET /v1/me/games", veteran, "").await?;
    let game = own["items"][0]["id"].as_str().context("the veteran has no game")?;
    let since = own["items"][0]["updated_at"].as_str().context("the game has no time")?;
    let filters = [
        "games?with=rival0",
        "games?players=7",
        "games?variant=shichi_narabe",
        "games?scoring=pot",
        "games?rated=true",
        &format!("games?until={since}"),
        "games?since=2020-01-01",
        "games?players=7&scoring=pips&rated=false",
        "me/games?with=rival0&rated=true",
        "me/games?players=7",
    ]
    .map(|it| (it.chars().take(34).collect(), format!("/v1/{it}")));
    let plain = [
        ("reading a game", format!("/v1/games/{game}")),
        ("the lobby", "/v1/games?status=waiting".into()),
        ("my games", "/v1/me/games".into()),
        ("my games that have changed", format!("/v1/me/games?updated_since={since}")),
        ("a ledger page", "/v1/me/ledger".into()),
        ("a deep page", format!("/v1/me/ledger?limit=50{deep}")),
    ];
    Ok(plain.map(|(name, path)| (name.to_owned(), path)).into_iter().chain(filters).collect())
}

/// The median times of two reads, which take turns.
async fn reads(asked: [(&Server, &String); 2], user: &str) -> anyhow::Result<[f64; 2]> {
    let mut connections = try_join_all(asked.map(|(it, _)| Connection::open(it.address))).await?;
    let mut times = [vec![], vec![]];
    for turn in (0..200).map(|turn| turn % 2) {
        times[turn]
            .push(connections[turn].time(&format!("GET {}", asked[turn].1), user, "").await?);
    }
    Ok(times.map(median_ms))
}

/// The times to read the stats of someone with ten games, and the veteran's.
async fn stats(server: &Server, veteran: &str) -> anyhow::Result<[f64; 2]> {
    let mut connection = Connection::open(server.address).await?;
    let novice = connection.new_guest().await?;
    for _ in 0..10 {
        connection.call("POST /v1/games", &novice, FINISHED).await?;
    }
    let mut paths = vec![];
    for user in [&novice, veteran] {
        let me: Value = connection.json("GET /v1/me", user, "").await?;
        paths.push(format!("/v1/users/{}/stats", me["username"].as_str().context("no name")?));
    }
    reads([(server, &paths[0]), (server, &paths[1])], "").await
}

/// The last round of one long game and the first of the next, several times over.
async fn last_round_over_first(server: &Server) -> anyhow::Result<f64> {
    let (mut first, mut last) = (vec![], vec![]);
    for _ in 0..5 {
        let mut table = Table::gather(server.address).await?;
        let old = table.open(r#"{"rounds":24}"#).await?;
        for _ in 1..24 {
            table.play_round(&old, String::new, usize::MAX).await?;
        }
        let new = table.open(r#"{"rounds":24}"#).await?;
        first.extend(table.play_round(&new, String::new, usize::MAX).await?);
        last.extend(table.play_round(&old, String::new, usize::MAX).await?);
    }
    Ok(median_ms(last) / median_ms(first))
}

/// Each on a server that has done nothing else, so that its peak memory is the export's.
async fn exports(url: &str, most: usize, report: &mut Report) -> anyhow::Result<()> {
    for (format, records) in
        ["json", "csv"].into_iter().flat_map(|it| [(it, most / 10), (it, most)])
    {
        let query = format!(
            "SELECT to_json(finished_at) FROM games WHERE status = 'finished'
             ORDER BY finished_at OFFSET {records} LIMIT 1"
        );
        let until = psql(url, &query)?.trim().replace('"', "").replace('+', "%2B");
        let server = Server::start(url)?;
        // reqwest wants a TLS provider, even for plain HTTP.
        #[expect(deprecated, reason = "it is the server's provider")]
        let _installed_already = rustls::crypto::ring::default_provider().install_default();
        let client =
            reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(600)).build()?;
        let start = Instant::now();
        let mut export = client
            .get(format!("http://{}/v1/records?until={until}&format={format}", server.address))
            .send()
            .await?;
        let mut lines = 0;
        while let Some(chunk) = export.chunk().await? {
            lines += chunk.iter().filter(|&&byte| byte == b'\n').count();
        }
        let per_game = if format == "csv" { 3 } else { 1 };
        ensure!(lines / per_game + FILLERS >= records, "{lines} lines came for {records} games");
        report.add(&format!("exporting {records} as {format}, s"), start.elapsed().as_secs_f64());
        report
            .add(&format!("exporting {records} as {format}, peak MB"), server.memory_mb("VmHWM")?);
    }
    Ok(())
}
