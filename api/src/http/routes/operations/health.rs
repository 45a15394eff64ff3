use actix_web::{HttpRequest, get};

use crate::http::address::TrustedProxies;
use crate::http::metrics::Metrics;
use crate::http::routes::prelude::*;
use crate::service::operations::health::Health;

/// All is well.
#[derive(Serialize, ToSchema)]
#[schema(as = Health)]
struct Healthy {
    /// Always `ok`.
    status: &'static str,
}

const OK: Healthy = Healthy { status: "ok" };

/// Check the process
///
/// Answers for as long as the server runs, whatever the state of its database.
#[utoipa::path(
    tag = "operations",
    responses((status = 200, description = "The server is running.", body = Healthy)),
    security(()),
)]
#[get("/healthz")]
pub async fn check_health() -> HttpResponse {
    response::ok(&OK)
}

/// Check the database
///
/// Answers 200 only while the database takes writes, as this instance's heartbeat last found.
#[utoipa::path(
    tag = "operations",
    responses((status = 200, description = "The server can serve requests.", body = Healthy)),
    security(()),
    extensions(("x-errors" = json!([Unavailable]))),
)]
#[get("/readyz")]
pub async fn check_readiness(health: Data<Health>) -> Result<HttpResponse> {
    health.require_ready()?;
    Ok(response::ok(&OK))
}

/// Get metrics
///
/// Returns this instance's metrics, for Prometheus. Only clients in `SEVENS_METRICS_ALLOW` may read them,
/// and by default there are none. Other clients get a 404.
#[utoipa::path(
    tag = "operations",
    responses((
        status = 200, description = "The metrics.", 
        content((String = "application/openmetrics-text"), (String = "text/plain")),
    )),
    security(()),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/metrics")]
pub async fn get_metrics(
    request: HttpRequest,
    health: Data<Health>,
    metrics: Data<Metrics>,
    proxies: Data<TrustedProxies>,
    format: Format,
) -> Result<HttpResponse> {
    if !proxies.origin_of(&request).is_some_and(|client| metrics.may_be_read_by(client)) {
        let detail = "The metrics are only for clients in the server's `SEVENS_METRICS_ALLOW`.";
        return Err(Problem::new(NotFound, detail));
    }
    let content_type =
        format.content_type("application/openmetrics-text; version=1.0.0; charset=utf-8");
    Ok(HttpResponse::Ok().content_type(content_type).body(metrics.render(&health).await))
}
