use std::time::Duration;

use uuid::Uuid;

use super::job::Job;
use crate::service::Result;
use crate::service::accounts::users::Users;

/// The job that takes deleted and suspended users out of their remaining games.
pub struct Deletions<'a>(pub &'a Users);

impl Job for Deletions<'_> {
    const NAME: &'static str = "deletions";
    const INTERVAL: Duration = Duration::from_secs(1);
    const CONCURRENCY: usize = 4;

    type Task = Uuid;

    async fn lease(&self, _: &[Uuid], limit: usize) -> Result<Vec<(Uuid, Uuid)>> {
        Ok(self.0.lease_deletions(limit).await?.into_iter().map(|user| (user, user)).collect())
    }

    async fn run(&self, user: Uuid) -> Result<()> {
        self.0.finish_deletion(user).await
    }
}
