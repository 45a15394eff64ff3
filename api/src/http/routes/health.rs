use actix_web::get;

use super::prelude::*;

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
