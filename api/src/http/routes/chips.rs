use actix_web::{get, post};
use uuid::Uuid;

use super::prelude::*;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LedgerFilter {
    /// Only the entries of this game.
    game_id: Option<String>,
}

/// List your ledger
///
/// Every movement of the caller's chips, newest first. A hold moves no chips, so it has no entry.
#[utoipa::path(
    tag = "chips",
    params(LedgerFilter, Paging),
    responses((status = 200, description = "A page of entries.", body = wire::LedgerPage)),
    extensions(("x-terms" = json!(Terms::read(&[])))),
)]
#[get("/v1/me/ledger")]
pub async fn list_ledger(
    service: Service,
    caller: Caller,
    Query(filter): Query<LedgerFilter>,
    page: PageRequest<i64>,
) -> Result<Reply> {
    let game = filter.game_id.as_deref().map(Uuid::parse_str).transpose();
    let game = game.map_err(|_| Problem::invalid("game_id", "expected a game's `id`"))?;
    Ok(reply::ok(&wire::LedgerPage::from(service.ledger(caller, game, page).await?)))
}

/// Top up your chips
///
/// Raises a balance under 1,000 to 1,000, once in 24 hours.
#[utoipa::path(
    tag = "chips",
    responses((status = 200, description = "The caller, with their new balance.", body = wire::Me)),
    extensions(("x-terms" = json!(Terms::stake(&[TopUpUnavailable])))),
)]
#[post("/v1/me/chips/top-up")]
pub async fn top_up_chips(
    service: Service,
    writer: Writer,
    Body(body): Body<Nothing>,
) -> Result<Answer> {
    let render = |me: &_| reply::ok(&wire::Me::from(me));
    Ok(service.top_up(writer.caller, writer.retry_key(&body), render).await?)
}
