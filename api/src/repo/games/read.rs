use sevens_domain::game::Game;
use sqlx::PgConnection;
use uuid::Uuid;

use super::StoredGame;
use crate::repo::replies::ReplyRecord;
use crate::repo::{Clock, Profile, ReplyKey, Repo, Result, StoredReply, column};

/// All that a request may need to know before it decides. It is read in one statement: apart, a
/// retry could see its own move without its reply, and be told that it is not its turn.
#[derive(Debug, Clone, Default)]
pub struct Lookup {
    pub game: Option<Uuid>,
    /// Someone whose profile is wanted although they may not be in the game yet.
    pub newcomer: Option<Uuid>,
    pub reply: Option<ReplyKey>,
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
    pub reply: Option<StoredReply>,
    /// The game's people and the newcomer.
    pub people: Vec<Profile>,
    row: Option<GameRow>,
}

/// A game before it is parsed, which is left to the request's own thread.
pub(in crate::repo) struct GameRow {
    pub id: Uuid,
    pub revision: i64,
    pub invite_code: String,
    pub setup: String,
    pub state: String,
}

impl GameRow {
    pub fn restore(self, people: Vec<Profile>) -> Result<StoredGame> {
        let Self { id, revision, invite_code, setup, state } = self;
        Ok(StoredGame { id, revision, invite_code, game: Game::restore(&setup, &state)?, people })
    }
}

impl Found {
    pub fn into_game(self) -> Result<Option<StoredGame>> {
        self.row.map(|row| row.restore(self.people)).transpose()
    }
}

impl Repo {
    pub async fn look_up(&self, lookup: Lookup) -> Result<Found> {
        self.game_reads.call(lookup).await
    }

    pub async fn game(&self, id: Uuid) -> Result<Option<StoredGame>> {
        self.look_up(Lookup::game(id)).await?.into_game()
    }

    pub async fn game_with_invite_code(&self, code: &str) -> Result<Option<Uuid>> {
        let id = sqlx::query_scalar!("SELECT id FROM games WHERE invite_code = $1", code);
        Ok(id.fetch_optional(&self.pool).await?)
    }
}

pub async fn read(db: &mut PgConnection, lookups: &[Lookup]) -> Result<Vec<Found>> {
    let keys = column(lookups, |lookup| lookup.reply.as_ref());
    let rows = sqlx::query!(
        r#"SELECT (SELECT clock()) AS "now!", games.id AS "id?", revision AS "revision?",
                  invite_code AS "invite_code?", setup::text, state::text,
                  ARRAY(
                      SELECT (SELECT profile FROM profiles WHERE id = user_id)
                      FROM players WHERE game_id = asked.game_id
                  ) AS "people!: Vec<Profile>",
                  (SELECT profile FROM profiles WHERE asked.newcomer IS NOT NULL AND id = asked.newcomer
                  ) AS "newcomer: Profile",
                  (SELECT (request_hash, replies.status, content_type, location, body) FROM replies
                   WHERE asked.key IS NOT NULL
                     AND (scope_id, user_id, key) = (asked.scope_id, asked.user_id, asked.key)
                  ) AS "reply: ReplyRecord"
           FROM unnest($1::uuid[], $2::uuid[], $3::uuid[], $4::uuid[], $5::text[])
               WITH ORDINALITY AS asked (game_id, newcomer, scope_id, user_id, key, n)
           LEFT JOIN games ON games.id = asked.game_id
           ORDER BY n"#,
        column(lookups, |lookup| lookup.game) as _,
        column(lookups, |lookup| lookup.newcomer) as _,
        column(&keys, |key| key.map(|key| key.scope)) as _,
        column(&keys, |key| key.map(|key| key.user)) as _,
        column(&keys, |key| key.map(|key| key.key.as_str())) as _,
    )
    .map(|row| Found {
        clock: Clock::just_read(row.now),
        reply: row.reply.map(StoredReply::from),
        people: row.people.into_iter().chain(row.newcomer).collect(),
        row: (|| {
            let (id, revision, invite_code) = (row.id?, row.revision?, row.invite_code?);
            Some(GameRow { id, revision, invite_code, setup: row.setup?, state: row.state? })
        })(),
    });
    Ok(rows.fetch_all(db).await?)
}
