//! When a notice may be mailed, so that nobody gets more mail than they want.

use chrono::TimeDelta;
use sevens_domain::Time;
use sevens_domain::game::NoticeKind;

use super::letter::Retry;
use crate::repo::notices::mailboxes::Mailbox;

/// A notice waits at least this long before it is mailed, so that every instance has time to report
/// which users are at a table.
const SETTLING: TimeDelta = TimeDelta::seconds(30);
/// Someone counts as being at a table for this long after they were last seen there.
const LINGERING: TimeDelta = TimeDelta::minutes(5);
/// The minimum time between two mails to one user about turns. It is also the minimum between two mails about
/// other notices, which are timed separately.
const GAP: TimeDelta = TimeDelta::hours(1);
/// A shorter wait for reminders, because a late reminder is useless. It replaces `GAP` for a `StageSoon`
/// notice. It is also the longest that a `TurnExpiring` notice waits for its user to leave the table.
const REMINDER_GAP: TimeDelta = TimeDelta::minutes(10);

/// A notice that is not about a turn is dropped if it is still unsent after this long.
pub const OLDEST_NEWS: TimeDelta = TimeDelta::days(30);

/// The earliest time at which a notice that was made at `made_at` may cause a mail.
pub(super) fn ready_at(mailbox: &Mailbox, kind: NoticeKind, made_at: Time) -> Time {
    let after = |time: Option<Time>, wait| time.map_or(made_at, |time| time + wait);
    let mut has_left_at = after(mailbox.seen_at, LINGERING);
    // A client that polls a game makes its user appear to be at the table for ever, and mail waits until the
    // user leaves. Limit that wait for a reminder, so that the user does not miss the turn.
    if kind == NoticeKind::TurnExpiring {
        has_left_at = has_left_at.min(made_at + REMINDER_GAP);
    }
    let gap_ends_at = match kind {
        _ if kind.is_about_the_turn() => after(mailbox.turns_sent_at, GAP),
        NoticeKind::StageSoon => after(mailbox.news_sent_at, REMINDER_GAP),
        _ => after(mailbox.news_sent_at, GAP),
    };
    (made_at + SETTLING).max(has_left_at).max(gap_ends_at)
}

/// Whether a notice is too old to mail. A notice about a turn is never too old, because the game is
/// still waiting for the player.
pub(super) fn is_old_news(mailbox: &Mailbox, kind: NoticeKind, made_at: Time) -> bool {
    !kind.is_about_the_turn() && mailbox.now - made_at > OLDEST_NEWS
}

/// How long to wait after a failure. The delay doubles with each further failure, up to a limit.
pub(super) fn retry_delay(retry: Retry, earlier_failures: i32) -> TimeDelta {
    let (first, longest) = match retry {
        Retry::Soon => (TimeDelta::seconds(10), TimeDelta::minutes(15)),
        Retry::Seldom => (TimeDelta::minutes(5), TimeDelta::hours(6)),
    };
    (first * (1 << earlier_failures.clamp(0, 7))).min(longest)
}
