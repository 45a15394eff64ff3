//! Someone who plays the expert now and then, beside users who ask for its moves and analyses without a pause.

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use sevens::cluster::Cluster;
use tokio::time::sleep;

use crate::Plan;
use crate::connection::Connection;
use crate::report::{Report, Timings};
use crate::server::{Server, start_builds};
use crate::table::Game;

const BUSY_USERS: usize = 60;
/// Long enough for each of them to have had a turn.
const HEAD_START: Duration = Duration::from_secs(25);
const TIME_TO_THINK: Duration = Duration::from_secs(2);
const MOVES_PER_ANALYSIS: usize = 3;

pub async fn measure(plan: &Plan, cluster: &Cluster, report: &mut Report) -> anyhow::Result<()> {
    for (name, server) in start_builds(plan, cluster, "occasional", "on")? {
        eprintln!("occasional: {name}");
        let busy = try_join_all((0..BUSY_USERS).map(async |_| {
            let mover = User::new(&server, None).await?;
            let student = User::new(&server, Some(mover.token.clone())).await?;
            tokio::try_join!(mover.keep_on(User::play), student.keep_on(User::study))
        }));
        let occasional = async {
            sleep(HEAD_START).await;
            let (mut user, mut moves, mut analyses) =
                (User::new(&server, None).await?, vec![], vec![]);
            for _ in 0..plan.rounds {
                for _ in 0..MOVES_PER_ANALYSIS {
                    sleep(TIME_TO_THINK).await;
                    moves.push(user.play().await?);
                }
                analyses.push(user.study().await?);
            }
            anyhow::Ok([("expert's reply", moves), ("analysis", analyses)])
        };
        let asked = tokio::select! {
            asked = occasional => asked?,
            Err(error) = busy => return Err(error),
        };
        for (what, times) in asked {
            report.add(&format!("{what}, share refused, {name}"), share_refused(&times));
            let times: Vec<_> = times.into_iter().flatten().collect();
            if !times.is_empty() {
                let times = Timings::new(times, Duration::ZERO);
                report.add(&format!("{what}, p50, ms, {name}"), times.percentile_ms(50));
                report.add(&format!("{what}, slowest, ms, {name}"), times.percentile_ms(99));
            }
        }
    }
    Ok(())
}

fn share_refused(times: &[Option<Duration>]) -> f64 {
    times.iter().filter(|time| time.is_none()).count() as f64 / times.len() as f64
}

struct User {
    connection: Connection,
    token: String,
    game: Option<Game>,
}

impl User {
    async fn new(server: &Server, token: Option<String>) -> anyhow::Result<Self> {
        let mut connection = Connection::open(server.address).await?;
        let token = match token {
            Some(token) => token,
            None => connection.new_guest().await?,
        };
        Ok(Self { connection, token, game: None })
    }

    /// Returns only with an error.
    async fn keep_on(
        mut self,
        ask: impl AsyncFn(&mut Self) -> anyhow::Result<Option<Duration>>,
    ) -> anyhow::Result<()> {
        loop {
            ask(&mut self).await?;
        }
    }

    /// One move against three experts, or the opening of such a game.
    async fn play(&mut self) -> anyhow::Result<Option<Duration>> {
        let (line, body) = match self.game.as_ref().filter(|game| game.you.my_turn) {
            Some(game) => (format!("POST /v1/games/{}/moves", game.id), game.you.random_move()),
            None => {
                ("POST /v1/games".into(), r#"{"bots":3,"bot_level":"expert","stake":0}"#.into())
            }
        };
        let Some((time, game)) = self.ask(&line, &body).await? else { return Ok(None) };
        self.game = Some(serde_json::from_slice(&game)?);
        Ok(Some(time))
    }

    /// The analysis of a round that nobody has analysed yet.
    async fn study(&mut self) -> anyhow::Result<Option<Duration>> {
        let settings = r#"{"bots":3,"autoplay":"all","stake":0}"#;
        let game: Game = self.connection.json("POST /v1/games", &self.token, settings).await?;
        let line = format!("GET /v1/games/{}/rounds/1/analysis", game.id);
        Ok(self.ask(&line, "").await?.map(|(time, _)| time))
    }

    /// `None` after a 503, and the pause that it asks for.
    async fn ask(&mut self, line: &str, body: &str) -> anyhow::Result<Option<(Duration, Vec<u8>)>> {
        let sent = Instant::now();
        match self.connection.call(line, &self.token, body).await {
            Err(error) if format!("{error:#}").contains(r#""code":"unavailable""#) => {
                sleep(Duration::from_secs(1)).await;
                Ok(None)
            }
            answer => Ok(Some((sent.elapsed(), answer?.to_vec()))),
        }
    }
}
