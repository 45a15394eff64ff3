use std::borrow::Cow;
use std::fmt::Display;

use sevens_domain::chips::AccountRefusal;
use sevens_domain::game::Refusal;
use sevens_domain::time_off::TimeOffRefusal;
use sevens_domain::tournament::TournamentRefusal;

use super::apps::oauth_error::OAuthError;
use crate::repo;
use crate::repo::accounts::credentials::Scope;

use crate::util::QueueError;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a request failed. The message is shown to the caller, except for the last four variants.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Invalid `{field}`: {why}.")]
    InvalidField { field: &'static str, why: String },
    /// A request field names a user who is unknown, or who is not allowed in that field. `reason` is a
    /// machine-readable code, and `why` is the message for people.
    #[error("Invalid `{field}`: {}.", why.replace("{}", username))]
    InvalidUser { field: &'static str, username: String, reason: &'static str, why: &'static str },
    #[error("The token is not valid, or it has been signed out or revoked. Sign in again.")]
    Unauthenticated,
    #[error(
        "The tokens are mixed up: `access_token` goes in the Authorization header, and `refresh_token` in the body of a refresh."
    )]
    WrongKindOfToken,
    #[error("The token has expired. Refresh its session, or get a new one.")]
    TokenExpired,
    #[error("{0}")]
    InvalidCredentials(&'static str),
    #[error(
        "This token lacks the `{0}` scope. Create one that has it, or as an app ask the user for it.{more}",
        more = if *.0 == Scope::Stake { " A bot account plays only with `stake` 0." } else { "" }
    )]
    MissingScope(Scope),
    #[error("This needs a session: no scope lets a personal token do it. Sign in.")]
    NeedsSession,
    #[error("A guest cannot do this. Register first, with `POST /v1/me/register`.")]
    NeedsRegistration,
    #[error("This needs an app's own token, which `client_credentials` gives at `/oauth/token`.")]
    NeedsAppToken,
    #[error("An app's own token is only for `/v1/app/stream`. Use the token of one of its users.")]
    NeedsUserToken,
    #[error(transparent)]
    OAuth(#[from] OAuthError),
    #[error("This server is private. Send its code, or a live invite code, as `signup_code`.")]
    SignupClosed,
    #[error("That `signup_code` is neither this server's code nor a live invite code.")]
    WrongSignupCode,
    /// The account is suspended. This holds the operator's reason, if they gave one.
    #[error("This account, or the app that acts for it, is suspended.{}", .0.as_ref().map(|why| format!(" The reason given is: {why}")).unwrap_or_default())]
    Suspended(Option<String>),
    #[error("There is no such {0}.")]
    NotFound(&'static str),
    #[error("That username is taken. Choose another.")]
    UsernameTaken,
    #[error("You are already registered.")]
    AlreadyRegistered,
    #[error("This server sends no email.")]
    EmailUnavailable,
    #[error(
        "This Idempotency-Key was used for a different request. Send a new key with each new one."
    )]
    KeyReused,
    #[error("{words}")]
    LimitReached { reason: &'static str, limit: usize, words: Cow<'static, str> },
    #[error(transparent)]
    TimeOff(#[from] TimeOffRefusal),
    #[error(transparent)]
    Game(Refusal),
    #[error(transparent)]
    Account(AccountRefusal),
    #[error(transparent)]
    Tournament(#[from] TournamentRefusal),
    /// A concurrent write committed first. A write to a game is retried on this error.
    #[error("a game kept changing under a write")]
    Conflict,
    #[error("the queue for {0} is full")]
    QueueFull(&'static str),
    #[error("{0}")]
    Unavailable(String),
    #[error("{0}")]
    Internal(String),
}

impl Error {
    pub fn invalid(field: &'static str, why: impl Display) -> Self {
        Self::InvalidField { field, why: why.to_string() }
    }

    pub fn expected(field: &'static str, expected: impl Display) -> Self {
        Self::invalid(field, format_args!("expected {expected}"))
    }

    pub fn unknown_user(field: &'static str, username: &str) -> Self {
        let (username, why) = (username.into(), "nobody is called `{}`");
        Self::InvalidUser { field, username, reason: "unknown_user", why }
    }

    pub fn not_invitable(field: &'static str, username: &str) -> Self {
        let (username, why) = (username.into(), "`{}` takes no invitation from you");
        Self::InvalidUser { field, username, reason: "not_invitable", why }
    }

    /// The error for a limit that has been reached. `reason` is the limit's machine-readable name, and
    /// `words` is the message for people.
    pub fn limit(
        (reason, limit): (&'static str, usize),
        words: impl Into<Cow<'static, str>>,
    ) -> Self {
        Self::LimitReached { reason, limit, words: words.into() }
    }

    pub fn internal(cause: impl Display) -> Self {
        Self::Internal(cause.to_string())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::InvalidSetting { field, expected } => Self::expected(field, expected),
            Refusal::MayNotStake => Self::MissingScope(Scope::Stake),
            Refusal::Account(refusal) => Self::Account(refusal),
            other => Self::Game(other),
        }
    }
}

impl From<QueueError> for Error {
    fn from(error: QueueError) -> Self {
        match error {
            QueueError::Full(name) => Self::QueueFull(name),
            QueueError::Panicked(_) => Self::internal(error),
        }
    }
}

/// Lets a service use `?` when it begins or commits a transaction, which returns sqlx's own error.
impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        repo::Error::from(error).into()
    }
}

impl From<repo::Error> for Error {
    fn from(error: repo::Error) -> Self {
        match error {
            repo::Error::UsernameTaken => Self::UsernameTaken,
            repo::Error::TokenRevoked => Self::Unauthenticated,
            repo::Error::Conflict => Self::Conflict,
            repo::Error::Busy
            | repo::Error::DiskFull
            | repo::Error::Cancelled(_)
            | repo::Error::Unreachable(_) => Self::Unavailable(error.to_string()),
            repo::Error::Fault(cause) => Self::Internal(cause),
        }
    }
}
