//! How people have done over all their games.

use super::{Error, Page, PageRequest, Place, Result, Service, Stats, Username};

impl Service {
    pub async fn stats(&self, name: &Username) -> Result<Stats> {
        let user = self.user_named(name).await?.ok_or(Error::NotFound("user"))?;
        Ok(self.repo.stats(user).await?)
    }

    pub async fn leaderboard(
        &self,
        request: PageRequest<Place>,
    ) -> Result<Page<(Place, Stats), Place>> {
        Ok(self.repo.leaderboard(request).await?)
    }
}
