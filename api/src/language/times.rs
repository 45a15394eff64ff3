//! Times in words. The names of the days and months are in the catalogue, so a language needs no other data.

use sevens_domain::{Time, TimeZone};

use super::Language;

impl Language {
    /// Words a time with its day of the week. The date is included if `with_date` is set.
    pub fn time(&self, time: Time, zone: &TimeZone, with_date: bool) -> String {
        let part = |pattern| zone.format(time, pattern);
        let weekday = self.text("time-weekday", &[("day", part("%a").to_lowercase().into())]);
        let month = self.text("time-month", &[("month", part("%b").to_lowercase().into())]);
        let arguments = [
            ("weekday", weekday.into()),
            ("clock", part("%H:%M").into()),
            ("zone", zone.abbreviation(time).into()),
            ("day", part("%-d").into()),
            ("month", month.into()),
        ];
        self.text(if with_date { "time-with-date" } else { "time-this-week" }, &arguments)
    }
}
