use actix_web::{delete, get, patch, post};

use crate::http::routes::prelude::*;
use crate::http::text::standings;
use crate::service::names::{InviteCode, Username};
use crate::service::tournaments::{
    Seasons, StandingKey, TournamentRef, TournamentRequest, Tournaments,
};
use crate::wire::csv::StandingRow;

/// Enter a tournament
///
/// You are seated in every stage from the next one on, with the `autoplay` and `entropy` that you send. You
/// can enter until the last stage begins. A user and their bot accounts may be in twenty tournaments at once.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId),
    request_body = wire::Sitting,
    responses((status = 200, description = "The tournament, with you in it.", body = wire::Tournament)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([
        NotFound, AlreadySeated, TournamentClosed, SeatsReserved, LimitReached,
    ]))),
)]
#[post("/v1/tournaments/{id}/join")]
pub async fn join_tournament(
    tournaments: Data<Tournaments>,
    context: WriteContext,
    Id(id): Id,
    Body(sitting): Body<wire::Sitting>,
) -> Result<IdempotentResponse> {
    let request = context.tournament_request(&sitting, stored::tournament);
    Ok(tournaments.join(request, &TournamentRef::Id(id), sitting.into()).await?)
}

/// Enter a tournament by its invite code
///
/// Works like entering by id, but the code also admits you to a private tournament.
#[utoipa::path(
    tag = "tournaments",
    params(("code" = String, Path, description = "The tournament's `invite_code`, in any letter case.")),
    request_body = wire::Sitting,
    responses((status = 200, description = "The tournament, with you in it.", body = wire::Tournament)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([
        NotFound, AlreadySeated, TournamentClosed, SeatsReserved, LimitReached,
    ]))),
)]
#[post("/v1/tournament-invites/{code}/join")]
pub async fn join_tournament_by_invite(
    tournaments: Data<Tournaments>,
    context: WriteContext,
    Segment(code): Segment<InviteCode>,
    Body(sitting): Body<wire::Sitting>,
) -> Result<IdempotentResponse> {
    let request = context.tournament_request(&sitting, stored::tournament);
    Ok(tournaments.join(request, &TournamentRef::Invite(code), sitting.into()).await?)
}

/// Changes to your entry.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EntryUpdate {
    /// Whether to skip the next stage. It goes back to false when that stage begins or is skipped.
    #[schema(value_type = bool, required)]
    sits_out: Option<bool>,
}

/// Sit a stage out
///
/// You stay entered, and are seated again in the stage after.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId),
    request_body = EntryUpdate,
    responses((status = 200, description = "The tournament.", body = wire::Tournament)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([NotFound, NotSeated, TournamentClosed]))),
)]
#[patch("/v1/tournaments/{id}/entry")]
pub async fn update_entry(
    tournaments: Data<Tournaments>,
    caller: Caller,
    Id(id): Id,
    Body(update): Body<EntryUpdate>,
) -> Result<IdempotentResponse> {
    let request = TournamentRequest { caller, key: None, render: stored::tournament };
    let missing = || Problem::invalid("sits_out", "missing, expected true or false");
    Ok(tournaments.sit_out(request, id, update.sits_out.ok_or_else(missing)?).await?)
}

/// Leave a tournament
///
/// You are not seated in later stages, but you stay in the standings if you have played, and may enter again.
/// You stay in your current game until you leave the game itself. If you are only invited, leaving declines
/// the invitation.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId),
    responses((status = 204, description = "You have left.")),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([NotFound, NotSeated, TournamentClosed]))),
)]
#[post("/v1/tournaments/{id}/leave")]
pub async fn leave_tournament(
    tournaments: Data<Tournaments>,
    context: WriteContext,
    Id(id): Id,
    Body(body): Body<Nothing>,
) -> Result<IdempotentResponse> {
    Ok(tournaments.leave(context.tournament_request(&body, |_| stored::no_content()), id).await?)
}

/// Remove an entrant
///
/// Only the organiser may do this. The entrant is not seated in later stages, cannot enter again, and cannot
/// win. A bot finishes the entrant's current game at once. If the user is only invited, the invitation is
/// withdrawn.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId, AnyUsername),
    responses((status = 204, description = "They are seated no more.")),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([NotFound, NotHost, TournamentClosed, LimitReached]))),
)]
#[delete("/v1/tournaments/{id}/players/{username}")]
pub async fn remove_entrant(
    tournaments: Data<Tournaments>,
    caller: Caller,
    Id(id): Id,
    Segment(name): Segment<Username>,
    _: Body<Nothing>,
) -> Result<IdempotentResponse> {
    let request = TournamentRequest { caller, key: None, render: |_| stored::no_content() };
    Ok(tournaments.remove(request, id, &name).await?)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SeasonsQuery {
    /// `all` adds up the standings of every season of the league that you may see, and takes `withdrawn`,
    /// `removed` and `sits_out` from the latest season. The default is `this`, which shows only this season.
    #[param(value_type = Option<String>, pattern = "^(this|all)$")]
    seasons: Option<Seasons>,
}

/// List a tournament's standings
///
/// Best first, by `points` and then `score`. With `Accept: text/plain` they are drawn for a terminal.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId, SeasonsQuery, FormatQuery, Paging),
    responses((
        status = 200, description = "A page of the standings.",
        content((wire::StandingPage = "application/json"), (String = "text/plain"), (String = "text/csv")),
    )),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/tournaments/{id}/standings")]
#[expect(clippy::too_many_arguments, reason = "they are extractors, which no caller passes")]
pub async fn list_standings(
    tournaments: Data<Tournaments>,
    Viewer(viewer): Viewer,
    Id(id): Id,
    page: PageRequest<StandingKey>,
    format: Format,
    Query(query): Query<SeasonsQuery>,
    Query(file): Query<FormatQuery>,
    download: Download,
) -> Result<HttpResponse> {
    let seasons = query.seasons.unwrap_or_default();
    if file.is_csv() {
        let rows = async move |page| {
            Ok(tournaments.standings(viewer, id, seasons, page).await?.map(StandingRow::from))
        };
        return download.csv_of_pages(rows).await;
    }
    let page = tournaments.standings(viewer, id, seasons, page).await?;
    Ok(match format {
        Format::Usual => {
            response::compressed(download.compression, &wire::StandingPage::from(page))
        }
        Format::Text => {
            let seen = tournaments.get(viewer, &TournamentRef::Id(id)).await?;
            response::text(standings::draw(&seen, seasons, &page))
        }
    })
}
