//! The format in which a game is stored: MessagePack, with each struct as an array of its fields.
//!
//! Every later version of the program must be able to read games saved by this version. Fields are
//! known only by their positions, so a field must never be skipped or moved. A new field goes at
//! the end of its struct, with `#[serde(default)]`.

mod json;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_bytes::ByteArray;

use super::{Deals, Game, Setup, Table};
use crate::{CardSet, Deal, Move, Round, Rules, Seat, Seed};

/// A saved game that cannot be parsed. The error never quotes the bytes, which hold hands and seeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the saved game's {0} cannot be read")]
pub struct Unreadable(&'static str);

/// A game as it is stored. `setup` comes last because it never changes: when a row is updated,
/// Postgres leaves the row's unchanged end out of the write-ahead log.
#[derive(Serialize, Deserialize)]
struct SavedGame<T = Table, S = Setup> {
    table: T,
    round: Option<SavedRound>,
    setup: S,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedDeals {
    Seeds(Vec<ByteArray<32>>),
    Preset(SavedDeal),
}

#[derive(Serialize, Deserialize)]
struct SavedDeal {
    dealer: Seat,
    hands: Vec<CardSet>,
}

/// A round, stored as its deal and moves. The position is not stored, because replaying the moves
/// is faster than parsing a position, and also proves that the position is legal.
#[derive(Serialize, Deserialize)]
struct SavedRound {
    deal: SavedDeal,
    /// Each move's [`Move::code`], with no separators. For example, `7D-6D7S` is a card, a pass and two more
    /// cards.
    moves: String,
}

impl Game {
    /// Serialises the whole game, in about 500 bytes. **The bytes contain every hand and seed.**
    pub fn save(&self) -> Vec<u8> {
        let round = self.round.as_ref().map(SavedRound::of);
        let saved = SavedGame { table: &self.table, round, setup: &self.setup };
        let mut bytes = Vec::with_capacity(640);
        rmp_serde::encode::write(&mut bytes, &saved).expect("a Vec takes any bytes");
        bytes
    }

    /// The inverse of [`save`](Self::save).
    pub fn restore(bytes: &[u8]) -> Result<Self, Unreadable> {
        rmp_serde::from_slice::<SavedGame>(bytes).map_err(|_| Unreadable("state"))?.restore()
    }
}

impl SavedGame {
    fn restore(self) -> Result<Game, Unreadable> {
        let Self { table, round, setup } = self;
        let settings = &setup.settings;
        let round = round
            .map(|round| round.restore(settings.rules, &table).ok_or(Unreadable("round")))
            .transpose()?;
        let counts_fit = table.seats.len() <= settings.players.count()
            && table.rounds_ended <= table.rounds_dealt
            && u32::from(table.rounds_dealt) <= settings.rounds.get()
            && !matches!(&setup.deals, Deals::Shuffled(seeds) if seeds.len() != settings.rounds.count());
        if counts_fit { Ok(Game { setup, table, round }) } else { Err(Unreadable("counts")) }
    }
}

/// Serialises a game's seeds or preset deal for storage. `Seed` and `Deal` do not implement
/// `Serialize`, so that no response can include a seed or deal by mistake.
pub(super) fn serialize<S: Serializer>(deals: &Deals, out: S) -> Result<S::Ok, S::Error> {
    match deals {
        Deals::Shuffled(seeds) => {
            SavedDeals::Seeds(seeds.iter().map(|seed| seed.to_bytes().into()).collect())
        }
        Deals::Preset(deal) => SavedDeals::Preset(SavedDeal::of(deal)),
    }
    .serialize(out)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Deals, D::Error> {
    match SavedDeals::deserialize(input)? {
        SavedDeals::Seeds(seeds) => {
            Ok(Deals::Shuffled(seeds.iter().map(|seed| Seed::from(seed.into_array())).collect()))
        }
        SavedDeals::Preset(deal) => {
            deal.restore().map(Deals::Preset).ok_or_else(|| de::Error::custom("expected a deal"))
        }
    }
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
