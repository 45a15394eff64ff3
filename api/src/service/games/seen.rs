//! Who may see a game, and the form in which it leaves the service.

use sevens_domain::game::{GameView, Settings, Status};
use uuid::Uuid;

use crate::repo::StoredGame;
use crate::service::{
    Caller, Error, GameFilter, GameKey, InviteCode, Page, PageRequest, Profile, Result, Service,
    Username,
};

/// How a request names a game.
pub enum Target {
    Id(Uuid),
    Invite(InviteCode),
}

impl Target {
    /// A game that someone may not see does not exist for them.
    pub(super) fn admit(
        &self,
        stored: Option<StoredGame>,
        viewer: Option<Uuid>,
    ) -> Result<StoredGame> {
        let admitted = stored.filter(|StoredGame { game, .. }| match self {
            Self::Id(_) => game.is_visible_to(viewer),
            Self::Invite(_) => {
                game.status() == Status::Waiting
                    || viewer.is_some_and(|v| game.seat_of(v).is_some())
            }
        });
        admitted.ok_or(self.not_found())
    }

    fn not_found(&self) -> Error {
        Error::NotFound(match self {
            Self::Id(_) => "game, or it is private and you are not in it",
            Self::Invite(_) => "invite code, or its game is no longer waiting for players",
        })
    }
}

/// A game bound to one viewer. Nothing outside the service can reach past its view.
pub struct SeenGame {
    pub(super) stored: StoredGame,
    pub(super) viewer: Option<Uuid>,
    pub(super) in_the_past: bool,
}

impl SeenGame {
    pub(super) fn new(stored: StoredGame, viewer: Option<Uuid>) -> Self {
        Self { stored, viewer, in_the_past: false }
    }

    pub fn id(&self) -> Uuid {
        self.stored.id
    }

    pub fn settings(&self) -> &Settings {
        self.stored.game.settings()
    }

    pub fn view(&self) -> GameView<'_> {
        self.stored.game.view(self.viewer)
    }

    /// Only for the seated, while there is still someone to invite.
    pub fn invite_code(&self) -> Option<&str> {
        let game = &self.stored.game;
        let seated = game.seat_of(self.viewer?).is_some();
        let shown = seated && game.status() == Status::Waiting && !self.in_the_past;
        shown.then_some(&self.stored.invite_code)
    }

    /// # Panics
    ///
    /// If the game does not name this user.
    pub fn profile(&self, user: Uuid) -> &Profile {
        let profile = self.stored.people.iter().find(|profile| profile.id == user);
        profile.expect("a game is read together with all of its people")
    }
}

type Games = Page<SeenGame, GameKey>;

impl Service {
    pub async fn game(&self, viewer: Option<Caller>, target: &Target) -> Result<SeenGame> {
        let viewer = viewer.as_ref().map(Caller::user);
        let stored = self.repo.game(self.resolve(target).await?).await?;
        Ok(SeenGame::new(target.admit(stored, viewer)?, viewer))
    }

    pub(super) async fn resolve(&self, target: &Target) -> Result<Uuid> {
        match target {
            Target::Id(id) => Ok(*id),
            Target::Invite(code) => {
                self.repo.game_with_invite_code(code.as_str()).await?.ok_or(target.not_found())
            }
        }
    }

    pub async fn public_games(
        &self,
        viewer: Option<Caller>,
        filter: &GameFilter,
        player: Option<&Username>,
        request: PageRequest<GameKey>,
    ) -> Result<Games> {
        let player = match player {
            // Nobody has the nil id, so an unknown name has no games.
            Some(name) => Some(self.user_named(name).await?.map_or(Uuid::nil(), |user| user.id)),
            None => None,
        };
        let games = self.repo.public_games(filter, player, request).await?;
        Ok(games.map(|stored| SeenGame::new(stored, viewer.as_ref().map(Caller::user))))
    }

    pub async fn my_games(
        &self,
        caller: Caller,
        filter: &GameFilter,
        request: PageRequest<GameKey>,
    ) -> Result<Games> {
        let user = caller.user();
        let mut games = self.repo.games_of(user, filter, request).await?;
        // A game can move on between being listed and being read.
        games.items.retain(|StoredGame { game, .. }| {
            game.people().any(|person| person == user)
                && filter.my_turn.is_none_or(|mine| mine == (game.awaited() == Some(user)))
        });
        Ok(games.map(|stored| SeenGame::new(stored, Some(user))))
    }
}
