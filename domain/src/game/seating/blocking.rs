//! Keeps a blocked user away from the tables of the person who blocked them.

use crate::game::command::Execution;
use crate::game::{Game, PlayerId, Refusal};

impl Game {
    /// Refuses a newcomer whom the host has blocked. The host of a quick match is only whoever sat
    /// down first, so at a quick match a block by any seated player also counts.
    pub(in crate::game) fn check_not_blocked(&self, blockers: &[PlayerId]) -> Result<(), Refusal> {
        let counts = |&blocker: &PlayerId| {
            blocker == self.host() || (self.setup.is_quick_match && self.seat_of(blocker).is_some())
        };
        if blockers.iter().any(counts) { Err(Refusal::SeatsReserved) } else { Ok(()) }
    }

    /// Refuses to let a player open the rematch if another player has blocked them. A game has only
    /// one rematch, and the blocker could not take part in a rematch that the blocked player hosts.
    pub(in crate::game) fn check_may_open_rematch(
        &self,
        blockers: &[PlayerId],
    ) -> Result<(), Refusal> {
        let is_blocked = blockers.iter().any(|&blocker| self.own_seat(blocker).is_ok());
        if is_blocked { Err(Refusal::RematchReserved) } else { Ok(()) }
    }
}

impl Execution<'_> {
    /// Separates a person from the users whom they have blocked, at a table that is still waiting.
    pub fn apply_blocks(&mut self, blocker: PlayerId, blocked: &[PlayerId]) -> Result<(), Refusal> {
        self.game.require_waiting()?;
        for &other in blocked.iter().filter(|&&other| other != blocker) {
            let (host, seats) =
                (self.game.host(), [blocker, other].map(|it| self.game.seat_of(it)));
            match seats {
                _ if host == blocker => self.send_away(other),
                // Of the blocker and the blocked player, the one who sat down later leaves. This stops a
                // newcomer from using a block to evict someone.
                [Some(own), Some(theirs)] if self.game.setup.is_quick_match => {
                    self.send_away(if own < theirs { other } else { blocker });
                }
                _ if host == other => _ = self.decline_invitation(blocker),
                _ => {}
            }
        }
        Ok(())
    }
}
