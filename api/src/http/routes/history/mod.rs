pub(super) mod analyses;
pub(super) mod records;
pub(super) mod stats;

use actix_web::get;
use sevens_domain::Bounded;
use sevens_domain::game::EventType;
use sevens_domain::text::FromText;

use super::prelude::*;
use crate::service::games::audiences::Form;
use crate::service::games::waits::Waits;
use crate::service::games::{GameRef, Games};
use crate::service::history::History;
use crate::service::{Error, Page};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct After {
    /// Start after the event with this `seq`.
    #[param(value_type = Option<u32>)]
    pub after: Option<Bounded<0, { u32::MAX }>>,
}

impl After {
    /// Applies the `after` parameter to a page request. A client may send both `after` and a
    /// cursor, and then the page starts after whichever is later.
    fn narrow(&self, page: PageRequest<u32>) -> PageRequest<u32> {
        PageRequest { after: page.after.max(self.after.map(Bounded::get)), ..page }
    }
}

/// List a game's moves
///
/// Every card played, pass and discard, oldest first.
#[utoipa::path(
    tag = "history",
    params(GameId, After, Paging),
    responses((status = 200, description = "A page of moves.", body = wire::MovePage)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/games/{id}/moves")]
pub async fn list_moves(
    games: Data<Games>,
    history: Data<History>,
    Viewer(viewer): Viewer,
    Id(id): Id,
    Query(after): Query<After>,
    page: PageRequest<u32>,
    (format, compression): (Format, Compression),
) -> Result<HttpResponse> {
    let game = games.get(viewer, &GameRef::Id(id)).await?;
    let page = history.events(&game, Some(EventType::Moved), after.narrow(page)).await?;
    if let Format::Text = format {
        return Ok(response::text(lists::moves(&page)));
    }
    let Page { items, next } = page;
    let items = items.iter().filter_map(|logged| wire::Move::of(&logged.event)).collect();
    Ok(response::compressed(
        if game.has_private_events() { Compression::None } else { compression },
        &wire::MovePage::from(Page::<wire::Move, _> { items, next }),
    ))
}

/// List a game's events
///
/// Everything that has happened at the table, oldest first. With `wait`, the answer comes once there
/// is an event after `after`, or the game is over.
#[utoipa::path(
    tag = "history",
    params(GameId, After, WaitQuery, Paging),
    responses((status = 200, description = "A page of events.", body = wire::EventPage)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/games/{id}/events")]
pub async fn list_events(
    waits: Data<Waits>,
    Viewer(viewer): Viewer,
    Id(id): Id,
    Query(after): Query<After>,
    wait: Wait,
    page: PageRequest<u32>,
    compression: Compression,
) -> Result<HttpResponse> {
    let form = Form {
        name: "page",
        render: |game, events| {
            wire::to_json(&wire::EventPage::from(events.map(|it| wire::Event::of(&it, game))))
        },
    };
    let wait = wait.duration().unwrap_or_default();
    let events = waits.for_events(viewer, id, (after.narrow(page), form), wait).await?;
    Ok(response::compressed_json(
        if events.is_private { Compression::None } else { compression },
        events.bytes,
    ))
}

/// List a game's rounds
///
/// Lists the rounds dealt so far, oldest first. A round that has ended shows every hand and the round's seed.
#[utoipa::path(
    tag = "history",
    params(GameId, Paging),
    responses((status = 200, description = "A page of rounds.", body = wire::RoundPage)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/games/{id}/rounds")]
pub async fn list_rounds(
    games: Data<Games>,
    history: Data<History>,
    Viewer(viewer): Viewer,
    Id(id): Id,
    page: PageRequest<u8>,
) -> Result<HttpResponse> {
    let game = games.get(viewer, &GameRef::Id(id)).await?;
    let mut rounds = history.rounds(&game, |round| wire::Round::of(round, game.settings())).await?;
    rounds.retain(|round| Some(round.round) > page.after);
    Ok(response::ok(&wire::RoundPage::from(page.page(rounds, |round| round.round))))
}

pub struct RoundNumber(pub u8);

impl FromText for RoundNumber {
    const EXPECTED: &str = "a round's number, from 1";

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}

/// Get a round
///
/// Once it has ended, its `seed` lets you check the deal against the game's `commitments`.
#[utoipa::path(
    tag = "history",
    params(GameId, ("round" = u32, Path, description = "The round's number.", minimum = 1)),
    responses((status = 200, description = "The round.", body = wire::Round)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/games/{id}/rounds/{round}")]
pub async fn get_round(
    games: Data<Games>,
    history: Data<History>,
    Viewer(viewer): Viewer,
    Id(id): Id,
    Segment(RoundNumber(number)): Segment<RoundNumber>,
) -> Result<HttpResponse> {
    let game = games.get(viewer, &GameRef::Id(id)).await?;
    let rounds = history.rounds(&game, |round| wire::Round::of(round, game.settings())).await?;
    let round = rounds.iter().find(|round| round.round == number);
    Ok(response::ok(round.ok_or(Error::NotFound("round, or it has not been dealt yet"))?))
}
