use actix_web::post;
use sevens_domain::Entropy;
use sevens_domain::bot::BotLevel;
use sevens_domain::game::{self, Action, Autoplay};

use super::prelude::*;

/// What you choose as you sit down.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Sitting {
    /// Which of your turns the server plays.
    #[schema(value_type = Option<schema::Autoplay>, default = "off")]
    autoplay: Option<Autoplay>,
    /// Your contribution to the shuffle. Chosen after you have seen the game's `commitments`, it
    /// stops the server from choosing the deal.
    #[schema(value_type = Option<String>, pattern = "^[A-Za-z0-9]{0,64}$")]
    entropy: Option<Entropy>,
}

impl From<Sitting> for game::Sitting {
    fn from(Sitting { autoplay, entropy }: Sitting) -> Self {
        Self { autoplay: autoplay.unwrap_or_default(), entropy }
    }
}

/// Join a game
///
/// Takes the next seat, or accepts an invitation, and holds `52 × stake × rounds` chips. The game
/// starts if this was its last seat.
#[utoipa::path(
    tag = "games",
    params(GameId),
    request_body = Sitting,
    responses((status = 200, description = "The game, with you in it.", body = wire::Game)),
    extensions(("x-terms" = json!(Terms::play(&[
        NotFound, AlreadySeated, GameNotWaiting, SeatsReserved, InsufficientChips, LimitReached,
    ])))),
)]
#[post("/v1/games/{id}/join")]
pub async fn join_game(
    service: Service,
    writer: Writer,
    Id(id): Id,
    Body(sitting): Body<Sitting>,
) -> Result<Answer> {
    let request = writer.request(&sitting, reply::game);
    Ok(service.act(request, &Target::Id(id), Action::Join(sitting.into())).await?)
}

/// How to start a game that is not full.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Start {
    /// Bots for the empty seats. Without this they are dropped, which needs three players.
    #[schema(value_type = Option<schema::BotLevel>)]
    fill_with: Option<BotLevel>,
}

/// Start a game early
///
/// For the host. Seats kept for invited players count as empty, and their invitations lapse. A
/// game with a preset deal cannot drop seats.
#[utoipa::path(
    tag = "games",
    params(GameId),
    request_body = Start,
    responses((status = 200, description = "The game, dealt.", body = wire::Game)),
    extensions(("x-terms" = json!(Terms::play(&[NotFound, NotHost, GameNotWaiting, NotEnoughPlayers])))),
)]
#[post("/v1/games/{id}/start")]
pub async fn start_game(
    service: Service,
    writer: Writer,
    Id(id): Id,
    Body(start): Body<Start>,
) -> Result<Answer> {
    let request = writer.request(&start, reply::game);
    Ok(service.act(request, &Target::Id(id), Action::Start { fill_with: start.fill_with }).await?)
}

/// Leave a game
///
/// From a waiting game, this frees the seat and its hold, or declines an invitation; the host's
/// leaving cancels the game. From an active one, a bot plays the seat to the end, and the leaver
/// still wins or loses its chips.
#[utoipa::path(
    tag = "games",
    params(GameId),
    responses((status = 204, description = "You have left.")),
    extensions(("x-terms" = json!(Terms::play(&[NotFound, NotSeated, GameNotActive])))),
)]
#[post("/v1/games/{id}/leave")]
pub async fn leave_game(
    service: Service,
    writer: Writer,
    Id(id): Id,
    Body(body): Body<Nothing>,
) -> Result<Answer> {
    let request = writer.request(&body, |_, _| reply::no_content());
    Ok(service.act(request, &Target::Id(id), Action::Leave).await?)
}
