//! Prometheus metrics. A request is labelled with its route's pattern and never its path, which can
//! hold an invite code and would give a series to every game.

use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

use crate::service::Service;

pub struct Metrics {
    registry: Registry,
    waiters: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("sevens");
        let waiters = Gauge::default();
        registry.register("waiters", "Open waits and streams", waiters.clone());
        Self { registry, waiters }
    }

    pub fn render(&self, service: &Service) -> String {
        self.waiters.set(service.waiters() as i64);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a String takes any text");
        text
    }
}
