//! Measures bots against each other on duplicate deals, and tunes the `normal` bot.
//!
//! ```text
//! cargo run --release -p sevens-domain --example arena -- play normal tips
//! ```

mod duel;
mod tune;

use std::io::{IsTerminal, stderr};

use clap::{Parser, Subcommand};
use sevens_domain::{Ace, Opening, PlayerCount, Rules, Scoring};

use crate::duel::{Duel, Player};

/// Measures bots against each other on duplicate deals
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How many deals to play; each is played once from every seat
    #[arg(long, global = true, default_value_t = 100_000)]
    deals: u64,
    /// Chooses the deals. Tuning uses other deals than measuring, whatever the seed
    #[arg(long, global = true, default_value_t = 1)]
    seed: u32,
    #[arg(long, global = true, default_value_t = 4, value_parser = clap::value_parser!(u32).range(3..=8))]
    players: u32,
    #[arg(long, global = true, default_value_t)]
    ace: Ace,
    #[arg(long, global = true, default_value_t)]
    opening: Opening,
    #[arg(long, global = true, default_value_t)]
    scoring: Scoring,
}

#[derive(Subcommand)]
enum Command {
    /// Plays one bot against a table of another: `tips` or a bot level
    Play { bot: Player, rivals: Player },
    /// Searches for better weights for the `normal` bot, and prints them
    Tune,
}

fn main() {
    let Arguments { command, deals, seed, players, ace, opening, scoring } = Arguments::parse();
    let rules = Rules { ace, opening, scoring };
    let duel = Duel { players: PlayerCount::of(players), rules, deals, seed: seed.into() };
    match command {
        Command::Play { bot, rivals } => {
            let tally = duel.play(&bot, &rivals, |done| {
                if stderr().is_terminal() && done % (deals / 100).max(1) == 0 {
                    eprint!("{done} of {deals} deals\r");
                }
            });
            println!(
                "{:+.3} ± {:.3} points a round, {:.1}% of rounds won",
                tally.mean(),
                tally.standard_error(),
                100.0 * tally.win_rate()
            );
        }
        Command::Tune => println!("{:#?}", tune::tune(duel)),
    }
}
