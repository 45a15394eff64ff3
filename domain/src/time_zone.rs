//! IANA time zones. Their rules are compiled in, so every instance agrees on them and none reads a file.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZoneDatabase;
use serde::{Serialize, Serializer};

use crate::text::FromText;
use crate::{Time, parsed_from_text};

/// A place's rules for turning an instant into a date and a time of day. The default is UTC.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TimeZone(jiff::tz::TimeZone);

impl TimeZone {
    /// The IANA name, such as `Asia/Tokyo`.
    pub fn name(&self) -> &str {
        self.0.iana_name().expect("a zone is only ever looked up by its name")
    }

    /// Writes an instant as this zone's clocks show it, by a `strftime` pattern.
    pub fn format(&self, time: Time, pattern: &str) -> String {
        self.local(time).strftime(pattern).to_string()
    }

    /// The zone's short name at an instant, such as `JST`. A zone with no such name gives its offset, such as
    /// `UTC+03`.
    pub fn abbreviation(&self, time: Time) -> String {
        let info = self.0.to_offset_info(timestamp(time));
        let prefix = if info.abbreviation().starts_with(['+', '-']) { "UTC" } else { "" };
        format!("{prefix}{}", info.abbreviation())
    }

    pub(crate) fn date(&self, time: Time) -> Date {
        self.local(time).date()
    }

    /// The instant at which the zone's clocks show `local`. If the clocks skip `local`, it is moved later by
    /// the length of the gap. If they show it twice, the earlier instant is used. RFC 5545 has the same rule.
    pub(crate) fn instant(&self, local: DateTime) -> Option<Time> {
        Time::from_timestamp_millis(self.0.to_timestamp(local).ok()?.as_millisecond())
    }

    fn local(&self, time: Time) -> DateTime {
        self.0.to_datetime(timestamp(time))
    }
}

fn timestamp(time: Time) -> Timestamp {
    Timestamp::from_millisecond(time.timestamp_millis()).unwrap_or(Timestamp::MAX)
}

impl Default for TimeZone {
    fn default() -> Self {
        Self(jiff::tz::TimeZone::UTC)
    }
}

impl FromText for TimeZone {
    const EXPECTED: &str = "an IANA time zone, such as `Asia/Tokyo`";

    fn from_text(text: &str) -> Option<Self> {
        let zone = TimeZoneDatabase::bundled().get(&text.trim().replace(' ', "_")).ok()?;
        // Refuse two names that are not real zones: `Etc/Unknown`, which has no IANA name, and `Factory`, which
        // stands for a zone that was never set.
        zone.iana_name().is_some_and(|name| name != "Factory").then_some(Self(zone))
    }
}

parsed_from_text!(TimeZone);

impl fmt::Display for TimeZone {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Serialize for TimeZone {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}
