use super::{Autoplay, Game, PlayerId};
use crate::{Seat, Time, keywords};

keywords! {
    /// What a person who is not watching would want to be told.
    #[non_exhaustive]
    pub enum NoticeKind {
        /// The table is waiting for them.
        YourTurn = "your_turn",
        /// A quarter of a turn of an hour or more remains.
        TurnExpiring = "turn_expiring",
        /// The table moved for them.
        TurnTimedOut = "turn_timed_out",
        /// A seat is kept for them.
        Invited = "invited",
        /// Their game has begun.
        GameStarted = "game_started",
        /// One of its rounds has been settled.
        RoundEnded = "round_ended",
        /// It has been played to its end.
        GameFinished = "game_finished",
        /// It will never start.
        GameCancelled = "game_cancelled",
    }
}

impl NoticeKind {
    /// Whether the notice is of no use once the current turn is over.
    pub const fn is_about_the_turn(self) -> bool {
        matches!(self, Self::YourTurn | Self::TurnExpiring)
    }
}

/// Where one person stands in a game, for telling them about it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Their seat, if they have one.
    pub seat: Option<Seat>,
    /// Their seat's autoplay.
    pub autoplay: Option<Autoplay>,
    /// When their turn runs out, if it is their turn.
    pub deadline: Option<Time>,
}

impl Game {
    /// Where this person stands.
    pub fn standing(&self, player: PlayerId) -> Standing {
        let seat = self.seat_of(player);
        Standing {
            seat,
            autoplay: seat.map(|seat| self.seat_state(seat).autoplay),
            deadline: self.deadline().filter(|_| self.awaited() == Some(player)),
        }
    }
}
