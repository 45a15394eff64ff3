//! Errors, as RFC 9457 problem details.

use std::time::Duration;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use sevens_domain::IllegalMove;
use sevens_domain::chips::AccountRefusal;
use sevens_domain::game::Refusal;
use sevens_domain::tournament::TournamentRefusal;
use utoipa::ToSchema;

use super::code::Code;
use crate::service::Error;
use crate::wire;

pub const CONTENT_TYPE: &str = "application/problem+json";

pub type Result<T> = std::result::Result<T, Problem>;

/// Marks a refusal that is not to be turned into a problem, because OAuth gives it another form.
pub struct OwnWords;

/// Why a request was refused. A refused request changes nothing.
#[derive(Debug, Clone, Serialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    /// A page on this server that explains the code.
    #[schema(value_type = String, format = "uri-reference")]
    r#type: Box<str>,
    /// The code, in words.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// What went wrong, for programs. Each operation lists its codes, and more may be added.
    #[schema(value_type = String)]
    code: Code,
    /// What went wrong and what to do next, for people.
    #[schema(value_type = String)]
    detail: Box<str>,
    /// The field at fault, as a dotted path such as `rules.ace`.
    field: Option<String>,
    #[serde(skip)]
    retry_after_seconds: Option<u64>,
    /// Shown only in the log.
    #[serde(skip)]
    cause: Option<Box<str>>,
}

impl Problem {
    pub fn new(code: Code, detail: impl std::fmt::Display) -> Self {
        Self {
            r#type: format!("/errors#{code}").into(),
            title: code.title(),
            status: code.status().as_u16(),
            code,
            detail: detail.to_string().into(),
            field: None,
            retry_after_seconds: (code == Code::Unavailable).then_some(1),
            cause: None,
        }
    }

    /// A problem that has nothing to add to its code's advice.
    pub fn plain(code: Code) -> Self {
        Self::new(code, code.advice())
    }

    pub fn invalid(field: &str, why: impl std::fmt::Display) -> Self {
        Self::new(Code::InvalidField, format!("Invalid `{field}`: {why}.")).in_field(field)
    }

    pub fn rate_limited(limit: &str, wait: Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        let detail = format!("The limit is {limit}. Try again in {seconds} s.");
        Self { retry_after_seconds: Some(seconds), ..Self::new(Code::RateLimited, detail) }
    }

    /// A failure of the server's, whose cause is logged and not shown.
    pub fn caused_by(code: Code, cause: impl std::fmt::Display) -> Self {
        Self { cause: Some(cause.to_string().into()), ..Self::plain(code) }
    }

