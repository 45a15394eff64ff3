//! The format in which a game is stored: two JSON texts, one of which never changes.
//!
//! Every later version must read what this one wrote, so a field may be added, with a default,
//! but never renamed or given another meaning.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Deals, Game, Setup, Table};
use crate::{CardSet, Deal, Move, Round, Rules, Seat, Seed};

/// A saved game that cannot be parsed. The error never quotes the text, which holds hands and seeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the saved game's {0} cannot be read")]
pub struct Unreadable(&'static str);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedDeals {
    Seeds(Vec<String>),
    Preset(SavedDeal),
}

#[derive(Serialize, Deserialize)]
struct SavedDeal {
    dealer: Seat,
    hands: Vec<CardSet>,
}

#[derive(Serialize, Deserialize)]
struct SavedState<T> {
    table: T,
    round: Option<SavedRound>,
}

/// The position is not stored. Replaying the moves is faster than parsing them, and proves it legal.
#[derive(Serialize, Deserialize)]
struct SavedRound {
    deal: SavedDeal,
    /// Each move's [`Move::code`], one after another: `7D-6D7S`.
    moves: String,
}

impl Game {
    /// The part of the game that never changes. **It holds the seeds.**
    pub fn save_setup(&self) -> String {
        json(&self.setup)
    }

    /// The part of the game that changes. **It holds every hand.**
    pub fn save_state(&self) -> String {
        json(&SavedState { table: &self.table, round: self.round.as_ref().map(SavedRound::of) })
    }

    /// The inverse of [`save_setup`](Self::save_setup) and [`save_state`](Self::save_state).
    pub fn restore(setup: &str, state: &str) -> Result<Self, Unreadable> {
        let setup: Setup = serde_json::from_str(setup).map_err(|_| Unreadable("setup"))?;
        let SavedState::<Table> { table, round } =
            serde_json::from_str(state).map_err(|_| Unreadable("state"))?;
        let settings = &setup.settings;
        let round = round
            .map(|round| round.restore(settings.rules, &table).ok_or(Unreadable("round")))
            .transpose()?;
        let counts_fit = table.seats.len() <= settings.players.count()
            && table.rounds_ended <= table.rounds_dealt
            && u32::from(table.rounds_dealt) <= settings.rounds.get()
            && !matches!(&setup.deals, Deals::Shuffled(seeds) if seeds.len() != settings.rounds.count());
        if counts_fit { Ok(Self { setup, table, round }) } else { Err(Unreadable("counts")) }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the saved types hold nothing that JSON cannot")
}

/// Seeds and deals have no `Serialize` of their own, so that no response can hold one by mistake.
pub(super) fn serialize<S: Serializer>(deals: &Deals, out: S) -> Result<S::Ok, S::Error> {
    match deals {
        Deals::Shuffled(seeds) => SavedDeals::Seeds(seeds.iter().map(Seed::to_hex).collect()),
        Deals::Preset(deal) => SavedDeals::Preset(SavedDeal::of(deal)),
    }
    .serialize(out)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Deals, D::Error> {
    let deals = match SavedDeals::deserialize(input)? {
        SavedDeals::Seeds(seeds) => {
            let seeds = seeds.iter().map(|seed| Seed::from_hex(seed));
            seeds.collect::<Option<_>>().map(Deals::Shuffled)
        }
        SavedDeals::Preset(deal) => deal.restore().map(Deals::Preset),
    };
    deals.ok_or_else(|| de::Error::custom("expected seeds or a deal"))
}

impl SavedDeal {
    fn of(deal: &Deal) -> Self {
        Self { dealer: deal.dealer(), hands: deal.hands().to_vec() }
    }

    fn restore(self) -> Option<Deal> {
        Deal::new(self.dealer, &self.hands).ok()
    }
}

impl SavedRound {
    fn of(round: &Round) -> Self {
        let moves = round.moves().iter().map(|(_, choice)| choice.code());
        Self { deal: SavedDeal::of(round.deal()), moves: moves.collect() }
    }

    fn restore(self, rules: Rules, table: &Table) -> Option<Round> {
        let deal = self.deal.restore().filter(|deal| deal.hands().len() == table.seats.len())?;
        let mut round = Round::new(rules, deal);
        let mut rest = self.moves.as_bytes();
        while !rest.is_empty() {
            let choice;
            (choice, rest) = Move::split_code(rest)?;
            round.play(choice).ok()?;
        }
        Some(round)
    }
}
