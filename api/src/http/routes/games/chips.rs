use actix_web::{get, post};
use uuid::Uuid;

use crate::http::routes::prelude::*;
use crate::service::games::chips::Chips;
use crate::wire::csv::LedgerRow;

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
    params(LedgerFilter, FormatQuery, Paging),
    responses((status = 200, description = "A page of entries.", content((wire::LedgerPage = "application/json"), (String = "text/csv")))),
    security(("bearer" = ["read"])),
)]
#[get("/v1/me/ledger")]
pub async fn list_ledger(
    chips: Data<Chips>,
    caller: Caller,
    Query(filter): Query<LedgerFilter>,
    page: PageRequest<i64>,
    Query(file): Query<FormatQuery>,
    download: Download,
    format: Format,
) -> Result<HttpResponse> {
    let game = filter.game_id.as_deref().map(Uuid::parse_str).transpose();
    let game = game.map_err(|_| Problem::invalid("game_id", "expected a game's `id`"))?;
    if file.is_csv() {
        let rows =
            async move |page| Ok(chips.ledger(caller, game, page).await?.map(LedgerRow::from));
        return download.csv_of_pages(rows).await;
    }
    let page = chips.ledger(caller, game, page).await?;
    Ok(match format {
        Format::Usual => response::compressed(download.compression, &wire::LedgerPage::from(page)),
        Format::Text => response::text(lists::ledger(&page)),
    })
}

/// Top up your chips
///
/// If your balance is under 1,000 chips, this raises it to 1,000. You may top up once in 24 hours.
#[utoipa::path(
    tag = "chips",
    responses((status = 200, description = "The caller, with their new balance.", body = wire::Me)),
    security(("bearer" = ["play", "stake"])),
    extensions(("x-errors" = json!([TopUpUnavailable]))),
)]
#[post("/v1/me/chips/top-up")]
pub async fn top_up_chips(
    chips: Data<Chips>,
    context: WriteContext,
    Body(body): Body<Nothing>,
) -> Result<IdempotentResponse> {
    let render = |me: &_| stored::ok(&wire::Me::from(me));
    Ok(chips.top_up(context.caller, context.idempotency_key(&body), render).await?)
}
