pub(super) mod chips;
pub(super) mod filters;
pub(super) mod hints;
pub(super) mod hosting;
pub(super) mod invitations;
pub(super) mod invites;
pub(super) mod play;
pub(super) mod quick_match;
pub(super) mod rematch;
pub(super) mod seating;
pub(super) mod streams;

use actix_web::{get, post};
use sevens_domain::Bounded;

use self::filters::HistoryQuery;
use super::prelude::*;
use crate::service::games::waits::Waits;
use crate::service::games::{GameFilter, GameKey, GameRef, Games};
use crate::service::history::History;
use crate::service::names::Username;

/// Open a table
///
/// The caller takes seat 0, bots take the next seats, and people the rest as they join. The game
/// starts as soon as its last seat is taken, so `{"bots": 3}` deals at once. With `host_plays`
/// false, the caller takes no seat.
#[utoipa::path(
    tag = "games",
    request_body = wire::NewGame,
    responses((
        status = 201, description = "The new game.", body = wire::Game,
        headers(("Location" = String, description = "The game's path.")),
    )),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([InsufficientChips, LimitReached]))),
)]
#[post("/v1/games")]
pub async fn create_game(
    games: Data<Games>,
    context: WriteContext,
    Body(new): Body<wire::NewGame>,
) -> Result<IdempotentResponse> {
    let request = context.request(&new, stored::created_game);
    let visibility = new.visibility;
    let (new, invite) = new.into_domain(context.caller)?;
    Ok(games.create(request, new, &invite, visibility).await?)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct GameQuery {
    /// Show the game as it stood after the event with this number, from 1 to the game's `version`. Past
    /// invitations, deadlines, autoplay settings and queues are not recorded.
    #[param(value_type = Option<u32>, minimum = 1)]
    at: Option<Bounded<0, { u32::MAX }>>,
}

/// Get a game
///
/// Returns the game as the caller sees it, now or at any point in its past. With `Accept: text/plain` the
/// game is drawn for a terminal.
///
/// A seated player may send `wait`, which delays the response until it is their turn or the game is over.
#[utoipa::path(
    tag = "games",
    params(GameId, GameQuery, WaitQuery),
    responses((status = 200, description = "The game.", body = wire::Game)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound, NotSeated]))),
)]
#[get("/v1/games/{id}")]
#[expect(clippy::too_many_arguments, reason = "they are extractors, which no caller passes")]
pub async fn get_game(
    games: Data<Games>,
    history: Data<History>,
    waits: Data<Waits>,
    Viewer(viewer): Viewer,
    _at_table: AtTable,
    Id(id): Id,
    Query(query): Query<GameQuery>,
    wait: Wait,
    format: Format,
) -> Result<HttpResponse> {
    let game = match (query.at, wait.duration()) {
        (None, None) => games.get(viewer, &GameRef::Id(id)).await?,
        (None, Some(wait)) => waits.for_turn(viewer, id, wait).await?,
        (Some(seq), None) => Box::pin(history.game_at(viewer, id, seq.get())).await?,
        (Some(_), Some(_)) => {
            return Err(Problem::invalid("wait", "expected either `wait` or `at`"));
        }
    };
    Ok(response::game(&game, format))
}

impl From<StatusFilter> for GameFilter {
    fn from(filter: StatusFilter) -> Self {
        Self { statuses: filter.statuses(), ..Self::default() }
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
/// Newest first. `status=waiting` is the lobby: the tables with a seat that anyone may take. With `with`,
/// `players`, `variant`, `scoring`, `rated`, `tournament_id`, `since` or `until`, unfinished games come
/// first, and then the others, most recently ended first.
#[utoipa::path(
    tag = "games",
    params(StatusFilter, PlayerFilter, HistoryQuery, Paging),
    responses((status = 200, description = "A page of games.", body = wire::GamePage)),
    security((), ("bearer" = [])),
)]
#[get("/v1/games")]
pub async fn list_games(
    games: Data<Games>,
    Viewer(viewer): Viewer,
    Query(status): Query<StatusFilter>,
    Query(PlayerFilter { player }): Query<PlayerFilter>,
    Query(history_filter): Query<HistoryQuery>,
    page: PageRequest<GameKey>,
    drawing: (Format, Compression),
) -> Result<HttpResponse> {
    let filter = GameFilter { history: history_filter.resolve(&games).await?, ..status.into() };
    let page = games.list_public(viewer, &filter, player.as_ref(), page).await?;
    Ok(response::games(drawing, page))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct MyGamesFilter {
    /// Only the games that are waiting for your move, or only those that are not.
    #[param(value_type = Option<bool>)]
    my_turn: Option<Flag>,
    /// Only the games whose `updated_at` is this time or later. `updated_at` is set just before a write
    /// commits, so when polling, give a time a few seconds before the newest that you have seen.
    #[param(value_type = Option<String>, format = DateTime)]
    updated_since: Option<Timestamp>,
    /// If true, list only the games that you host without playing.
    #[param(value_type = Option<bool>, default = false)]
    hosting: Option<Flag>,
}

type MyGamesQuery = (Query<StatusFilter>, Query<MyGamesFilter>, Query<HistoryQuery>);

/// List your games
///
/// Lists the games that the caller sits in or is invited to, newest first. With `my_turn=true`, the
/// earliest deadline comes first, and `wait` delays the response until the list is not empty. Otherwise, if
/// any of `with`, `players`, `variant`, `scoring`, `rated`, `tournament_id`, `since` or `until` is given,
/// unfinished games come first, and then the others, most recently ended first.
#[utoipa::path(
    tag = "games",
    params(StatusFilter, MyGamesFilter, HistoryQuery, WaitQuery, Paging),
    responses((status = 200, description = "A page of games.", body = wire::GamePage)),
    security(("bearer" = ["read"])),
)]
#[get("/v1/me/games")]
pub async fn list_my_games(
    games: Data<Games>,
    waits: Data<Waits>,
    caller: Caller,
    queries: MyGamesQuery,
    wait: Wait,
    page: PageRequest<GameKey>,
    format: Format,
) -> Result<HttpResponse> {
    let (Query(status), Query(query), Query(history_filter)) = queries;
    let filter = GameFilter {
        my_turn: query.my_turn.map(|Flag(mine)| mine),
        updated_since: query.updated_since.map(|Timestamp(time)| time),
        hosting: query.hosting.is_some_and(|Flag(hosting)| hosting),
        history: history_filter.resolve(&games).await?,
        ..status.into()
    };
    let page = match (wait.duration(), filter.my_turn) {
        (None, _) => games.list_own(caller, &filter, page).await?,
        (Some(wait), Some(true)) => waits.for_any_turn(caller, &filter, page, wait).await?,
        (Some(_), _) => return Err(Problem::invalid("wait", "expected only with `my_turn=true`")),
    };
    Ok(response::games((format, Compression::None), page))
}
