use actix_web::get;
use sevens_domain::Bounded;
use sevens_domain::game::Status;

use super::prelude::*;
use crate::service::{GameFilter, GameKey, Username};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct GameQuery {
    /// Show the game as it stood after this event: from 1 to its `version`. Invitations, deadlines,
    /// autoplay and the queue are not part of the past.
    #[param(value_type = Option<u32>, minimum = 1)]
    at: Option<Bounded<0, { u32::MAX }>>,
}

/// Get a game
///
/// The game as the caller sees it, now or at any point in its past. With `Accept: text/plain` it
/// is drawn for a terminal.
///
/// With `wait`, which is for the seated, the answer comes once it is the caller's turn or the game
/// is over.
#[utoipa::path(
    tag = "games",
    params(GameId, GameQuery, WaitQuery),
    responses((status = 200, description = "The game.", body = wire::Game)),
    extensions(("x-terms" = json!(Terms::open(&[NotFound, NotSeated])))),
)]
#[get("/v1/games/{id}")]
pub async fn get_game(
    service: Service,
    Viewer(viewer): Viewer,
    Id(id): Id,
    Query(query): Query<GameQuery>,
    wait: Wait,
    format: Format,
) -> Result<Reply> {
    let game = match (query.at, wait.duration()) {
        (None, None) => service.game(viewer, &Target::Id(id)).await?,
        (None, Some(wait)) => service.await_turn(viewer, id, wait).await?,
        (Some(seq), None) => Box::pin(service.game_at(viewer, id, seq.get())).await?,
        (Some(_), Some(_)) => {
            return Err(Problem::invalid("wait", "expected either `wait` or `at`"));
        }
    };
    Ok(reply::game(&game, format))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StatusFilter {
    /// One or more of `waiting`, `active`, `finished` and `cancelled`, with commas between.
    #[param(value_type = Option<String>, example = "waiting,active")]
    status: Option<CommaList<Status>>,
}

impl From<StatusFilter> for GameFilter {
    fn from(StatusFilter { status }: StatusFilter) -> Self {
        Self { statuses: status.map_or(vec![], |CommaList(statuses)| statuses), ..Self::default() }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PlayerFilter {
    /// Only the games that the user with this name sits in.
    #[param(value_type = Option<String>)]
    player: Option<Username>,
}

/// List public games
///
/// Newest first. `status=waiting` is the lobby: the tables with a seat that anyone may take.
#[utoipa::path(
    tag = "games",
    params(StatusFilter, PlayerFilter, Paging),
    responses((status = 200, description = "A page of games.", body = wire::GamePage)),
    extensions(("x-terms" = json!(Terms::open(&[])))),
)]
#[get("/v1/games")]
pub async fn list_games(
    service: Service,
    Viewer(viewer): Viewer,
    Query(status): Query<StatusFilter>,
    Query(PlayerFilter { player }): Query<PlayerFilter>,
    page: PageRequest<GameKey>,
) -> Result<Reply> {
    let games = service.public_games(viewer, &status.into(), player.as_ref(), page).await?;
    Ok(reply::ok(&wire::GamePage::from(games)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct MyGamesFilter {
    /// Only the games that are waiting for your move, or only those that are not.
    #[param(value_type = Option<bool>)]
    my_turn: Option<Flag>,
    /// Only the games whose `updated_at` is this or later. A write is stamped just before it commits,
    /// so when polling, ask from a few seconds before the newest time that you have seen.
    #[param(value_type = Option<String>, format = DateTime)]
    updated_since: Option<Instant>,
}

/// List your games
///
/// The games that the caller sits in or is invited to, newest first. With `my_turn=true`, the
/// earliest deadline comes first, and `wait` holds the answer until the list is not empty.
#[utoipa::path(
    tag = "games",
    params(StatusFilter, MyGamesFilter, WaitQuery, Paging),
    responses((status = 200, description = "A page of games.", body = wire::GamePage)),
    extensions(("x-terms" = json!(Terms::read(&[])))),
)]
#[get("/v1/me/games")]
pub async fn list_my_games(
    service: Service,
    caller: Caller,
    Query(status): Query<StatusFilter>,
    Query(query): Query<MyGamesFilter>,
    wait: Wait,
    page: PageRequest<GameKey>,
) -> Result<Reply> {
    let filter = GameFilter {
        my_turn: query.my_turn.map(|Flag(mine)| mine),
        updated_since: query.updated_since.map(|Instant(time)| time),
        ..status.into()
    };
    let games = match (wait.duration(), filter.my_turn) {
        (None, _) => service.my_games(caller, &filter, page).await?,
        (Some(wait), Some(true)) => service.await_any_turn(caller, &filter, page, wait).await?,
        (Some(_), _) => return Err(Problem::invalid("wait", "expected only with `my_turn=true`")),
    };
    Ok(reply::ok(&wire::GamePage::from(games)))
}
