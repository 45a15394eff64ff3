use chrono::{Datelike, TimeDelta};
use proptest::prelude::*;
use sevens_domain::tournament::{Day, Days, Schedule, WeekCount};
use sevens_domain::{Time, TimeZone};

use crate::support::*;

fn schedule(days: &[Day], time: &str, zone: &str, every_weeks: u32) -> Schedule {
    Schedule {
        days: Days::new(days.iter().copied()).unwrap(),
        time: time.parse().unwrap(),
        time_zone: zone.parse().unwrap(),
        every_weeks: WeekCount::of(every_weeks),
    }
}

fn utc(text: &str) -> Time {
    format!("{text}:00Z").parse().unwrap()
}

#[test]
fn a_skipped_time_moves_later_and_a_repeated_one_is_played_once() {
    for (day, time, zone, after, expected) in [
        (
            Day::Sunday,
            "02:30",
            "America/New_York",
            "2025-03-03T00:00",
            ["2025-03-09T07:30", "2025-03-16T06:30"],
        ),
        (
            Day::Sunday,
            "01:30",
            "America/New_York",
            "2025-10-27T00:00",
            ["2025-11-02T05:30", "2025-11-09T06:30"],
        ),
        (
            Day::Sunday,
            "19:00",
            "Europe/London",
            "2025-03-23T18:59",
            ["2025-03-23T19:00", "2025-03-30T18:00"],
        ),
        // Here the clocks change by half an hour.
        (
            Day::Sunday,
            "02:15",
            "Australia/Lord_Howe",
            "2025-09-29T00:00",
            ["2025-10-04T15:45", "2025-10-11T15:15"],
        ),
        // Here Saturday's last hour is skipped, so its time falls on Sunday, which has begun at `after`.
        (
            Day::Saturday,
            "23:30",
            "America/Nuuk",
            "2025-03-30T01:10",
            ["2025-03-30T01:30", "2025-04-06T00:30"],
        ),
        // Samoa had no Friday on 30 December 2011.
        (
            Day::Friday,
            "19:00",
            "Pacific/Apia",
            "2011-12-26T00:00",
            ["2011-12-31T05:00", "2012-01-06T05:00"],
        ),
    ] {
        let weekly = schedule(&[day], time, zone, 1);
        let times: Vec<_> =
            weekly.times(weekly.first_week(utc(after)), utc(after)).take(2).collect();
        assert_eq!(times, expected.map(utc), "{time} in {zone}");
    }
}

#[test]
fn a_weekend_every_other_week_keeps_its_days_together_across_a_year_of_53_weeks() {
    let weekends = schedule(&[Day::Saturday, Day::Sunday], "9:05", "UTC", 2);
    let times: Vec<_> = weekends
        .times(weekends.first_week(utc("2026-12-21T00:00")), utc("2026-12-26T09:05"))
        .take(3)
        .collect();
    assert_eq!(times, ["2026-12-27T09:05", "2027-01-09T09:05", "2027-01-10T09:05"].map(utc));
}

#[test]
fn only_real_zones_and_times_are_read() {
    for (typed, name) in [
        ("asia/calcutta", "Asia/Calcutta"),
        (" America/New York", "America/New_York"),
        ("utc", "UTC"),
    ] {
        assert_eq!(typed.parse::<TimeZone>().unwrap().name(), name);
    }
    for wrong in ["", "Etc/Unknown", "Factory", "+09:00", "JST", "../UTC"] {
        assert!(wrong.parse::<TimeZone>().is_err(), "{wrong}");
    }
    for wrong in ["", "19", "19:0", "24:00", "19:60", "-0:30", "+9:30", "19:00:30", "7:00pm"] {
        assert!(wrong.parse::<sevens_domain::tournament::TimeOfDay>().is_err(), "{wrong}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    /// The model reads the zone's clock at every quarter of an hour, and keeps the readings that match.
    #[test]
    fn the_times_are_those_at_which_the_local_clock_shows_a_scheduled_day_and_time(
        zone in prop::sample::select(&["Europe/Madrid", "America/Santiago", "Asia/Kathmandu", "Pacific/Chatham", "Pacific/Kiritimati"]),
        days in prop::sample::subsequence(Day::ALL, 1..=7),
        hour in 5..23_u32,
        every_weeks in 1..=8_u32,
        quarters in 0..70_000_i64,
    ) {
        let (time, after) = (format!("{hour:02}:45"), utc("2025-01-01T00:00") + TimeDelta::minutes(15 * quarters));
        let schedule = schedule(&days, &time, zone, every_weeks);
        let monday = |at| {
            let date: chrono::NaiveDate = schedule.time_zone.format(at, "%F").parse().unwrap();
            date - TimeDelta::days(date.weekday().num_days_from_monday().into())
        };
        let matches = |&at: &Time| {
            let shown = schedule.time_zone.format(at, "%a %H:%M").to_lowercase();
            days.iter().any(|day| shown == format!("{day} {time}"))
        };
        let mut expected: Vec<_> = (1..12_000).map(|n| after + TimeDelta::minutes(15 * n)).filter(matches).collect();
        let first_week = monday(expected[0]);
        expected.retain(|&at| (monday(at) - first_week).num_weeks() % i64::from(every_weeks) == 0);
        prop_assert!(expected.len() >= 2);
        prop_assert_eq!(schedule.times(schedule.first_week(after), after).take(expected.len()).collect::<Vec<_>>(), expected);
    }
}
