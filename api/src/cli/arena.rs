use std::io::{IsTerminal, Write, stderr, stdout};

use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::{Args, value_parser};
use sevens_domain::bot::duel::Duel;
use sevens_domain::game::{Refusal, check_rules};
use sevens_domain::{Ace, Opening, PassCount, PlayerCount, Rules, Scoring, Variant, Wrap};
use tokio::signal::unix::{SignalKind, signal};

use crate::arena::{self, Bot, Contest};

const MOST_DEALS: u64 = 1_000_000;

#[derive(Args)]
pub struct ArenaSettings {
    /// The bot to measure: `easy`, `normal`, `expert`, `tips`, `tips:N`, `longest`, `highest`, `outermost`, `follower`, `worrier`, `miser`, or a shell command that reads a Game
    /// and writes a move, each as a line of JSON
    #[arg(long, value_name = "COMMAND|LEVEL")]
    bot: Bot,
    /// The bot that takes the other seats
    #[arg(long, value_name = "COMMAND|LEVEL", default_value = "normal")]
    against: Bot,
    /// A second bot to measure in place of --bot, on the same deals
    #[arg(long, value_name = "COMMAND|LEVEL")]
    compare: Option<Bot>,
    /// How many deals to play; each is played once from every seat
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(1..=MOST_DEALS))]
    deals: u64,
    /// Play only the deal with this number
    #[arg(long, value_name = "NUMBER", value_parser = value_parser!(u64).range(1..=MOST_DEALS))]
    deal: Option<u64>,
    /// The seed from which the deals are shuffled
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many seats the table has
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(3..=8))]
    players: u32,
    /// `standard`, `shichi_narabe` or `pai_qi`
    #[arg(long, default_value_t)]
    variant: Variant,
    /// `high` or `low`; by default, the variant's
    #[arg(long)]
    ace: Option<Ace>,
    /// The seven that must open each round, or `left_of_dealer`; by default, the variant's
    #[arg(long)]
    opening: Option<Opening>,

    /// In `shichi_narabe`, how many passes a seat has [default: 3]
    #[arg(long, value_parser = value_parser!(u32).range(1..=5))]
    passes: Option<u32>,

    /// In `shichi_narabe`, `none`, `link` or `tunnel`
    #[arg(long, default_value_t)]
    wrap: Wrap,
    /// `pot`, `cards`, `pips` or `places`; by default, the variant's
    #[arg(long)]
    scoring: Option<Scoring>,
    /// Also send each program the finished Game, which takes no answer
    #[arg(long)]
    results: bool,
    /// Write every round to this file as a record, one to a line
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn arena(settings: ArenaSettings) -> anyhow::Result<()> {
    let (rules, players) = (settings.rules()?, PlayerCount::of(settings.players));
    let ArenaSettings {
        bot, against, compare, deals, deal: only, seed, json, results, save, ..
    } = settings;
    let duel = Duel { players, rules, deals: only.unwrap_or(deals), seed: seed.into() };
    let contest = Contest { duel, bot, against, compare, only, results, save };

    let shows_progress = stderr().is_terminal() && only.is_none();
    let progress = |done| {
        if shows_progress {
            eprint!("{done} of {deals} deals\r");
        }
    };
    let report = super::block_on(async {
        // Catch the signals here, so that the bot programs are stopped too. Those programs run in
        // their own process groups, which a terminal's signals do not reach.
        let mut interrupt = signal(SignalKind::interrupt())?;
        let mut terminate = signal(SignalKind::terminate())?;
        let mut hangup = signal(SignalKind::hangup())?;
        let report = tokio::select! {
            report = arena::run(&contest, progress) => Some(report?),
            _ = interrupt.recv() => None,
            _ = terminate.recv() => None,
            _ = hangup.recv() => None,
        };
        report.context("interrupted")
    });
    if shows_progress {
        eprint!("\x1b[K");
    }
    let report = report?;
    Ok(writeln!(
        stdout(),
        "{}",
        if json { report.to_json().to_string() } else { report.to_string() }
    )?)
}

impl ArenaSettings {
    fn rules(&self) -> anyhow::Result<Rules> {
        let mut rules = Rules::usual(self.variant).with_passes(self.passes.map(PassCount::of));
        rules.wrap = self.wrap;
        rules.ace = self.ace.unwrap_or(rules.ace);
        rules.opening = self.opening.unwrap_or(rules.opening);
        rules.scoring = self.scoring.unwrap_or(rules.scoring);
        if let Err(Refusal::InvalidSetting { field, expected }) = check_rules(rules) {
            bail!("--{}: expected {expected}", field.trim_start_matches("rules."));
        }
        Ok(rules)
    }
}
