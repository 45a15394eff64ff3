use actix_web::{patch, post};

use crate::http::routes::games::hosting::NewInvitation;
use crate::http::routes::prelude::*;
use crate::service::tournaments::{TournamentRequest, Tournaments};

/// Change a tournament
///
/// The organiser may change a tournament until it has ended. Games in play keep their settings.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId),
    request_body = wire::TournamentUpdate,
    responses((status = 200, description = "The tournament.", body = wire::Tournament)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([NotFound, NotHost, TournamentClosed, LimitReached]))),
)]
#[patch("/v1/tournaments/{id}")]
pub async fn update_tournament(
    tournaments: Data<Tournaments>,
    caller: Caller,
    Id(id): Id,
    Body(update): Body<wire::TournamentUpdate>,
) -> Result<IdempotentResponse> {
    let request = TournamentRequest { caller, key: None, render: stored::tournament };
    let (edit, organiser) = update.into_domain()?;
    Ok(tournaments.edit(request, id, edit, organiser).await?)
}

/// Invite someone to a tournament
///
/// The organiser may invite users until the last stage begins. The invitee is sent `tournament_invited` for
/// their first invitation only. They can see the tournament, and answer with `join` or `leave`. Inviting an
/// entrant who was removed lets them enter again.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId),
    request_body = NewInvitation,
    responses((status = 200, description = "The tournament.", body = wire::Tournament)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([NotFound, NotHost, TournamentClosed, AlreadySeated, LimitReached]))),
)]
#[post("/v1/tournaments/{id}/invitations")]
pub async fn invite_entrant(
    tournaments: Data<Tournaments>,
    context: WriteContext,
    Id(id): Id,
    Body(new): Body<NewInvitation>,
) -> Result<IdempotentResponse> {
    let request = context.tournament_request(&new, stored::tournament);
    Ok(tournaments.invite(request, id, required(new.username, "username")?).await?)
}

/// Open the next season
///
/// For the organiser of a tournament that has ended, or for any entrant if the organiser is deleted or
/// suspended. The new season has the same settings and `invite_code`. The entrants are entered again, without
/// their entropy, and are sent `tournament_invited`.
#[utoipa::path(
    tag = "tournaments",
    params(TournamentId),
    responses((
        status = 201, description = "The new season.", body = wire::Tournament,
        headers(("Location" = String, description = "The new season's path.")),
    )),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([NotFound, NotHost, NotFinished, TournamentClosed, LimitReached]))),
)]
#[post("/v1/tournaments/{id}/next-season")]
pub async fn open_next_season(
    tournaments: Data<Tournaments>,
    context: WriteContext,
    Id(id): Id,
    Body(body): Body<Nothing>,
) -> Result<IdempotentResponse> {
    let request = context.tournament_request(&body, stored::created_tournament);
    Ok(tournaments.open_next_season(request, id).await?)
}
