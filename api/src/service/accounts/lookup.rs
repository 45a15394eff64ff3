//! Looks up the caller of a request, and the users whom a request names.

use sqlx::PgExecutor;

use super::credentials::Caller;
use crate::repo::accounts::users::{self, Me, Profile};
use crate::service::names::Username;
use crate::service::{Error, Result};

/// The caller's own details. The email address is included only if the caller uses a session, so
/// that no app or script learns the address.
pub(in crate::service) async fn me_for(db: impl PgExecutor<'_>, caller: Caller) -> Result<Me> {
    let me = users::me(db, caller.user()).await?;
    Ok(Me { email: me.email.filter(|_| caller.is_session()), ..me })
}

/// The users with these names, in the same order. If a name is unknown, the error refers to the
/// request field `field`.
pub(in crate::service) async fn find_all(
    db: impl PgExecutor<'_>,
    field: &'static str,
    names: &[Username],
) -> Result<Vec<Profile>> {
    let names: Vec<_> = names.iter().map(Username::as_str).collect();
    let users = users::named(db, &names).await?;
    let find = |name: &&str| {
        let user = users.iter().find(|user| user.username.eq_ignore_ascii_case(name));
        user.filter(|user| !Username::is_deleted(&user.username))
            .cloned()
            .ok_or_else(|| Error::unknown_user(field, name))
    };
    names.iter().map(find).collect()
}
