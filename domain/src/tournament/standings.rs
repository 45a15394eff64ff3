use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::game::TableResult;

/// What an entrant's finished games add up to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Tournament points, by which the standings are sorted first.
    pub points: i32,
    /// The sum of the entrant's game scores, which breaks a tie.
    pub score: i32,
    pub games: i32,
}

impl Tally {
    /// The mean points per game, to two decimals, for comparing entrants who have played different
    /// numbers of games. It is 0 before the first game.
    pub fn points_per_game(self) -> f64 {
        (100.0 * f64::from(self.points) / f64::from(self.games.max(1))).round() / 100.0
    }
}

impl AddAssign<TableResult> for Tally {
    fn add_assign(&mut self, result: TableResult) {
        self.points += result.points as i32;
        self.score += result.score;
        self.games += 1;
    }
}

/// A place in the standings. It also holds the number of entrants listed so far, so that the next
/// page of a listing can continue numbering the ranks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The rank, starting from 1. Entrants with equal points and equal score share a rank.
    pub rank: u32,
    pub tally: Tally,
    listed: u32,
}

impl Place {
    /// The starting value for a listing: an imaginary place just above the leader.
    pub const TOP: Self =
        Self { rank: 0, tally: Tally { points: i32::MAX, score: i32::MAX, games: 0 }, listed: 0 };

    /// The place of the next entrant in the standings, given that entrant's `tally`.
    #[must_use]
    pub const fn followed_by(self, tally: Tally) -> Self {
        let listed = self.listed.saturating_add(1);
        let is_level = tally.points == self.tally.points && tally.score == self.tally.score;
        Self { rank: if is_level { self.rank } else { listed }, tally, listed }
    }
}
