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
        /// A tournament that they ran or entered has ended.
        TournamentFinished = "tournament_finished",
/// They missed a whole game of a tournament, and will not be seated again until they ask.
TournamentWithdrawn = "tournament_withdrawn",
    }
}

impl NoticeKind {
    /// Those that are worth making a person's phone ring.
    pub const FOR_PEOPLE: &[Self] = &[
        Self::YourTurn,
        Self::TurnExpiring,
        Self::TurnTimedOut,
        Self::Invited,
        Self::GameFinished,
        Self::TournamentFinished,
        Self::TournamentWithdrawn,
    ];

    /// Whether it is about one person, and not the same news for everyone who gets it.
    pub const fn is_personal(self) -> bool {
        matches!(
            self,
            Self::YourTurn
                | Self::TurnExpiring
                | Self::TurnTimedOut
                | Self::Invited
                | Self::TournamentWithdrawn
        )
    }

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
    /// Whether a notice that was made earlier is worth disturbing a person with now. Nobody is kept
    /// waiting at a table of bots, so its turns are not, unless a tournament waits for it.
    pub fn is_worth_telling(&self, player: PlayerId, kind: NoticeKind) -> bool {
        match kind {
            NoticeKind::YourTurn if self.stage().is_none() => {
                self.seated().any(|(seat, person)| person != player && !self.seat_state(seat).left)
            }
            NoticeKind::Invited => self.invited().contains(&player),
            _ => true,
        }
    }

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
