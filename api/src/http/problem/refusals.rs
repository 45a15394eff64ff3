//! The code and `params` of each refusal that a service can give.

use serde_json::{Value, json};
use sevens_domain::IllegalMove;
use sevens_domain::chips::{self, AccountRefusal};
use sevens_domain::game::Refusal;
use sevens_domain::time_off::TimeOffRefusal;
use sevens_domain::tournament::{MAX_SEASONS, TournamentRefusal};

use super::Problem;
use super::code::Code::{self, *};
use crate::service::Error;
use crate::wire::DateTime;

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let (code, params) = match &error {
            Error::InvalidField { field, why } => return Self::invalid(field, why),
            Error::InvalidUser { field, username, reason, .. } => {
                let params = json!({ "reason": reason, "username": username });
                return Self::new(InvalidField, &error).in_field(field).with(params);
            }
            Error::Unauthenticated | Error::WrongKindOfToken => plain(Unauthenticated),
            Error::TokenExpired => plain(TokenExpired),
            Error::InvalidCredentials(_) => plain(InvalidCredentials),
            Error::MissingScope(scope) => (InsufficientScope, json!({ "scope": scope })),
            Error::NeedsSession => because(InsufficientScope, "needs_session"),
            Error::NeedsRegistration => because(InsufficientScope, "needs_registration"),
            Error::NeedsAppToken => because(InsufficientScope, "needs_app_token"),
            Error::NeedsUserToken => because(InsufficientScope, "needs_user_token"),
            Error::OAuth(_) => plain(MalformedRequest),
            Error::SignupClosed => plain(SignupClosed),
            Error::WrongSignupCode => because(SignupClosed, "wrong_code"),
            Error::Suspended(note) => (Suspended, json!({ "note": note })),
            Error::NotFound(_) => plain(NotFound),
            Error::UsernameTaken => plain(UsernameTaken),
            Error::AlreadyRegistered => plain(AlreadyRegistered),
            Error::EmailUnavailable => plain(EmailUnavailable),
            Error::KeyReused => plain(IdempotencyKeyReused),
            &Error::LimitReached { reason, limit, .. } => limit_on(reason, limit),
            Error::TimeOff(TimeOffRefusal::TooFewDays { needed, left }) => {
                (LimitReached, json!({ "reason": "time_off", "needed": needed, "left": left }))
            }
            Error::TimeOff(refusal) => return Self::invalid("away_until", refusal),
            Error::Game(refusal) => of_game(refusal),
            Error::Tournament(TournamentRefusal::InvalidSetting { field, expected }) => {
                return Self::invalid(field, format!("expected {expected}"));
            }
            Error::Tournament(refusal @ TournamentRefusal::NoSuccessor) => {
                let params = json!({ "reason": "not_entered" });
                return Self::new(InvalidField, refusal).in_field("organiser").with(params);
            }
            Error::Tournament(refusal) => of_tournament(refusal),
            Error::Account(refusal) => of_account(*refusal),
            Error::Conflict | Error::QueueFull(_) | Error::Unavailable(_) => {
                return Self::caused_by(Unavailable, error);
            }
            Error::Internal(_) => return Self::caused_by(InternalError, error),
        };
        Self::new(code, error).with(params)
    }
}

fn plain(code: Code) -> (Code, Value) {
    (code, json!({}))
}

/// Adds a `reason`, for a code that has several causes.
fn because(code: Code, reason: &str) -> (Code, Value) {
    (code, json!({ "reason": reason }))
}

fn limit_on(reason: &str, limit: usize) -> (Code, Value) {
    (LimitReached, json!({ "reason": reason, "limit": limit }))
}

