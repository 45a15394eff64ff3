use chrono::TimeDelta;
use proptest::prelude::*;
use sevens_domain::time_off::{TimeAway, TimeOff};

use crate::support::*;

const HOUR: TimeDelta = TimeDelta::hours(1);

#[test]
fn a_begun_day_counts_whole_and_the_rest_come_back_early_or_after_a_year() {
    let away = TimeOff::default().until(Some(NOW + HOUR * 49), NOW).unwrap();
    assert_eq!(away.days_left(NOW), 27);
    assert_eq!(away.until(away.away_until, NOW + HOUR * 30), Ok(away.clone()));

    let back = away.until(None, NOW + HOUR * 25).unwrap();
    assert_eq!((back.away_until, back.days_left(NOW + HOUR * 25)), (Some(NOW + HOUR * 25), 28));
    assert_eq!(back.until(None, NOW + HOUR * 26), Ok(back.clone()));
    let again = back.until(Some(NOW + HOUR * 48), NOW + HOUR * 26).unwrap();
    assert_eq!(again.days, back.days);
    let left = [364, 365, 366].map(|days| back.days_left(NOW + TimeDelta::days(days)));
    assert_eq!(left, [28, 29, 30]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_requests_get_anyone_more_than_thirty_days_in_a_year(
        requests in prop::collection::vec((0..400, prop::option::weighted(0.8, 1..340)), 1..120)
    ) {
        let (mut time_off, mut hour, mut hours_away) = (TimeOff::default(), 0, vec![]);
        for (wait, length) in requests {
            let is_away = |&hour: &i32| time_off.away_until > Some(NOW + HOUR * hour);
            hours_away.extend((hour..hour + wait).filter(is_away));
            hour += wait;
            let now = NOW + HOUR * hour;
            time_off = time_off.until(length.map(|it| now + HOUR * it), now).unwrap_or(time_off);
            prop_assert!(time_off.days.len() <= 30);
            let time_away = TimeAway { until: time_off.away_until, total: time_off.total };
            prop_assert_eq!(time_away.taken(now), HOUR * hours_away.len() as i32);
        }
        // A day comes back 365 days after it began, so up to a day of it may still be in the window.
        prop_assert!(hours_away.windows(30 * 24 + 1).all(|it| it[30 * 24] - it[0] >= 364 * 24));
    }
}
