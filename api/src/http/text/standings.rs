//! Renders a tournament's standings as plain text for a terminal.

use sevens_domain::game::Status;
use sevens_domain::tournament::Tally;

use super::lists;
use crate::service::Page;
use crate::service::tournaments::{SeenTournament, Standing, StandingKey};

pub fn draw(seen: &SeenTournament, page: &Page<Standing, StandingKey>) -> String {
    const HEADING: &str = "rank  points   score  games  player";
    let (name, progress) = (&seen.tournament.settings().name, progress(seen));
    format!("{name}: {progress}\n\n{}", lists::draw(page, (HEADING, HEADING), row))
}

fn progress(SeenTournament { tournament, counts, .. }: &SeenTournament) -> String {
    let stage = format!("stage {} of {}", tournament.stage(), tournament.settings().stages);
    match (tournament.status(), counts.games_in_play) {
        (Status::Active, 0) => format!("after {stage}"),
        (Status::Active, games) => format!("{stage}, with {games} still in play"),
        (status, _) => status.to_string(),
    }
}

fn row(Standing { place, user, withdrawn, removed, .. }: &Standing) -> String {
    let (rank, Tally { points, score, games }) = (place.rank, place.tally);
    let name = lists::name(user);
    let note = match (removed, withdrawn) {
        (true, _) => ", removed",
        (_, true) => ", withdrawn",
        _ => "",
    };
    format!("{rank:>4}  {points:>6}  {score:>+6}  {games:>5}  {name}{note}")
}
