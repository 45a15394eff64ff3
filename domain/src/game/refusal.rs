use super::{Need, Status};
use crate::chips::AccountRefusal;
use crate::{Card, IllegalMove, Seat};

/// Why a game refuses a command. The message says what to do instead.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A setting is invalid, or conflicts with another setting. `field` names the setting to
    /// change.
    #[error("expected {expected}")]
    InvalidSetting { field: &'static str, expected: String },
    #[error("You have no seat in this game. If it is waiting, join it first.")]
    NotSeated,
    #[error("You left this game, so a bot plays your seat.")]
    AlreadyLeft,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("You already have seat {0} in this game.")]
    AlreadySeated(Seat),
    #[error("This game is {0}: it is no longer waiting for players.")]
    NotWaiting(Status),
    #[error("The remaining seats are kept for invited players. Choose another table.")]
    SeatsReserved,
    #[error("You cannot open a rematch with these players. Open a new table instead.")]
    RematchReserved,
    #[error("The host has removed you from this table. You can come back only by invitation.")]
    Removed,
    #[error("A bot account sits at a person's table only by invitation, or with its code.")]
    ForPeople,
    #[error("You host this table without playing, so you cannot take a seat at it.")]
    HostDoesNotPlay,
    #[error("They already have seat {0} in this game.")]
    GuestSeated(Seat),
    #[error("Someone you named takes no invitation from you.")]
    NotInvitable(super::PlayerId),
    #[error("Every empty seat is kept for someone already. Withdraw an invitation first.")]
    NoSeatToKeep,
    #[error("They are neither seated at this table nor invited to it.")]
    NoSuchPlayer,
    #[error("This table has had {0} invitations or removals. Open another.")]
    TooManyPeople(usize),
    #[error("Nobody has sat down yet, and bots do not play by themselves.")]
    NobodySeated,
    #[error(
        "This game needs {needed} players and has {seated}. \
         Wait for more, or start it with `fill_with` to give the empty seats to bots."
    )]
    NotEnoughPlayers { seated: usize, needed: usize },
    #[error("This game is {0}. {advice}", advice = how_to_play(*.0))]
    NotActive(Status),
    #[error("This game is {0}, not finished.")]
    NotFinished(Status),
    #[error("Round {0} has not ended. It can be analysed once it has.")]
    RoundNotEnded(u8),
    #[error(
        "Hints are given only at an unrated table where every other seat was a bot's from the start."
    )]
    NotPractice,
    #[error("The game is at version {actual}, not {expected}. Read it again before you move.")]
    VersionConflict { expected: u32, actual: u32 },
    #[error("It is seat {turn}'s turn, and you are in seat {yours}. Wait for your turn.")]
    NotYourTurn { turn: Seat, yours: Seat },
    #[error("You are out of this round, in place {place}. You can watch the others play on.")]
    OutOfRound { place: u8 },
    #[error("You have used all your passes. {0}")]
    NoPassLeft(IllegalMove),
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
    #[error("{0} is not in your hand. Queue only cards that you hold.")]
    QueuedCardNotInHand(Card),
    #[error("You may not play for chips with this token.")]
    MayNotStake,
    #[error(transparent)]
    Account(#[from] AccountRefusal),
    /// The command needs a part of the [`Context`](super::Context) that was not loaded. The caller
    /// loads that part and retries, so a player never sees this refusal.
    #[error("the context lacks {0:?}")]
    Missing(Need),
}

impl From<Need> for Refusal {
    fn from(need: Need) -> Self {
        Self::Missing(need)
    }
}

fn how_to_play(status: Status) -> &'static str {
    if status.is_over() {
        "Open another."
    } else {
        "Play begins once it is full, or its host starts it."
    }
}
