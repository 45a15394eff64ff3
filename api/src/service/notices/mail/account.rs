//! The mails about an account: confirming an address, signing in, and losing an address.

use chrono::TimeDelta;
use uuid::Uuid;

use super::letter::{Mail, Paragraph, SendResult, as_text};
use super::postbox::{ACCOUNTS_PER_ADDRESS, Postbox};
use super::timing::retry_delay;
use crate::language::Language;
use crate::repo::accounts::emails::{self, Purpose};
use crate::repo::accounts::users;
use crate::repo::notices::account_mails::{self, AccountMail, AccountMailKind, Allowance};
use crate::service::Result;
use crate::service::accounts::codes::{self, CodeHash};

/// How many confirmation mails one mailbox may be sent, whoever asks for them. Further mails are
/// dropped silently, because an error would tell one user about another user's requests.
const CONFIRMATIONS: Allowance = Allowance { an_hour: 3, a_day: 5, has_trickle: false };
/// How many sign-in mails one mailbox may be sent. `has_trickle` still allows one mail an hour
/// after the daily limit is reached. Otherwise a stranger could lock a user out for a day by
/// repeatedly asking for the user's sign-in link.
const SIGN_INS: Allowance = Allowance { an_hour: 5, a_day: 10, has_trickle: true };
const CONFIRMATION_LIFETIME: TimeDelta = TimeDelta::days(3);
const SIGN_IN_LIFETIME: TimeDelta = TimeDelta::minutes(15);
/// A sign-in mail that is still unsent after this long is dropped, because the user is no longer
/// waiting for it.
const OLDEST_SIGN_IN: TimeDelta = TimeDelta::hours(1);

/// A mail, and the ids of the addresses to mark as refused if the mail server says that the mailbox
/// does not exist. `None` if no mail should be sent.
type Written = Option<(Mail, Vec<Uuid>)>;

impl Postbox {
    /// Tries once to deliver a queued mail through `send`. A mail that is no longer wanted is
    /// deleted without being sent.
    pub async fn deliver_account_mail(
        &self,
        queued: &AccountMail,
        send: impl AsyncFnOnce(&Mail) -> SendResult,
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
                SendResult::Accepted => {}
                SendResult::Refused => emails::set_refused(&self.pool, &email_ids).await?,
                SendResult::Failed(retry) => {
                    let delay = retry_delay(retry, queued.failures);
                    return Ok(account_mails::retry(&self.pool, queued.id, delay).await?);
                }
            }
        }
        Ok(account_mails::delete(&self.pool, queued.id).await?)
    }

    /// Writes the mail that asks for an address to be confirmed. The mail contains no text that a
    /// user wrote, because anyone can have the mail sent to a stranger.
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
        let language = users::with_ids(&self.pool, &[user]).await?.remove(0).reads();
        let (say, base) = (|id| language.text(id, &[]), &self.server.public_url);
        let link = format!("{base}/confirm-email#code={code}");
        let paragraphs = vec![
            Paragraph::new(say("mail-confirm-text")).linking(say("mail-confirm-button"), link),
            Paragraph::new(say("mail-confirm-ignore")),
        ];
        Ok(Some((
            account_mail(email.address, language, "mail-confirm-subject", paragraphs),
            vec![email.id],
        )))
    }

    async fn sign_in(&self, queued: &AccountMail) -> Result<Written> {
        let holders = emails::holders(&self.pool, &queued.address, ACCOUNTS_PER_ADDRESS).await?;
        let is_wanted = !holders.is_empty() && queued.now - queued.at < OLDEST_SIGN_IN;
        if !is_wanted || !self.charge(queued, SIGN_INS).await? {
            return Ok(None);
        }
        // Send the mail to the address as it was spelled when it was confirmed, and not as it was
        // typed in this request. A mail server may treat spellings that differ in case as different
        // mailboxes, so the mail has links only for the accounts that use exactly that spelling.
        let exact = holders.iter().find(|it| it.address == queued.address);
        let first = exact.unwrap_or(&holders[0]);
        let (to, language) = (first.address.clone(), first.user.reads());
        let (base, mut paragraphs, mut email_ids) = (&self.server.public_url, vec![], vec![]);
        for holder in holders.iter().filter(|it| it.address == to) {
            let Some(code) =
                self.new_code(holder.email_id, Purpose::SignIn, SIGN_IN_LIFETIME).await?
            else {
                continue;
            };
            let (name, username) = (as_text(&holder.user.display_name), &*holder.user.username);
            let text = language
                .text("mail-sign-in-text", &[("name", name.into()), ("username", username.into())]);
            let link = format!("{base}/sign-in-link#code={code}");
            paragraphs.push(
                Paragraph::new(text).linking(language.text("mail-sign-in-button", &[]), link),
            );
            email_ids.push(holder.email_id);
        }
        paragraphs.push(Paragraph::new(language.text("mail-sign-in-warning", &[])));
        let mail = account_mail(to, language, "mail-sign-in-subject", paragraphs);
        Ok((!email_ids.is_empty()).then_some((mail, email_ids)))
    }

    async fn farewell(&self, queued: &AccountMail, user: Uuid) -> Result<Written> {
        let user = users::with_ids(&self.pool, &[user]).await?.remove(0);
        let (language, account) = (user.reads(), format!("{}/account", self.server.public_url));
        let say = |id| language.text(id, &[("username", user.username.as_str().into())]);
        let change = match queued.kind {
            AccountMailKind::Replaced => say("mail-farewell-replaced"),
            _ => say("mail-farewell-removed"),
        };
        let advice = Paragraph::new(say("mail-farewell-advice"))
            .linking(say("mail-farewell-button"), account);
        let paragraphs = vec![Paragraph::new(change), advice];
        Ok(Some((
            account_mail(queued.address.clone(), language, "mail-farewell-subject", paragraphs),
            vec![],
        )))
    }

    async fn charge(&self, queued: &AccountMail, allowance: Allowance) -> Result<bool> {
        let (key, mut db) =
            (self.key.of_mailbox(queued.kind, &queued.address), self.pool.begin().await?);
        let has_room = account_mails::charge(&mut db, &key, queued.id, allowance).await?;
        db.commit().await?;
        Ok(has_room)
    }

    /// Generates a code for a mailed link, and stores the code's hash. Returns `None` if the
    /// address has just been removed.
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

fn account_mail(
    to: String,
    language: &'static Language,
    subject_id: &str,
    paragraphs: Vec<Paragraph>,
) -> Mail {
    Mail {
        to,
        language: language.tag(),
        subject: language.text(subject_id, &[]),
        paragraphs,
        unsubscribe: None,
    }
}
