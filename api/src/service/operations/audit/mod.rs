//! Checks that everything stored is what the rules would have produced, a page at a time.

mod tournaments;

use std::collections::HashMap;
use std::fmt::Arguments;

use sevens_domain::chips;
use sevens_domain::game::{Game, Visibility};
use sevens_domain::stats::Member;
use uuid::Uuid;

use crate::repo::Result;
use crate::repo::games::players::Part;
use crate::repo::games::{StoredGame, facets};
use crate::repo::history::History;
use crate::repo::operations::audit::{AccountFacts, Counts, GameColumns, GameFacts, Snapshot};

const GAMES_AT_ONCE: i64 = 100;
/// How many accounts are audited in one batch. The number is small because each account also loads
/// up to 220 unfinished games.
const ACCOUNTS_AT_ONCE: i64 = 50;

pub trait Observer {
    fn fault(&mut self, fault: Arguments);
    fn progress(&mut self, subject: &str, done: u64, total: u64);
}

pub struct Totals {
    pub games: u64,
    pub events: u64,
    pub accounts: u64,
}

pub async fn run(mut snapshot: Snapshot, observer: &mut impl Observer) -> Result<Totals> {
    let Counts { games, accounts, strays } = snapshot.counts().await?;

    let (mut last, mut done, mut events) = (Uuid::nil(), 0, 0);
    while let page @ [.., newest] = &snapshot.games_after(last, GAMES_AT_ONCE).await?[..] {
        for facts in page {
            for fault in game_faults(facts) {
                observer.fault(format_args!("game {}: {fault}", facts.id));
            }
            events += facts.game.as_ref().map_or(0, |(_, history)| history.events.len() as u64);
        }
        (last, done) = (newest.id, done + page.len() as u64);
        observer.progress("games", done, games as u64);
    }
    if strays > 0 {
        observer.fault(format_args!(
            "rows that belong to no game, and games that are stored twice: {strays}"
        ));
    }

    last = Uuid::nil();
    while let Some(facts) = snapshot.tournament_after(last).await? {
        for fault in tournaments::faults(&mut snapshot, &facts).await? {
            observer.fault(format_args!("tournament {}: {fault}", facts.id));
        }
        last = facts.id;
    }

    (last, done) = (Uuid::nil(), 0);
    while let page @ [.., newest] = &snapshot.accounts_after(last, ACCOUNTS_AT_ONCE).await?[..] {
        let ids: Vec<_> = page.iter().flat_map(|facts| facts.open_game_ids.clone()).collect();
        let open_games = snapshot.games(&ids).await?;
        for facts in page {
            for fault in account_faults(facts, &open_games) {
                observer.fault(format_args!("user {}: {fault}", facts.user));
            }
        }
        let users: Vec<_> = page.iter().map(|facts| facts.user).collect();
        for user in snapshot.miscounted(&users).await? {
            observer
                .fault(format_args!("user {user}: the stats are not the sums over their games"));
        }
        for user in snapshot.misrated(&users).await? {
            observer.fault(format_args!("user {user}: the rating is not what their skill gives"));
        }
        (last, done) = (newest.user, done + page.len() as u64);
        observer.progress("accounts", done, accounts as u64);
    }
    Ok(Totals { games: games as u64, events, accounts: accounts as u64 })
}

