use actix_web::get;
use sevens_domain::stats::Pool;

use crate::http::routes::prelude::*;
use crate::service::accounts::users::Users;
use crate::service::history::stats::{OpponentKey, Ranking, RatingKey, Stats};
use crate::service::names::Username;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LeaderboardQuery {
    /// Which pool's leaderboard to list, since people and bot accounts are ranked apart. By default,
    /// `people`.
    #[param(value_type = Option<schema::Pool>, inline)]
    pool: Option<Pool>,
}

/// List the leaderboard
///
/// The users who have a rated game, best first, and all established ratings before any that is
/// `provisional`. Deleted and suspended users are left out.
#[utoipa::path(
    tag = "standings",
    params(LeaderboardQuery, Paging),
    responses((status = 200, description = "A page of the leaderboard.", body = wire::Leaderboard)),
    security((), ("bearer" = [])),
)]
#[get("/v1/leaderboard")]
pub async fn list_leaderboard(
    stats: Data<Stats>,
    Query(LeaderboardQuery { pool }): Query<LeaderboardQuery>,
    page: PageRequest<Ranking>,
    (format, compression): (Format, Compression),
) -> Result<HttpResponse> {
    let (pool, after) = (pool.unwrap_or_default(), page.after);
    let page = stats.leaderboard(pool, page).await?;
    Ok(match format {
        Format::Usual => response::compressed(compression, &wire::Leaderboard::new(page, pool)),
        Format::Text => response::text(lists::leaderboard(page, pool, after)),
    })
}

/// Get a user's stats
///
/// Their rating, and the totals over their finished public games. A user who reads their own gets the
/// totals over all their games.
#[utoipa::path(
    tag = "standings",
    params(AnyUsername),
    responses((status = 200, description = "The user's stats.", body = wire::Stats)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/users/{username}/stats")]
pub async fn get_stats(
    stats: Data<Stats>,
    users: Data<Users>,
    Viewer(viewer): Viewer,
    Segment(name): Segment<Username>,
) -> Result<HttpResponse> {
    let stats = stats.of_user(viewer, &name).await?;
    let shows_time_off = users.shows_time_off(&stats.user, viewer).await?;
    Ok(response::ok(&wire::Stats::new(&stats, shows_time_off)))
}

/// List the users with whom you have reached the daily limit of rated games
///
/// Two people may begin 10 rated games together in 24 hours, and two bot accounts 100. A game that you began
/// now with any of these users would not be rated.
#[utoipa::path(
    tag = "standings",
    params(Paging),
    responses((status = 200, description = "A page of users.", body = wire::UserPage)),
    security(("bearer" = ["read"])),
)]
#[get("/v1/me/pair-limits")]
pub async fn list_pair_limits(
    stats: Data<Stats>,
    caller: Caller,
    page: PageRequest<uuid::Uuid>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::UserPage::from(stats.at_pair_limit(caller, page).await?)))
}

/// List a user's ratings
///
/// Their rating after each rated game, newest first.
#[utoipa::path(
    tag = "standings",
    params(AnyUsername, Paging),
    responses((status = 200, description = "A page of ratings.", body = wire::RatingPage)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/users/{username}/ratings")]
pub async fn list_ratings(
    stats: Data<Stats>,
    Viewer(viewer): Viewer,
    Segment(name): Segment<Username>,
    page: PageRequest<RatingKey>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::RatingPage::from(stats.ratings(viewer, &name, page).await?)))
}

/// List your opponents
///
/// Everyone with whom you have finished a game, most games first.
#[utoipa::path(
    tag = "standings",
    params(Paging),
    responses((status = 200, description = "A page of opponents.", body = wire::OpponentPage)),
    security(("bearer" = ["read"])),
)]
#[get("/v1/me/opponents")]
pub async fn list_opponents(
    stats: Data<Stats>,
    caller: Caller,
    page: PageRequest<OpponentKey>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::OpponentPage::from(stats.opponents(caller, page).await?)))
}

/// Get your record against a user
///
/// Every count is zero if you have never finished a game with the user.
#[utoipa::path(
    tag = "standings",
    params(AnyUsername),
    responses((status = 200, description = "The record.", body = wire::Opponent)),
    security(("bearer" = ["read"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/me/opponents/{username}")]
pub async fn get_opponent(
    stats: Data<Stats>,
    caller: Caller,
    Segment(name): Segment<Username>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::Opponent::from(stats.opponent(caller, &name).await?)))
}
