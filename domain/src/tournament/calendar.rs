//! Tracks how far a league has come through its schedule.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{Schedule, Week};
use crate::Time;

/// How long before a scheduled stage its entrants are reminded of it.
const REMINDER: TimeDelta = TimeDelta::hours(1);
/// The least time between two reminders. A stage can get a second reminder if the organiser changes
/// its time.
const REMINDER_GAP: TimeDelta = TimeDelta::minutes(15);
/// A league ends once it has gone this long without playing a stage.
const LONGEST_LULL: TimeDelta = TimeDelta::days(365);

/// A schedule, and how far a league has come through it. This is part of the saved format.
///
/// The next stage's time is computed on each read and never stored. So if a country changes its
/// time zone's rules, the stage still begins at the scheduled local time, once the server has the
/// new rules.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Calendar {
    schedule: Schedule,
    /// One of the weeks in which the league plays. If the league does not play every week, its
    /// other weeks of play are counted from this week.
    week_of_play: Week,
    /// The next stage is at the first scheduled time that is later than this.
    after: Time,
    /// When the last stage began, or when the schedule was last set if that is later.
    active_at: Time,
    /// The last scheduled time at which a stage was played, in this season or an earlier one.
    last_played: Option<Time>,
    last_reminder: Option<Reminder>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Reminder {
    sent_at: Time,
    /// The stage's start time, as the reminder announced it.
    stage_at: Time,
}

impl Calendar {
    /// A calendar whose first stage is at the first scheduled day and time that is later than `after`.
    pub fn new(schedule: Schedule, after: Time) -> Self {
        let week_of_play = schedule.first_week(after);
        Self {
            schedule,
            week_of_play,
            after,
            active_at: after,
            last_played: None,
            last_reminder: None,
        }
    }

    pub const fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    /// The calendar that replaces this one after a change of schedule, or in a new season. A league that has
    /// already played keeps the same weeks of play, unless `every_weeks` changes. The new calendar has no stage
    /// on the day when the league last played. Otherwise, an organiser who moved the scheduled time an hour
    /// later just after a stage would cause a second stage on the same day.
    pub fn followed_by(&self, schedule: Schedule, after: Time) -> Self {
        let played_until = self.last_played.map_or(after, |time| schedule.end_of_day(time));
        let mut next = Self::new(schedule, after.max(played_until));
        if self.last_played.is_some() && next.schedule.every_weeks == self.schedule.every_weeks {
            next.week_of_play = self.week_of_play;
        }
        Self { last_played: self.last_played, last_reminder: self.last_reminder, ..next }
    }

    /// The times of the future stages, assuming that no stage is skipped or postponed.
    pub fn times(&self) -> impl Iterator<Item = Time> {
        self.schedule.times(self.week_of_play, self.after)
    }

    pub fn next(&self) -> Time {
        self.times().next().unwrap_or(Time::MAX_UTC)
    }

    /// The next time at which the league has something to do: the reminder's time if that is still
    /// in the future, and otherwise the next stage's time.
    pub fn due_at(&self, now: Time) -> Time {
        self.reminder_at().filter(|&at| now < at).unwrap_or_else(|| self.next())
    }

    pub fn is_reminder_due(&self, now: Time) -> bool {
        self.reminder_at().is_some_and(|at| at <= now)
    }

    pub fn note_reminder(&mut self, now: Time) {
        self.last_reminder = Some(Reminder { sent_at: now, stage_at: self.next() });
    }

    /// The earliest time to remind the entrants of the next stage. `None` if they have already been
    /// reminded of it, or if the stage begins too soon after the last reminder.
    fn reminder_at(&self) -> Option<Time> {
        let next = self.next();
        match self.last_reminder {
            None => Some(next - REMINDER),
            Some(last) if last.stage_at == next => None,
            Some(last) => {
                Some((next - REMINDER).max(last.sent_at + REMINDER_GAP)).filter(|&at| at < next)
            }
        }
    }

    /// Skips every scheduled time up to `now`, without playing a stage.
    pub fn pass_over(&mut self, now: Time) {
        self.after = now;
    }

    /// Records that a stage has begun. If the organiser begins a stage in the last hour before a
    /// scheduled time, that stage replaces the scheduled stage. If the organiser begins it any
    /// earlier, the scheduled time is kept for the following stage.
    pub fn begin_stage(&mut self, now: Time) {
        let next = self.next();
        if next - REMINDER <= now {
            (self.after, self.last_played) = (next.max(now), Some(next));
        }
        self.active_at = now;
    }

    pub fn is_abandoned(&self, now: Time) -> bool {
        now - self.active_at >= LONGEST_LULL
    }
}
