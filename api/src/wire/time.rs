use chrono::{FixedOffset, NaiveDate, NaiveTime, SecondsFormat, SubsecRound};
use serde::{Serialize, Serializer};
use sevens_domain::text::FromText;
use sevens_domain::{Time, parsed_from_text};

/// A time that is always written with three decimals, so that times also sort correctly as text.
/// This type has the same name as chrono's, because utoipa recognises a `date-time` by that name.
#[derive(Debug, Clone, Copy)]
pub struct DateTime(pub Time);

impl Serialize for DateTime {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.0.to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

/// A time in a request. A date alone means its midnight in UTC.
#[derive(Serialize)]
pub struct Timestamp(pub Time);

impl FromText for Timestamp {
    const EXPECTED: &str = "an RFC 3339 time or date, such as `2026-01-31T18:30:00Z`";

    fn from_text(text: &str) -> Option<Self> {
        let text = text.trim();
        // The length check limits the year to four digits, as RFC 3339 does.
        if let (Ok(date), 10) = (text.parse::<NaiveDate>(), text.len())
            && text.as_bytes()[4] == b'-'
        {
            return Some(Self(date.and_time(NaiveTime::MIN).and_utc()));
        }
        let time = with_offset(text).or_else(|| {
            // In a query string, an offset's `+` is decoded as a space unless the client escaped it. Put it
            // back.
            let (time, offset) = text.rsplit_once(' ')?;
            with_offset(&format!("{time}+{offset}"))
        })?;
        Some(Self(time.to_utc()))
    }
}

parsed_from_text!(Timestamp);

/// Parses a time that has a UTC offset. Besides RFC 3339, this accepts the forms that `date`, `git`
/// and `psql` print: an offset with no colon or no minutes, a space before the offset, a comma
/// before the fraction, or no seconds.
fn with_offset(text: &str) -> Option<chrono::DateTime<FixedOffset>> {
    let (date, rest) = (text.get(..10)?, text.get(10..)?.strip_prefix(['T', 't', ' '])?);
    let text = format!("{date}T{}", rest.replace(',', ".").replace("UTC", "Z"));
    let formats = ["%Y-%m-%dT%H:%M:%S%.f %#z", "%Y-%m-%dT%H:%M %#z"];
    let time =
        formats.iter().find_map(|format| chrono::DateTime::parse_from_str(&text, format).ok());
    time.filter(|_| date.as_bytes()[4] == b'-')
}

impl Timestamp {
    /// Truncates to milliseconds, so that the stored time equals the one that the API shows.
    pub fn to_stored(&self) -> Time {
        self.0.trunc_subsecs(3)
    }
}
