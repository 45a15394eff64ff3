//! A user's email address: giving, confirming and removing it, and asking for a link to sign in with.

use std::sync::Arc;

use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::codes::CodeHash;
use super::credentials::Caller;
use super::passwords::{Hasher, Password, check_password};
use super::user_lock::lock_caller;
use crate::repo::accounts::emails::{self, Purpose};
use crate::repo::accounts::passwords;
use crate::repo::accounts::users;
use crate::repo::notices::account_mails::{self, AccountMailKind, Allowance};
use crate::service::games::Games;
use crate::service::notices::mail::{ACCOUNTS_PER_ADDRESS, EmailAddress, MailKey};
use crate::service::{Error, Result};

/// How many confirmation mails one user may ask for, counted over all addresses.
const CONFIRMATIONS_ASKED: Allowance = Allowance { an_hour: 10, a_day: 10, has_trickle: false };

pub struct Emails {
    pool: PgPool,
    hasher: Arc<Hasher>,
    games: Arc<Games>,
    key: Arc<MailKey>,
    /// Whether the server has a mail server to send through.
    is_available: bool,
}

impl Emails {
    pub(in crate::service) fn new(
        pool: &PgPool,
        hasher: &Arc<Hasher>,
        games: &Arc<Games>,
        key: &Arc<MailKey>,
        is_available: bool,
    ) -> Self {
        Self {
            pool: pool.clone(),
            hasher: hasher.clone(),
            games: games.clone(),
            key: key.clone(),
            is_available,
        }
    }

    pub const fn is_available(&self) -> bool {
        self.is_available
    }

    pub fn require_available(&self) -> Result<()> {
        self.is_available.then_some(()).ok_or(Error::EmailUnavailable)
    }

    /// Sets the caller's email address, and queues a confirmation mail. If the caller already has this
    /// address, only a new confirmation mail is queued. If that address is already confirmed, and is not
    /// marked as refused by its mail server, nothing is done.
    pub async fn set(
        &self,
        caller: Caller,
        address: &EmailAddress,
        password: Option<Password>,
    ) -> Result<()> {
        let user = caller.user();
        let checked = check_password(&self.pool, &self.hasher, user, password).await?;
        let mut db = self.pool.begin().await?;
        lock_caller(&mut db, caller).await?;
        if passwords::password_hash(&mut *db, user).await? != checked {
            return Err(Error::InvalidCredentials("`password` is wrong."));
        }
        match emails::get(&mut *db, user).await?.filter(|old| address.is_same_as(&old.address)) {
            Some(same) if same.confirmed && !same.refused => return Ok(()),
            Some(_) => {}
            None => {
                remove(&mut db, user, AccountMailKind::Replaced).await?;
                emails::insert(&mut *db, user, address.as_str()).await?;
            }
        }
        // If an earlier request's confirmation mail is still queued, the new mail replaces it.
        let kind = AccountMailKind::Confirm;
        account_mails::delete_of_user(&mut *db, user, Some(kind)).await?;
        let mail = account_mails::enqueue(&mut *db, kind, Some(user), address.as_str()).await?;
        if !account_mails::charge(&mut db, &self.key.of_user(user), mail, CONFIRMATIONS_ASKED)
            .await?
        {
            let limit = CONFIRMATIONS_ASKED.a_day as usize;
            let words =
                format!("You have asked for {limit} confirmations in a day. Try again tomorrow.");
            return Err(Error::limit(("confirmations", limit), words));
        }
        Ok(db.commit().await?)
    }

    pub async fn confirm(&self, CodeHash(hash): CodeHash) -> Result<()> {
        let wrong = Error::InvalidCredentials("The code is wrong, has been used, or has expired.");
        let mut db = self.pool.begin().await?;
        let user = emails::use_code(&mut db, Purpose::Confirm, &hash).await?.ok_or(wrong)?;
        let email = emails::get(&mut *db, user).await?.ok_or(Error::NotFound("address"))?;
        let holders = emails::holders(&mut *db, &email.address, ACCOUNTS_PER_ADDRESS).await?;
        if !email.confirmed && holders.len() >= ACCOUNTS_PER_ADDRESS {
            let words = format!(
                "{ACCOUNTS_PER_ADDRESS} accounts have this address. Remove it from one first."
            );
            return Err(Error::limit(("accounts_of_address", ACCOUNTS_PER_ADDRESS), words));
        }
        emails::confirm(&mut *db, user).await?;
        users::take_notices(&mut *db, user).await?;
        db.commit().await?;
        self.games.note_profile_change(user);
        Ok(())
    }

    /// Removes the caller's email address. This works even after the operator has turned email off.
    pub async fn remove(&self, caller: Caller) -> Result<()> {
        let mut db = self.pool.begin().await?;
        lock_caller(&mut db, caller).await?;
        if !remove(&mut db, caller.user(), AccountMailKind::Removed).await? {
            self.require_available()?;
        }
        Ok(db.commit().await?)
    }

    /// Queues a mail with sign-in links. The address is looked up later, by the worker, so that the
    /// time this request takes does not reveal whether any user has the address.
    pub async fn ask_to_sign_in(&self, address: &EmailAddress) -> Result<()> {
        account_mails::enqueue(&self.pool, AccountMailKind::SignIn, None, address.as_str()).await?;
        Ok(())
    }

    /// Stops notices to the address that an unsubscribe link was sent to. It is safe to repeat.
    pub async fn unsubscribe(&self, code: &str) -> Result<()> {
        let wrong =
            Error::InvalidCredentials("The code is wrong. Sign in, and turn the mails off there.");
        Ok(emails::set_subscribed(&self.pool, self.key.unsubscribed_by(code).ok_or(wrong)?, false)
            .await?)
    }
}

/// Removes a user's email address. If the address was confirmed, queues a mail of the kind
/// `farewell` to the removed address. Returns whether the user had an address. The user's row must
/// be locked.
pub(in crate::service) async fn remove(
    db: &mut PgConnection,
    user: Uuid,
    farewell: AccountMailKind,
) -> Result<bool> {
    account_mails::delete_of_user(&mut *db, user, Some(AccountMailKind::Confirm)).await?;
    let Some(old) = emails::delete(&mut *db, user).await? else { return Ok(false) };
    if old.confirmed {
        account_mails::enqueue(db, farewell, Some(user), &old.address).await?;
    }
    Ok(true)
}
