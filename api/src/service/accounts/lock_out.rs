//! Revokes the access of anyone who knew a user's old password.

use sqlx::PgConnection;
use uuid::Uuid;

use crate::repo::accounts::credentials::{self, CredentialKey};
use crate::repo::accounts::{emails, sessions, users};
use crate::repo::apps::{self, grants};
use crate::repo::notices::account_mails::{self, AccountMailKind};
use crate::repo::notices::webhooks;
use crate::service::Result;

/// Whether a password change also revokes tokens, grants and app secrets, and disables webhooks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tokens {
    /// Revoke the tokens, grants and app secrets, and disable the webhooks, because an intruder could have
    /// created any of them.
    End,
    Keep,
}

impl From<Option<bool>> for Tokens {
    fn from(keep_tokens: Option<bool>) -> Self {
        if keep_tokens == Some(true) { Self::Keep } else { Self::End }
    }
}

/// Revokes every mailed code, and every session except `own_session`. With `Tokens::End`, also
/// revokes the user's personal tokens, OAuth grants, bot accounts' tokens and apps' secrets, and
/// disables every webhook except the push subscription of `own_session`. The user's row must be
/// locked. Returns the revoked credentials.
pub(in crate::service) async fn lock_out(
    db: &mut PgConnection,
    user: Uuid,
    own_session: Option<Uuid>,
    tokens: Tokens,
) -> Result<Vec<CredentialKey>> {
    emails::delete_codes(&mut *db, user).await?;
    account_mails::delete_of_user(&mut *db, user, Some(AccountMailKind::Confirm)).await?;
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
