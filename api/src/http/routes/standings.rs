use actix_web::get;

use super::prelude::*;
use crate::service::{Place, Username};

/// List the leaderboard
///
/// The users who have a rated game, best first, without those who have deleted their accounts. A game
/// is rated if it is public and shuffled, and starts with a registered user in every seat.
#[utoipa::path(
    tag = "standings",
    params(Paging),
    responses((status = 200, description = "A page of the leaderboard.", body = wire::Leaderboard)),
    extensions(("x-terms" = json!(Terms::open(&[])))),
)]
#[get("/v1/leaderboard")]
pub async fn list_leaderboard(service: Service, page: PageRequest<Place>) -> Result<Reply> {
    Ok(reply::ok(&wire::Leaderboard::from(service.leaderboard(page).await?)))
}

/// Get a user's stats
///
/// Their rating, and the totals over all their finished games, private ones included.
#[utoipa::path(
    tag = "standings",
    params(("username" = String, Path, description = "In any letter case.")),
    responses((status = 200, description = "The user's stats.", body = wire::Stats)),
    extensions(("x-terms" = json!(Terms::open(&[NotFound])))),
)]
#[get("/v1/users/{username}/stats")]
pub async fn get_stats(service: Service, Segment(name): Segment<Username>) -> Result<Reply> {
    Ok(reply::ok(&wire::Stats::from(service.stats(&name).await?)))
}
