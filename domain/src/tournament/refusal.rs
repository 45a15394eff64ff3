use crate::stats::Pool;

/// Why a tournament refuses a request. The message says what to do instead.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TournamentRefusal {
    #[error("Invalid `{field}`: expected {expected}.")]
    InvalidSetting { field: &'static str, expected: String },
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
    StageInPlay { stage: u16, games: usize },
    #[error("A stage needs 2 entrants who do not sit it out, and this tournament has {0}.")]
    TooFewEntrants(usize),
    #[error("The tournament is at stage {actual}, not {expected}. Read it again.")]
    StageConflict { expected: u32, actual: u16 },
    #[error("They have entered this tournament already.")]
    InviteeEntered,
    #[error("They cannot be invited to this tournament.")]
    NotInvitable,
    #[error("Only an entrant who has not blocked you can take over as organiser.")]
    NoSuccessor,
    #[error("This season has not ended. Wait for its last stage, or end it.")]
    SeasonInPlay,
    #[error("This season already has a next one. Its id is in `next_id`.")]
    NextSeasonOpen,
    #[error("This league has had as many seasons as it may. Open a new one.")]
    TooManySeasons,
}
