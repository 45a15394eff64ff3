//! Prometheus metrics. Requests are labelled by route pattern, because a path can hold an invite code and
//! would create a time series for every game.

use std::net::IpAddr;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use ipnet::IpNet;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

use crate::service::operations::health::{Figures, Health};

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct RequestLabels {
    pub method: &'static str,
    pub route: String,
    pub status: u16,
}

pub struct Metrics {
    /// The address ranges that may read `/metrics`.
    readers: Vec<IpNet>,
    registry: Registry,
    requests: Family<RequestLabels, Histogram>,
    open_connections: Gauge,
    idle_connections: Gauge,
    waiters: Gauge,
    database_up: Gauge,
    worker_lag: Gauge<f64, AtomicU64>,
    /// One gauge for each entry of [`COUNTS`], in the same order.
    counts: [Gauge; COUNTS.len()],
}

/// A gauge's name, help text and getter.
type Count = (&'static str, &'static str, fn(&Figures) -> i64);

const COUNTS: [Count; 7] = [
    ("webhook_backlog", "Messages not yet delivered", |it| it.messages),
    ("failing_mails", "Mails that wait to be tried again", |it| it.failing_mails),
    ("live_games", "Games that are waiting or in play", |it| it.live_games),
    ("games", "Games of every status", |it| it.games),
    ("users", "Users, guests and bot accounts", |it| it.users),
    ("open_reports", "Reports that have not been closed", |it| it.open_reports),
    ("database_size_bytes", "The database's size on disk", |it| it.database_bytes),
];

impl Metrics {
    pub fn new(readers: Vec<IpNet>) -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("sevens");
        let r = &mut registry;
        let times: fn() -> _ = || Histogram::new(exponential_buckets(0.001, 2.5, 13));
        let times = Family::new_with_constructor(times);
        Self {
            requests: add(r, "http_request_duration_seconds", "Time until the answer began", times),
            open_connections: add(r, "pool_connections", "In the general pool", Gauge::default()),
            idle_connections: add(
                r,
                "pool_idle_connections",
                "Of those, not in use",
                Gauge::default(),
            ),
            waiters: add(r, "waiters", "Open waits and streams", Gauge::default()),
            database_up: add(
                r,
                "database_up",
                "Whether those after this are current",
                Gauge::default(),
            ),
            worker_lag: add(
                r,
                "worker_lag_seconds",
                "How overdue the most overdue game is",
                Gauge::default(),
            ),
            counts: COUNTS.map(|(name, help, _)| add(r, name, help, Gauge::default())),
            registry,
            readers,
        }
    }

    pub fn may_be_read_by(&self, client: IpAddr) -> bool {
        self.readers.iter().any(|range| range.contains(&client))
    }

    pub fn observe(&self, labels: &RequestLabels, took: Duration) {
        self.requests.get_or_create(labels).observe(took.as_secs_f64());
    }

    pub async fn render(&self, health: &Health) -> String {
        let pool = health.pool_use();
        self.open_connections.set(pool.open.into());
        self.idle_connections.set(pool.idle as i64);
        self.waiters.set(health.waiters() as i64);

        let figures = health.figures().await;
        self.database_up.set(figures.is_ok().into());
        if let Ok(figures) = figures {
            self.worker_lag.set(figures.lag_seconds);
            for (gauge, (.., read)) in self.counts.iter().zip(COUNTS) {
                gauge.set(read(&figures));
            }
        }
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a String takes any text");
        text
    }
}
