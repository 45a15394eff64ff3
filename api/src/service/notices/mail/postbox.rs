use std::sync::Arc;

use chrono::TimeDelta;
use sevens_domain::game::NoticeKind;
use sqlx::PgPool;
use uuid::Uuid;

use super::key::MailKey;
use super::presence::Presence;
use crate::repo::games::GameStore;
use crate::repo::notices::account_mails::{self, AccountMail};
use crate::repo::notices::mailboxes::{self, Mailbox};
use crate::service::Result;
use crate::service::operations::server::Server;

/// How many accounts may confirm the same address. A sign-in mail to the address has one link for
/// each of the accounts.
pub const ACCOUNTS_PER_ADDRESS: usize = 10;
/// How long an instance has to send a leased mail. It is longer than an attempt's timeout.
const LEASE: TimeDelta = TimeDelta::seconds(60);

/// Leases the mails that are due to the worker, and records the result of each attempt to send one.
pub struct Postbox {
    pub(super) pool: PgPool,
    pub(super) store: GameStore,
    pub(super) server: Arc<Server>,
    pub(super) key: Arc<MailKey>,
    presence: Arc<Presence>,
}

impl Postbox {
    pub(in crate::service) fn new(
        pool: &PgPool,
        store: &GameStore,
        server: &Arc<Server>,
        key: &Arc<MailKey>,
        presence: &Arc<Presence>,
    ) -> Self {
        let (store, server, key, presence) =
            (store.clone(), server.clone(), key.clone(), presence.clone());
        Self { pool: pool.clone(), store, server, key, presence }
    }

    pub async fn lease_account_mails(
        &self,
        busy: &[Uuid],
        limit: usize,
    ) -> Result<Vec<AccountMail>> {
        Ok(account_mails::lease(&self.pool, LEASE, limit as i64, busy).await?)
    }

    pub async fn lease_mailboxes(&self, busy: &[Uuid], limit: usize) -> Result<Vec<Mailbox>> {
        Ok(mailboxes::lease(&self.pool, LEASE, limit as i64, busy).await?)
    }

    /// Records in the database, for all instances to read, which users have been at which games through this
    /// instance. Also deletes each user's queued `GameFinished` and `TurnTimedOut` mail for the game that
    /// they were at, because they have already seen that news at the table.
    pub async fn report_presence(&self) -> Result<()> {
        let (users, games): (Vec<_>, Vec<_>) = self.presence.take().into_iter().unzip();
        if !users.is_empty() {
            let seen = [NoticeKind::GameFinished, NoticeKind::TurnTimedOut];
            mailboxes::note_seen(&self.pool, &users, &games, &seen).await?;
        }
        Ok(())
    }
}
