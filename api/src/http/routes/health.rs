use actix_web::{HttpResponse, get, web};

use super::prelude::*;
use crate::http::metrics::Metrics;

/// All is well.
#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

const OK: Health = Health { status: "ok" };

/// Check the process
///
/// Answers for as long as the server runs, whatever the state of its database.
#[utoipa::path(
    tag = "operations",
    responses((status = 200, description = "The server is running.", body = Health)),
    extensions(("x-terms" = json!(Terms::operator(&[])))),
)]
#[get("/healthz")]
pub async fn check_health() -> Reply {
    reply::ok(&OK)
}

/// Check the database
///
/// Answers 200 only if the database does.
#[utoipa::path(
    tag = "operations",
    responses((status = 200, description = "The server can serve requests.", body = Health)),
    extensions(("x-terms" = json!(Terms::operator(&[Unavailable])))),
)]
#[get("/readyz")]
pub async fn check_readiness(service: Service) -> Result<Reply> {
    service.check_database().await?;
    Ok(reply::ok(&OK))
}

/// Get metrics
///
/// This instance's figures, for Prometheus.
#[utoipa::path(
    tag = "operations",
    responses((
        status = 200, description = "The metrics.", 
        content((String = "application/openmetrics-text"), (String = "text/plain")),
    )),
    extensions(("x-terms" = json!(Terms::operator(&[])))),
)]
#[get("/metrics")]
pub async fn get_metrics(
    service: Service,
    metrics: web::Data<Metrics>,
    format: Format,
) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(
            format.content_type("application/openmetrics-text; version=1.0.0; charset=utf-8"),
        )
        .body(metrics.render(&service).await)
}