fn game_faults(facts: &GameFacts) -> Vec<String> {
    let (stored @ StoredGame { game, .. }, history) = match &facts.game {
        Ok(found) => found,
        Err(unreadable) => return vec![unreadable.to_string()],
    };
    if let Err(discrepancy) = game.audit(&history.events, &history.rounds) {
        return vec![discrepancy.to_string()];
    }
    let live_players =
        Part::all_live(game).into_iter().map(|(user, part)| (user, part.to_string()));
    let players = Part::all(game).filter(|_| game.status().is_over()).map(|(user, part)| {
        let finished_at = game.finished_at().filter(|_| !part.has_dropped_out());
        (user, part.status_in(game.status()).to_owned(), finished_at)
    });
    let member = |user| {
        let found = facts.members.iter().find(|&&(it, ..)| it == user);
        found.map_or_else(Member::default, |&(_, registered_at, owner)| Member {
            registered_at,
            owner,
            ..Member::default()
        })
    };
    let finishes = (game.finishes(member).into_iter())
        .map(|(user, end)| (user, end.won, end.rated, end.rounds.into(), end.score));
    let scores = history.rounds.iter().flat_map(|round| round.result.scores());
    let chips = scores.map(|score| game.settings().stake.chips(score));
    let on_time =
        facts.due_at.is_some() == game.due_at().is_some() && facts.due_at <= game.due_at();
    let checks = [
        (on_time, "the worker will not look at it when it should"),
        (
            facts.commitments == game.commitments().flatten().collect::<Vec<_>>(),
            "its seeds are not those committed to",
        ),
        (
            facts.columns == columns_of(game) && facets::fits(facts.facet, stored),
            "its columns do not repeat its snapshot",
        ),
        (
            same_set(&facts.people, Part::all(game).map(|(user, _)| user))
                && same_set(&facts.live_players, live_players)
                && same_set(&facts.players, players),
            "its list of players is not its snapshot's",
        ),
        (
            facts.listings.iter().all(|&listing| listing == (game.updated_at(), facts.facet)),
            "its players' `updated_at` or facet is not its own",
        ),
        (same_set(&facts.finishes, finishes), "its players' results are not its snapshot's"),
        (
            facts.chips.iter().map(|&chips| i64::from(chips)).eq(chips),
            "its rounds' chips are not their scores",
        ),
        (
            same_set(&facts.entries, entries_owed(game, history)),
            "the ledger is not what its rounds came to",
        ),
    ];
    checks.iter().filter(|(holds, _)| !holds).map(|(_, fault)| (*fault).to_owned()).collect()
}

fn columns_of(game: &Game) -> GameColumns {
    GameColumns {
        status: game.status().to_string(),
        live_version: (!game.status().is_over()).then_some(game.version() as i32),
        updated_at: game.updated_at(),
        tournament: game.stage().filter(|_| game.status().is_over()).map(|stage| stage.tournament),
        public: game.settings().visibility == Visibility::Public,
        open_seats: game.open_seats() as i16,
        awaited: game.awaited(),
        deadline: game.deadline(),
        finished_at: game.finished_at(),
    }
}

fn entries_owed(game: &Game, history: &History) -> impl Iterator<Item = (Uuid, i16, String, i64)> {
    history.rounds.iter().flat_map(move |round| {
        game.seated().flat_map(move |(seat, user)| {
            let payments = chips::payments(&round.result, seat, game.settings().stake).into_iter();
            payments
                .map(move |paid| (user, round.number.into(), paid.kind.to_string(), paid.amount))
        })
    })
}

fn same_set<T: Ord + Clone>(found: &[T], expected: impl Iterator<Item = T>) -> bool {
    let (mut found, mut expected) = (found.to_vec(), expected.collect::<Vec<_>>());
    found.sort();
    expected.sort();
    found == expected
}

fn account_faults(facts: &AccountFacts, games: &HashMap<Uuid, Result<StoredGame>>) -> Vec<String> {
    // Skip any game that cannot be read, because the audit of games has already reported it.
    let games =
        facts.open_game_ids.iter().filter_map(|id| Some(&games.get(id)?.as_ref().ok()?.game));
    let (invited, open): (Vec<_>, Vec<_>) = games
        .filter(|game| game.is_on_accounts())
        .partition(|game| game.invited().contains(&facts.user));
    let seated = open.iter().filter(|game| game.seat_of(facts.user).is_some());
    let figures = [
        ("balance", facts.balance, facts.ledger_total),
        ("count of entries", facts.entries, facts.ledger_entries),
        ("hold", facts.held, seated.map(|game| game.hold()).sum()),
        ("count of open games", facts.open_games.into(), open.len() as i64 + facts.bots_games),
        ("count of invitations", facts.invitations.into(), invited.len() as i64),
    ];
    (figures.iter().filter(|(_, found, expected)| found != expected))
        .map(|(name, found, expected)| format!("the {name} is {found}, and should be {expected}"))
        .chain(
            facts
                .first_broken_entry
                .map(|n| format!("ledger entry {n} breaks the running balance")),
        )
        .chain(facts.first_stray_entry.map(|n| format!("ledger entry {n} has no cause")))
        .collect()
}
