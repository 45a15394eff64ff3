use actix_web::{patch, post};
use sevens_domain::game::{self, Action, Autoplay};
use sevens_domain::{Card, Entropy};

use crate::http::routes::prelude::*;
use crate::service::games::{GameRef, Games};

/// Play a card or pass
///
/// The same request then makes any moves that follow from bots, autoplay and queues, and deals the next
/// round if one is due. So the response shows who must move next.
///
/// The server checks, in this order, that the body is valid, the game is visible, you are seated, the game
/// is active, `expected_version` matches, it is your turn, you hold the card, and the card is playable.
#[utoipa::path(
    tag = "play",
    params(
        GameId,
        ("Prefer" = Option<String>, Header, nullable = false,
         description = "With `return=minimal`, a move that succeeds is answered with 204 and no body."),
    ),
    request_body = wire::NewMove,
    responses(
        (status = 200, description = "The game after the move.", body = wire::Game),
        (status = 204, description = "The move was made, and you asked for `return=minimal`."),
    ),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([
        NotFound, NotSeated, GameNotActive, VersionConflict, NotYourTurn, CardNotInHand,
        CardNotPlayable, MustPlay, MustDiscard,
    ]))),
)]
#[post("/v1/games/{id}/moves")]
pub async fn make_move(
    games: Data<Games>,
    context: WriteContext,
    _at_table: AtTable,
    wanted: Return,
    Id(id): Id,
    Body(mut new): Body<wire::NewMove>,
) -> Result<IdempotentResponse> {
    let action = new.action()?;
    let render = match wanted {
        Return::Representation => stored::game,
        Return::Minimal => |_: &_, _| stored::no_content(),
    };
    Ok(games.act(context.request(&new, render), &GameRef::Id(id), action).await?)
}

/// Changes to your seat. An absent field stays as it is, and null resets one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SeatUpdate {
    /// Which of your turns the server plays.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<schema::Autoplay>)]
    autoplay: Option<Option<Autoplay>>,
    /// Cards from your hand to play automatically, in order of preference. On each of your turns the first
    /// legal card in the queue is played, before `autoplay` is consulted. A new round empties the queue.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<Vec<String>>, max_items = 52)]
    queue: Option<Option<List<Card, 52>>>,
    /// Text of your own that is mixed into the shuffle. It can be set only before the game starts.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>, pattern = "^[A-Za-z0-9]{0,64}$")]
    entropy: Option<Option<Entropy>>,
}

/// Set your autoplay, queue or entropy
///
/// `autoplay` and `queue` are private and make no event, though moves may follow from them at once.
#[utoipa::path(
    tag = "play",
    params(GameId),
    request_body = SeatUpdate,
    responses((status = 200, description = "The game after the change.", body = wire::Game)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([
        NotFound, NotSeated, GameNotWaiting, GameNotActive, CardNotInHand,
    ]))),
)]
#[patch("/v1/games/{id}/seat")]
pub async fn update_seat(
    games: Data<Games>,
    context: WriteContext,
    Id(id): Id,
    Body(update): Body<SeatUpdate>,
) -> Result<IdempotentResponse> {
    let action = Action::Update(game::SeatUpdate {
        autoplay: update.autoplay.map(Option::unwrap_or_default),
        queue: update.queue.map(|queue| queue.map_or(vec![], |List(cards)| cards)),
        entropy: update.entropy,
    });
    Ok(games.act(context.request_without_key(stored::game), &GameRef::Id(id), action).await?)
}
