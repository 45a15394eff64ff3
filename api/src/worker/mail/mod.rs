//! The jobs that send mail. They run apart from every other job, so a slow mail server delays only mail.

mod mime;
mod smtp;

use std::time::Duration;

use uuid::Uuid;

pub use self::smtp::Smtp;
use super::job::Job;
use crate::service::Result;
use crate::service::notices::mail::{AccountMail, Mailbox, Postbox};

/// The job that sends confirmation mails and sign-in links. It is separate from `MailedNotices`
/// because a user is waiting for each of these mails, so they must not queue behind a backlog of
/// notices.
pub struct AccountMails<'a>(pub &'a Postbox, pub &'a Smtp);

impl Job for AccountMails<'_> {
    const NAME: &'static str = "account mails";
    const INTERVAL: Duration = Duration::from_millis(500);
    /// Few mails are sent at once, because mail providers limit how many connections one sender may have
    /// open.
    const CONCURRENCY: usize = 2;

    type Task = AccountMail;

    async fn lease(&self, running: &[Uuid], limit: usize) -> Result<Vec<(Uuid, AccountMail)>> {
        let mails = self.0.lease_account_mails(running, limit).await?;
        Ok(mails.into_iter().map(|mail| (mail.id, mail)).collect())
    }

    async fn run(&self, queued: AccountMail) -> Result<()> {
        self.0.deliver_account_mail(&queued, async |mail| self.1.deliver(mail).await).await
    }
}

/// The job that mails notices. One task handles all of one user's notices.
pub struct MailedNotices<'a>(pub &'a Postbox, pub &'a Smtp);

impl Job for MailedNotices<'_> {
    const NAME: &'static str = "mailed notices";
    const INTERVAL: Duration = Duration::from_secs(1);
    const CONCURRENCY: usize = 4;

    type Task = Mailbox;

    async fn lease(&self, running: &[Uuid], limit: usize) -> Result<Vec<(Uuid, Mailbox)>> {
        let mailboxes = self.0.lease_mailboxes(running, limit).await?;
        Ok(mailboxes.into_iter().map(|it| (it.user.id, it)).collect())
    }

    async fn run(&self, mailbox: Mailbox) -> Result<()> {
        self.0.deliver_notices(&mailbox, async |mail| self.1.deliver(mail).await).await
    }
}