fn of_game(refusal: &Refusal) -> (Code, Value) {
    match *refusal {
        Refusal::InvalidSetting { .. } => plain(InvalidField),
        Refusal::NotSeated => plain(NotSeated),
        Refusal::AlreadyLeft => because(NotSeated, "left"),
        Refusal::NotHost => plain(NotHost),
        Refusal::MayNotStake => plain(InsufficientScope),
        Refusal::AlreadySeated(seat) => (AlreadySeated, json!({ "seat": seat })),
        Refusal::GuestSeated(seat) => (AlreadySeated, json!({ "reason": "invitee", "seat": seat })),
        Refusal::NotInvitable(_) => (InvalidField, json!({ "reason": "not_invitable" })),
        Refusal::NotWaiting(status) => (GameNotWaiting, json!({ "status": status })),
        Refusal::SeatsReserved => plain(SeatsReserved),
        Refusal::RematchReserved => because(SeatsReserved, "rematch"),
        Refusal::Removed => because(SeatsReserved, "removed"),
        Refusal::ForPeople => because(SeatsReserved, "for_people"),
        Refusal::HostDoesNotPlay => because(SeatsReserved, "host_does_not_play"),
        Refusal::NoSeatToKeep => because(SeatsReserved, "no_seat_to_keep"),
        Refusal::NoSuchPlayer => plain(NotFound),
        Refusal::TooManyPeople(limit) => limit_on("people_at_table", limit),
        Refusal::NobodySeated => because(NotEnoughPlayers, "nobody_seated"),
        Refusal::NotEnoughPlayers { seated, needed } => {
            (NotEnoughPlayers, json!({ "players": seated, "needed": needed }))
        }
        Refusal::NotActive(status) => (GameNotActive, json!({ "status": status })),
        Refusal::NotFinished(status) => (NotFinished, json!({ "status": status })),
        Refusal::RoundNotEnded(round) => (NotFinished, json!({ "round": round })),
        Refusal::NotPractice => plain(NotPractice),
        Refusal::VersionConflict { expected, actual } => {
            (VersionConflict, json!({ "expected": expected, "actual": actual }))
        }
        Refusal::NotYourTurn { turn, yours } => {
            (NotYourTurn, json!({ "turn": turn, "seat": yours }))
        }
        Refusal::OutOfRound { place } => (NotYourTurn, json!({ "reason": "out", "place": place })),
        Refusal::IllegalMove(illegal) | Refusal::NoPassLeft(illegal) => of_move(illegal),
        Refusal::QueuedCardNotInHand(card) => (CardNotInHand, json!({ "card": card })),
        Refusal::Account(refusal) => of_account(refusal),
        Refusal::Missing(_) => plain(InternalError),
    }
}

fn of_move(illegal: IllegalMove) -> (Code, Value) {
    match illegal {
        IllegalMove::RoundOver => plain(GameNotActive),
        IllegalMove::NotInHand { card, advice } => {
            (CardNotInHand, json!({ "card": card, "legal": advice.legal() }))
        }
        IllegalMove::NotPlayable { card, layout, advice } => {
            let row = Vec::from_iter(layout.row(card.suit()));
            (CardNotPlayable, json!({ "card": card, "legal": advice.legal(), "row": row }))
        }
        IllegalMove::MustPlay { advice } => (MustPlay, json!({ "legal": advice.legal() })),
        IllegalMove::MustDiscard => plain(MustDiscard),
        // This is only a fallback. If the variant has no discards, `Game` refuses a discard before the
        // round sees it, with an error that names the `discard` field.
        IllegalMove::NoDiscards => plain(InvalidField),
    }
}

fn of_tournament(refusal: &TournamentRefusal) -> (Code, Value) {
    use TournamentRefusal as It;
    match *refusal {
        It::InvalidSetting { .. } | It::NoSuccessor => plain(InvalidField),
        It::NotInvitable => because(InvalidField, "not_invitable"),
        It::InviteeEntered => because(AlreadySeated, "invitee"),
        It::SeasonInPlay => because(NotFinished, "season"),
        It::NextSeasonOpen => because(TournamentClosed, "next_season_open"),
        It::TooManySeasons => limit_on("seasons", MAX_SEASONS.into()),
        It::NotOrganiser => plain(NotHost),
        It::AlreadyEntered => plain(AlreadySeated),
        It::NotEntered => plain(NotSeated),
        It::Removed => because(SeatsReserved, "removed"),
        It::Blocked => plain(SeatsReserved),
        It::OtherPool(pool) => (SeatsReserved, json!({ "reason": "other_pool", "pool": pool })),
        It::Ended => because(TournamentClosed, "ended"),
        It::LastStageBegun => because(TournamentClosed, "last_stage"),
        It::Full => because(TournamentClosed, "full"),
        It::TooManyRemoved => because(LimitReached, "removals"),
        It::StageInPlay { stage, games } => {
            (StageInPlay, json!({ "stage": stage, "games": games }))
        }
        It::TooFewEntrants(count) => (NotEnoughPlayers, json!({ "players": count, "needed": 2 })),
        It::StageConflict { expected, actual } => {
            (VersionConflict, json!({ "expected": expected, "actual": actual }))
        }
    }
}

fn of_account(refusal: AccountRefusal) -> (Code, Value) {
    match refusal {
        AccountRefusal::InsufficientChips { needed, available, largest_stake } => (
            InsufficientChips,
            json!({ "needed": needed, "available": available, "largest_stake": largest_stake }),
        ),
        AccountRefusal::TooManyGames => limit_on("games", chips::MAX_OPEN_GAMES as usize),
        AccountRefusal::TooManyInvitations => {
            limit_on("invitations", chips::MAX_INVITATIONS as usize)
        }
        AccountRefusal::BalanceNotLow { balance } => {
            (TopUpUnavailable, json!({ "balance": balance, "limit": chips::TOP_UP_LEVEL }))
        }
        AccountRefusal::ToppedUpRecently { next } => {
            (TopUpUnavailable, json!({ "next_at": DateTime(next) }))
        }
    }
}
