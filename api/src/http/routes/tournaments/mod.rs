pub(super) mod entrants;
pub(super) mod organising;

use actix_web::{get, post};
use sevens_domain::Bounded;
use sevens_domain::tournament::StageCount;
use uuid::Uuid;

use super::prelude::*;
use crate::http::text::calendar;
use crate::service::idempotency::StoredResponse;
use crate::service::names::InviteCode;
use crate::service::operations::server::Server;
use crate::service::tournaments::{TableKey, TournamentRef, Tournaments};

/// Open a tournament
///
/// The caller becomes the organiser, but not an entrant. Each stage seats every entrant at a game with no
/// stake. The first stage begins at `starts_at`, or when the organiser advances the tournament. A tournament
/// with a `schedule` is a league, whose stages begin at set times. A user may run ten tournaments at once.
#[utoipa::path(
    tag = "tournaments",
    request_body = wire::NewTournament,
    responses((
        status = 201, description = "The new tournament.", body = wire::Tournament,
        headers(("Location" = String, description = "The tournament's path.")),
    )),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([LimitReached]))),
)]
#[post("/v1/tournaments")]
pub async fn create_tournament(
    tournaments: Data<Tournaments>,
    context: WriteContext,
    Body(new): Body<wire::NewTournament>,
) -> Result<IdempotentResponse> {
    let request = context.tournament_request(&new, stored::created_tournament);
    Ok(tournaments.create(request, new.into_domain()?).await?)
}

/// List public tournaments
///
/// Newest first.
#[utoipa::path(
    tag = "tournaments",
    params(StatusFilter, Paging),
    responses((status = 200, description = "A page of tournaments.", body = wire::TournamentPage)),
    security((), ("bearer" = [])),
)]
#[get("/v1/tournaments")]
pub async fn list_tournaments(
    tournaments: Data<Tournaments>,
    Viewer(viewer): Viewer,
    Query(filter): Query<StatusFilter>,
    page: PageRequest<Uuid>,
) -> Result<HttpResponse> {
    let page = tournaments.list_public(viewer, &filter.statuses(), page).await?;
    Ok(response::ok(&wire::TournamentPage::from(page)))
}

/// List your tournaments
///
/// Lists the tournaments that you organise, are invited to, or have a place in the standings of, newest
/// first.
#[utoipa::path(
    tag = "tournaments",
    params(StatusFilter, Paging),
    responses((status = 200, description = "A page of tournaments.", body = wire::TournamentPage)),
    security(("bearer" = ["read"])),
)]
#[get("/v1/me/tournaments")]
pub async fn list_my_tournaments(
    tournaments: Data<Tournaments>,
    caller: Caller,
    Query(filter): Query<StatusFilter>,
    page: PageRequest<Uuid>,
) -> Result<HttpResponse> {
    let page = tournaments.list_own(caller, &filter.statuses(), page).await?;
    Ok(response::ok(&wire::TournamentPage::from(page)))
}

