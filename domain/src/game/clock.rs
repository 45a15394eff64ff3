//! What happens when nobody acts: reminders, timeouts, bots in empty seats, and expiry.

use chrono::TimeDelta;
use chrono::serde::{ts_milliseconds, ts_milliseconds_option};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::command::Execution;
use super::{Context, Game, MovedBy, Need, Outage, PlayerId, Status};
use crate::Time;
use crate::bot::BotLevel;

/// A grace period before the turn clock starts, in a tournament's stages after the first. A stage can begin
/// as soon as the previous one ends, and its players need time to read their result and open the new table.
const CHANGE_OF_TABLES: TimeDelta = TimeDelta::seconds(10);

/// The shortest grace period that a player is given to come back after an outage, unless a turn is shorter.
const TIME_TO_RETURN: TimeDelta = TimeDelta::minutes(1);
/// No reminder is sent for a turn shorter than this, because the turn would be over too soon for a
/// reminder to help.
const SHORTEST_REMINDED_TURN: TimeDelta = TimeDelta::hours(1);

/// The deadline of the turn in progress. This struct is part of the format in which games are
/// saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    /// The game's version when the turn began.
    pub turn: u32,
    /// When the turn would time out without any time off.
    #[serde(rename = "deadline", with = "ts_milliseconds")]
    pub usual_deadline: Time,
    /// The later deadline that applies if the person has taken time off.
    #[serde(default, with = "ts_milliseconds_option")]
    pub extended_deadline: Option<Time>,
    /// How much time off the person on turn had taken in total when the turn began, in milliseconds. Any time
    /// off beyond this total extends the deadline.
    #[serde(default)]
    pub away_before: Option<i64>,

    #[serde(default)]
    pub reminded: bool,
}

impl Clock {
    const fn new(turn: u32, usual_deadline: Time) -> Self {
        Self { turn, usual_deadline, extended_deadline: None, away_before: None, reminded: false }
    }

    fn deadline(self) -> Time {
        self.extended_deadline.unwrap_or(self.usual_deadline)
    }
}

impl Outage {
    /// Whether the outage excuses a missed deadline. A deadline is excused if it fell during the
    /// outage or in the grace period after the outage. The grace period is as long as the outage,
    /// but at least a minute and at most one turn.
    fn excuses(&self, deadline: Time, turn_time: TimeDelta) -> bool {
        let owed = (self.ended - self.began).max(TIME_TO_RETURN).min(turn_time);
        self.began < deadline && deadline < self.ended + owed
    }
}

impl Game {
    /// The turn's clock, with its deadline extended by the person's time off if the table allows time off.
    fn clock_in(&self, context: &Context) -> Option<Clock> {
        let mut clock = self.table.clock?;
        let Some(player) = self.awaited().filter(|_| self.settings().time_off) else {
            return Some(clock);
        };
        let time_away = context.member(player).time_away;
        let before =
            *clock.away_before.get_or_insert(time_away.taken(context.now).num_milliseconds());
        let away = time_away.total - TimeDelta::milliseconds(before);
        let extended_deadline = (away > TimeDelta::zero()).then(|| clock.usual_deadline + away);
        let reminded = clock.reminded && extended_deadline == clock.extended_deadline;
        Some(Clock { extended_deadline, reminded, ..clock })
    }

    pub(super) fn deadline_in(&self, context: &Context) -> Option<Time> {
        self.clock_in(context).map(Clock::deadline)
    }

    pub(super) fn allow_time_off(&mut self, context: &Context) {
        let before = self.deadline();
        self.table.clock = self.clock_in(context);
        if self.deadline() != before {
            self.table.updated_at = context.now.max(self.updated_at());
        }
    }

    pub fn deadline(&self) -> Option<Time> {
        self.table.clock.map(Clock::deadline)
    }

    /// The turn's deadline, if this viewer may see it. A deadline that time off has extended is shown only to
    /// seated players, because it would tell a stranger when the absent player comes back.
    pub(super) fn deadline_for(&self, viewer: Option<PlayerId>) -> Option<Time> {
        let is_seated = viewer.is_some_and(|viewer| self.seat_of(viewer).is_some());
        self.table
            .clock
            .filter(|it| is_seated || it.extended_deadline.is_none())
            .map(Clock::deadline)
    }

