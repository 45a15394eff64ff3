//! Totals over a player's finished games, and the pools in which players are rated.

use chrono::TimeDelta;

use uuid::Uuid;

use crate::time_off::TimeAway;
use crate::{Time, keywords};

keywords! {
    /// Users who are matched with each other, and rated against each other.
    #[derive(Default)]
    pub enum Pool {
        /// Registered users and guests.
        #[default]
        People = "people",
        Bots = "bots",
    }
}

impl Pool {
    /// How many rated games two users of this pool may begin together within [`PAIR_WINDOW`].
    pub const fn pair_limit(self) -> usize {
        match self {
            Self::People => 10,
            Self::Bots => 100,
        }
    }
}

/// How long a rated game counts towards the limit on rated games between each pair of its players.
pub const PAIR_WINDOW: TimeDelta = TimeDelta::hours(24);

/// What the rules need to know of a user.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Member {
    /// When the user registered. `None` for a guest.
    pub registered_at: Option<Time>,
    /// The user's owner, if the user is a bot account.
    pub owner: Option<Uuid>,
    pub time_away: TimeAway,
}

impl Member {
    pub const fn pool(&self) -> Pool {
        if self.owner.is_some() { Pool::Bots } else { Pool::People }
    }
}

/// How a finished game went for one person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Finish {
    pub rounds: u8,
    /// The person's total score, in points.
    pub score: i32,
    /// Whether the person won or shared the win: they had the highest total among the seats that
    /// did not forfeit.
    pub won: bool,
    pub rated: bool,
    pub public: bool,
    pub pool: Pool,
}

impl Finish {
    /// Whether this person ended the game with a higher total than `other`. A tie does not count.
    pub const fn is_ahead_of(self, other: Self) -> bool {
        self.score > other.score
    }
}

/// The sums over some of a player's finished games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: i64,
    /// The number of games won, including shared wins.
    pub wins: i64,
    pub rounds: i64,
    /// The sum of the games' scores, in points.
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
    /// The totals over all games, private ones included. Only the player may see these, because a
    /// change in them reveals a private game's score.
    pub all: Totals,
    pub public: Totals,
}

impl Stats {
    pub fn add(&mut self, finish: Finish) {
        self.all.add(finish, 1);
        self.public.add(finish, finish.public.into());
    }

    /// Subtracts a finished game from the public totals, because the game is being made private.
    pub fn hide(&mut self, finish: Finish) {
        self.public.add(finish, -i64::from(finish.public));
    }
}
