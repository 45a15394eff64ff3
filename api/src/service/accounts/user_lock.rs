//! Locks a user's row, so that checks of their limits and credentials stay true until the commit.

use sqlx::PgConnection;
use uuid::Uuid;

use super::credentials::Caller;
use crate::repo::accounts::{credentials, users};
use crate::service::{Error, Result};

/// Locks a user's row. Fails if the user has been deleted or suspended since their token was
/// checked.
pub(in crate::service) async fn lock_user(db: &mut PgConnection, user: Uuid) -> Result<()> {
    users::lock(db, user).await?.then_some(()).ok_or(Error::Unauthenticated)
}

/// Locks the caller's row. A bot account's owner is locked first, since the two share their limits.
///
/// Also refuses a credential that was revoked after it was checked. Revocation takes this lock too, so an
/// intruder who is being locked out cannot create a new credential at the same time.
pub(in crate::service) async fn lock_caller(db: &mut PgConnection, caller: Caller) -> Result<()> {
    if caller.payer() != caller.user() {
        lock_user(db, caller.payer()).await?;
    }
    lock_user(db, caller.user()).await?;
    credentials::exists(db, caller.credential()).await?.then_some(()).ok_or(Error::Unauthenticated)
}

/// Like [`lock_caller`], but also refuses a guest.
pub(in crate::service) async fn lock_registered(
    db: &mut PgConnection,
    caller: Caller,
) -> Result<()> {
    lock_caller(db, caller).await?;
    let is_guest = users::me(db, caller.user()).await?.profile.is_guest();
    if is_guest { Err(Error::NeedsRegistration) } else { Ok(()) }
}
