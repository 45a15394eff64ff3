//! Everything outside a game that its rules depend on.

use std::collections::HashSet;

use super::{Invitee, PlayerId};
use crate::Time;
use crate::chips::Account;
use crate::rating::Ratings;
use crate::stats::Member;

/// The facts from outside the game that [`Game::execute`](super::Game::execute) needs.
///
/// Each optional field costs a query to load, and most commands need none of them. If a command
/// needs a field that is `None`, the command changes nothing and returns
/// [`Refusal::Missing`](super::Refusal::Missing). The caller then loads that field and executes the
/// command again.
#[derive(Debug, Clone, Default)]
pub struct Context {
    pub now: Time,
    /// Facts about the account of each person in the game. A person who is not listed counts as a guest.
    pub members: Vec<(PlayerId, Member)>,
    /// The person who is opening or joining the game.
    pub newcomer: Option<Newcomer>,
    /// The people whom the command invites. An invitee who is not listed may be invited without restriction.
    pub invitees: Vec<(PlayerId, Invitee)>,
    /// The recent times at which the server could not be reached.
    pub outages: Option<Vec<Outage>>,
    /// The pairs of players who have reached today's limit of rated games together. Each pair has
    /// the lower id first.
    pub pairs_at_limit: Option<HashSet<(PlayerId, PlayerId)>>,
    /// The ratings of the seated people, in seat order.
    pub ratings: Option<Ratings>,
}

/// Someone who asks for a seat.
#[derive(Debug, Clone, Default)]
pub struct Newcomer {
    pub account: Account,
    /// If the newcomer is a bot account, its owner's account.
    pub owners_account: Option<Account>,
    /// Whether the newcomer's credential allows them to put chips at risk.
    pub may_stake: bool,
    /// Whether the newcomer is joining with an invite code or through a rematch. This is false if they found
    /// the table themselves.
    pub is_expected: bool,
    /// The people in the game who have blocked the newcomer.
    pub blockers: Vec<PlayerId>,
}

/// A period during which the server was down, so that nobody could reach their games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outage {
    /// The last time that the server was known to be up.
    pub began: Time,
    /// When the server was up again.
    pub ended: Time,
}

/// A part of the [`Context`] that a command needs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Need {
    Newcomer,
    /// The command needs [`Context::outages`], going back to this time.
    Outages(Time),
    /// The command needs [`Context::pairs_at_limit`] for the pairs among these people.
    PairsAtLimit(Vec<PlayerId>),
    /// The command needs [`Context::ratings`] for these people.
    Ratings(Vec<PlayerId>),
}

impl Context {
    /// A context for playing a game without a server. Everyone counts as a guest who can afford any
    /// seat.
    pub fn standalone(now: Time) -> Self {
        let account = Account { balance: i64::MAX, ..Account::default() };
        let newcomer = Newcomer { account, may_stake: true, ..Newcomer::default() };
        Self { now, newcomer: Some(newcomer), outages: Some(vec![]), ..Self::default() }
    }

    pub(super) fn member(&self, player: PlayerId) -> Member {
        self.members.iter().find(|(id, _)| *id == player).map(|it| it.1).unwrap_or_default()
    }
}
