use std::time::Instant;

use sevens_domain::Time;
use sevens_domain::chips::Account;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::{Clock, GameRow, StoredGame};
use crate::repo::Result;
use crate::repo::accounts::users::Profile;
use crate::repo::db::idempotency::{EarlierRequest, EarlierRequestRecord, IdempotencyKey};
use crate::repo::db::rows::column;

/// What a request needs to read before it executes a command.
///
/// All of it must be read in one statement. With two statements, a retried request could see its
/// own earlier move but not the stored response, and would be refused for playing out of turn.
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
    /// The profiles of the game's people, and of the lookup's `newcomer` if it has one.
    pub people: Vec<Profile>,
    /// The newcomer's account unless it is closed, followed by the owner's account if the newcomer
    /// is a bot account. Only the fields that decide whether the newcomer can sit down are filled
    /// in.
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
    // An invite code is unique only among unfinished games. If several games have had it, take the newest.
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

/// Runs all the lookups in one statement, and returns one result for each, in order.
pub async fn read(db: &mut PgConnection, lookups: &[Lookup]) -> Result<Vec<Found>> {
    let (games, asked_at) = (column(lookups, |lookup| lookup.game), Instant::now());
    macro_rules! read {
        ($columns:literal, $asked:literal $(, $more:expr)*) => {
            sqlx::query_as!(
                Row,
                r#"SELECT (SELECT clock()) AS "now!", game.id, revision, invite_code, named_by, saved, events, "#
                    + $columns + " FROM " + $asked
                    + " LEFT JOIN LATERAL (SELECT * FROM current_games WHERE id = game_id LIMIT 1) AS game ON true
                      ORDER BY n",
                &games as _
                $(, $more as _)*
            )
            .fetch_all(db)
            .await?
        };
    }
    // Postgres initialises every subquery on each execution, even one that is not used. So a batch with no
    // newcomers or idempotency keys gets a shorter query.
    let rows = if lookups.iter().all(|lookup| lookup.newcomer.is_none() && lookup.key.is_none()) {
        read!(
            r#"ARRAY(SELECT profile FROM user_profiles WHERE id = ANY(people)) AS "people!: _",
               NULL::record[] AS "accounts: _", NULL::uuid[] AS blockers, NULL::record AS "earlier: _""#,
            "unnest($1::uuid[]) WITH ORDINALITY AS asked (game_id, n)"
        )
    } else {
        let keys = column(lookups, |lookup| lookup.key.as_ref());
        read!(
            r#"ARRAY(SELECT profile FROM user_profiles WHERE id = ANY(people || newcomer)) AS "people!: _",
               ARRAY(
                   SELECT (balance, held, open_games) FROM accounts
                   WHERE user_id = ANY(ARRAY[newcomer, owner_id]) AND is_open ORDER BY user_id <> newcomer
               ) AS "accounts: _",
               CASE WHEN EXISTS (SELECT FROM blocks WHERE blocked_id = ANY(ARRAY[newcomer, owner_id]))
                   THEN blockers(newcomer, people)
               END AS blockers,
               (SELECT (request_hash, stored_responses.status, content_type, location, body) FROM stored_responses
                WHERE (scope_id, user_id, key) = (asked.scope_id, asked.user_id, asked.key)
               ) AS "earlier: _""#,
            "unnest($1::uuid[], $2::uuid[], $3::uuid[], $4::uuid[], $5::text[])
                 WITH ORDINALITY AS asked (game_id, newcomer, scope_id, user_id, key, n)
             LEFT JOIN LATERAL (
                 SELECT owner_id, deleted_at IS NULL AND suspended_at IS NULL AS is_open FROM users
                 WHERE id = newcomer OFFSET 0
             ) AS person ON true",
            column(lookups, |lookup| lookup.newcomer),
            column(&keys, |key| key.map(|key| key.scope)),
            column(&keys, |key| key.map(|key| key.user)),
            column(&keys, |key| key.map(|key| key.key.as_str()))
        )
    };
    Ok(rows.into_iter().map(|row| row.found(asked_at)).collect())
}

struct Row {
    now: Time,
    id: Option<Uuid>,
    revision: Option<i64>,
    invite_code: Option<String>,
    named_by: Option<Uuid>,
    saved: Option<Vec<u8>>,
    events: Option<Vec<u8>>,
    people: Vec<Profile>,
    accounts: Option<Vec<(i64, i64, i32)>>,
    blockers: Option<Vec<Uuid>>,
    earlier: Option<EarlierRequestRecord>,
}

impl Row {
    fn found(self, asked_at: Instant) -> Found {
        let account = |(balance, held, open_games)| Account {
            balance,
            held,
            open_games,
            ..Account::default()
        };
        Found {
            clock: Clock::just_read(self.now),
            earlier: self.earlier.map(EarlierRequest::from),
            people: self.people,
            accounts: self.accounts.into_iter().flatten().map(account).collect(),
            blockers: self.blockers.unwrap_or_default(),
            row: (|| {
                let (id, revision, invite_code) = (self.id?, self.revision?, self.invite_code?);
                let (named_by, saved, events) = (self.named_by, self.saved?, self.events?);
                Some(GameRow { id, revision, invite_code, named_by, saved, events })
            })(),
            asked_at,
        }
    }
}
