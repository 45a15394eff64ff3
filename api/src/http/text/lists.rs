//! Renders pages of lists as plain text for a terminal. A name comes last in its row, because its
//! width on the screen cannot be known and would misalign any later column.

use serde::Serialize;
use sevens_domain::game::{EventKind, Occupant, Status};
use sevens_domain::rating::marks;
use sevens_domain::stats::Pool;
use sevens_domain::{Card, SeenMove};

use super::table::utc;
use crate::service::Page;
use crate::service::accounts::users::Profile;
use crate::service::games::SeenGame;
use crate::service::games::chips::LedgerEntry;
use crate::service::history::NamedEvent;
use crate::service::history::stats::{Ranking, UserStats};
use crate::wire::encode_cursor;

/// Renders the heading and one line for each item, or the text `empty` if there are no items. If
/// there is another page, a last line gives its cursor.
pub(super) fn draw<T>(
    page: &Page<T, impl Serialize>,
    (heading, empty): (&str, &str),
    row: impl Fn(&T) -> String,
) -> String {
    let rows: String =
        page.items.iter().map(|item| row(item).trim_end().to_owned() + "\n").collect();
    let more =
        page.next.as_ref().map(|key| format!("\nFor more, add ?cursor={}\n", encode_cursor(key)));
    format!("{}\n{rows}{}", if rows.is_empty() { empty } else { heading }, more.unwrap_or_default())
}

/// A user's display name with their username beside it. The username is needed because display
/// names are not unique.
pub(super) fn name(user: &Profile) -> String {
    match user.marked_name() {
        name if name == user.username => format!("@{name}"),
        name => format!("{name} (@{})", user.username),
    }
}

pub fn games(page: &Page<SeenGame, impl Serialize>) -> String {
    let heading = format!("{:<36}  {:<13}  {:<23}  table", "game", "state", "until");
    draw(page, (&heading, "No games."), |seen| {
        let game = seen.view();
        let state = match (game.status, game.you.as_ref().is_some_and(|you| you.my_turn)) {
            (_, true) => "your turn".into(),
            (Status::Waiting, _) => format!("{} of {} seated", game.seats.len(), game.players),
            (Status::Active, _) => format!("round {}", game.round.unwrap_or_default()),
            (status, _) => status.to_string(),
        };
        let until = game.turn.and_then(|turn| turn.deadline).or(game.starts_at).or(game.expires_at);
        let seats = game.seats.iter().map(|seat| match seat.occupant {
            Occupant::Person(user) => format!("@{}", seen.profile(user).username),
            Occupant::Bot(level) => format!("{level} bot"),
        });
        let name = game.settings.name.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
        let (until, seats) =
            (until.map(utc).unwrap_or_default(), seats.collect::<Vec<_>>().join(", "));
        format!("{}  {state:<13}  {until:<23}  {seats}{name}", seen.id())
    })
}

pub fn moves(page: &Page<NamedEvent, u32>) -> String {
    draw(
        page,
        ("  seq  round  seat  move  by        at", "No moves."),
        |NamedEvent { event, .. }| {
            let EventKind::Moved { round, seat, choice, by } = event.kind else {
                return String::new();
            };
            let choice = match choice {
                SeenMove::Play(card) => card.to_string(),
                SeenMove::Pass => "pass".into(),
                SeenMove::Discard(card) => format!("[{}]", card.map_or("??", Card::code)),
            };
            format!(
                "{:>5}  {round:>5}  {seat:>4}  {choice:<4}  {by:<8}  {}",
                event.seq,
                utc(event.at)
            )
        },
    )
}

pub fn ledger(page: &Page<LedgerEntry, i64>) -> String {
    let heading =
        format!("{:<23}  {:<10}  {:>7}  {:>8}  round  game", "at", "kind", "chips", "balance");
    draw(page, (&heading, "No entries."), |entry| {
        let LedgerEntry { at, kind, amount, balance_after, .. } = entry;
        let game = entry.round.zip(entry.game_id).map(|(round, id)| format!("{round:>5}  {id}"));
        format!(
            "{}  {kind:<10}  {amount:>+7}  {balance_after:>8}  {}",
            utc(*at),
            game.unwrap_or_default()
        )
    })
}

/// Renders a page of the leaderboard. `after` is the last ranking on the previous page. The marks,
/// which are the fixed ratings of the server's bots, appear as extra rows on the page where their
/// ratings fall.
pub fn leaderboard(
    Page { items, next }: Page<(Ranking, UserStats), Ranking>,
    pool: Pool,
    after: Option<Ranking>,
) -> String {
    let mut marks =
        marks::of(pool).filter(|&(_, mark)| after.is_none_or(|it| it.is_above(mark))).peekable();
    let mark_row = |(level, rating)| {
        format!("{:>5}  {rating:>6}  {:>5}  {level} (the server's bot)", "-", "-")
    };
    let mut rows = vec![];
    for (ranking, stats) in items {
        rows.extend(
            std::iter::from_fn(|| marks.next_if(|&(_, mark)| !ranking.is_above(mark)))
                .map(mark_row),
        );
        let note = if stats.established { "" } else { ", provisional" };
        let (Ranking { rank, rating, .. }, games) = (ranking, stats.rated_games);
        rows.push(format!("{rank:>5}  {rating:>6}  {games:>5}  {}{note}", name(&stats.user)));
    }
    rows.extend(marks.filter(|_| next.is_none()).map(mark_row));
    draw(
        &Page { items: rows, next },
        (" rank  rating  games  player", "Nobody has a rating yet."),
        String::clone,
    )
}
