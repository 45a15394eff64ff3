use serde::{Deserialize, Serialize};

use crate::{Ace, CardSet, Scoring, Seat};

/// What each player puts in the pot before the deal, in points.
pub(crate) const ANTE: u32 = 1;

/// The pot in points, given each seat's passes.
pub(crate) fn pot(passes: impl Iterator<Item = u8>) -> u32 {
    passes.map(|passes| ANTE + u32::from(passes)).sum()
}

/// How a round ended.
///
/// ```
/// use sevens_domain::{Ace, RoundResult, Scoring};
///
/// let ends = [("2C 3C", 1), ("AS", 0), ("", 2), ("JH QH KH AH", 3)];
/// let ends = ends.map(|(cards_left, passes)| (cards_left.parse().unwrap(), passes));
/// let result = RoundResult::new(Scoring::Pot, Ace::High, ends).unwrap();
///
/// assert_eq!(result.pot(), 10);
/// assert_eq!(result.scores().collect::<Vec<_>>(), [-4, -2, 14, -8]);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    winner: Seat,
    seats: Vec<SeatResult>,
}

/// How a round ended for one seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatResult {
    /// The cards that it never played.
    pub cards_left: CardSet,
    /// How often it passed.
    pub passes: u8,
    /// What it won or lost, in points.
    pub score: i32,
}

impl RoundResult {
    /// Scores a round from each seat's cards left and passes. `None` if nobody has gone out.
    pub fn new(
        scoring: Scoring,
        ace: Ace,
        ends: impl IntoIterator<Item = (CardSet, u8)>,
    ) -> Option<Self> {
        let mut seats: Vec<_> = ends
            .into_iter()
            .map(|(cards_left, passes)| {
                let score = -(cost(scoring, ace, cards_left, passes) as i32);
                SeatResult { cards_left, passes, score }
            })
            .collect();
        let winner = Seat::new(seats.iter().position(|seat| seat.cards_left.is_empty())?)?;
        if scoring == Scoring::Pot {
            seats[winner.index()].score -= seats.iter().map(|seat| seat.score).sum::<i32>();
        }
        Some(Self { winner, seats })
    }

    /// Who went out.
    pub const fn winner(&self) -> Seat {
        self.winner
    }

    /// The antes and passes, in points.
    pub fn pot(&self) -> u32 {
        pot(self.seats.iter().map(|seat| seat.passes))
    }

    /// Each seat's part, in seat order.
    pub fn seats(&self) -> &[SeatResult] {
        &self.seats
    }

    /// Each seat's score, in seat order.
    pub fn scores(&self) -> impl Iterator<Item = i32> {
        self.seats.iter().map(|seat| seat.score)
    }
}

/// What a seat pays, in points, before the winner collects.
fn cost(scoring: Scoring, ace: Ace, cards_left: CardSet, passes: u8) -> u32 {
    match scoring {
        Scoring::Pot => ANTE + u32::from(passes) + cards_left.len() as u32,
        Scoring::Cards => cards_left.len() as u32,
        Scoring::Pips => cards_left.into_iter().map(|card| ace.pips(card.rank())).sum(),
    }
}
