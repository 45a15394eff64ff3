use std::process::Command;

use sqlx::postgres::PgPoolOptions;
use sqlx::{AssertSqlSafe, Executor, PgPool};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{Client, Reply, SECRET_KEY, Server, Value, command, eventually, postgres};

/// More at once would run the shared Postgres out of connections.
static RUNNING: Semaphore = Semaphore::const_new(3);

/// A server with a database of its own.
pub struct App {
    pub server: Server,
    pub db: PgPool,
    pub database_url: String,
    settings: Vec<(String, String)>,
    _running: SemaphorePermit<'static>,
}

impl App {
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    /// With these variables set.
    pub async fn with(settings: &[(&str, &str)]) -> Self {
        Self::on(postgres::migrated_database().await, settings).await
    }

    pub async fn on(database_url: String, settings: &[(&str, &str)]) -> Self {
        let _running = RUNNING.acquire().await.unwrap();
        let usual = [("DATABASE_URL", &*database_url), ("SEVENS_SECRET_KEY", SECRET_KEY)];
        let settings: Vec<_> = usual
            .iter()
            .chain(settings)
            .map(|&(name, value)| (name.into(), value.into()))
            .collect();
        let server = Server::start(command().envs(settings.clone()));
        let db = PgPoolOptions::new().max_connections(3).connect_lazy(&database_url).unwrap();
        Self { server, db, database_url, settings, _running }
    }

    /// The `sevens` program, set up as this server is.
    pub fn command(&self) -> Command {
        let mut command = command();
        command.envs(self.settings.clone());
        command
    }

    pub fn another_instance(&self) -> Server {
        Server::start(&mut self.command())
    }

    /// Kills the server and starts another. Clients must then be pointed [at it](Client::at).
    pub fn restart(&mut self) {
        self.server.kill();
        self.server = self.another_instance();
    }

    pub fn anonymous(&self) -> Client {
        self.server.anonymous()
    }

    pub async fn guest(&self) -> Client {
        self.anonymous().become_guest().await
    }

    pub async fn guests<const N: usize>(&self) -> [Client; N] {
        let mut guests = vec![];
        for _ in 0..N {
            guests.push(self.guest().await);
        }
        guests.try_into().ok().unwrap()
    }

    pub async fn user(&self, username: &str) -> Client {
        self.anonymous().register(username).await
    }

    pub async fn execute(&self, statements: &str) {
        self.db.execute(AssertSqlSafe(statements)).await.unwrap();
    }

    /// The result of a query for one `bigint`.
    pub async fn count(&self, query: &str) -> i64 {
        sqlx::query_scalar(AssertSqlSafe(query)).fetch_one(&self.db).await.unwrap()
    }

    /// The database's clock.
    pub async fn now(&self) -> sevens_domain::Time {
        sqlx::query_scalar("SELECT clock()").fetch_one(&self.db).await.unwrap()
    }

    /// As if the servers had run until then.
    pub async fn set_clock(&self, time: sevens_domain::Time) {
        set_clock(&self.db, time, "UPDATE heartbeat SET beat_at = clock()").await;
    }

    /// As if nothing had been written until then.
    pub async fn skip_clock(&self, time: sevens_domain::Time) {
        set_clock(&self.db, time, "").await;
    }

    pub async fn nudge(&self) {
        nudge(&self.db).await;
    }

    /// Waits for something that the server does by itself, and hurries it along.
    pub async fn until(&self, what: &str, mut holds: impl AsyncFnMut() -> bool) {
        eventually(what, async || {
            self.nudge().await;
            holds().await
        })
        .await;
    }

    pub async fn until_ready(&self, is_ready: bool) {
        let status = if is_ready { 200 } else { 503 };
        let answers = async || self.anonymous().get("/readyz").await.status == status;
        self.until(&format!("/readyz answers {status}"), answers).await;
    }

    /// Waits until this many statements are waiting for a lock.
    pub async fn until_blocked(&self, count: i64) {
        let blocked = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'";
        eventually("statements are blocked", async || self.count(blocked).await == count).await;
    }

    /// Takes chips from a user as a lost game would, ledger and all.
    pub async fn set_balance(&self, user: &Client, balance: i64) {
        let id = user.id();
        self.execute(&format!(
            "INSERT INTO ledger (user_id, number, granted, balance_after)
             SELECT user_id, entries + 1, {balance} - balance, {balance}
             FROM accounts WHERE user_id = '{id}';
             UPDATE accounts SET balance = {balance}, entries = entries + 1 WHERE user_id = '{id}'"
        ))
        .await;
    }

    /// Checks that a request is refused with this code, and that it changed nothing at all.
    pub async fn refuses(&self, code: &str, request: impl IntoFuture<Output = Reply>) -> Value {
        self.until_settled().await;
        let before = self.contents().await;
        let problem = request.await.refused(code);
        assert_eq!(
            self.contents().await,
            before,
            "a request refused with {code} changed something"
        );
        problem
    }

    /// Checks that a request is refused for this field, in words that include `accepted`.
    pub async fn refuses_field(
        &self,
        field: &str,
        accepted: &str,
        request: impl IntoFuture<Output = Reply>,
    ) {
        let problem = self.refuses("invalid_field", request).await;
        assert_eq!(problem["field"], field, "{problem}");
        assert!(super::text(&problem["detail"]).contains(accepted), "{problem}");
    }

    /// Waits for the worker to finish what earlier requests left to it, which would look like a change.
    /// A row that it has leased is due again within seconds.
    async fn until_settled(&self) {
        let pending =
            "SELECT (SELECT count(*) FROM due_tournaments WHERE due_at < clock() + '10 s')
                            + (SELECT count(cleanup_due_at) FROM users)
                            + (SELECT count(*) FROM live_games
                               WHERE due_at <= clock() OR (status = 'active' AND awaited IS NULL))";
        eventually("the worker is idle", async || self.count(pending).await == 0).await;
    }

    async fn contents(&self) -> Vec<(String, String)> {
        sqlx::query_as(
            "SELECT tablename::text,
                    md5(query_to_xml(format('SELECT * FROM %I t ORDER BY t::text', tablename),
                                     false, false, '')::text)
             FROM pg_tables WHERE schemaname = 'public' AND tablename NOT IN ('heartbeat', 'outages')
             ORDER BY 1",
        )
        .fetch_all(&self.db)
        .await
        .unwrap()
    }
}

/// Has every instance do its periodic work now, as it would within a few seconds anyway.
pub async fn nudge(db: &PgPool) {
    db.execute("NOTIFY sevens_nudge").await.unwrap();
}

/// Moves the database's clock, which every instance goes by, and lets it run on from there.
/// `also` is done in the same transaction.
pub async fn set_clock(db: &PgPool, time: sevens_domain::Time, also: &str) {
    let ahead = (time - chrono::Utc::now()).num_milliseconds();
    let clock = format!(
        "CREATE OR REPLACE FUNCTION clock() RETURNS timestamptz LANGUAGE sql STABLE
         RETURN date_trunc('milliseconds', statement_timestamp()) + interval '{ahead} ms';
         {also}"
    );
    db.execute(AssertSqlSafe(clock)).await.unwrap();
    nudge(db).await;
}
