//! Everything that is stored, and the only place with SQL.

mod accounts;
mod batch;
mod changes;
mod clock;
mod connect;
mod credentials;
mod error;
mod expiry;
mod games;
mod health;
mod outbox;
mod page;
mod replies;
mod snapshot;
mod stats;
mod tokens;
mod users;
mod webhooks;

use sqlx::PgPool;
use sqlx::postgres::PgConnectOptions;
use tokio::sync::Semaphore;
use uuid::Uuid;

pub use self::accounts::{Entry, Me};
use self::batch::Batcher;
use self::changes::Changes;
pub use self::changes::{News, Subscription, Topic};
pub use self::clock::Clock;
pub use self::connect::{analyse, holds_data};
pub use self::credentials::{Credential, CredentialKey};
pub use self::error::{Error, Result};
pub use self::games::{
    Analysis, Condition, Found, GameFilter, GameKey, History, LoggedEvent, Lookup, OpenGame,
    RecordFilter, StoredGame, Write, table_kind,
};
pub use self::health::{Backlog, PoolUse};
pub use self::outbox::{Attempt, Message, Sequel};
pub use self::page::{Page, PageRequest};
pub use self::replies::{Reply, ReplyKey, StoredReply};
pub use self::snapshot::{AccountFile, GameColumns, GameFile, Snapshot};
pub use self::stats::{Place, Stats};
pub use self::tokens::{NewToken, Scope, Scopes, Token};
pub use self::users::{NewUser, Profile};
pub use self::webhooks::{Delivery, Webhook, WebhookOwner, WebhookUpdate};

/// The database. Its methods are spread over this module's files, by subject.
pub struct Repo {
    pool: PgPool,
    /// Thousands who watch one game wake together and ask for its events. They queue here, for as
    /// long as it takes, so that they neither time out on the pool nor keep it from others.
    event_readers: Semaphore,
    changes: Changes,
    open_game_reads: Batcher<Uuid, Vec<OpenGame>>,
    game_reads: Batcher<Lookup, Found>,
    /// Writes that touch one game alone, and so need no transaction.
    game_writes: Batcher<Write, bool>,
    /// Writes that also seat someone or settle a round.
    book_writes: Batcher<Write, bool>,
    credential_reads: Batcher<CredentialKey, Option<Credential>>,
}

impl Repo {
    /// Connects, and brings the schema up to date.
    pub async fn open(options: PgConnectOptions) -> anyhow::Result<Self> {
        connect::migrate(&options).await?;
        Ok(Self::over(options))
    }

    /// Connects to a database that is up to date already, and may be in use.
    pub async fn attach(options: PgConnectOptions) -> anyhow::Result<Self> {
        connect::require_current_schema(&mut connect::direct(&options).await?).await?;
        Ok(Self::over(options))
    }

    fn over(options: PgConnectOptions) -> Self {
        let lanes = connect::batch_pool(options.clone());
        let changes = Changes::spawn(&lanes);
        Self {
            event_readers: Semaphore::new(3),
            open_game_reads: Batcher::spawn(&lanes, games::read_open),
            pool: connect::general_pool(options),
            game_reads: Batcher::spawn(&lanes, games::read),
            game_writes: Batcher::spawn(&lanes, games::announcing(&changes, games::swap)),
            book_writes: Batcher::spawn(
                &lanes,
                games::announcing(&changes, games::swap_with_books),
            ),
            credential_reads: Batcher::spawn(&lanes, credentials::read),
            changes,
        }
    }

    /// The secret of this name, which is `proposal` unless another instance got there first.
    pub async fn secret(&self, name: &str, proposal: &[u8]) -> Result<Vec<u8>> {
        Ok(sqlx::query_scalar!(
            "INSERT INTO secrets (name, value) VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET value = secrets.value
             RETURNING value",
            name,
            proposal
        )
        .fetch_one(&self.pool)
        .await?)
    }
}

/// One field of every row, as the array that `unnest` turns back into rows.
fn column<'a, R, T>(rows: &'a [R], field: impl Fn(&'a R) -> T) -> Vec<T> {
    rows.iter().map(field).collect()
}
