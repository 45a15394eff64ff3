use actix_web::post;
use uuid::Uuid;

use crate::http::routes::prelude::*;
use crate::service::moderation::reports::{Reason, Reported, Reports};
use crate::service::names::Username;

/// Something for the operator to look at: a `reason`, and either a `username` or a `game_id`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewReport {
    #[schema(value_type = Option<String>)]
    username: Option<Username>,
    /// The game to report, which must be one that you can see.
    #[schema(value_type = Option<String>)]
    game_id: Option<Uuid>,
    #[schema(value_type = String, required, min_length = 1, max_length = 1000)]
    reason: Option<String>,
}

/// A report that has been made.
#[derive(Serialize, ToSchema)]
struct Report {
    #[schema(value_type = String)]
    id: Uuid,
    created_at: wire::DateTime,
}

/// Report a user or a game
///
/// Only the server's operator sees a report. You may make 10 reports a day. Repeating an open report within
/// 24 hours returns that report.
#[utoipa::path(
    tag = "moderation",
    request_body = NewReport,
    responses((status = 201, description = "The report.", body = Report)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound, LimitReached]))),
)]
#[post("/v1/reports")]
pub async fn create_report(
    reports: Data<Reports>,
    caller: Caller,
    Body(new): Body<NewReport>,
) -> Result<HttpResponse> {
    let about = match (new.username, new.game_id) {
        (Some(name), None) => Reported::User(name),
        (None, Some(id)) => Reported::Game(id),
        _ => return Err(Problem::invalid("username", "expected either this or `game_id`")),
    };
    let reason = new.reason.as_deref().and_then(Reason::joining_lines).ok_or_else(|| {
        Problem::invalid("reason", "expected 1 to 1,000 characters, with no control characters")
    })?;
    let (id, at) = reports.create(caller, about, &reason).await?;
    Ok(response::created(&Report { id, created_at: wire::DateTime(at) }))
}
