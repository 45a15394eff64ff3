//! The times at which a league's stages begin.

use std::collections::BTreeSet;
use std::fmt;

use jiff::ToSpan;
use jiff::civil::{self, Date};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::text::FromText;
use crate::{Bounded, Time, TimeZone, keywords, parsed_from_text};

/// How often a league plays: 1 is every week, 2 is every second week, and so on.
pub type WeekCount = Bounded<1, 8>;

keywords! {
    /// A day of the week. A week runs from Monday to Sunday.
    pub enum Day {
        Monday = "mon",
        Tuesday = "tue",
        Wednesday = "wed",
        Thursday = "thu",
        Friday = "fri",
        Saturday = "sat",
        Sunday = "sun",
    }
}

impl Day {
    fn of(date: Date) -> Self {
        Self::ALL[date.weekday().to_monday_zero_offset() as usize]
    }
}

/// One or more days of the week.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Days(BTreeSet<Day>);

impl Days {
    /// The set of these days. `None` if `days` is empty.
    pub fn new(days: impl IntoIterator<Item = Day>) -> Option<Self> {
        Some(Self(days.into_iter().collect())).filter(|Self(days)| !days.is_empty())
    }

    /// The days in this set, in order from Monday to Sunday.
    pub fn iter(&self) -> impl Iterator<Item = Day> {
        self.0.iter().copied()
    }
}

impl<'de> Deserialize<'de> for Days {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::new(Vec::deserialize(input)?)
            .ok_or_else(|| de::Error::custom("expected at least one day, such as `[\"sun\"]`"))
    }
}

/// An hour and a minute on a local clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeOfDay(civil::Time);

impl FromText for TimeOfDay {
    const EXPECTED: &str = "a time of day from `00:00` to `23:59`";

    fn from_text(text: &str) -> Option<Self> {
        let text = crate::text::narrowed(text);
        let (hour, rest) = text.trim().split_once(':')?;
        // Accept a trailing `:00`, because SQL and some browsers' time fields add seconds.
        let minute = rest.strip_suffix(":00").unwrap_or(rest);
        let is_plain =
            minute.len() == 2 && hour.chars().chain(minute.chars()).all(char::is_numeric);
        let time = civil::Time::new(hour.parse().ok()?, minute.parse().ok()?, 0, 0);
        time.ok().filter(|_| is_plain).map(Self)
    }
}

parsed_from_text!(TimeOfDay);

impl fmt::Display for TimeOfDay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.strftime("%H:%M").fmt(out)
    }
}

impl Serialize for TimeOfDay {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

/// A week from Monday to Sunday, as a number that grows by one each Monday. It belongs to no time zone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Week(i64);

impl Week {
    fn of(date: Date) -> Self {
        const A_MONDAY: Date = civil::date(2024, 1, 1);
        Self(date.duration_since(A_MONDAY).as_hours().div_euclid(7 * 24))
    }
}

/// When a league plays. This is part of the saved format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub days: Days,
    pub time: TimeOfDay,
    pub time_zone: TimeZone,
    pub every_weeks: WeekCount,
}

impl Schedule {
    /// The scheduled times that are later than `after`, in order. They fall in `week_of_play`, and in
    /// every week that is a multiple of `every_weeks` from it.
    pub fn times(&self, week_of_play: Week, after: Time) -> impl Iterator<Item = Time> {
        let every = i64::from(self.every_weeks.get());
        let dates =
            self.dates(after).filter(move |&date| (Week::of(date).0 - week_of_play.0) % every == 0);
        self.times_on(dates, after)
    }

    /// The week of the first scheduled day and time that is later than `after`.
    pub fn first_week(&self, after: Time) -> Week {
        let is_later = |&date: &Date| self.times_on([date].into_iter(), after).next().is_some();
        Week::of(self.dates(after).find(is_later).unwrap_or(Date::MAX))
    }

    /// The last moment of the local day that holds `time`.
    pub(super) fn end_of_day(&self, time: Time) -> Time {
        let end = self.time_zone.date(time).to_datetime(civil::Time::MAX);
        self.time_zone.instant(end).unwrap_or(time)
    }

    fn dates(&self, from: Time) -> impl Iterator<Item = Date> {
        // Begin a day early, because a daylight saving change can push the previous day's scheduled
        // time past midnight.
        let first = self.time_zone.date(from).saturating_sub(1.day());
        first.series(1.day()).filter(|&date| self.days.0.contains(&Day::of(date)))
    }

    fn times_on(
        &self,
        dates: impl Iterator<Item = Date>,
        after: Time,
    ) -> impl Iterator<Item = Time> {
        let times = dates.map_while(|date| self.time_zone.instant(date.to_datetime(self.time.0)));
        times.filter(move |&time| time > after)
    }
}
