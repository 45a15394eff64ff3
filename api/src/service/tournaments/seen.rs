//! Who may see a tournament, and the per-viewer type that the services return.

use sevens_domain::game::Visibility;
use sevens_domain::tournament::{Counts, Tournament, WithdrawnReason};
use sqlx::PgPool;
use uuid::Uuid;

use crate::repo::accounts::users::Profile;
use crate::repo::tournaments::{self, StoredTournament};
use crate::service::names::InviteCode;
use crate::service::{Error, Result};

pub enum TournamentRef {
    Id(Uuid),
    Invite(InviteCode),
}

impl TournamentRef {
    pub(super) async fn id(&self, pool: &PgPool) -> Result<Uuid> {
        match self {
            Self::Id(id) => Ok(*id),
            Self::Invite(code) => {
                tournaments::with_invite_code(pool, code.as_str()).await?.ok_or(self.not_found())
            }
        }
    }

    /// Fails unless the viewer may see the tournament. `stored` must have been read for this viewer. An
    /// invite code lets its holder see a private tournament for as long as it can be entered.
    pub(super) fn require_visible(
        &self,
        stored: Option<StoredTournament>,
        viewer: Option<Uuid>,
    ) -> Result<StoredTournament> {
        let visible = stored.filter(|stored| {
            stored.tournament.settings().visibility == Visibility::Public
                || is_insider(stored, viewer)
                || (matches!(self, Self::Invite(_)) && stored.tournament.stages_left() > 0)
        });
        visible.ok_or(self.not_found())
    }

    pub(super) fn not_found(&self) -> Error {
        Error::NotFound(match self {
            Self::Id(_) => "tournament, or it is private and you are not in it",
            Self::Invite(_) => {
                "invite code, or its tournament no longer takes entries. A game's code goes to `/v1/invites`"
            }
        })
    }
}

fn is_insider(stored: &StoredTournament, viewer: Option<Uuid>) -> bool {
    stored.entry.is_some() || Some(stored.tournament.organiser()) == viewer
}

pub struct SeenTournament {
    pub id: Uuid,
    pub tournament: Tournament,
    pub organiser: Profile,
    /// Shown only to the organiser and the entrants, and only while the tournament can be entered.
    pub invite_code: Option<String>,
    pub counts: Counts,
    /// `None` without a viewer.
    pub you: Option<OwnPart>,
    pub winners: Vec<Profile>,
}

#[derive(Clone, Copy)]
pub struct OwnPart {
    pub entered: bool,
    pub removed: bool,
    pub withdrawn_reason: Option<WithdrawnReason>,
    /// The viewer's unfinished game in this tournament.
    pub game: Option<Uuid>,
}

impl SeenTournament {
    pub(super) fn new(stored: StoredTournament, viewer: Option<Uuid>) -> Self {
        let may_invite = stored.is_entered() || Some(stored.tournament.organiser()) == viewer;
        let you = viewer.map(|user| OwnPart {
            entered: stored.is_entered(),
            removed: stored.tournament.has_removed(user),
            withdrawn_reason: stored.entry.and_then(|entry| entry.withdrawn_reason),
            game: stored.entry.and_then(|entry| entry.game),
        });
        let StoredTournament { id, invite_code, tournament, organiser, counts, winners, .. } =
            stored;
        let invite_code = (may_invite && tournament.stages_left() > 0).then_some(invite_code);
        Self { id, tournament, organiser, invite_code, counts, you, winners }
    }
}
