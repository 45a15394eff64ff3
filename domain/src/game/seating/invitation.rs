//! How invitations end, and which invitation is dropped when a person has too many.

use std::cmp::Reverse;

use chrono::TimeDelta;

use crate::chips::{AccountChange, MAX_INVITATIONS};
use crate::game::command::Execution;
use crate::game::{Context, Game, GameId, PlayerId, Refusal, Status};
use crate::{Time, keywords};

keywords! {
    /// What has become of an invitation that was not accepted.
    pub enum InvitationStatus {
        Open = "open",
        Declined = "declined",
        /// The host withdrew the invitation or removed the invitee, or the table no longer keeps a
        /// seat for the invitee.
        Withdrawn = "withdrawn",
        /// The game began without the invitee.
        GameStarted = "game_started",
        GameCancelled = "game_cancelled",
    }
}

/// How a person's invitations from one host are treated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Welcome {
    /// The host may invite the person without restriction.
    Usual,
    /// The host might be a user whom the invitee recently blocked, and who has come back under a new name. A
    /// host is doubtful if they have never finished a game with the invitee, and are either a guest or
    /// registered after the earliest such block. A doubtful host's invitation sends no notice, and the invitee may have
    /// only a few such invitations open.
    Doubtful,
    /// The host may not invite the person, because the person has blocked the host or has a closed account.
    None,
}

/// The facts about a person and an inviting host that decide the [`Welcome`].
#[derive(Debug, Clone, Copy)]
pub struct Acquaintance {
    pub is_blocked: bool,
    pub is_closed: bool,
    /// When the invitee made the earliest of their recent blocks, against any user. A block is recent if it
    /// was made within the last [`Welcome::DOUBTED_FOR`].
    pub first_recent_block: Option<Time>,
    /// When the host registered. `None` if the host is a guest.
    pub host_registered_at: Option<Time>,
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
    /// For this long after a person blocks someone, invitations to that person from guests and newer accounts
    /// can be [doubtful](Self::Doubtful).
    pub const DOUBTED_FOR: TimeDelta = TimeDelta::days(30);
    const MOST_DOUBTFUL: usize = 3;

    /// Whether a host with this welcome may invite the person. `held` has the welcome of each invitation that
    /// the person has open, to games and to tournaments. It is needed only for a doubtful host.
    pub fn admits(self, held: &[Self]) -> bool {
        let doubtful = held.iter().filter(|&&it| it == Self::Doubtful).count();
        match self {
            Self::Usual => true,
            Self::Doubtful => doubtful < Self::MOST_DOUBTFUL,
            Self::None => false,
        }
    }
}

/// Someone whom a host wants to invite.
#[derive(Debug, Clone)]
pub struct Invitee {
    /// How this host's invitations to the invitee are treated.
    pub welcome: Welcome,
    /// The invitations that the invitee already has open, as [`Welcome::admits`] takes them.
    pub held: Vec<Welcome>,
}

impl Context {
    pub(in crate::game) fn check_invitable(&self, player: PlayerId) -> Result<(), Refusal> {
        let Some((_, invitee)) = self.invitees.iter().find(|(id, _)| *id == player) else {
            return Ok(());
        };
        invitee.welcome.admits(&invitee.held).then_some(()).ok_or(Refusal::NotInvitable(player))
    }
}

/// An invitation that someone has yet to answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Invitation {
    pub game: GameId,
    pub host: PlayerId,
    pub host_is_guest: bool,
}

impl Invitation {
    /// Picks the invitation to drop when a person is at their limit of invitations. `held` must be
    /// oldest first. This picks the oldest invitation from the host who has sent the most, so that
    /// one host cannot crowd out the others.
    ///
    /// Anyone can create guests, so all guests count as one host. In a tie, a guest's invitation is
    /// dropped first.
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
    /// What has become of the player's invitation. `None` if the player was never invited, or has
    /// joined since.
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
    /// Ends the invitation of a player who joins. Also forgets any earlier invitation of theirs
    /// that was declined or lapsed.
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

    /// Records that the person declined their invitation. Returns whether they had an open one.
    pub fn decline_invitation(&mut self, player: PlayerId) -> bool {
        let ended = self.end_invitation(player);
        self.game.table.declined.extend(ended);
        ended.is_some()
    }

    /// Ends the person's invitation without an answer from them. Returns whether they had an open one.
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
