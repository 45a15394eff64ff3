//! Joining a game, leaving it, and changing the options of one's own seat.

pub(super) mod blocking;
pub(super) mod hosting;
pub(super) mod invitation;
pub(super) mod opening;
pub(super) mod rematch;

use super::command::Execution;
use super::{
    Context, EventKind, Game, Need, Newcomer, Occupant, PlayerId, Refusal, RoundCount, SeatUpdate,
    Sitting, Stake, Status,
};
use crate::bot::BotLevel;
use crate::chips::{self, AccountChange};
use crate::stats::Pool;
use crate::{CardSet, Entropy, PlayerCount, Seat};

/// These two constants limit a waiting table's events, because every event is kept for ever and read by every
/// replay. After `EVENTS_BEFORE_ENTROPY_IS_FIXED` events, a player who has given entropy (text to mix into
/// the shuffle) cannot change it. After `EVENTS_BEFORE_SEATS_CLOSE` events, only invited players may join.
/// Hundreds of people must join and leave to make that many events.
const EVENTS_BEFORE_ENTROPY_IS_FIXED: u32 = 200;
pub(super) const EVENTS_BEFORE_SEATS_CLOSE: u32 = 2000;

impl Game {
    /// The player's seat. Refuses if the player has no seat, or has left the game.
    pub(super) fn own_seat(&self, player: PlayerId) -> Result<Seat, Refusal> {
        let seat = self.seat_of(player).ok_or(Refusal::NotSeated)?;
        if self.seat_state(seat).left { Err(Refusal::AlreadyLeft) } else { Ok(seat) }
    }

    /// Checks whether the player may join, without changing the game.
    pub(super) fn check_join(&self, player: PlayerId, context: &Context) -> Result<(), Refusal> {
        self.check_has_place(player)?;
        let newcomer = context.newcomer.as_ref().ok_or(Need::Newcomer)?;
        self.check_not_blocked(&newcomer.blockers)?;
        let pools = [player, self.host()].map(|it| context.member(it).pool());
        let is_expected = newcomer.is_expected || self.invited().contains(&player);
        if pools == [Pool::Bots, Pool::People] && !is_expected {
            return Err(Refusal::ForPeople);
        }
        newcomer.check_seat(self.settings().stake, self.settings().rounds)
    }

    /// The part of [`check_join`](Self::check_join) that depends on the game alone.
    pub(super) fn check_has_place(&self, player: PlayerId) -> Result<(), Refusal> {
        if let Some(seat) = self.seat_of(player) {
            return Err(Refusal::AlreadySeated(seat));
        }
        self.require_waiting()?;
        if self.unseated_host() == Some(player) {
            return Err(Refusal::HostDoesNotPlay);
        }
        if self.removed().contains(&player) {
            return Err(Refusal::Removed);
        }
        let has_place = self.invited().contains(&player) || self.open_seats() > 0;
        if has_place { Ok(()) } else { Err(Refusal::SeatsReserved) }
    }

    /// Whether a waiting table closes if the person in this seat leaves. A table closes when its
    /// host leaves, except at a quick match, where the next person becomes host.
    pub(super) fn closes_without(&self, seat: Seat) -> bool {
        let next = self.table.seats.get(1).and_then(|state| state.occupant.person());
        let is_the_hosts = seat == Seat::FIRST && !self.setup.host_has_no_seat;
        is_the_hosts && !(self.setup.is_quick_match && next.is_some())
    }

    pub(super) fn require_waiting(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Waiting => Ok(()),
            status => Err(Refusal::NotWaiting(status)),
        }
    }

    fn require_unfinished(&self) -> Result<(), Refusal> {
        if self.status().is_over() { Err(Refusal::NotActive(self.status())) } else { Ok(()) }
    }

    /// The chips that each seated person still has set aside for this game.
    pub fn hold(&self) -> i64 {
        let rounds_to_play = self.settings().rounds.get() - u32::from(self.rounds_ended());
        match self.status() {
            Status::Finished | Status::Cancelled => 0,
            _ => chips::hold(self.settings().stake, rounds_to_play),
        }
    }
}

impl Newcomer {
    /// Refuses the newcomer a seat if they may not stake chips, cannot afford the hold, or are at their limit
    /// of unfinished games. Their account may change before the commit, so the code that stores the outcome
    /// checks the account again.
    pub(super) fn check_seat(&self, stake: Stake, rounds: RoundCount) -> Result<(), Refusal> {
        if stake.get() > 0 && !self.may_stake {
            return Err(Refusal::MayNotStake);
        }
        self.account.check(&AccountChange::SatDown { stake, rounds })?;
        Ok(self.owners_account.map_or(Ok(()), |owner| owner.check(&AccountChange::BotSatDown))?)
    }
}

