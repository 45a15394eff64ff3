//! What follows from a command, for the caller to store.

use super::{Event, NoticeKind, PlayerId};
use crate::chips::AccountChange;
use crate::rating::Rating;
use crate::stats::Finish;
use crate::{Deal, RoundResult};

/// All that followed from one command, apart from the game's own new state.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// What happened, in order.
    pub events: Vec<Event>,
    /// The rounds that ended.
    pub rounds: Vec<EndedRound>,
    /// What it does to the players' accounts, in order. If an account refuses its change, the
    /// whole command must be discarded.
    pub accounts: Vec<(PlayerId, AccountChange)>,
    /// What to tell whom. Each person's are in order.
    pub notices: Vec<(PlayerId, NoticeKind)>,
    /// If it started a rated game, each two of its people.
    pub rated_pairs: Vec<RatedPair>,
    /// If it finished the game, how that went for each person.
    pub finishes: Vec<(PlayerId, Finish)>,
    /// If it finished a rated game, each person's new rating.
    pub ratings: Vec<(PlayerId, Rating)>,
    /// If it finished a tournament's game, what that does to the standings.
    pub results: Vec<TableResult>,
}

/// The record of a round that is over. Nothing in it is secret any more.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EndedRound {
    /// Its number, from 1.
    pub number: u8,
    /// The hands as they were dealt.
    pub deal: Deal,
    /// How it ended.
    pub result: RoundResult,
}

/// Two people who begin a rated game together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatedPair {
    /// The lower id is first.
    pub players: (PlayerId, PlayerId),
    /// How many such games they may begin in a day.
    pub limit: usize,
}

/// What a finished game does to one entrant's standing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TableResult {
    /// Whose it is.
    pub player: PlayerId,
    /// For the seats that they beat or equalled.
    pub points: u32,
    /// Their total in the game, but at most 0 if they forfeited it.
    pub score: i32,
    /// Whether they timed out and never moved, and so are withdrawn.
    pub was_absent: bool,
}