    /// Whether a viewer may know when this person comes back from time off.
    pub fn shows_time_off(&self, person: PlayerId, viewer: PlayerId) -> bool {
        let are_seated = [person, viewer].iter().all(|&it| self.seat_of(it).is_some());
        person == viewer || (are_seated && self.status() == Status::Active)
    }

    /// A number that identifies the current turn among all the turns of this game.
    pub fn turn_number(&self) -> Option<u32> {
        self.table.clock.map(|clock| clock.turn)
    }

    /// Whether the turn with this number is still under way, and waits for this person.
    pub fn is_awaiting(&self, player: PlayerId, turn: u32) -> bool {
        self.turn_number() == Some(turn) && self.awaited() == Some(player)
    }

    /// When the table next needs a [`Command::Tick`](super::Command::Tick).
    pub fn due_at(&self) -> Option<Time> {
        match (self.status(), self.awaited()) {
            (Status::Active, Some(_)) => self.reminder_at().or(self.deadline()),
            (Status::Active, None) => Some(self.updated_at()),
            _ => self.starts_at().or(self.expires_at()),
        }
    }

    /// When bots will take the empty seats. `None` unless the table is waiting and is set to fill with bots.
    pub fn starts_at(&self) -> Option<Time> {
        let wait = self.settings().fill_time().filter(|_| self.status() == Status::Waiting)?;
        Some(self.setup.created_at + wait)
    }

    pub(super) fn expires_at(&self) -> Option<Time> {
        let waiting = self.status() == Status::Waiting;
        waiting.then(|| self.setup.created_at + self.settings().waiting_time())
    }

    /// When to remind the person of their turn, which is when a quarter of the turn's time is left.
    /// `None` if the turn is short, or the reminder has been sent.
    fn reminder_at(&self) -> Option<Time> {
        let (clock, length) = (self.table.clock?, self.settings().turn_time());
        (length >= SHORTEST_REMINDED_TURN && !clock.reminded).then(|| clock.deadline() - length / 4)
    }
}

impl Execution<'_> {
    pub fn start_clock(&mut self) {
        let follows_a_game = self.game.stage().is_some_and(|stage| stage.number > 1);
        let seated_at = follows_a_game.then(|| self.game.setup.created_at + CHANGE_OF_TABLES);
        let start = seated_at.unwrap_or(self.now).max(self.now);
        let deadline = start + self.game.settings().turn_time();
        self.game.table.clock = Some(Clock::new(self.game.version(), deadline));
    }

    /// Carries out the reminder, timeout, start, expiry or automatic play that is due, if any. If an outage
    /// excuses a missed deadline, the turn does not time out and its clock restarts.
    pub fn tick(&mut self, rng: &mut impl Rng) -> Result<(), Need> {
        if self.game.due_at().is_none_or(|due| self.now < due) {
            return Ok(());
        }
        let fill = self.game.settings().fill.filter(|_| self.game.seated().next().is_some());
        match (self.game.status(), fill, self.game.awaited().and(self.game.table.clock)) {
            (Status::Waiting, Some(fill), _) => self.start_with_bots(fill.with),
            (Status::Waiting, None, _) => self.cancel(),
            (_, _, None) => {}
            (_, _, Some(clock)) if self.now < clock.deadline() => {
                self.game.table.clock = Some(Clock { reminded: true, ..clock });
            }
            (_, _, Some(clock)) if self.is_excused(clock.deadline())? => {
                let deadline = self.now + self.game.settings().turn_time();
                self.game.table.clock = Some(Clock::new(clock.turn, deadline));
                self.game.table.updated_at = self.now;
            }
            _ => self.time_out(rng),
        }
        Ok(())
    }

    fn is_excused(&self, deadline: Time) -> Result<bool, Need> {
        let turn_time = self.game.settings().turn_time();
        let outages = self.context.outages.as_ref().ok_or(Need::Outages(deadline - turn_time))?;
        Ok(outages.iter().any(|outage| outage.excuses(deadline, turn_time)))
    }

    fn time_out(&mut self, rng: &mut impl Rng) {
        let (round, seat) = self.game.in_play().expect("a person's turn is in a round");
        let choice = BotLevel::Normal.choose(&round.view(seat), rng);
        self.game.seat_state_mut(seat).note_timeout();
        self.make_move(seat, choice, MovedBy::Timeout);
    }
}
