use serde::{Deserialize, Serialize};

use crate::{Ace, CardSet, Scoring, Seat};

/// What each player puts in the pot before the deal, in points.
pub(crate) const ANTE: u32 = 1;

/// The pot in points, given each seat's passes.
pub(crate) fn pot(passes: impl Iterator<Item = u8>) -> u32 {
    passes.map(|passes| ANTE + u32::from(passes)).sum()
}

/// The score for finishing in `place` at a table of this size.
pub(crate) const fn score_of(place: u8, players: usize) -> i32 {
    players as i32 + 1 - 2 * place as i32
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
    /// The cards that the seat never played. If the seat busted (passed too often), these are the cards that it
    /// then laid on the table. In a round with discards, they are its discards.
    pub cards_left: CardSet,
    /// How many times the seat passed.
    pub passes: u8,
    /// The points that the seat won or lost.
    pub score: i32,
}

impl RoundResult {
    /// Scores a round. `ends` gives each seat's unplayed cards and number of passes. Returns `None` if no seat
    /// has played all its cards. Also returns `None` under [`Scoring::Places`], which needs
    /// [`of_places`](Self::of_places).
    pub fn new(
        scoring: Scoring,
        ace: Ace,
        ends: impl IntoIterator<Item = (CardSet, u8)>,
    ) -> Option<Self> {
        let ends: Vec<_> = ends.into_iter().collect();
        let winner = Seat::new(ends.iter().position(|(cards_left, _)| cards_left.is_empty())?)?;
        Self::won_by(winner, scoring, ace, ends)
    }

    /// Scores a round whose winner is given, and need not have played every card, as in a round with discards.
    /// Returns `None` if another seat scores more than `winner`, or under [`Scoring::Places`].
    pub fn won_by(
        winner: Seat,
        scoring: Scoring,
        ace: Ace,
        ends: impl IntoIterator<Item = (CardSet, u8)>,
    ) -> Option<Self> {
        let mut seats: Vec<_> = ends
            .into_iter()
            .map(|(cards_left, passes)| {
                let score = -(cost(scoring, ace, cards_left, passes)? as i32);
                Some(SeatResult { cards_left, passes, score })
            })
            .collect::<Option<_>>()?;
        if scoring == Scoring::Pot {
            let paid: i32 = seats.iter().map(|seat| seat.score).sum();
            seats.get_mut(winner.index())?.score -= paid;
        }
        let best = seats.get(winner.index())?.score;
        seats.iter().all(|seat| seat.score <= best).then_some(Self { winner, seats })
    }

    /// Scores a round that was played for places. Returns `None` unless `places` gives each seat a
    /// different place, from 1 to the number of seats.
    pub fn of_places(ends: impl IntoIterator<Item = (CardSet, u8)>, places: &[u8]) -> Option<Self> {
        let seats: Vec<_> = (ends.into_iter().zip(places))
            .map(|((cards_left, passes), &place)| SeatResult {
                cards_left,
                passes,
                score: score_of(place, places.len()),
            })
            .collect();
        let winner = Seat::new(places.iter().position(|&place| place == 1)?)?;
        let is_whole = (1..=places.len() as u8).all(|place| places.contains(&place));
        (is_whole && seats.len() == places.len()).then_some(Self { winner, seats })
    }

    /// A seat's finishing place: 1 plus the number of seats that scored more.
    pub fn place(&self, seat: Seat) -> u8 {
        let own = self.seats[seat.index()].score;
        1 + self.scores().filter(|&score| score > own).count() as u8
    }

    /// Who came first.
    pub const fn winner(&self) -> Seat {
        self.winner
    }

    /// The pot in points: the sum of every seat's ante and passes.
    pub fn pot(&self) -> u32 {
        pot(self.seats.iter().map(|seat| seat.passes))
    }

    /// Each seat's result, in seat order.
    pub fn seats(&self) -> &[SeatResult] {
        &self.seats
    }

    /// Each seat's score, in seat order.
    pub fn scores(&self) -> impl Iterator<Item = i32> {
        self.seats.iter().map(|seat| seat.score)
    }
}

/// What a seat's round costs it, in points, not counting any pot that it wins. `None` under
/// [`Scoring::Places`].
pub(super) fn cost(scoring: Scoring, ace: Ace, cards_left: CardSet, passes: u8) -> Option<u32> {
    match scoring {
        Scoring::Pot => Some(ANTE + u32::from(passes) + cards_left.len() as u32),
        Scoring::Cards => Some(cards_left.len() as u32),
        Scoring::Pips => Some(cards_left.into_iter().map(|card| ace.pips(card.rank())).sum()),
        Scoring::Places => None,
    }
}
