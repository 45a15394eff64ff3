use sevens_domain::game::Newcomer;
use uuid::Uuid;

use super::{GameRef, Games, SeenGame, context};
use crate::repo::accounts::users;
use crate::repo::games::list::{self, GameFilter, GameKey};
use crate::repo::games::{Lookup, StoredGame};
use crate::service::accounts::credentials::Caller;
use crate::service::names::Username;
use crate::service::{Error, Page, PageRequest, Result};

impl Games {
    pub async fn get(&self, viewer: Option<Caller>, game: &GameRef) -> Result<SeenGame> {
        game.load(&self.store, viewer, game.id(&self.pool).await?).await
    }

    /// The distinct ids of the users with these names. An unknown name is reported as an error in `field`.
    pub async fn ids_of(&self, field: &'static str, names: &[Username]) -> Result<Vec<Uuid>> {
        let names: Vec<_> = names.iter().map(Username::as_str).collect();
        let found = users::named(&self.pool, &names).await?;
        let is_unknown =
            |name: &&&str| found.iter().all(|it| !it.username.eq_ignore_ascii_case(name));
        match names.iter().find(is_unknown) {
            Some(name) => Err(Error::unknown_user(field, name)),
            None => Ok(found.iter().map(|user| user.id).collect()),
        }
    }

    pub async fn list_public(
        &self,
        viewer: Option<Caller>,
        filter: &GameFilter,
        player: Option<&Username>,
        request: PageRequest<GameKey>,
    ) -> Result<Page<SeenGame, GameKey>> {
        let player = self.ids_of("player", player.cloned().as_slice()).await?.pop();
        let Page { items, next } = if filter.has_history_filter() {
            let mut filter = filter.clone();
            filter.history.with.extend(player.filter(|it| !filter.history.with.contains(it)));
            list::filtered(&self.pool, None, &filter, request).await?
        } else {
            list::public(&self.pool, filter, player, request).await?
        };
        let games = Page { items: self.store.get_all(items).await?, next };
        Ok(games.map(|stored| SeenGame::new(stored, viewer.as_ref().map(Caller::user))))
    }

    pub async fn list_own(
        &self,
        caller: Caller,
        filter: &GameFilter,
        request: PageRequest<GameKey>,
    ) -> Result<Page<SeenGame, GameKey>> {
        let user = caller.user();
        let Page { items, next } = match filter.my_turn {
            Some(true) => {
                let mut games = self.store.unfinished_games_of(user).await?;
                if filter.has_history_filter() {
                    let all = PageRequest { limit: games.len(), after: None };
                    let found = list::filtered(&self.pool, Some(user), filter, all).await?;
                    games.retain(|game| found.items.contains(&game.id));
                }
                list::awaiting(&games, filter, request)
            }
            _ if filter.has_history_filter() => {
                list::filtered(&self.pool, Some(user), filter, request).await?
            }
            _ => list::of_user(&self.pool, user, filter, request).await?,
        };
        let mut items = self.store.get_all(items).await?;
        // Filter again, because a game can change between being listed and being read.
        items.retain(|StoredGame { game, .. }| {
            game.people().chain(game.unseated_host()).any(|person| person == user)
                && filter.my_turn.is_none_or(|mine| mine == (game.awaited() == Some(user)))
        });
        Ok(Page { items, next }.map(|stored| SeenGame::new(stored, Some(user))))
    }

    /// Reads a game, with the `Newcomer` (the caller's account and blocks) that the domain needs to decide
    /// whether the caller may join.
    pub(super) async fn game_to_join(
        &self,
        game: Uuid,
        caller: Caller,
    ) -> Result<Option<(StoredGame, Newcomer)>> {
        let lookup = Lookup { newcomer: Some(caller.user()), ..Lookup::game(game) };
        let found = self.store.look_up(lookup).await?;
        let newcomer = context::newcomer(caller, &found, true)?;
        Ok(found.into_game()?.map(|stored| (stored, newcomer)))
    }
}
