use actix_web::get;

use super::prelude::*;
use crate::service::names::Username;
use crate::service::stats::{Ranking, Stats};

/// List the leaderboard
///
/// The users who have a rated game, best first, without those who have deleted their accounts. A game
/// is rated if it is public and shuffled, and starts with a registered user in every seat.
#[utoipa::path(
    tag = "standings",
    params(Paging),
    responses((status = 200, description = "A page of the leaderboard.", body = wire::Leaderboard)),
    security((), ("bearer" = [])),
)]
#[get("/v1/leaderboard")]
pub async fn list_leaderboard(
    stats: Data<Stats>,
    page: PageRequest<Ranking>,
    compression: Compression,
) -> Result<HttpResponse> {
    Ok(response::compressed(compression, &wire::Leaderboard::from(stats.leaderboard(page).await?)))
}

/// Get a user's stats
///
/// Their rating, and the totals over all their finished games, private ones included.
#[utoipa::path(
    tag = "standings",
    params(("username" = String, Path, description = "In any letter case.")),
    responses((status = 200, description = "The user's stats.", body = wire::Stats)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/users/{username}/stats")]
pub async fn get_stats(
    stats: Data<Stats>,
    Segment(name): Segment<Username>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::Stats::from(stats.of_user(&name).await?)))
}
