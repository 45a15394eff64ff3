use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Bounded;

/// How many players a table has.
pub type PlayerCount = Bounded<3, 8>;

pub(crate) const MAX_SEATS: usize = PlayerCount::MAX.count();

/// A place at the table, numbered clockwise from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Bounded<0, 7>")]
pub struct Seat(u8);

impl Seat {
    /// Seat 0.
    pub const FIRST: Self = Self(0);

    /// The seat with this number. `None` if even the largest table has no such seat.
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_SEATS { Some(Self(index as u8)) } else { None }
    }

    /// The first `players` seats.
    pub fn all(players: usize) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..players.min(MAX_SEATS) as u8).map(Self)
    }

    /// The seat's number.
    pub const fn index(self) -> usize {
        // The index is always below `MAX_SEATS`. The `%` proves that to the compiler, which can then drop
        // bounds checks.
        self.0 as usize % MAX_SEATS
    }

    /// The next seat clockwise.
    #[must_use]
    pub const fn left(self, players: PlayerCount) -> Self {
        if self.index() + 1 >= players.count() { Self::FIRST } else { Self(self.0 + 1) }
    }

    /// Every seat in turn order, starting from this one and repeating without end.
    pub fn clockwise(self, players: PlayerCount) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |seat| Some(seat.left(players)))
    }
}

impl From<Bounded<0, 7>> for Seat {
    fn from(number: Bounded<0, 7>) -> Self {
        Self(number.get() as u8)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
