//! When a tournament's stages begin, whom they seat, and when it ends.

use chrono::TimeDelta;

use super::calendar::Calendar;
use super::{Advance, Counts, EndReason, Result, StageCount, Tournament, TournamentRefusal};
use crate::Time;
use crate::game::{PlayerId, Status};

/// The fewest people with whom a stage is played.
const FEWEST_PEOPLE: usize = 2;
/// A tournament ends once it has waited this long for its organiser to begin a stage, or for enough entrants to
/// stop sitting out.
const LONGEST_WAIT: TimeDelta = TimeDelta::days(60);

/// An entrant who has not withdrawn, with the facts that decide whether a stage seats them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entrant {
    pub player: PlayerId,
    /// Whether the entrant has asked to skip the next stage.
    pub sits_out: bool,
    /// When the entrant's time off ends, or when their last time off ended.
    pub away_until: Option<Time>,
}

/// Something that happened in a league's [tick](Tournament::tick) and that the caller must act on,
/// by sending notices or updating the stored entrants.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LeagueStep {
    /// These entrants are to be told that the next stage is near.
    Reminder(Vec<PlayerId>),
    /// The stage had too few people and was not played. Entrants who asked to sit out this stage
    /// are included in the next stage.
    Skipped,
}

impl Tournament {
    /// Whether a stage that begins at this time seats the entrant. Only a league leaves out someone who is on
    /// time off, because the stages of any other tournament have no set dates to plan around.
    pub fn seats(&self, entrant: Entrant, at: Time) -> bool {
        let is_away = self.is_league() && entrant.away_until.is_some_and(|until| at < until);
        !entrant.sits_out && !is_away
    }

    /// An entrant is withdrawn once they have missed this many whole games in a row.
    pub const fn absences_to_withdraw(&self) -> i16 {
        if self.is_league() { 3 } else { 1 }
    }

    /// When the next stage will begin by itself, if that is known.
    pub fn next_stage_at(&self) -> Option<Time> {
        self.stage_times().next()
    }

    /// The times of the future stages, where they are known, assuming that no stage is skipped or
    /// postponed.
    pub fn stage_times(&self) -> impl Iterator<Item = Time> {
        let start = self.settings.starts_at.filter(|_| self.stage == 0 && self.calendar.is_none());
        let scheduled = self.calendar.iter().flat_map(Calendar::times);
        start.into_iter().chain(scheduled).take(self.stages_left())
    }

    /// When the tournament next needs a [tick](Self::tick). The tournament also needs a tick after
    /// each of its games ends, and after each edit.
    pub fn due_at(&self, now: Time) -> Option<Time> {
        match (&self.calendar, self.idle_since) {
            _ if self.stages_left() == 0 => None,
            (Some(calendar), _) => Some(calendar.due_at(now)),
            (None, Some(since)) => Some(since + LONGEST_WAIT),
            (None, None) => self.next_stage_at(),
        }
    }

    /// Whether the next stage, or a league's reminder of that stage, is held up until more entrants
    /// are available to play. If so, the tournament needs a tick whenever an entry changes.
    pub fn awaits_entrants(&self, now: Time) -> bool {
        match &self.calendar {
            Some(calendar) => calendar.is_reminder_due(now),
            None => self.idle_since.is_some() && self.goes_on(now),
        }
    }

    /// Begins the next stage at the organiser's request. The caller must then create the stage's
    /// games.
    pub fn advance(
        &mut self,
        by: PlayerId,
        expected_stage: Option<u32>,
        counts: Counts,
        entrants: &[Entrant],
        now: Time,
    ) -> Result<()> {
        self.require_organiser(by)?;
        self.require_unfinished()?;
        let (stage, games) = (self.stage, counts.games_in_play);
        if let Some(expected) = expected_stage.filter(|&it| it != u32::from(stage)) {
            return Err(TournamentRefusal::StageConflict { expected, actual: stage });
        }
        if games > 0 {
            return Err(TournamentRefusal::StageInPlay { stage, games });
        }
        self.require_stage_left()?;
        let people = self.present(entrants, now).len();
        if people < FEWEST_PEOPLE {
            return Err(TournamentRefusal::TooFewEntrants(people));
        }
        self.begin_stage(now);
        Ok(())
    }

    /// Makes the current stage the last one. If no stage has begun, cancels the tournament.
    pub fn end(&mut self, by: PlayerId, counts: Counts, now: Time) -> Result<()> {
        self.require_organiser(by)?;
        self.require_unfinished()?;
        self.cut_short(EndReason::EndedByOrganiser, counts, now);
        Ok(())
    }

