//! The effects of a command, which the caller must store.

use super::{Event, NoticeKind, PlayerId};
use crate::chips::AccountChange;
use crate::rating::Rating;
use crate::stats::Finish;
use crate::{Deal, RoundResult};

/// All that followed from one command, apart from the game's own new state.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    pub events: Vec<Event>,
    pub rounds: Vec<EndedRound>,
    /// The changes to the players' accounts, in order. If an account refuses its change,
    /// the whole command must be discarded.
    pub accounts: Vec<(PlayerId, AccountChange)>,
    /// Each notice with its recipient. One person's notices are in order.
    pub notices: Vec<(PlayerId, NoticeKind)>,
    /// If the command started a rated game, every pair of its players.
    pub rated_pairs: Vec<RatedPair>,
    /// If the command finished the game, each person's result.
    pub finishes: Vec<(PlayerId, Finish)>,
    /// Each person's result, if the command hid a finished game. The caller subtracts each result from that
    /// person's public totals.
    pub hidden_finishes: Vec<(PlayerId, Finish)>,
    /// If the command finished a rated game, each person's new rating.
    pub ratings: Vec<(PlayerId, Rating)>,
    /// If the command finished a tournament's game, the changes to the standings.
    pub results: Vec<TableResult>,
}

/// The deal and result of a round that has ended. Neither is secret any more.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EndedRound {
    /// The round's number, counting from 1.
    pub number: u8,
    pub deal: Deal,
    pub result: RoundResult,
}

/// Two people who begin a rated game together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatedPair {
    /// The two players, with the lower id first.
    pub players: (PlayerId, PlayerId),
    /// How many rated games the two players may begin together in a day.
    pub limit: usize,
}

/// What a finished game does to one entrant's standing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TableResult {
    pub player: PlayerId,
    /// The tournament points that the entrant earned. Points are given for each other seat whose score the
    /// entrant beat or equalled.
    pub points: u32,
    /// The entrant's total score in the game. If they forfeited the game, this is at most 0.
    pub score: i32,
    /// Whether the entrant timed out and never made a move. An entrant who is absent from too many games in a
    /// row is withdrawn from the tournament.
    pub was_absent: bool,
}