/// Get a tournament
///
/// An entrant finds their game in `you.game_id`. They also get the same notices about that game as about any
/// other game of theirs.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId),
    responses((status = 200, description = "The tournament.", body = wire::Tournament)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/tournaments/{id}")]
pub async fn get_tournament(
    tournaments: Data<Tournaments>,
    Viewer(viewer): Viewer,
    Id(id): Id,
) -> Result<HttpResponse> {
    Ok(stored::tournament(&tournaments.get(viewer, &TournamentRef::Id(id)).await?).into())
}

/// Get a tournament's dates
///
/// Returns an iCalendar file with an event for each coming stage whose time is known, so it may have none. If a stage
/// is postponed or the schedule changes, importing the file again moves the events in your calendar. It does not
/// delete the events of stages that have been dropped.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId),
    responses((status = 200, description = "The calendar.", body = String, content_type = "text/calendar")),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/tournaments/{id}/calendar")]
pub async fn get_tournament_calendar(
    tournaments: Data<Tournaments>,
    server: Data<Server>,
    Viewer(viewer): Viewer,
    Id(id): Id,
) -> Result<HttpResponse> {
    let seen = tournaments.get(viewer, &TournamentRef::Id(id)).await?;

    let text = calendar::draw(&seen, &server.public_url);
    let file = StoredResponse {
        content_type: "text/calendar; charset=utf-8".into(),
        ..stored::text(text)
    };
    Ok(response::attachment(file.into(), "sevens.ics"))
}

/// Get a tournament by its invite code
///
/// The code shows even a private tournament, until the tournament's last stage begins.
#[utoipa::path(
    tag = "tournaments",
    params(("code" = String, Path, description = "The tournament's `invite_code`, in any letter case.")),
    responses((status = 200, description = "The tournament.", body = wire::Tournament)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/tournament-invites/{code}")]
pub async fn get_tournament_invite(
    tournaments: Data<Tournaments>,
    Viewer(viewer): Viewer,
    Segment(code): Segment<InviteCode>,
) -> Result<HttpResponse> {
    Ok(stored::tournament(&tournaments.get(viewer, &TournamentRef::Invite(code)).await?).into())
}

/// A guard against beginning a stage twice.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NextStage {
    /// If given, the next stage begins only if the tournament's current `stage` equals this number.
    #[schema(value_type = Option<u32>, maximum = 520)]
    expected_stage: Option<Bounded<0, 520>>,
}

/// Begin the next stage
///
/// Only the organiser may do this. The stage seats every entrant who does not sit out, and deals at every
/// table. In a league, the stage replaces the next scheduled stage if that is due within an hour. Otherwise
/// it is an extra stage.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId),
    request_body = NextStage,
    responses((status = 200, description = "The tournament, in its new stage.", body = wire::Tournament)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([
        NotFound, NotHost, TournamentClosed, VersionConflict, StageInPlay, NotEnoughPlayers,
    ]))),
)]
#[post("/v1/tournaments/{id}/advance")]
pub async fn advance_tournament(
    tournaments: Data<Tournaments>,
    context: WriteContext,
    Id(id): Id,
    Body(next): Body<NextStage>,
) -> Result<IdempotentResponse> {
    let request = context.tournament_request(&next, stored::tournament);
    Ok(tournaments.advance(request, id, next.expected_stage.map(Bounded::get)).await?)
}

/// End a tournament
///
/// Only the organiser may do this. A tournament whose first stage has not begun is cancelled. Otherwise the
/// current stage becomes the last.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId),
    responses((status = 200, description = "The tournament.", body = wire::Tournament)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([NotFound, NotHost, TournamentClosed]))),
)]
#[post("/v1/tournaments/{id}/end")]
pub async fn end_tournament(
    tournaments: Data<Tournaments>,
    context: WriteContext,
    Id(id): Id,
    Body(body): Body<Nothing>,
) -> Result<IdempotentResponse> {
    Ok(tournaments.end(context.tournament_request(&body, stored::tournament), id).await?)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TableFilter {
    /// Only the games of this stage.
    #[param(value_type = Option<u32>, minimum = 1, maximum = 520)]
    stage: Option<StageCount>,
    /// Only the games that are finished, or only those that are still in play.
    #[param(value_type = Option<bool>)]
    finished: Option<Flag>,
}

/// List a tournament's games
///
/// The games are ordered by stage, and then by table.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId, TableFilter, Paging),
    responses((status = 200, description = "A page of games.", body = wire::GamePage)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/tournaments/{id}/games")]
pub async fn list_tournament_games(
    tournaments: Data<Tournaments>,
    Viewer(viewer): Viewer,
    Id(id): Id,
    Query(filter): Query<TableFilter>,
    page: PageRequest<TableKey>,
    drawing: (Format, Compression),
) -> Result<HttpResponse> {
    let (stage, finished) = (filter.stage.map(Bounded::get), filter.finished.map(|Flag(it)| it));
    Ok(response::games(drawing, tournaments.games(viewer, id, stage, finished, page).await?))
}
