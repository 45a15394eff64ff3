//! Decides who may see a game, and defines `SeenGame`, which is a game as one viewer sees it.

use sevens_domain::Seat;
use sevens_domain::game::{Game, GameView, Settings, Status, UnratedReason};
use sqlx::PgPool;
use uuid::Uuid;

use crate::repo::accounts::users::Profile;
use crate::repo::games::{self, GameStore, StoredGame};
use crate::service::accounts::credentials::Caller;
use crate::service::names::InviteCode;
use crate::service::{Error, Result};

pub enum GameRef {
    Id(Uuid),
    Invite(InviteCode),
}

impl GameRef {
    pub(super) async fn id(&self, pool: &PgPool) -> Result<Uuid> {
        match self {
            Self::Id(id) => Ok(*id),
            Self::Invite(code) => {
                games::with_invite_code(pool, code.as_str()).await?.ok_or(self.not_found())
            }
        }
    }

    /// Returns the game if the viewer may see it. Otherwise fails with "not found", so that a private game
    /// looks the same as a game that does not exist.
    pub(super) fn require_visible(
        &self,
        stored: Option<StoredGame>,
        viewer: Option<Uuid>,
    ) -> Result<StoredGame> {
        let visible = stored.filter(|StoredGame { game, .. }| match self {
            Self::Id(_) => game.is_visible_to(viewer),
            Self::Invite(_) => {
                game.status() == Status::Waiting
                    || viewer.is_some_and(|viewer| is_insider(game, viewer))
            }
        });
        visible.ok_or(self.not_found())
    }

    pub(super) async fn load(
        &self,
        store: &GameStore,
        viewer: Option<Caller>,
        id: Uuid,
    ) -> Result<SeenGame> {
        let (viewer, stored) = (viewer.as_ref().map(Caller::user), store.get(id).await?);
        let hidden = stored.as_ref().filter(|stored| !stored.game.is_visible_to(viewer));
        let stage = hidden.and_then(|stored| stored.game.stage());
        // Everyone in a private tournament may watch all of its tables.
        let may_watch = match stage.zip(viewer) {
            Some((stage, user)) => Box::pin(store.is_in_tournament(stage.tournament, user)).await?,
            None => false,
        };
        let stored = match stored {
            Some(stored) if may_watch => stored,
            stored => self.require_visible(stored, viewer)?,
        };
        Ok(SeenGame::new(stored, viewer))
    }

    fn not_found(&self) -> Error {
        Error::NotFound(match self {
            Self::Id(_) => "game, or it is private and you are not in it",
            Self::Invite(_) => {
                "invite code, or its game is no longer waiting for players. A tournament's code goes to `/v1/tournament-invites`"
            }
        })
    }
}

fn is_insider(game: &Game, user: Uuid) -> bool {
    game.seat_of(user).is_some() || game.host() == user
}

/// A game as one viewer sees it. Code outside the services can reach only that view, so it cannot
/// leak a hidden card.
pub struct SeenGame {
    pub(in crate::service) stored: StoredGame,
    pub(in crate::service) viewer: Option<Uuid>,
    pub(in crate::service) in_the_past: bool,
}

impl SeenGame {
    pub(in crate::service) fn new(stored: StoredGame, viewer: Option<Uuid>) -> Self {
        Self { stored, viewer, in_the_past: false }
    }

    pub(in crate::service) async fn load(
        store: &GameStore,
        viewer: Option<Caller>,
        id: Uuid,
    ) -> Result<Self> {
        GameRef::Id(id).load(store, viewer, id).await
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

    /// Whether the events shown to this viewer may include the cards that the viewer discarded,
    /// which other viewers cannot see.
    pub fn has_private_events(&self) -> bool {
        self.viewer.is_some_and(|viewer| self.stored.game.has_private_events(viewer))
    }

    pub fn unrated_reason(&self) -> Option<UnratedReason> {
        self.stored.game.unrated_reason(|user| self.stored.member(user))
    }

    pub fn rating_change(&self, seat: Seat) -> Option<(i32, i32)> {
        self.stored.game.rating_change(seat)
    }

    /// Whether the viewer may know when this user comes back from time off.
    pub fn shows_time_off(&self, user: Uuid) -> bool {
        !self.in_the_past
            && self.viewer.is_some_and(|viewer| self.stored.game.shows_time_off(user, viewer))
    }

    /// The game's invite code. It is shown only to the host and seated players, and only while the
    /// game is waiting.
    pub fn invite_code(&self) -> Option<&str> {
        let game = &self.stored.game;
        let shown =
            is_insider(game, self.viewer?) && game.status() == Status::Waiting && !self.in_the_past;
        shown.then_some(&self.stored.invite_code)
    }

    /// The profile of one of the game's people.
    ///
    /// # Panics
    ///
    /// If the game does not name this user.
    pub fn profile(&self, user: Uuid) -> &Profile {
        let profile = self.stored.people.iter().find(|profile| profile.id == user);
        profile.expect("a game is read together with all of its people")
    }
}
