//! The mails about an account: confirming an address, signing in, and losing an address.

use chrono::TimeDelta;
use uuid::Uuid;

use super::letter::{Delivery, Mail, Paragraph, as_text};
use super::postbox::{ACCOUNTS_PER_ADDRESS, Postbox};
use super::timing::retry_delay;
use crate::repo::accounts::emails::{self, Purpose};
use crate::repo::accounts::users;
use crate::repo::notices::account_mails::{self, AccountMail, AccountMailKind, Allowance};
use crate::service::Result;
use crate::service::accounts::codes::{self, CodeHash};

/// What one mailbox may be sent, whoever asks for it. Further mails are dropped without a word, because a
/// refusal would tell one user about another's requests.
const CONFIRMATIONS: Allowance = Allowance { an_hour: 3, a_day: 5, has_trickle: false };
/// The trickle stops a stranger from locking someone out for a day by asking for their links.
const SIGN_INS: Allowance = Allowance { an_hour: 5, a_day: 10, has_trickle: true };
const CONFIRMATION_LIFETIME: TimeDelta = TimeDelta::days(3);
const SIGN_IN_LIFETIME: TimeDelta = TimeDelta::minutes(15);
/// A request to sign in that could not be mailed for this long is dropped, since nobody is waiting for it now.
const OLDEST_SIGN_IN: TimeDelta = TimeDelta::hours(1);

/// A mail, and the addresses to turn off if its mailbox does not exist.
type Written = Option<(Mail, Vec<Uuid>)>;

impl Postbox {
    /// Tries once to deliver a mail through `send`. One that is no longer wanted is deleted instead.
    pub async fn deliver_account_mail(
        &self,
        queued: &AccountMail,
        send: impl AsyncFnOnce(&Mail) -> Delivery,
    ) -> Result<()> {
        let written = match (queued.kind, queued.user_id) {
            (AccountMailKind::SignIn, _) | (_, None) => self.sign_in(queued).await?,
            (AccountMailKind::Confirm, Some(user)) => self.confirmation(queued, user).await?,
            (AccountMailKind::Replaced | AccountMailKind::Removed, Some(user)) => {
                self.farewell(queued, user).await?
            }
        };
        if let Some((mail, email_ids)) = written {
            match send(&mail).await {
                Delivery::Accepted => {}
                Delivery::Refused => emails::set_refused(&self.pool, &email_ids).await?,
                Delivery::Failed => {
                    return Ok(account_mails::retry(
                        &self.pool,
                        queued.id,
                        retry_delay(queued.failures),
                    )
                    .await?);
                }
            }
        }
        Ok(account_mails::delete(&self.pool, queued.id).await?)
    }

    /// It holds nothing that a user wrote, because anyone can have it sent to a stranger.
    async fn confirmation(&self, queued: &AccountMail, user: Uuid) -> Result<Written> {
        let email = emails::get(&self.pool, user).await?;
        let Some(email) = email.filter(|it| it.address.eq_ignore_ascii_case(&queued.address))
        else {
            return Ok(None);
        };
        if !self.charge(queued, CONFIRMATIONS).await? {
            return Ok(None);
        }
        let Some(code) = self.new_code(email.id, Purpose::Confirm, CONFIRMATION_LIFETIME).await?
        else {
            return Ok(None);
        };
        let base = &self.server.public_url;
        let paragraphs = vec![
            Paragraph::new("Someone gave this address to Sevens, the card game. If it was you, confirm it within three days.")
                .linking("Confirm this address", format!("{base}/confirm-email#code={code}")),
            Paragraph::new("If it was not you, do nothing. An address gets no other mail until it is confirmed."),
        ];
        Ok(Some((
            account_mail(email.address, "Confirm your address for Sevens", paragraphs),
            vec![email.id],
        )))
    }

    async fn sign_in(&self, queued: &AccountMail) -> Result<Written> {
        let holders = emails::holders(&self.pool, &queued.address, ACCOUNTS_PER_ADDRESS).await?;
        let is_wanted = !holders.is_empty() && queued.now - queued.at < OLDEST_SIGN_IN;
        if !is_wanted || !self.charge(queued, SIGN_INS).await? {
            return Ok(None);
        }
        // The mail goes to the address as it was confirmed, and not as it was typed now. A mail server may treat
        // two spellings that differ in case as two mailboxes, so each account's own spelling must match too.
        let exact = holders.iter().find(|it| it.address == queued.address);
        let to = exact.unwrap_or(&holders[0]).address.clone();
        let (base, mut paragraphs, mut email_ids) = (&self.server.public_url, vec![], vec![]);
        for holder in holders.iter().filter(|it| it.address == to) {
            let Some(code) =
                self.new_code(holder.email_id, Purpose::SignIn, SIGN_IN_LIFETIME).await?
            else {
                continue;
            };
            let text =
                format!("Sign in as {} ({}).", as_text(&holder.display_name), holder.username);
            paragraphs.push(
                Paragraph::new(text).linking("Sign in", format!("{base}/sign-in-link#code={code}")),
            );
            email_ids.push(holder.email_id);
        }
        paragraphs.push(Paragraph::new(
            "A link works once, for 15 minutes. Do not pass it on. If you did not ask for it, do nothing.",
        ));
        Ok((!email_ids.is_empty())
            .then(|| (account_mail(to, "Sign in to Sevens", paragraphs), email_ids)))
    }

    async fn farewell(&self, queued: &AccountMail, user: Uuid) -> Result<Written> {
        let username = users::with_ids(&self.pool, &[user]).await?.remove(0).username;
        let change = match queued.kind {
            AccountMailKind::Replaced => format!(
                "The Sevens account {username} now has another address, in place of this one."
            ),
            _ => format!("This address has been removed from the Sevens account {username}."),
        };
        let advice =
            "If you did not expect this, change your password, or tell whoever runs the server.";
        let account = format!("{}/account", self.server.public_url);
        let paragraphs = vec![
            Paragraph::new(change),
            Paragraph::new(advice).linking("Open your account", account),
        ];
        let subject = "Your Sevens account no longer has this address";
        Ok(Some((account_mail(queued.address.clone(), subject, paragraphs), vec![])))
    }

    async fn charge(&self, queued: &AccountMail, allowance: Allowance) -> Result<bool> {
        let (key, mut db) =
            (self.key.of_mailbox(queued.kind, &queued.address), self.pool.begin().await?);
        let has_room = account_mails::charge(&mut db, &key, queued.id, allowance).await?;
        db.commit().await?;
        Ok(has_room)
    }

    /// `None` if the address has just been removed.
    async fn new_code(
        &self,
        email_id: Uuid,
        purpose: Purpose,
        lifetime: TimeDelta,
    ) -> Result<Option<String>> {
        let (code, CodeHash(hash)) = codes::generate();
        Ok(emails::add_code(&self.pool, email_id, purpose, &hash, lifetime).await?.then_some(code))
    }
}

fn account_mail(to: String, subject: &str, paragraphs: Vec<Paragraph>) -> Mail {
    Mail { to, subject: subject.into(), paragraphs, unsubscribe: None }
}
