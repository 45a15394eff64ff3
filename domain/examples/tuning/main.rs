//! Finds the bots' numbers, on duplicate deals. `sevens arena` measures the result.
//!
//! ```text
//! cargo run --release -p sevens-domain --example tuning -- tune
//! ```

mod fit;
mod tune;

use clap::{Parser, Subcommand};
use sevens_domain::bot::duel::Duel;
use sevens_domain::{Ace, Opening, PlayerCount, Rules, Scoring, Variant};

/// Finds the bots' numbers, on duplicate deals
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How many deals to play; each is played once from every seat
    #[arg(long, global = true, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(2..))]
    deals: u64,
    /// Chooses the deals. They are never those of `sevens arena`
    #[arg(long, global = true, default_value_t = 1)]
    seed: u32,
    #[arg(long, global = true, default_value_t = 4, value_parser = clap::value_parser!(u32).range(3..=8))]
    players: u32,
    #[arg(long, global = true, default_value_t)]
    variant: Variant,
    /// The default is the variant's
    #[arg(long, global = true)]
    ace: Option<Ace>,
    /// The default is the variant's
    #[arg(long, global = true)]
    opening: Option<Opening>,
    /// The default is the variant's
    #[arg(long, global = true)]
    scoring: Option<Scoring>,
}

#[derive(Subcommand)]
enum Command {
    /// Searches for better weights for the `normal` bot, and prints them
    Tune,
    /// Finds the habits that the `expert` bot expects of its opponents, and prints them
    Fit,
}

fn main() {
    let Arguments { command, deals, seed, players, variant, ace, opening, scoring } =
        Arguments::parse();
    let mut rules = Rules::usual(variant);
    rules.ace = ace.unwrap_or(rules.ace);
    rules.opening = opening.unwrap_or(rules.opening);
    rules.scoring = scoring.unwrap_or(rules.scoring);
    let duel = Duel { players: PlayerCount::of(players), rules, deals, seed: seed.into() };
    match command {
        Command::Tune => println!("{:#?}", tune::tune(duel)),
        Command::Fit => println!("Habits::new{:?}", fit::fit(duel)),
    }
}
