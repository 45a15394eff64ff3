//! Locking a user's row, so that what is counted or made for them stays true until the commit.

use sqlx::PgConnection;
use uuid::Uuid;

use super::credentials::Caller;
use crate::repo::accounts::{credentials, users};
use crate::service::{Error, Result};

/// Refuses a user who has been deleted or suspended since their token was checked.
pub(in crate::service) async fn lock_user(db: &mut PgConnection, user: Uuid) -> Result<()> {
    users::lock(db, user).await?.then_some(()).ok_or(Error::Unauthenticated)
}

/// Locks the caller, after their owner if they are a bot account, since the two share their limits.
///
/// It also refuses a credential that has ended since it was checked. Credentials are ended under this
/// lock, so someone who is being locked out cannot leave a new way in behind.
pub(in crate::service) async fn lock_caller(db: &mut PgConnection, caller: Caller) -> Result<()> {
    if caller.payer() != caller.user() {
        lock_user(db, caller.payer()).await?;
    }
    lock_user(db, caller.user()).await?;
    credentials::exists(db, caller.credential()).await?.then_some(()).ok_or(Error::Unauthenticated)
}

/// Refuses a guest too.
pub(in crate::service) async fn lock_registered(
    db: &mut PgConnection,
    caller: Caller,
) -> Result<()> {
    lock_caller(db, caller).await?;
    let is_guest = users::me(db, caller.user()).await?.profile.is_guest();
    if is_guest { Err(Error::NeedsRegistration) } else { Ok(()) }
}
