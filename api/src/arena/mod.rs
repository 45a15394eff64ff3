//! Measures a bot with no server, by playing each deal once from every seat. A bot is either built
//! in, or any program that reads a game and writes a move, each as one line of JSON.

mod program;
mod report;
mod table;

use std::fs::File;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use sevens_domain::bot::duel::Duel;
use tokio::sync::mpsc;

use self::program::Programs;
pub use self::report::Report;
pub use self::table::Bot;
use self::table::{Extras, Table};

/// The most external programs that may run at once. In the worst case one thread needs all 128:
/// when two bots are compared, each is tried in eight seats, and each of those tables has eight
/// programs.
const MOST_PROCESSES: usize = 128;
/// How many finished deals one thread may queue before it must wait for their records to be
/// written.
const DEALS_IN_WAITING: usize = 1024;
const TICK: Duration = Duration::from_millis(100);

pub struct Contest {
    pub duel: Duel,
    pub bot: Bot,
    pub against: Bot,
    /// A second bot, measured in place of `bot` on the same deals.
    pub compare: Option<Bot>,
    /// If set, only the deal with this number is played.
    pub only: Option<u64>,
    /// Whether each program is sent each finished game.
    pub results: bool,
    /// Where to write each round's record.
    pub save: Option<PathBuf>,
}

/// Plays the contest on every core, and calls `progress` with the number of deals done. Every
/// external program has ended by the time that this future returns or is dropped.
pub async fn run(contest: &Contest, progress: impl Fn(usize)) -> anyhow::Result<Report> {
    let Contest { duel, only, .. } = *contest;
    let count = if only.is_some() { 1 } else { duel.deals as usize };
    let bots = (&contest.bot, &contest.against, contest.compare.as_ref());
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = cores.min(count).min(MOST_PROCESSES / Table::processes(duel, bots).max(1));
    let mut programs = Programs::default();
    let cannot_save =
        || format!("cannot write to {}", contest.save.clone().unwrap_or_default().display());
    let (mut file, extras) =
        (None, Extras { results: contest.results, records: contest.save.is_some() });

    // The deals are given to the threads round-robin, so reading the threads' results round-robin
    // gives the deals in order.
    let mut results = vec![];
    for thread in 0..threads {
        let (sender, receiver) = mpsc::channel(DEALS_IN_WAITING);
        results.push(receiver);
        let mut table = Table::seat(duel, bots, extras, &mut programs)?;
        let wanted = duel.deals().filter(move |&(number, _)| only.is_none_or(|it| it == number));
        let mut deals = wanted.skip(thread).step_by(threads);
        // These threads are never joined, since a program that hangs could block one for ever.
        std::thread::spawn(move || {
            deals.try_for_each(|(number, deal)| sender.blocking_send(table.play(number, deal)).ok())
        });
    }

    let (mut played, mut ticks) = (Vec::with_capacity(count), tokio::time::interval(TICK));
    while played.len() < count {
        tokio::select! {
            result = results[played.len() % threads].recv() => {
                let mut deal = result.context("a deal could not be played")??;
                // Create the file only after the first deal succeeds, so that a mistyped command
                // does not erase an existing file.
                if played.is_empty() {
                    file = contest.save.as_ref().map(File::create).transpose().with_context(cannot_save)?;
                }
                if let Some(file) = &mut file {
                    file.write_all(&std::mem::take(&mut deal.records).concat()).with_context(cannot_save)?;
                }
                played.push(deal);
            }
            _ = ticks.tick() => {
                programs.require_answers()?;
                progress(played.len());
            }
        }
    }
    programs.let_finish().await;
    if contest.results {
        programs.require_success()?;
    }
    Ok(Report::of(&played))
}
