//! What a player's finished games add up to, and who is rated against whom.

use chrono::TimeDelta;

use uuid::Uuid;

use crate::time_off::Absence;
use crate::{Time, keywords};

keywords! {
    /// Users who are matched with each other, and rated against each other.
    #[derive(Default)]
    pub enum Pool {
        /// Registered users and guests.
        #[default]
        People = "people",
        /// Bot accounts.
        Bots = "bots",
    }
}

impl Pool {
    /// How many rated games two of its users may begin together in [`PAIR_WINDOW`].
    pub const fn pair_limit(self) -> usize {
        match self {
            Self::People => 10,
            Self::Bots => 100,
        }
    }
}

/// How long a rated game counts against the limit of each pair in it.
pub const PAIR_WINDOW: TimeDelta = TimeDelta::hours(24);

/// What the rules need to know of a user.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Member {
    /// `None` for a guest.
    pub registered_at: Option<Time>,
    /// The user who runs them, if they are a bot account.
    pub owner: Option<Uuid>,
    /// Their time off.
    pub absence: Absence,
}

impl Member {
    /// The pool that they are in.
    pub const fn pool(&self) -> Pool {
        if self.owner.is_some() { Pool::Bots } else { Pool::People }
    }
}

/// How a finished game went for one person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Finish {
    /// How many rounds it had.
    pub rounds: u8,
    /// Their total, in points.
    pub score: i32,
    /// Whether nobody's total was higher.
    pub won: bool,
    /// Whether the game counts towards ratings.
    pub rated: bool,
    /// Whether anyone may see the game.
    pub public: bool,
    /// The pool in which the person is ranked.
    pub pool: Pool,
}

impl Finish {
    /// Whether this person ended the game ahead of another. With equal totals, neither did.
    pub const fn is_ahead_of(self, other: Self) -> bool {
        self.score > other.score
    }
}

/// The sums over some of a player's finished games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    /// How many there are.
    pub games: i64,
    /// How many they won, alone or not.
    pub wins: i64,
    /// How many rounds they had.
    pub rounds: i64,
    /// The player's points over all of them.
    pub score: i64,
}

impl Totals {
    fn add(&mut self, finish: Finish, times: i64) {
        self.games += times;
        self.wins += times * i64::from(finish.won);
        self.rounds += times * i64::from(finish.rounds);
        self.score += times * i64::from(finish.score);
    }
}

/// What a player's finished games add up to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stats {
    /// Only the player may see these, since a change in them gives a private game's score away.
    pub all: Totals,
    /// Over their public games.
    pub public: Totals,
}

impl Stats {
    /// Counts a game that has just finished.
    pub fn add(&mut self, finish: Finish) {
        self.all.add(finish, 1);
        self.public.add(finish, finish.public.into());
    }

    /// Takes a game that is being made private out of the public totals.
    pub fn hide(&mut self, finish: Finish) {
        self.public.add(finish, -i64::from(finish.public));
    }
}
