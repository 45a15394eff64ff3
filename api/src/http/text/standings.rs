//! A tournament's standings drawn for a terminal.

use sevens_domain::game::Status;
use sevens_domain::tournament::Tally;

use crate::service::Page;
use crate::service::tournaments::{SeenTournament, Standing, StandingKey};
use crate::wire::encode_cursor;

pub fn draw(seen: &SeenTournament, page: &Page<Standing, StandingKey>) -> String {
    let rows: String = page.items.iter().map(row).collect();
    let more = page.next.map(|key| format!("\nFor more, add ?cursor={}\n", encode_cursor(&key)));
    let (name, progress) = (&seen.tournament.settings().name, progress(seen));
    format!(
        "{name}: {progress}\n\nrank  points   score  games  player\n{rows}{}",
        more.unwrap_or_default()
    )
}

fn progress(SeenTournament { tournament, counts, .. }: &SeenTournament) -> String {
    let stage = format!("stage {} of {}", tournament.stage(), tournament.settings().stages);
    match (tournament.status(), counts.games_in_play) {
        (Status::Active, 0) => format!("after {stage}"),
        (Status::Active, games) => format!("{stage}, with {games} still in play"),
        (status, _) => status.to_string(),
    }
}

/// The name comes last, since its width on the screen cannot be known. Anyone can take anyone's
/// display name, so the username stands beside it.
fn row(Standing { place, user, withdrawn, removed, .. }: &Standing) -> String {
    let (rank, Tally { points, score, games }) = (place.rank, place.tally);
    let name = match user.marked_name() {
        name if name == user.username => format!("@{name}"),
        name => format!("{name} (@{})", user.username),
    };
    let note = match (removed, withdrawn) {
        (true, _) => ", removed",
        (_, true) => ", withdrawn",
        _ => "",
    };
    format!("{rank:>4}  {points:>6}  {score:>+6}  {games:>5}  {name}{note}\n")
}