impl Execution<'_> {
    pub fn join(&mut self, player: PlayerId, sitting: Sitting) -> Result<(), Refusal> {
        self.game.check_join(player, self.context)?;
        self.accept_invitation(player);
        self.seat_person(player, sitting);
        self.start_if_full();
        Ok(())
    }

    pub fn start_early(
        &mut self,
        player: PlayerId,
        fill_with: Option<BotLevel>,
    ) -> Result<(), Refusal> {
        self.game.check_host(player)?;
        self.game.seated().next().ok_or(Refusal::NobodySeated)?;
        let seated = self.game.table.seats.len();
        let needed =
            if self.game.is_preset() { self.game.settings().players } else { PlayerCount::MIN };
        match fill_with {
            Some(level) => self.start_with_bots(level),
            None if seated >= needed.count() => self.start(),
            None => return Err(Refusal::NotEnoughPlayers { seated, needed: needed.count() }),
        }
        Ok(())
    }

    pub fn start_with_bots(&mut self, level: BotLevel) {
        (0..self.game.empty_seats()).for_each(|_| self.seat_bot(level));
        self.start();
    }

    pub fn leave(&mut self, player: PlayerId) -> Result<(), Refusal> {
        if self.decline_invitation(player) {
            return Ok(());
        }
        if self.game.unseated_host() == Some(player) {
            return self.game.require_waiting().map(|()| self.cancel());
        }
        self.game.seat_of(player).ok_or(Refusal::NotSeated)?;
        self.game.require_unfinished()?;
        let seat = self.game.own_seat(player)?;

        let closes_table = self.game.closes_without(seat);
        self.game.seat_state_mut(seat).queue.clear();
        self.emit(EventKind::PlayerLeft { seat, player }, None);
        match self.game.status() {
            Status::Waiting if closes_table => self.cancel(),
            Status::Waiting => {
                self.change_account(player, AccountChange::StoodUp { released: self.game.hold() });
            }
            _ => {}
        }
        Ok(())
    }

    pub fn update_seat(&mut self, player: PlayerId, update: SeatUpdate) -> Result<(), Refusal> {
        let seat = self.game.own_seat(player)?;
        let entropy = update
            .entropy
            .map(unless_empty)
            .filter(|new| *new != self.game.seat_state(seat).entropy);
        if entropy.is_some() {
            self.game.require_waiting()?;
            let has_entropy = self.game.seat_state(seat).entropy.is_some();
            if has_entropy && self.game.version() >= EVENTS_BEFORE_ENTROPY_IS_FIXED {
                let expected = "no further change, since this table has had so many".into();
                return Err(Refusal::InvalidSetting { field: "entropy", expected });
            }
        }
        self.game.require_unfinished()?;
        let round = self.game.round.as_ref();
        let hand = round.map_or(CardSet::EMPTY, |round| round.position().hand(seat));
        if let Some(&card) = update.queue.iter().flatten().find(|&&card| !hand.contains(card)) {
            return Err(Refusal::QueuedCardNotInHand(card));
        }

        let state = self.game.seat_state_mut(seat);
        if let Some(autoplay) = update.autoplay {
            state.choose_autoplay(autoplay);
        }
        if let Some(mut queue) = update.queue {
            let mut seen = std::collections::HashSet::new();
            queue.retain(|&card| seen.insert(card));
            state.queue = queue;
        }
        if let Some(entropy) = entropy {
            self.emit(EventKind::EntropySet { seat, entropy }, None);
        }
        Ok(())
    }

    pub fn seat_person(&mut self, player: PlayerId, sitting: Sitting) {
        let seat = self.seat(Occupant::Person(player), unless_empty(sitting.entropy));
        self.game.seat_state_mut(seat).autoplay = sitting.autoplay;
        if self.game.is_on_accounts() {
            let settings = self.game.settings();
            let (stake, rounds) = (settings.stake, settings.rounds);
            self.change_account(player, AccountChange::SatDown { stake, rounds });
        }
    }

    pub fn seat_bot(&mut self, level: BotLevel) {
        self.seat(Occupant::Bot(level), None);
    }

    fn seat(&mut self, occupant: Occupant, entropy: Option<Entropy>) -> Seat {
        let seat = Seat::new(self.game.table.seats.len()).expect("a waiting table has room");
        self.emit(EventKind::PlayerJoined { seat, occupant, entropy }, None);
        seat
    }

    pub fn start_if_full(&mut self) {
        if self.game.empty_seats() == 0 {
            self.start();
        }
    }

    fn start(&mut self) {
        self.lapse_all_invitations();
        self.end_hosting();
        self.emit(EventKind::GameStarted, None);

        self.deal_next_round();
    }

    pub fn cancel(&mut self) {
        self.lapse_all_invitations();
        self.end_hosting();
        self.release_holds();
        self.emit(EventKind::GameCancelled, None);
    }

    pub fn release_holds(&mut self) {
        if !self.game.is_on_accounts() {
            return;
        }
        let change = AccountChange::StoodUp { released: self.game.hold() };
        for (_, player) in self.game.seated().collect::<Vec<_>>() {
            self.change_account(player, change.clone());
        }
    }
}

/// Empty entropy gives the same shuffle as no entropy, so it is stored as `None`.
fn unless_empty(entropy: Option<Entropy>) -> Option<Entropy> {
    entropy.filter(|entropy| !entropy.as_str().is_empty())
}
