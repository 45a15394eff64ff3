//! Who may see a tournament, and the per-viewer type that the services return.

use sevens_domain::Time;

use sevens_domain::tournament::{Counts, Tournament, WithdrawnReason};
use sqlx::PgPool;
use uuid::Uuid;

use crate::repo::accounts::users::Profile;
use crate::repo::tournaments::{self, Access, StoredTournament};
use crate::service::names::InviteCode;
use crate::service::{Error, Result};

/// Whether a user may see a tournament without its invite code.
pub(super) const fn is_visible(access: Access) -> bool {
    access.is_public || access.has_part || access.is_invited
}

/// Whether the user for whom the tournament was read may open its next season in the organiser's place.
pub(super) fn may_succeed(stored: &StoredTournament) -> bool {
    let is_between_seasons = stored.tournament.status().is_over() && stored.next_id.is_none();
    is_between_seasons && stored.is_organiser_closed && stored.is_entered()
}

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

    /// Fails unless the viewer may see the tournament. `stored` must have been read for this
    /// viewer. Anyone who has the invite code may see a private tournament for as long as the
    /// tournament takes entries.
    pub(super) fn require_visible(
        &self,
        stored: Option<StoredTournament>,
    ) -> Result<StoredTournament> {
        let visible = stored.filter(|stored| {
            is_visible(stored.access)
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

pub struct SeenTournament {
    pub id: Uuid,
    pub tournament: Tournament,
    pub organiser: Profile,
    /// Shown only to the organiser and the entrants, and only while the tournament can be entered.
    pub invite_code: Option<String>,
    pub counts: Counts,
    /// The viewer's own part in the tournament. `None` if the viewer is not signed in.
    pub you: Option<OwnPart>,
    pub winners: Vec<Profile>,
    pub previous_id: Option<Uuid>,
    pub next_id: Option<Uuid>,
    /// The users who have an open invitation. Empty unless the viewer is the organiser.
    pub invited: Vec<Profile>,
    pub read_at: Time,
}

#[derive(Clone, Copy)]
pub struct OwnPart {
    pub entered: bool,
    pub removed: bool,
    pub invited: bool,
    pub sits_out: bool,
    pub may_succeed: bool,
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
            invited: stored.access.is_invited,
            sits_out: stored.entry.is_some_and(|entry| entry.sits_out),
            may_succeed: may_succeed(&stored),
            withdrawn_reason: stored.entry.and_then(|entry| entry.withdrawn_reason),
            game: stored.entry.and_then(|entry| entry.game),
        });
        let can_be_entered = stored.tournament.stages_left() > 0;
        Self {
            id: stored.id,
            invite_code: (may_invite && can_be_entered).then_some(stored.invite_code),
            tournament: stored.tournament,
            organiser: stored.organiser,
            counts: stored.counts,
            you,
            winners: stored.winners,
            previous_id: stored.previous_id,
            next_id: stored.next_id,
            invited: stored.invited,
            read_at: stored.now,
        }
    }
}
