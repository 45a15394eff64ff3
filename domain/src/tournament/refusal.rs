use crate::stats::Pool;

/// Why a tournament refuses a request. The message says what to do instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TournamentRefusal {
    #[error("Only the organiser can do that.")]
    NotOrganiser,
    #[error("You have entered this tournament already.")]
    AlreadyEntered,
    #[error("You have not entered this tournament, or you have left it.")]
    NotEntered,
    #[error("The organiser has removed you from this tournament.")]
    Removed,
    #[error("This tournament is only for {}.", if *.0 == Pool::Bots { "bot accounts" } else { "people" })]
    OtherPool(Pool),
    #[error("The organiser has no place for you in this tournament.")]
    Blocked,
    #[error("This tournament has ended.")]
    Ended,
    #[error("This tournament's last stage has begun.")]
    LastStageBegun,
    #[error("This tournament is full.")]
    Full,
    #[error("This tournament has had as many people removed as it may.")]
    TooManyRemoved,
    #[error("Stage {stage} has not ended: {games} of its games are still in play. Wait for them.")]
    StageInPlay { stage: u8, games: usize },
    #[error("A stage needs 2 entrants, and this tournament has {0}.")]
    TooFewEntrants(usize),
    #[error("The tournament is at stage {actual}, not {expected}. Read it again.")]
    StageConflict { expected: u32, actual: u8 },
}
