//! Which invitation gives way when a person has too many.

use std::cmp::Reverse;

use super::{GameId, PlayerId};
use crate::chips::MAX_INVITATIONS;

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
