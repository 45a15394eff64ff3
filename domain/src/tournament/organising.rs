//! What an organiser may change once a tournament is open: its settings, its invitations and its next season.

use chrono::TimeDelta;
use rand::CryptoRng;

use super::calendar::Calendar;
use super::{
    Advance, Result, Schedule, StageCount, Tournament, TournamentRefusal, TournamentSettings,
};
use crate::game::{PlayerId, RoundCount, Status, TurnSeconds, Welcome};
use crate::stats::Pool;
use crate::{Rules, Time};

/// How many seasons a league may have.
pub const MAX_SEASONS: u16 = 200;
/// The most invitations that one tournament may have to people who have not entered. Declined
/// invitations count towards this limit.
pub const MAX_INVITATIONS: usize = 200;

/// Changes to a tournament's settings. `None` leaves that setting as it is.
#[derive(Debug, Clone, Default)]
pub struct Edit {
    pub name: Option<String>,
    /// The new schedule. `Some(None)` removes the schedule.
    pub schedule: Option<Option<Schedule>>,
    pub stages: Option<StageCount>,
    pub rounds: Option<RoundCount>,
    pub turn_seconds: Option<TurnSeconds>,
    pub time_off: Option<bool>,
    pub rules: Option<Rules>,
}

/// Someone whom an organiser wants to invite, or to hand the tournament to.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub player: PlayerId,
    pub pool: Pool,
    /// How the candidate treats invitations from this organiser.
    pub welcome: Welcome,
    /// Whether the organiser has blocked the candidate.
    pub is_blocked: bool,
    pub is_entered: bool,
}

impl Candidate {
    /// Whether the candidate or the organiser has blocked the other, or the candidate's account is
    /// closed.
    pub fn is_estranged(self) -> bool {
        self.welcome == Welcome::None || self.is_blocked
    }
}

impl Tournament {
    /// Changes the settings, from the next stage on. A refused edit changes nothing.
    pub fn edit(&mut self, by: PlayerId, edit: Edit, now: Time) -> Result<()> {
        self.require_organiser(by)?;
        self.require_unfinished()?;
        let old = &self.settings;
        let settings = TournamentSettings {
            name: edit.name.unwrap_or_else(|| old.name.clone()),
            stages: edit.stages.unwrap_or(old.stages),
            turn_seconds: edit.turn_seconds.unwrap_or(old.turn_seconds),
            rounds: edit.rounds.unwrap_or(old.rounds),
            time_off: edit.time_off.unwrap_or(old.time_off),
            rules: edit.rules.unwrap_or(old.rules),
            ..*old
        };
        settings.check_tables(by)?;
        if settings.stages.get() < self.stage.into() {
            let expected = format!("at least {}, since that many stages have begun", self.stage);
            return Err(TournamentRefusal::InvalidSetting { field: "stages", expected });
        }
        if settings.name != old.name {
            self.named_by = Some(by);
        }
        if settings.stages != old.stages {
            (self.end_reason, self.planned_stages) = (None, None);
        }
        self.settings = settings;
        match edit.schedule {
            Some(schedule) if schedule.as_ref() != self.schedule() => {
                self.set_schedule(schedule, now);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn set_schedule(&mut self, schedule: Option<Schedule>, now: Time) {
        let Some(schedule) = schedule else {
            // Switch to `Advance::Manual`. With no schedule, `Advance::Auto` would play all the
            // remaining stages one straight after another.
            (self.paused_calendar, self.settings.advance) = (self.calendar.take(), Advance::Manual);
            if self.status == Status::Waiting {
                (self.settings.starts_at, self.idle_since) = (None, Some(now));
            }
            return;
        };
        // A calendar uses only times later than `after`. Subtracting a millisecond lets the first
        // stage begin exactly at `starts_at`.
        let start = self.settings.starts_at.filter(|_| self.stage == 0);
        let after = start.map_or(now, |start| now.max(start - TimeDelta::milliseconds(1)));
        self.calendar = Some(match self.calendar.take().or(self.paused_calendar.take()) {
            Some(old) => old.followed_by(schedule, after),
            None => Calendar::new(schedule, after),
        });
        (self.settings.advance, self.idle_since) = (Advance::Auto, None);
    }

    /// Makes an entrant the organiser.
    pub fn hand_over(&mut self, by: PlayerId, to: Candidate) -> Result<()> {
        self.require_organiser(by)?;
        self.require_unfinished()?;
        if to.player != by && (!to.is_entered || to.welcome == Welcome::None) {
            return Err(TournamentRefusal::NoSuccessor);
        }
        (self.named_by, self.organiser) = (Some(self.named_by()), to.player);
        Ok(())
    }

    /// Checks that the invitation is allowed. If the invitee was removed from the tournament, this cancels the
    /// removal, so that they may enter again. Returns whether to send the invitee a notice. `held` is the invitee's
    /// other invitations, as [`Welcome::admits`] takes them.
    pub fn invite(&mut self, by: PlayerId, invitee: Candidate, held: &[Welcome]) -> Result<bool> {
        self.check_inviting(by)?;
        if invitee.is_entered {
            return Err(TournamentRefusal::InviteeEntered);
        }
        if invitee.is_blocked || !invitee.welcome.admits(held) || invitee.pool != self.settings.pool
        {
            return Err(TournamentRefusal::NotInvitable);
        }
        self.removed.retain(|&removed| removed != invitee.player);
        Ok(invitee.welcome == Welcome::Usual && invitee.player != by)
    }

    /// Opens the next season, with the same settings and the same list of removed players. `by`
    /// becomes its organiser, and must be this season's organiser unless `may_succeed` is set. The
    /// caller sets `may_succeed` if the organiser's account is deleted or suspended, and `by`
    /// is an entrant.
    pub fn next_season(
        &self,
        by: PlayerId,
        may_succeed: bool,
        now: Time,
        rng: &mut impl CryptoRng,
    ) -> Result<Self> {
        if !may_succeed {
            self.require_organiser(by)?;
        }
        if !self.status.is_over() {
            return Err(TournamentRefusal::SeasonInPlay);
        }
        if self.season() >= MAX_SEASONS {
            return Err(TournamentRefusal::TooManySeasons);
        }
        let settings = TournamentSettings {
            stages: self.planned_stages.unwrap_or(self.settings.stages),
            starts_at: None,
            ..self.settings.clone()
        };
        let mut next = Self::open(by, settings, None, now, rng)?;
        next.calendar =
            (self.calendar.as_ref()).map(|old| old.followed_by(old.schedule().clone(), now));
        Ok(Self {
            earlier_seasons: self.season(),
            removed: self.removed.clone(),
            removals: self.removals,
            paused_calendar: self.paused_calendar.clone(),
            named_by: Some(self.named_by()),
            idle_since: next.idle_since.filter(|_| next.calendar.is_none()),
            ..next
        })
    }
}
