//! Invitations: how they end, and which gives way when a person has too many.

use std::cmp::Reverse;

use chrono::TimeDelta;

use crate::chips::{AccountChange, MAX_INVITATIONS};
use crate::game::command::Execution;
use crate::game::{Game, GameId, PlayerId, Status};
use crate::{Time, keywords};

keywords! {
    /// What has become of an invitation that was not accepted.
    pub enum InvitationStatus {
        /// The seat is still kept.
        Open = "open",
        /// The person turned it down.
        Declined = "declined",
        /// The host took it back or took the seat away, or the table no longer keeps the seat.
        Withdrawn = "withdrawn",
        /// The game began without them.
        GameStarted = "game_started",
        /// The table closed.
        GameCancelled = "game_cancelled",
    }
}

/// How someone who would invite a person stands with them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Welcome {
    /// Nothing is in the way.
    Usual,
    /// They could be someone whom the person has lately blocked, under a new name: a guest, or a user
    /// who registered after that block, with whom the person has never finished a game. Their
    /// invitations send no notice, and only a few from all such hosts may wait at once.
    Doubtful,
    /// The person has blocked them, or can take no seat.
    None,
}

/// What is known of a person and of a host who would invite them.
#[derive(Debug, Clone, Copy)]
pub struct Acquaintance {
    /// Whether the person has blocked the host.
    pub is_blocked: bool,
    /// Whether the person's account is suspended or deleted.
    pub is_closed: bool,
    /// The oldest of the blocks, against anyone, that the person made in [`Welcome::DOUBTED_FOR`].
    pub first_recent_block: Option<Time>,
    /// `None` for a guest.
    pub host_registered_at: Option<Time>,
    /// Whether the two have finished a game together.
    pub have_played: bool,
}

impl From<Acquaintance> for Welcome {
    fn from(known: Acquaintance) -> Self {
        let is_newer = |block| known.host_registered_at.is_none_or(|registered| registered > block);
        if known.is_blocked || known.is_closed {
            Self::None
        } else if known.first_recent_block.is_some_and(is_newer) && !known.have_played {
            Self::Doubtful
        } else {
            Self::Usual
        }
    }
}

impl Welcome {
    /// For how long after a block newcomers are doubted.
    pub const DOUBTED_FOR: TimeDelta = TimeDelta::days(30);
    /// How many invitations from such hosts may wait.
    const MOST_DOUBTFUL: usize = 3;

    /// Whether one more doubtful host may invite a person who holds invitations from these.
    pub fn has_room_for_doubtful(held: &[Self]) -> bool {
        held.iter().filter(|&&it| it == Self::Doubtful).count() < Self::MOST_DOUBTFUL
    }
}

/// An invitation that someone has yet to answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Invitation {
    /// The game that it is to.
    pub game: GameId,
    /// Who sent it.
    pub host: PlayerId,
    /// Whether they have no registered account.
    pub host_is_guest: bool,
}

impl Invitation {
    /// Of a person's invitations, oldest first, the one that must go to make room for another. It is
    /// the oldest from the host who holds most, so that no host can use up the room of the others.
    ///
    /// Anyone can make guests, so all guests count as one host, and they lose a tie.
    pub fn to_displace(held: &[Self]) -> Option<&Self> {
        let count = |same: &dyn Fn(&Self) -> bool| held.iter().filter(|it| same(it)).count();
        let guests = count(&|it| it.host_is_guest);
        let claim = |this: &&Self| {
            let own = count(&|it| it.host == this.host);
            Reverse((if this.host_is_guest { guests } else { own }, this.host_is_guest, own))
        };
        held.iter().min_by_key(claim).filter(|_| held.len() >= MAX_INVITATIONS as usize)
    }
}

impl Game {
    /// `None` for a person who was never invited, or who has joined since.
    pub fn invitation_status(&self, player: PlayerId) -> Option<InvitationStatus> {
        let lapsed = match self.status() {
            Status::Waiting => InvitationStatus::Withdrawn,
            Status::Active | Status::Finished => InvitationStatus::GameStarted,
            Status::Cancelled => InvitationStatus::GameCancelled,
        };
        let lists = [
            (&self.table.invited, InvitationStatus::Open),
            (&self.table.declined, InvitationStatus::Declined),
            (&self.table.lapsed, lapsed),
            (&self.table.removed, InvitationStatus::Withdrawn),
        ];
        lists.into_iter().find_map(|(people, status)| people.contains(&player).then_some(status))
    }
}

impl Execution<'_> {
    /// Anyone who joins has accepted, whatever became of their invitation before.
    pub fn accept_invitation(&mut self, player: PlayerId) {
        self.end_invitation(player);
        self.forget_past_invitation(player);
    }

    pub fn forget_past_invitation(&mut self, player: PlayerId) {
        let table = &mut self.game.table;
        for people in [&mut table.declined, &mut table.lapsed, &mut table.removed] {
            people.retain(|&other| other != player);
        }
    }

    /// Says whether the person had one.
    pub fn decline_invitation(&mut self, player: PlayerId) -> bool {
        let ended = self.end_invitation(player);
        self.game.table.declined.extend(ended);
        ended.is_some()
    }

    /// Says whether the person had one.
    pub fn lapse_invitation(&mut self, player: PlayerId) -> bool {
        let ended = self.end_invitation(player);
        self.game.table.lapsed.extend(ended);
        ended.is_some()
    }

    pub fn lapse_all_invitations(&mut self) {
        for player in self.game.invited().to_vec() {
            self.lapse_invitation(player);
        }
    }

    pub fn end_invitation(&mut self, player: PlayerId) -> Option<PlayerId> {
        let place = self.game.invited().iter().position(|&other| other == player)?;
        self.change_account(player, AccountChange::InvitationEnded);
        self.game.table.updated_at = self.now;
        Some(self.game.table.invited.remove(place))
    }
}