    pub const fn code(&self) -> Code {
        self.code
    }

    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }

    /// For a problem in the middle of a stream, after its request has been logged.
    pub fn log_unsent(&self) {
        if let Some(cause) = self.cause() {
            tracing::warn!(cause, "a stream was broken off");
        }
    }

    fn in_field(self, field: &str) -> Self {
        Self { field: Some(field.into()), ..self }
    }
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        self.code.status()
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if self.status_code() == StatusCode::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        if let Some(seconds) = self.retry_after_seconds {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        // Some refusals never pass the CORS middleware, and a page must be able to read those too.
        response.insert_header((header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"));
        response.insert_header((header::ACCESS_CONTROL_EXPOSE_HEADERS, "retry-after"));
        // A cache may otherwise keep a 404, such as for a file that another instance has during an upgrade.
        response.insert_header((header::CACHE_CONTROL, "no-store"));
        response.content_type(CONTENT_TYPE).body(wire::to_json(self))
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let code = match &error {
            Error::InvalidField { field, .. } => {
                return Self::new(Code::InvalidField, &error).in_field(field);
            }
            Error::Unauthenticated | Error::WrongKindOfToken => Code::Unauthenticated,
            Error::TokenExpired => Code::TokenExpired,
            Error::InvalidCredentials(_) => Code::InvalidCredentials,
            Error::MissingScope(_)
            | Error::NeedsSession
            | Error::NeedsRegistration
            | Error::NeedsAppToken
            | Error::NeedsUserToken => Code::InsufficientScope,
            Error::OAuth(_) => Code::MalformedRequest,
            Error::SignupClosed | Error::WrongSignupCode => Code::SignupClosed,
            Error::Suspended(_) => Code::Suspended,
            Error::NotFound(_) => Code::NotFound,
            Error::UsernameTaken => Code::UsernameTaken,
            Error::AlreadyRegistered => Code::AlreadyRegistered,
            Error::KeyReused => Code::IdempotencyKeyReused,
            Error::LimitReached(_) => Code::LimitReached,
            Error::Game(refusal) => game_code(refusal),
            Error::Tournament(refusal) => tournament_code(*refusal),
            Error::Account(refusal) => account_code(refusal),
            Error::Conflict | Error::QueueFull(_) | Error::Unavailable(_) => {
                return Self::caused_by(Code::Unavailable, error);
            }
            Error::Internal(_) => return Self::caused_by(Code::InternalError, error),
        };
        Self::new(code, error)
    }
}

fn game_code(refusal: &Refusal) -> Code {
    match refusal {
        Refusal::InvalidSetting { .. } => Code::InvalidField,
        Refusal::NotSeated | Refusal::AlreadyLeft => Code::NotSeated,
        Refusal::NotHost => Code::NotHost,
        Refusal::AlreadySeated(_) | Refusal::GuestSeated(_) => Code::AlreadySeated,
        Refusal::NotWaiting(_) => Code::GameNotWaiting,
        Refusal::SeatsReserved
        | Refusal::RematchReserved
        | Refusal::Removed
        | Refusal::ForPeople
        | Refusal::HostDoesNotPlay
        | Refusal::NoSeatToKeep => Code::SeatsReserved,
        Refusal::NoSuchPlayer => Code::NotFound,
        Refusal::TooManyPeople(_) => Code::LimitReached,
        Refusal::NotEnoughPlayers { .. } | Refusal::NobodySeated => Code::NotEnoughPlayers,
        Refusal::NotActive(_) | Refusal::IllegalMove(IllegalMove::RoundOver) => Code::GameNotActive,
        Refusal::NotFinished(_) | Refusal::RoundNotEnded(_) => Code::NotFinished,
        Refusal::NotPractice => Code::NotPractice,
        Refusal::VersionConflict { .. } => Code::VersionConflict,
        Refusal::NotYourTurn { .. } | Refusal::OutOfRound { .. } => Code::NotYourTurn,
        Refusal::IllegalMove(IllegalMove::NotInHand { .. }) | Refusal::QueuedCardNotInHand(_) => {
            Code::CardNotInHand
        }
        Refusal::IllegalMove(IllegalMove::NotPlayable { .. }) => Code::CardNotPlayable,
        Refusal::IllegalMove(IllegalMove::MustPlay { .. }) | Refusal::NoPassLeft(_) => {
            Code::MustPlay
        }
    }
}

fn tournament_code(refusal: TournamentRefusal) -> Code {
    use TournamentRefusal::*;
    match refusal {
        NotOrganiser => Code::NotHost,
        AlreadyEntered => Code::AlreadySeated,
        NotEntered => Code::NotSeated,
        Removed | Blocked | OtherPool(_) => Code::SeatsReserved,
        Ended | LastStageBegun | Full => Code::TournamentClosed,
        TooManyRemoved => Code::LimitReached,
        StageInPlay { .. } => Code::StageInPlay,
        TooFewEntrants(_) => Code::NotEnoughPlayers,
        StageConflict { .. } => Code::VersionConflict,
    }
}

fn account_code(refusal: &AccountRefusal) -> Code {
    match refusal {
        AccountRefusal::InsufficientChips { .. } => Code::InsufficientChips,
        AccountRefusal::TooManyGames | AccountRefusal::TooManyInvitations => Code::LimitReached,
        AccountRefusal::BalanceNotLow { .. } | AccountRefusal::ToppedUpRecently { .. } => {
            Code::TopUpUnavailable
        }
    }
}
