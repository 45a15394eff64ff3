use super::{Autoplay, Game, PlayerId};
use crate::{Seat, Time, keywords};

keywords! {
    /// The kinds of news that are sent to a person who is not watching the game.
    #[non_exhaustive]
    pub enum NoticeKind {
        YourTurn = "your_turn",
        /// The turn has a quarter of its time left. This is sent only for turns of an hour or more.
        TurnExpiring = "turn_expiring",
        /// The recipient's turn timed out, and the server moved for them.
        TurnTimedOut = "turn_timed_out",
        Invited = "invited",
        GameStarted = "game_started",
        RoundEnded = "round_ended",
        GameFinished = "game_finished",
        GameCancelled = "game_cancelled",
        /// A tournament that the recipient ran or entered has ended.
        TournamentFinished = "tournament_finished",
        /// The recipient missed too many whole games of a tournament, and will not be seated again until they
        /// ask to be.
        TournamentWithdrawn = "tournament_withdrawn",
        /// The recipient is invited to a tournament, or has been entered in a league's next season.
        TournamentInvited = "tournament_invited",
        /// A league's next stage, in which the recipient will play, begins within the hour.
        StageSoon = "stage_soon",
    }
}

impl NoticeKind {
    /// The kinds of notice that a webhook gets by default if a person, and not a program, reads its messages.
    pub const FOR_PEOPLE: &[Self] = &[
        Self::YourTurn,
        Self::TurnExpiring,
        Self::TurnTimedOut,
        Self::Invited,
        Self::GameFinished,
        Self::TournamentFinished,
        Self::TournamentWithdrawn,
        Self::TournamentInvited,
        Self::StageSoon,
    ];

    /// Whether the notice is about its recipient, as opposed to news that every player gets.
    pub const fn is_personal(self) -> bool {
        matches!(
            self,
            Self::YourTurn
                | Self::TurnExpiring
                | Self::TurnTimedOut
                | Self::Invited
                | Self::TournamentWithdrawn
                | Self::TournamentInvited
        )
    }

    /// Whether the notice is of no use once the current turn is over.
    pub const fn is_about_the_turn(self) -> bool {
        matches!(self, Self::YourTurn | Self::TurnExpiring)
    }
}

/// One person's state in a game, as a notice reports it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoticeState {
    pub seat: Option<Seat>,
    pub autoplay: Option<Autoplay>,
    /// The turn's deadline. `None` unless it is this person's turn.
    pub deadline: Option<Time>,
}

impl Game {
    /// Whether a notice that was queued earlier is still worth sending to a person. Outside a
    /// tournament, `YourTurn` is not sent if all the other seats are played by bots.
    pub fn is_worth_telling(&self, player: PlayerId, kind: NoticeKind) -> bool {
        match kind {
            NoticeKind::YourTurn if self.stage().is_none() => {
                self.seated().any(|(seat, person)| person != player && !self.seat_state(seat).left)
            }
            NoticeKind::Invited => self.invited().contains(&player),
            _ => true,
        }
    }

    pub fn notice_state(&self, player: PlayerId) -> NoticeState {
        let seat = self.seat_of(player);
        NoticeState {
            seat,
            autoplay: seat.map(|seat| self.seat_state(seat).autoplay),
            deadline: self.deadline().filter(|_| self.awaited() == Some(player)),
        }
    }
}
