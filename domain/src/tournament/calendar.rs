//! A league's place in its schedule.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::Schedule;
use crate::Time;

/// How long before a scheduled stage its entrants are reminded of it.
const REMINDER: TimeDelta = TimeDelta::hours(1);
/// A league that has skipped every stage for this long ends.
const LONGEST_LULL: TimeDelta = TimeDelta::days(365);

/// A schedule, and how far a league has come through it. This is part of the saved format.
///
/// The next stage's time is worked out on each read and never stored. So if a country changes its clocks'
/// rules, the stage still begins at its local time once the server knows the new rules.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Calendar {
    schedule: Schedule,
    /// Any time in a week of play. It fixes which weeks a league plays in, if it does not play in all.
    week_of_play: Time,
    /// The next stage is at the first scheduled time that is later than this.
    after: Time,
    /// When the last stage began, or before the first when the calendar did.
    active_at: Time,
    /// When the entrants were last reminded of a stage.
    reminded_at: Option<Time>,
}

impl Calendar {
    /// A calendar whose first stage is at the first scheduled day and time that is later than `after`.
    pub fn new(schedule: Schedule, after: Time) -> Self {
        let week_of_play = schedule.first_time(after).unwrap_or(after);
        Self { schedule, week_of_play, after, active_at: after, reminded_at: None }
    }

    pub const fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    /// The calendar that follows this one after a change of schedule, or in a new season. It keeps the same
    /// weeks of play if it can. If a stage has been played, it has no other on that day, so that moving the
    /// time an hour later after tonight's game does not begin a second game tonight.
    pub fn followed_by(&self, schedule: Schedule, after: Time, has_played: bool) -> Self {
        let played_until = has_played.then(|| schedule.end_of_day(self.active_at));
        let mut next = Self::new(schedule, after.max(played_until.unwrap_or(after)));
        if next.schedule.every_weeks == self.schedule.every_weeks {
            next.week_of_play = self.week_of_play;
        }
        Self { active_at: if has_played { self.active_at } else { after }, ..next }
    }

    /// The times of the stages to come, if none is skipped or put off.
    pub fn times(&self) -> impl Iterator<Item = Time> {
        self.schedule.times(self.week_of_play, self.after)
    }

    pub fn next(&self) -> Time {
        self.times().next().unwrap_or(Time::MAX_UTC)
    }

    /// When the reminder is due, or once that time has passed, when the next stage is.
    pub fn due_at(&self, now: Time) -> Time {
        let next = self.next();
        if now < next - REMINDER { next - REMINDER } else { next }
    }

    /// Records a reminder of the next stage if one is due, and returns whether it was.
    pub fn remind(&mut self, now: Time) -> bool {
        let from = self.next() - REMINDER;
        let is_due = from <= now && self.reminded_at.is_none_or(|at| at < from);
        if is_due {
            self.reminded_at = Some(now);
        }
        is_due
    }

    /// Gives up every scheduled time until now, with no stage.
    pub fn pass_over(&mut self, now: Time) {
        self.after = now;
    }

    /// Records that a stage has begun. A stage that the organiser begins in the last hour before a scheduled
    /// time takes the place of that one. A stage that they begin earlier is an extra one.
    pub fn begin_stage(&mut self, now: Time) {
        if self.next() - REMINDER <= now {
            self.after = self.next().max(now);
        }
        self.active_at = now;
    }

    pub fn is_abandoned(&self, now: Time) -> bool {
        now - self.active_at >= LONGEST_LULL
    }
}
