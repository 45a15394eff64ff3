//! Derives notices, by comparing a person's [`Briefing`] before and after a change.

use super::{Game, NoticeKind, PlayerId, Status};

/// A summary of a game for one person. A change in any of these fields can cause a notice to that
/// person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Briefing {
    status: Status,
    is_invited: bool,
    rounds_ended: u8,
    timeouts: u32,
    /// Set only during the person's own turn: the turn's number, and whether they have been
    /// reminded of the turn.
    turn: Option<(u32, bool)>,
}

impl Game {
    /// The player's briefing. `None` unless the player is seated, is invited, is the host, or had
    /// an invitation to a game that was cancelled.
    pub fn briefing(&self, player: PlayerId) -> Option<Briefing> {
        let (seat, is_invited) = (self.seat_of(player), self.invited().contains(&player));
        let has_part = seat.is_some()
            || is_invited
            || self.unseated_host() == Some(player)
            || (self.status() == Status::Cancelled && self.table.lapsed.contains(&player));
        let clock =
            self.table.clock.filter(|_| seat == self.turn() && self.awaited() == Some(player));
        has_part.then(|| Briefing {
            status: self.status(),
            is_invited,
            rounds_ended: self.rounds_ended(),
            timeouts: seat.map_or(0, |seat| self.seat_state(seat).timeouts),
            turn: clock.map(|clock| (clock.turn, clock.reminded)),
        })
    }

    /// A briefing for the host, and for everyone who is seated or invited.
    pub(super) fn briefings(&self) -> Vec<(PlayerId, Briefing)> {
        let people = self.people().chain(self.unseated_host());
        people.filter_map(|player| Some((player, self.briefing(player)?))).collect()
    }

    /// The notices for each person, given the [`briefings`](Self::briefings) from before a command.
    pub(super) fn news_since(
        &self,
        before: &[(PlayerId, Briefing)],
    ) -> Vec<(PlayerId, NoticeKind)> {
        let newcomers = self.people().filter(|&player| before.iter().all(|it| it.0 != player));
        let everyone = before.iter().copied().chain(newcomers.map(|it| (it, Briefing::NEWCOMER)));
        let mut news = vec![];
        for (player, before) in everyone {
            if let Some(now) = self.briefing(player).filter(|&now| now != before) {
                now.news_since(Some(before)).for_each(|kind| news.push((player, kind)));
            }
        }
        news
    }
}

impl Briefing {
    const NEWCOMER: Self = Self {
        status: Status::Waiting,
        is_invited: false,
        rounds_ended: 0,
        timeouts: 0,
        turn: None,
    };

    /// The notices for what has changed since the briefing `before`. If `before` is `None`, the
    /// notices report the game's start or end, and any invitation or turn that awaits the person
    /// now.
    pub fn news_since(self, before: Option<Self>) -> impl Iterator<Item = NoticeKind> {
        let has_begun = matches!(self.status, Status::Active | Status::Finished);
        let first_sight = Self { status: Status::Waiting, is_invited: false, turn: None, ..self };
        let before = before.unwrap_or(first_sight);
        let became = |status| self.status == status && before.status != status;
        let number = |briefing: Self| briefing.turn.map(|(number, _)| number);
        let is_new_turn = self.turn.is_some() && number(self) != number(before);
        let is_reminded = matches!((before.turn, self.turn), (Some((_, false)), Some((_, true))));
        let counts = [
            (NoticeKind::Invited, (self.is_invited && !before.is_invited).into()),
            (NoticeKind::GameStarted, (has_begun && before.status == Status::Waiting).into()),
            (NoticeKind::TurnTimedOut, (self.timeouts > before.timeouts).into()),
            (NoticeKind::RoundEnded, self.rounds_ended.saturating_sub(before.rounds_ended).into()),
            (NoticeKind::YourTurn, is_new_turn.into()),
            (NoticeKind::TurnExpiring, (is_reminded && !is_new_turn).into()),
            (NoticeKind::GameFinished, became(Status::Finished).into()),
            (NoticeKind::GameCancelled, became(Status::Cancelled).into()),
        ];
        counts.into_iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count))
    }
}
