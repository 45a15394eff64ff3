//! Shutting out whoever had a user's old password.

use sqlx::PgConnection;
use uuid::Uuid;

use crate::repo::accounts::credentials::{self, CredentialKey};
use crate::repo::accounts::{sessions, users};
use crate::repo::apps::{self, grants};
use crate::repo::notices::webhooks;
use crate::service::Result;

/// What a new password does to the ways in that were made under the old one, apart from sessions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tokens {
    /// Any of them could be an intruder's, so they all end.
    End,
    Keep,
}

impl From<Option<bool>> for Tokens {
    fn from(keep_tokens: Option<bool>) -> Self {
        if keep_tokens == Some(true) { Self::Keep } else { Self::End }
    }
}

/// Ends every session but `own_session`. Unless tokens are kept, it also ends personal tokens, grants,
/// bot accounts' tokens and apps' secrets, and disables every webhook but that session's own push.
/// The user must be locked. It lists the credentials that have ended.
pub(in crate::service) async fn lock_out(
    db: &mut PgConnection,
    user: Uuid,
    own_session: Option<Uuid>,
    tokens: Tokens,
) -> Result<Vec<CredentialKey>> {
    if tokens == Tokens::Keep {
        return Ok(sessions::delete_others(db, user, own_session).await?);
    }
    grants::delete_codes(&mut *db, user, None).await?;
    let mut ended = credentials::delete_all(&mut *db, user, own_session).await?;
    for bot in users::owned_by(&mut *db, user).await? {
        ended.extend(credentials::delete_all(&mut *db, bot.id, None).await?);
    }
    for app in apps::of_owner(&mut *db, user).await?.iter().filter(|it| it.secret_hash.is_some()) {
        apps::replace_secret(db, app.id, rand::random()).await?;
    }
    webhooks::disable_all(db, user, own_session).await?;
    Ok(ended)
}
