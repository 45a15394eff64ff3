use sevens_domain::game::Unreadable;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// Nothing was written, because another write came first. The caller should reread and retry.
    #[error("another write got there first")]
    Conflict,
    #[error("the username is taken")]
    UsernameTaken,
    #[error("the token has been revoked")]
    TokenRevoked,
    /// Nothing was written, because a queue was full.
    #[error("the database is busy")]
    Busy,
    #[error("the database's disk is full")]
    DiskFull,
    /// Nothing was written, because a statement ran out of time or was cancelled.
    #[error("the database did not finish a statement: {0}")]
    Cancelled(String),
    /// The connection failed, so a write may or may not have been committed.
    #[error("the database cannot be reached: {0}")]
    Unreachable(String),
    /// A bug or damaged data. The text is safe to log.
    #[error("{0}")]
    Fault(String),
}

impl Error {
    pub(super) fn damaged(what: &str) -> Self {
        Self::Fault(format!("a stored {what} cannot be read"))
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls};
        match error {
            // Keep only the error's message. Postgres's `DETAIL` prints the failing row, which can
            // hold hands and seeds.
            Database(error) => match (error.constraint(), &*error.code().unwrap_or_default()) {
                (Some("username_taken"), _) => Self::UsernameTaken,
                (Some("made_by_credential"), _) => Self::TokenRevoked,
                (
                    Some(
                        "replied_once"
                        | "invite_code_taken"
                        | "tournament_code_taken"
                        | "user_code_taken"
                        | "within_pair_limit",
                    ),
                    _,
                ) => Self::Conflict,
                (_, DEADLOCK | LOCK_TIMEOUT) => Self::Conflict,
                (_, DISK_FULL) => Self::DiskFull,
                (_, CANCELLED) => Self::Cancelled(error.message().to_owned()),
                (_, code) if OUTAGES.iter().any(|class| code.starts_with(class)) => {
                    Self::Unreachable(error.message().to_owned())
                }
                (_, code) => Self::Fault(format!("{} (SQLSTATE {code})", error.message())),
            },
            Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed => {
                Self::Unreachable(error.to_string())
            }
            _ => Self::Fault(error.to_string()),
        }
    }
}

impl From<Unreadable> for Error {
    fn from(error: Unreadable) -> Self {
        Self::Fault(error.to_string())
    }
}

const DISK_FULL: &str = "53100";
const CANCELLED: &str = "57014";
const DEADLOCK: &str = "40P01";
const LOCK_TIMEOUT: &str = "55P03";

/// The SQLSTATE classes and codes that mean an outage: a failed connection, a read-only standby,
/// an idle transaction cut off, a refused sign-in, a missing or closed database, exhausted
/// resources, a shutdown, and an I/O error.
const OUTAGES: [&str; 9] = ["08", "25006", "25P03", "28", "3D", "55000", "53", "57", "58"];
