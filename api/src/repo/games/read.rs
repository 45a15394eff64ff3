use std::time::Instant;

use sevens_domain::chips::Account;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::{Clock, GameRow, StoredGame};
use crate::repo::Result;
use crate::repo::accounts::users::Profile;
use crate::repo::db::idempotency::{EarlierRequest, EarlierRequestRecord, IdempotencyKey};
use crate::repo::db::rows::column;

/// Everything that a request reads before it executes a command.
///
/// It must be read in one statement. With two, a retry could see its own move but not the stored response,
/// and would be refused for playing out of turn.
#[derive(Debug, Clone, Default)]
pub struct Lookup {
    pub game: Option<Uuid>,
    /// A user who may be about to sit down, whose profile and account are also read.
    pub newcomer: Option<Uuid>,
    pub key: Option<IdempotencyKey>,
}

impl Lookup {
    pub fn game(id: Uuid) -> Self {
        Self { game: Some(id), ..Self::default() }
    }

    pub fn person(id: Uuid) -> Self {
        Self { newcomer: Some(id), ..Self::default() }
    }
}

pub struct Found {
    pub clock: Clock,
    /// Set if the lookup's idempotency key has been used.
    pub earlier: Option<EarlierRequest>,
    /// The game's people and the newcomer.
    pub people: Vec<Profile>,
    /// The newcomer's account if it is open, and then its owner's if it is a bot account. They have only the
    /// fields that decide whether the newcomer can sit down.
    pub accounts: Vec<Account>,
    /// The people in the game who have blocked the newcomer.
    pub blockers: Vec<Uuid>,
    row: Option<GameRow>,
    asked_at: Instant,
}

impl Found {
    pub fn into_game(self) -> Result<Option<StoredGame>> {
        self.row.map(|row| row.restore(self.people, self.asked_at)).transpose()
    }
}

pub async fn with_invite_code(db: impl PgExecutor<'_>, code: &str) -> Result<Option<Uuid>> {
    // A code is unique only among live games, so the newest game that has it is the one meant.
    let id = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM current_games WHERE invite_code = $1 ORDER BY finished_at DESC LIMIT 1"#,
        code
    );
    Ok(id.fetch_optional(db).await?)
}

/// Up to `limit` of the games whose name this user chose.
pub async fn named_by(db: impl PgExecutor<'_>, user: Uuid, limit: i64) -> Result<Vec<Uuid>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM current_games WHERE named_by = $1 LIMIT $2"#,
        user,
        limit
    );
    Ok(ids.fetch_all(db).await?)
}

/// One result for each lookup, in order.
pub async fn read(db: &mut PgConnection, lookups: &[Lookup]) -> Result<Vec<Found>> {
    let (keys, asked_at) = (column(lookups, |lookup| lookup.key.as_ref()), Instant::now());
    let rows = sqlx::query!(
        r#"SELECT (SELECT clock()) AS "now!", game.id, revision, invite_code, named_by, saved, events,
               ARRAY(SELECT profile FROM user_profiles WHERE id = ANY(people || newcomer)) AS "people!: Vec<Profile>",
               ARRAY(
                   SELECT (balance, held, open_games)
                   FROM users, unnest(ARRAY[id, owner_id]) AS person, LATERAL (
                       SELECT * FROM accounts WHERE user_id = person AND NOT closed OFFSET 0
                   ) AS account
                   WHERE newcomer IS NOT NULL AND id = newcomer AND deleted_at IS NULL AND suspended_at IS NULL
               ) AS "accounts!: Vec<(i64, i64, i32)>",
               ARRAY(
                   SELECT user_id FROM shut_out
                   WHERE newcomer IS NOT NULL AND blocked_id = newcomer AND array_position(people, user_id) > 0
               ) AS "blockers!",
               (SELECT (request_hash, stored_responses.status, content_type, location, body) FROM stored_responses
                WHERE asked.key IS NOT NULL
                  AND (scope_id, user_id, key) = (asked.scope_id, asked.user_id, asked.key)
               ) AS "earlier: EarlierRequestRecord"
           FROM unnest($1::uuid[], $2::uuid[], $3::uuid[], $4::uuid[], $5::text[])
               WITH ORDINALITY AS asked (game_id, newcomer, scope_id, user_id, key, n)
           LEFT JOIN LATERAL (SELECT * FROM current_games WHERE id = game_id LIMIT 1) AS game ON true
           ORDER BY n"#,
        column(lookups, |lookup| lookup.game) as _,
        column(lookups, |lookup| lookup.newcomer) as _,
        column(&keys, |key| key.map(|key| key.scope)) as _,
        column(&keys, |key| key.map(|key| key.user)) as _,
        column(&keys, |key| key.map(|key| key.key.as_str())) as _,
    )
    .map(|row| Found {
        clock: Clock::just_read(row.now),
        earlier: row.earlier.map(EarlierRequest::from),
        people: row.people,
        accounts: column(&row.accounts, |&(balance, held, open_games)| Account {
            balance,
            held,
            open_games,
            ..Account::default()
        }),
        blockers: row.blockers,
        row: (|| {
            let (id, revision, invite_code) = (row.id?, row.revision?, row.invite_code?);
            let (named_by, saved, events) = (row.named_by, row.saved?, row.events?);
            Some(GameRow { id, revision, invite_code, named_by, saved, events })
        })(),
        asked_at,
    });
    Ok(rows.fetch_all(db).await?)
}
