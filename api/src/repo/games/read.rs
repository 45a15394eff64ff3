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
    /// The newcomer's account, with only the fields that decide whether they can sit down.
    pub account: Option<Account>,
    /// The people in the game who have blocked the newcomer.
    pub blockers: Vec<Uuid>,
    row: Option<GameRow>,
}

impl Found {
    pub fn into_game(self) -> Result<Option<StoredGame>> {
        self.row.map(|row| row.restore(self.people)).transpose()
    }
}

pub async fn with_invite_code(db: impl PgExecutor<'_>, code: &str) -> Result<Option<Uuid>> {
    let id = sqlx::query_scalar!("SELECT id FROM games WHERE invite_code = $1", code);
    Ok(id.fetch_optional(db).await?)
}

/// One result for each lookup, in order.
pub async fn read(db: &mut PgConnection, lookups: &[Lookup]) -> Result<Vec<Found>> {
    let keys = column(lookups, |lookup| lookup.key.as_ref());
    let rows = sqlx::query!(
        r#"SELECT (SELECT clock()) AS "now!", game.id, revision, invite_code, named_by, setup::text, state,
                  ARRAY(
                      SELECT (SELECT profile FROM user_profiles WHERE id = user_id)
                      FROM players WHERE game_id = asked.game_id
                  ) AS "people!: Vec<Profile>",
                  (SELECT profile FROM user_profiles WHERE asked.newcomer IS NOT NULL AND id = asked.newcomer
                  ) AS "newcomer: Profile",
                  (SELECT (balance, held, open_games) FROM accounts
                   WHERE asked.newcomer IS NOT NULL AND user_id = asked.newcomer
                  ) AS "account: (i64, i64, i32)",
                  ARRAY(
                      SELECT user_id FROM shut_out
                      WHERE asked.newcomer IS NOT NULL AND blocked_id = asked.newcomer
                        AND EXISTS (SELECT FROM players WHERE (game_id, user_id) = (asked.game_id, shut_out.user_id))
                  ) AS "blockers!",
                  (SELECT (request_hash, stored_responses.status, content_type, location, body) FROM stored_responses
                   WHERE asked.key IS NOT NULL
                     AND (scope_id, user_id, key) = (asked.scope_id, asked.user_id, asked.key)
                  ) AS "earlier: EarlierRequestRecord"
           FROM unnest($1::uuid[], $2::uuid[], $3::uuid[], $4::uuid[], $5::text[])
               WITH ORDINALITY AS asked (game_id, newcomer, scope_id, user_id, key, n)
           LEFT JOIN current_games AS game ON game.id = asked.game_id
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
        people: row.people.into_iter().chain(row.newcomer).collect(),
        account: (row.account)
            .map(|(balance, held, open_games)| Account { balance, held, open_games, ..Account::default() }),
        blockers: row.blockers,
        row: (|| {
            let (id, revision, invite_code) = (row.id?, row.revision?, row.invite_code?);
            let (named_by, setup, state) = (row.named_by, row.setup?, row.state?);
            Some(GameRow { id, revision, invite_code, named_by, setup, state })
        })(),
    });
    Ok(rows.fetch_all(db).await?)
}
