use sevens_domain::game::Status;
use uuid::Uuid;

use super::seen::is_visible;
use super::{Seasons, SeenTournament, Standing, StandingKey, TableKey, TournamentRef, Tournaments};
use crate::repo::games::StoredGame;
use crate::repo::tournaments::{self, list, stages, standings};
use crate::service::accounts::credentials::Caller;
use crate::service::games::SeenGame;
use crate::service::{Page, PageRequest, Result};

impl Tournaments {
    pub async fn get(
        &self,
        viewer: Option<Caller>,
        which: &TournamentRef,
    ) -> Result<SeenTournament> {
        let viewer = viewer.as_ref().map(Caller::user);
        let stored = tournaments::get(&self.pool, which.id(&self.pool).await?, viewer).await?;
        Ok(SeenTournament::new(which.require_visible(stored)?, viewer))
    }

    pub async fn list_public(
        &self,
        viewer: Option<Caller>,
        statuses: &[Status],
        request: PageRequest<Uuid>,
    ) -> Result<Page<SeenTournament, Uuid>> {
        self.load(list::public(&self.pool, statuses, request).await?, viewer).await
    }

    pub async fn list_own(
        &self,
        caller: Caller,
        statuses: &[Status],
        request: PageRequest<Uuid>,
    ) -> Result<Page<SeenTournament, Uuid>> {
        self.load(list::of_user(&self.pool, caller.user(), statuses, request).await?, Some(caller))
            .await
    }

    pub async fn standings(
        &self,
        viewer: Option<Caller>,
        id: Uuid,
        seasons: Seasons,
        request: PageRequest<StandingKey>,
    ) -> Result<Page<Standing, StandingKey>> {
        self.require_visible(viewer, id).await?;
        Ok(standings::page(&self.pool, id, seasons, viewer.as_ref().map(Caller::user), request)
            .await?)
    }

    /// Lists a tournament's games. If `finished` is `Some(true)`, only finished games are listed,
    /// and if it is `Some(false)`, only unfinished games.
    pub async fn games(
        &self,
        viewer: Option<Caller>,
        id: Uuid,
        stage: Option<u32>,
        finished: Option<bool>,
        request: PageRequest<TableKey>,
    ) -> Result<Page<SeenGame, TableKey>> {
        self.require_visible(viewer, id).await?;
        let Page { items, next } = stages::games(&self.pool, id, stage, finished, request).await?;
        let (mut items, user) =
            (self.store.get_all(items).await?, viewer.as_ref().map(Caller::user));
        // Even a public tournament can have a game that an operator has hidden. Leave hidden games
        // out unless the viewer is in the tournament.
        let is_hidden = |stored: &StoredGame| !stored.game.is_visible_to(user);
        if items.iter().any(is_hidden)
            && !self.store.is_in_tournament(id, user.unwrap_or_default()).await?
        {
            items.retain(|stored| !is_hidden(stored));
        }
        Ok(Page { items, next }.map(|stored| SeenGame::new(stored, user)))
    }

    async fn load(
        &self,
        Page { items, next }: Page<Uuid, Uuid>,
        viewer: Option<Caller>,
    ) -> Result<Page<SeenTournament, Uuid>> {
        let viewer = viewer.as_ref().map(Caller::user);
        let items = tournaments::get_all(&self.pool, &items, viewer).await?;
        Ok(Page { items, next }.map(|stored| SeenTournament::new(stored, viewer)))
    }

    /// Fails unless the viewer may see the tournament. This check is cheaper than `get`, because
    /// its cost does not grow with the number of entrants.
    async fn require_visible(&self, viewer: Option<Caller>, id: Uuid) -> Result<()> {
        let access = tournaments::access(&self.pool, id, viewer.as_ref().map(Caller::user)).await?;
        access.is_some_and(is_visible).then_some(()).ok_or(TournamentRef::Id(id).not_found())
    }
}
