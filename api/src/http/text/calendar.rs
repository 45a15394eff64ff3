//! A tournament's coming stages as an iCalendar file (RFC 5545).

use chrono::TimeDelta;
use ics::properties::{Description, DtEnd, DtStart, Sequence, Summary, URL};
use ics::{Event, ICalendar, escape_text};
use sevens_domain::Time;

use crate::service::operations::server::PublicUrl;
use crate::service::tournaments::SeenTournament;

/// How long each stage is shown as lasting.
const LENGTH: TimeDelta = TimeDelta::hours(1);

/// Renders each stage as a separate event, in UTC. A recurring event is not used, because the file
/// would then need the time zone's rules, and calendar apps differ in how they read those rules.
pub fn draw(seen: &SeenTournament, server: &PublicUrl) -> String {
    let (id, tournament) = (seen.id, &seen.tournament);
    let written = |time: Time| time.format("%Y%m%dT%H%M%SZ").to_string();
    let mut calendar = ICalendar::new("2.0", "-//Sevens//Sevens//EN");
    for (time, stage) in tournament.stage_times().zip(tournament.stage() + 1..) {
        // A stage keeps its UID when it is rescheduled, and a file that is generated later has a
        // higher SEQUENCE. So importing the file again updates the events instead of duplicating
        // them.
        let mut event = Event::new(format!("{id}-{stage}"), written(seen.read_at));
        event.push(Sequence::new(
            (seen.read_at - tournament.created_at()).num_seconds().max(0).to_string(),
        ));
        event.push(DtStart::new(written(time)));
        event.push(DtEnd::new(written(time + LENGTH)));
        event.push(Summary::new(escape_text(tournament.settings().name.as_str())));
        // Google Calendar ignores `URL`, and shows only a link that is in the description.
        let link = format!("{server}/tournaments/{id}");
        event.push(Description::new(escape_text(link.clone())));
        event.push(URL::new(link));
        calendar.add_event(event);
    }
    calendar.to_string()
}
