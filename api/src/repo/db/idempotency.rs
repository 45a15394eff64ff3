//! The stored responses that make retries safe.

use bytes::Bytes;
use sevens_domain::Time;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// An `Idempotency-Key`, with its sender and the request that it came with.
#[derive(Debug, Clone)]
pub struct IdempotencyKey {
    /// The id of the game or tournament that the request is for. If it is for neither, the user's id. Each
    /// scope has its own keys.
    pub scope: Uuid,
    pub user: Uuid,
    pub key: String,
    /// A hash of the request's path and body, which tells a retry from a different request with the same key.
    pub request_hash: Vec<u8>,
}

/// A response as it was first sent. Only the HTTP layer builds or interprets it.
#[derive(Debug, Clone)]
pub struct StoredResponse {
    pub status: u16,
    pub content_type: String,
    pub location: Option<String>,
    pub body: Bytes,
}

pub struct EarlierRequest {
    pub request_hash: Vec<u8>,
    pub response: StoredResponse,
}

/// `(request_hash, status, content_type, location, body)`, as queries return it.
pub(in crate::repo) type EarlierRequestRecord = (Vec<u8>, i16, String, Option<String>, Vec<u8>);

impl From<EarlierRequestRecord> for EarlierRequest {
    fn from((request_hash, status, content_type, location, body): EarlierRequestRecord) -> Self {
        let (status, body) = (status as u16, body.into());
        Self { request_hash, response: StoredResponse { status, content_type, location, body } }
    }
}

pub async fn find(db: impl PgExecutor<'_>, key: &IdempotencyKey) -> Result<Option<EarlierRequest>> {
    let record = sqlx::query_scalar!(
        r#"SELECT (request_hash, status, content_type, location, body)
                      AS "earlier!: EarlierRequestRecord"
           FROM stored_responses WHERE (scope_id, user_id, key) = ($1, $2, $3)"#,
        key.scope,
        key.user,
        key.key
    );
    Ok(record.fetch_optional(db).await?.map(EarlierRequest::from))
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "stored_responses")]
pub(in crate::repo) struct StoredResponseRow {
    scope_id: Uuid,
    user_id: Uuid,
    /// When the response was stored. `None` when inserting, because the database sets the time.
    at: Option<Time>,
    status: i16,
    key: String,
    request_hash: Vec<u8>,
    content_type: String,
    location: Option<String>,
    body: Vec<u8>,
}

impl StoredResponseRow {
    pub fn new(key: &IdempotencyKey, response: &StoredResponse) -> Self {
        Self {
            scope_id: key.scope,
            user_id: key.user,
            at: None,
            status: response.status as i16,
            key: key.key.clone(),
            request_hash: key.request_hash.clone(),
            content_type: response.content_type.clone(),
            location: response.location.clone(),
            body: response.body.to_vec(),
        }
    }
}

pub async fn save(
    db: impl PgExecutor<'_>,
    key: &IdempotencyKey,
    response: &StoredResponse,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO stored_responses
             (scope_id, user_id, key, request_hash, status, content_type, location, body)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        key.scope,
        key.user,
        key.key,
        key.request_hash,
        response.status as i16,
        response.content_type,
        response.location,
        &response.body[..]
    )
    .execute(db)
    .await?;
    Ok(())
}
