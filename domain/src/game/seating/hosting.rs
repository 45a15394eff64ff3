//! What a host may do before the game starts. A waiting table counts towards its host's limit of
//! unfinished games, even if the host takes no seat.

use crate::chips::AccountChange;
use crate::game::command::Execution;
use crate::game::{EventKind, Game, PlayerId, Refusal, Stake};

/// The most people that a table's lists of invited and removed users may hold. The saved game
/// includes those lists, so this limit bounds its size.
const MOST_PEOPLE_REMEMBERED: usize = 100;
/// How many invitations a host may send after opening the table. There is a limit because each
/// invitation sends a notice, and lets the invitee add events by joining and leaving.
const MOST_LATER_INVITATIONS: u8 = 100;

impl Game {
    pub fn unseated_host(&self) -> Option<PlayerId> {
        self.setup.host_has_no_seat.then_some(self.setup.opened_by)
    }

    pub fn removed(&self) -> &[PlayerId] {
        &self.table.removed
    }

    /// Refuses unless `player` is the host and the game is still waiting.
    pub fn check_host(&self, player: PlayerId) -> Result<(), Refusal> {
        if player != self.host() {
            return Err(Refusal::NotHost);
        }
        self.require_waiting()
    }

    fn require_room_to_remember(&self, guest: PlayerId) -> Result<(), Refusal> {
        let table = &self.table;
        let known = [&table.invited, &table.declined, &table.lapsed, &table.removed];
        let others = known.into_iter().flatten().filter(|&&other| other != guest);
        let count = others.count();
        (count < MOST_PEOPLE_REMEMBERED).then_some(()).ok_or(Refusal::TooManyPeople(count))
    }
}

fn not_the_host() -> Refusal {
    let expected = "someone other than the host".into();
    Refusal::InvalidSetting { field: "username", expected }
}

impl Execution<'_> {
    /// Invites `guest` and keeps a seat for them. If `guest` is invited already, nothing changes.
    pub fn invite(&mut self, host: PlayerId, guest: PlayerId) -> Result<(), Refusal> {
        self.game.check_host(host)?;
        if guest == host {
            return Err(not_the_host());
        }
        if let Some(seat) = self.game.seat_of(guest) {
            return Err(Refusal::GuestSeated(seat));
        }
        if self.game.invited().contains(&guest) {
            return Ok(());
        }
        self.context.check_invitable(guest)?;
        if self.game.empty_seats() <= self.game.invited().len() {
            return Err(Refusal::NoSeatToKeep);
        }
        if self.game.table.later_invitations >= MOST_LATER_INVITATIONS {
            return Err(Refusal::TooManyPeople(MOST_LATER_INVITATIONS.into()));
        }
        self.game.require_room_to_remember(guest)?;
        self.game.table.later_invitations += 1;
        self.forget_past_invitation(guest);
        self.keep_seat_for(guest);
        Ok(())
    }

    pub fn keep_seat_for(&mut self, guest: PlayerId) {
        self.game.table.invited.push(guest);
        self.game.table.updated_at = self.now;
        self.change_account(guest, AccountChange::Invited);
    }

    pub fn remove(&mut self, host: PlayerId, player: PlayerId) -> Result<(), Refusal> {
        self.game.check_host(host)?;
        if player == host {
            return Err(not_the_host());
        }
        if !self.game.people().any(|other| other == player) {
            return Err(Refusal::NoSuchPlayer);
        }
        if self.game.seat_of(player).is_some() {
            self.game.require_room_to_remember(player)?;
        }
        self.send_away(player);
        self.forget_past_invitation(player);
        self.game.table.removed.push(player);
        Ok(())
    }

    /// Takes away the seat or the invitation of someone other than the host, if they have either.
    pub fn send_away(&mut self, player: PlayerId) {
        let Some(seat) = self.game.seat_of(player) else {
            self.lapse_invitation(player);
            return;
        };
        self.emit(EventKind::PlayerLeft { seat, player }, None);
        self.change_account(player, AccountChange::StoodUp { released: self.game.hold() });
    }

    /// Counts a waiting table among the unfinished games of a host who takes no seat. Otherwise such a host
    /// could open tables without limit.
    pub fn begin_hosting(&mut self, host: PlayerId) {
        let rounds = self.game.settings().rounds;
        self.change_account(host, AccountChange::SatDown { stake: Stake::MIN, rounds });
    }

    pub fn end_hosting(&mut self) {
        if let Some(host) = self.game.unseated_host() {
            self.change_account(host, AccountChange::StoodUp { released: 0 });
        }
    }
}
