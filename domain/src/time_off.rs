//! How long a person may be away from their games.

use chrono::TimeDelta;

use crate::Time;

const DAY: TimeDelta = TimeDelta::days(1);
const FURTHEST_RETURN: TimeDelta = TimeDelta::days(14);
const DAYS_ALLOWED: usize = 30;
/// A day off stops counting against the allowance after this long.
const YEAR: TimeDelta = TimeDelta::days(365);

/// One person's time off.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TimeOff {
    /// When the person's time off ends, or when their last time off ended.
    pub away_until: Option<Time>,
    /// The start of each day off that the person has taken or booked, oldest first.
    pub days: Vec<Time>,
    /// A running total of the person's time off, including what is booked up to `away_until`. The
    /// total is used only to measure how much time off was added between two moments.
    pub total: TimeDelta,
}

/// The part of a person's [`TimeOff`] that turn deadlines depend on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct TimeAway {
    /// When the person's time off ends, or when their last time off ended.
    pub until: Option<Time>,
    /// A running total of the person's time off, including what is booked. It is a copy of [`TimeOff::total`].
    pub total: TimeDelta,
}

impl TimeAway {
    /// The time off that has elapsed: `total` without the part that is still in the future.
    pub fn taken(&self, now: Time) -> TimeDelta {
        self.total - self.until.map_or(TimeDelta::zero(), |until| until.max(now) - now)
    }
}

/// Why a request for time off is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TimeOffRefusal {
    /// The time at which the person would come back is not in the future, or is too far ahead.
    #[error("expected a time in the next 14 days, or null to come back")]
    OutOfRange,
    /// The request would go over the year's allowance.
    #[error(
        "That takes {needed} more days of time off, and you have {left} left of your 30 in 365 days."
    )]
    TooFewDays {
        /// How many days were requested, not counting any day off that has already begun.
        needed: usize,
        /// The days available, including any that are booked but have not begun.
        left: usize,
    },
}

impl TimeOff {
    pub fn days_left(&self, now: Time) -> usize {
        DAYS_ALLOWED.saturating_sub(self.days.iter().filter(|&&day| now - day < YEAR).count())
    }

    /// The person's time off after they say that they will be back at `back_at`. If `back_at` is `None`, they
    /// are back now, and the booked days that have not begun return to their allowance.
    pub fn until(&self, back_at: Option<Time>, now: Time) -> Result<Self, TimeOffRefusal> {
        let is_away = self.away_until.is_some_and(|until| now < until);
        let begun = self.days.iter().copied().filter(|&day| day <= now && now - day < YEAR);
        let mut days: Vec<_> = begun.collect();
        let taken = TimeAway { until: self.away_until, total: self.total }.taken(now);
        let Some(back_at) = back_at else {
            return Ok(if is_away {
                Self { away_until: Some(now), days, total: taken }
            } else {
                self.clone()
            });
        };
        if back_at <= now || back_at > now + FURTHEST_RETURN {
            return Err(TimeOffRefusal::OutOfRange);
        }

        // Book new days only from the end of the last day off that has begun. That day is already
        // counted in full, even if the person came back during it.
        let first = days.last().map_or(now, |&last| now.max(last + DAY));
        let booked = std::iter::successors(Some(first), |&day| Some(day + DAY));
        let booked: Vec<_> = booked.take_while(|&day| day < back_at).collect();
        let (needed, left) = (booked.len(), DAYS_ALLOWED.saturating_sub(days.len()));
        if needed > left {
            return Err(TimeOffRefusal::TooFewDays { needed, left });
        }
        days.extend(booked);
        Ok(Self { away_until: Some(back_at), days, total: taken + (back_at - now) })
    }
}