    /// Handles a deleted or suspended organiser. A league may run for years, so its highest-ranked other
    /// entrant becomes the organiser. A tournament that is not a league ends, unless its stages begin
    /// automatically. `entrants` must be sorted best first.
    pub fn lose_organiser(&mut self, counts: Counts, entrants: &[Entrant], now: Time) {
        let heir = entrants.iter().map(|it| it.player).find(|&player| player != self.organiser);
        if let Some(heir) = heir.filter(|_| self.is_league() && !self.status.is_over()) {
            (self.named_by, self.organiser) = (Some(self.named_by()), heir);
            return;
        }
        let begins_itself = self.stage > 0 || self.next_stage_at().is_some();
        let goes_on = begins_itself && self.settings.advance == Advance::Auto;
        if !goes_on && !self.status.is_over() {
            self.cut_short(EndReason::OrganiserLeft, counts, now);
        }
    }

    /// Does whatever is due at `now`: it may begin or skip a stage, ask for a reminder, or end the tournament.
    /// If a stage begins, the caller must create its games. While a game is in play, `entrants` has no effect,
    /// so the caller need not load it.
    pub fn tick(&mut self, counts: Counts, entrants: &[Entrant], now: Time) -> Option<LeagueStep> {
        match (self.stages_left(), counts.games_in_play) {
            _ if self.status.is_over() => {}
            (0, 0) => self.close(now),
            (0, _) => {}
            _ if self.calendar.is_some() => return self.follow_calendar(counts, entrants, now),
            (_, 0) => self.go_on(entrants, now),
            _ => {}
        }
        None
    }

    fn follow_calendar(
        &mut self,
        counts: Counts,
        entrants: &[Entrant],
        now: Time,
    ) -> Option<LeagueStep> {
        let next = self.next_stage_at()?;
        let people = self.present(entrants, next.max(now));
        let can_play = counts.games_in_play == 0 && people.len() >= FEWEST_PEOPLE;
        let calendar = self.calendar.as_mut()?;
        if now < next {
            return (can_play && calendar.is_reminder_due(now)).then(|| {
                calendar.note_reminder(now);
                LeagueStep::Reminder(people)
            });
        }
        if can_play {
            self.begin_stage(now);
        } else if counts.games_in_play > 0 {
            calendar.pass_over(now);
        } else if calendar.is_abandoned(now) {
            self.cut_short(EndReason::TooFewEntrants, counts, now);
        } else {
            calendar.pass_over(now);
            return Some(LeagueStep::Skipped);
        }
        None
    }

    /// Begins the next stage, ends the tournament, or leaves it waiting. This is called only for a tournament
    /// that has no schedule, has a stage left to play, and has no game in play.
    fn go_on(&mut self, entrants: &[Entrant], now: Time) {
        let goes_on = self.goes_on(now);
        if goes_on && self.present(entrants, now).len() >= FEWEST_PEOPLE {
            self.begin_stage(now);
        } else if goes_on && entrants.len() < FEWEST_PEOPLE {
            self.end_reason = Some(EndReason::TooFewEntrants);
            self.close(now);
        } else if self.idle_since.is_some_and(|since| since + LONGEST_WAIT <= now) {
            self.end_reason = Some(EndReason::Expired);
            self.close(now);
        } else if goes_on || self.status == Status::Active {
            self.idle_since.get_or_insert(now);
        }
    }

    /// Whether the next stage should begin automatically now, in a tournament that has no schedule.
    fn goes_on(&self, now: Time) -> bool {
        match self.status {
            Status::Waiting => self.settings.starts_at.is_some_and(|start| start <= now),
            _ => self.settings.advance == Advance::Auto,
        }
    }

    fn present(&self, entrants: &[Entrant], at: Time) -> Vec<PlayerId> {
        entrants.iter().filter(|&&it| self.seats(it, at)).map(|it| it.player).collect()
    }

    fn begin_stage(&mut self, now: Time) {
        (self.status, self.stage, self.idle_since) = (Status::Active, self.stage + 1, None);
        self.started_at.get_or_insert(now);
        self.seeds.iter_mut().for_each(|seeds| seeds.begin_stage(self.stage));
        self.calendar.iter_mut().for_each(|calendar| calendar.begin_stage(now));
    }

    fn cut_short(&mut self, reason: EndReason, counts: Counts, now: Time) {
        if self.stages_left() > 0 {
            (self.end_reason, self.planned_stages) = (Some(reason), Some(self.settings.stages));
        }
        self.settings.stages = StageCount::new(self.stage.into()).unwrap_or(self.settings.stages);
        if counts.games_in_play == 0 {
            self.close(now);
        }
    }

    fn close(&mut self, now: Time) {
        self.status = if self.stage == 0 { Status::Cancelled } else { Status::Finished };
        (self.finished_at, self.idle_since) = (Some(now), None);
    }
}
