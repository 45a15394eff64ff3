//! Renders a tournament's standings as plain text for a terminal.

use sevens_domain::game::Status;
use sevens_domain::tournament::{Schedule, Tally};

use super::lists;
use crate::service::Page;
use crate::service::tournaments::{Seasons, SeenTournament, Standing, StandingKey};

pub fn draw(seen: &SeenTournament, seasons: Seasons, page: &Page<Standing, StandingKey>) -> String {
    const HEADING: &str = "rank  points   score  games  player";
    let name = &seen.tournament.settings().name;
    let progress = if seasons == Seasons::All { "all seasons".into() } else { progress(seen) };
    format!("{name}: {progress}\n\n{}", lists::draw(page, (HEADING, HEADING), row))
}

fn progress(SeenTournament { tournament, counts, .. }: &SeenTournament) -> String {
    let stage = format!("stage {} of {}", tournament.stage(), tournament.settings().stages);
    let so_far = match (tournament.status(), counts.games_in_play) {
        (Status::Active, 0) => format!("after {stage}"),
        (Status::Active, games) => format!("{stage}, with {games} still in play"),
        (status, _) => status.to_string(),
    };
    let Some((Schedule { time_zone, .. }, next)) =
        tournament.schedule().zip(tournament.next_stage_at())
    else {
        return so_far;
    };
    format!("{so_far}; next on {} {time_zone}", time_zone.format(next, "%a %-d %b at %H:%M"))
}

fn row(Standing { place, user, withdrawn, removed, sits_out, .. }: &Standing) -> String {
    let (rank, Tally { points, score, games }) = (place.rank, place.tally);
    let name = lists::name(user);
    let note = match (removed, withdrawn) {
        (true, _) => ", removed",
        (_, true) => ", withdrawn",
        _ if *sits_out => ", sitting out",
        _ => "",
    };
    format!("{rank:>4}  {points:>6}  {score:>+6}  {games:>5}  {name}{note}")
}
