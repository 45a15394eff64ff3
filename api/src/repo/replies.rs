//! The stored answers that make retries safe.

use bytes::Bytes;
use sqlx::PgConnection;
use uuid::Uuid;

use super::Result;

/// An answer as it was sent. Only the HTTP layer looks inside.
#[derive(Debug, Clone)]
pub struct Reply {
    pub status: u16,
    pub content_type: String,
    pub location: Option<String>,
    pub body: Bytes,
}

#[derive(Debug, Clone)]
pub struct ReplyKey {
    /// The game that the key belongs to, or else the user.
    pub scope: Uuid,
    pub user: Uuid,
    pub key: String,
}

#[derive(Debug, Clone)]
pub struct StoredReply {
    /// Tells a repeat from another request under the same key.
    pub request_hash: Vec<u8>,
    pub reply: Reply,
}

/// `(request_hash, status, content_type, location, body)`, as queries return it.
pub(super) type ReplyRecord = (Vec<u8>, i16, String, Option<String>, Vec<u8>);

impl From<ReplyRecord> for StoredReply {
    fn from((request_hash, status, content_type, location, body): ReplyRecord) -> Self {
        let reply = Reply { status: status as u16, content_type, location, body: body.into() };
        Self { request_hash, reply }
    }
}

pub(super) async fn find(db: &mut PgConnection, key: &ReplyKey) -> Result<Option<StoredReply>> {
    let record = sqlx::query_scalar!(
        r#"SELECT (request_hash, status, content_type, location, body) AS "reply!: ReplyRecord"
           FROM replies WHERE (scope_id, user_id, key) = ($1, $2, $3)"#,
        key.scope,
        key.user,
        key.key
    );
    Ok(record.fetch_optional(db).await?.map(StoredReply::from))
}

pub(super) async fn insert(
    db: &mut PgConnection,
    key: &ReplyKey,
    stored: &StoredReply,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO replies
             (scope_id, user_id, key, request_hash, status, content_type, location, body)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        key.scope,
        key.user,
        key.key,
        stored.request_hash,
        stored.reply.status as i16,
        stored.reply.content_type,
        stored.reply.location,
        &stored.reply.body[..]
    )
    .execute(db)
    .await?;
    Ok(())
}
