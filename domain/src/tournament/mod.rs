//! A tournament: who may enter, when a stage begins, and when it is all over.
//!
//! Entrants and games can be many, so they are stored separately. A [`Tournament`] gets
//! only their [`Counts`].

mod reasons;
mod refusal;
mod seating;
mod seeds;
mod settings;
mod standings;

use chrono::TimeDelta;
use rand::CryptoRng;
use serde::{Deserialize, Serialize};

pub use self::reasons::{EndReason, WithdrawnReason};
pub use self::refusal::TournamentRefusal;
pub use self::seating::{Field, seat_stage};
use self::seeds::SeedChain;
pub use self::settings::{Advance, EntrantCount, Pairing, StageCount, TournamentSettings};
pub use self::standings::{Place, Tally};
use crate::game::{PlayerId, Refusal, Status, Visibility};
use crate::stats::Pool;
use crate::{Seed, Time};

/// How many unfinished tournaments one person may run.
pub const MAX_RUN: usize = 10;
/// How many unfinished tournaments one person may be in. Each gives them at most one game at a time.
pub const MAX_ENTERED: usize = 20;

const FEWEST_ENTRANTS: usize = 2;
const MOST_REMOVED: usize = 1000;
/// A tournament that has waited this long for its organiser ends.
const LONGEST_WAIT: TimeDelta = TimeDelta::days(60);

type Result<T> = std::result::Result<T, TournamentRefusal>;

/// A tournament's state, apart from its entrants and games. This is the saved format, so a new field needs a
/// default. **It holds the secret seeds.**
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    organiser: PlayerId,
    settings: TournamentSettings,
    status: Status,
    stage: u8,
    removed: Vec<PlayerId>,
    created_at: Time,
    started_at: Option<Time>,
    finished_at: Option<Time>,
    /// Set while the tournament is waiting for its organiser to begin a stage.
    idle_since: Option<Time>,
    /// `None` if version 0.2.0 opened the tournament. That version published no commitment before entrants
    /// gave their entropy, so its stages get fresh random seeds.
    #[serde(default)]
    seeds: Option<SeedChain>,
    /// Set as soon as it is known that a stage will not be played.
    #[serde(default)]
    end_reason: Option<EndReason>,
}

/// The numbers of a tournament's entrants and unfinished games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Counts {
    /// Excludes those who have withdrawn.
    pub entrants: usize,
    /// The current stage's games that have not finished.
    pub games_in_play: usize,
}

impl Tournament {
    pub fn open(
        organiser: PlayerId,
        settings: TournamentSettings,
        now: Time,
        rng: &mut impl CryptoRng,
    ) -> std::result::Result<Self, Refusal> {
        settings.check(organiser, now)?;
        Ok(Self {
            organiser,
            status: Status::Waiting,
            stage: 0,
            removed: vec![],
            created_at: now,
            started_at: None,
            finished_at: None,
            idle_since: settings.starts_at.is_none().then_some(now),
            seeds: Some(SeedChain::random(rng)),
            end_reason: None,
            settings,
        })
    }

    pub const fn organiser(&self) -> PlayerId {
        self.organiser
    }

    pub const fn settings(&self) -> &TournamentSettings {
        &self.settings
    }

    pub const fn status(&self) -> Status {
        self.status
    }

    /// The last stage that has begun, or 0.
    pub const fn stage(&self) -> u8 {
        self.stage
    }

    pub const fn created_at(&self) -> Time {
        self.created_at
    }

    pub const fn started_at(&self) -> Option<Time> {
        self.started_at
    }

    /// When the tournament finished or was cancelled.
    pub const fn finished_at(&self) -> Option<Time> {
        self.finished_at
    }

    /// Why the tournament ended early. `None` if it is not over, or was played to its last stage.
    pub fn end_reason(&self) -> Option<EndReason> {
        self.end_reason.filter(|_| self.status.is_over())
    }

    /// The commitment to every stage's seed: the SHA-256 of the first stage's seed, in hex.
    pub fn commitment(&self) -> Option<String> {
        Some(self.seeds?.back(self.stage).to_hex())
    }

    /// The last stage that has ended, and its seed. Hashing that seed gives the earlier stages' seeds.
    pub fn revealed(&self, counts: Counts) -> Option<(u8, Seed)> {
        let in_play = u8::from(counts.games_in_play > 0);
        let stage = self.stage.checked_sub(in_play).filter(|&stage| stage > 0)?;
        Some((stage, self.seeds?.back(in_play)))
    }

    /// The secret from which the current stage's games are dealt.
    pub fn stage_seed(&self, rng: &mut impl CryptoRng) -> Seed {
        self.seeds.map_or_else(|| Seed::random(rng), |seeds| seeds.back(0))
    }

    pub fn stages_left(&self) -> usize {
        let left = self.settings.stages.count().saturating_sub(self.stage.into());
        if self.status.is_over() { 0 } else { left }
    }

    /// When the tournament next needs a [tick](Self::tick). It also needs one after each of its games.
    pub fn due_at(&self) -> Option<Time> {
        let start = self.settings.starts_at.filter(|_| self.status == Status::Waiting);
        start.or(self.idle_since.map(|since| since + LONGEST_WAIT))
    }

    /// Whether the player has been removed. If so, they cannot enter again or win.
    pub fn has_removed(&self, player: PlayerId) -> bool {
        self.removed.contains(&player)
    }

    pub fn check_entry(&self, player: PlayerId, is_entered: bool, counts: Counts) -> Result<()> {
        if is_entered {
            return Err(TournamentRefusal::AlreadyEntered);
        }
        self.require_stage_left()?;
        if self.has_removed(player) {
            return Err(TournamentRefusal::Removed);
        }
        let has_room = counts.entrants < self.settings.max_players.count();
        has_room.then_some(()).ok_or(TournamentRefusal::Full)
    }

    /// Refuses a person at a tournament for bot accounts, and the reverse.
    pub fn check_pool(&self, pool: Pool) -> Result<()> {
        let own = self.settings.pool;
        (pool == own).then_some(()).ok_or(TournamentRefusal::OtherPool(own))
    }

    pub fn check_leaving(&self, is_entered: bool) -> Result<()> {
        self.require_unfinished()?;
        is_entered.then_some(()).ok_or(TournamentRefusal::NotEntered)
    }

    /// Records that the organiser removed an entrant, who then cannot enter again. An organiser who removes
    /// themselves is not recorded, and may enter again.
    pub fn remove(&mut self, by: PlayerId, player: PlayerId) -> Result<()> {
        self.require_organiser(by)?;
        self.require_unfinished()?;
        if player != by && !self.has_removed(player) {
            if self.removed.len() >= MOST_REMOVED {
                return Err(TournamentRefusal::TooManyRemoved);
            }
            self.removed.push(player);
        }
        Ok(())
    }

    /// Removes an entrant who has been suspended or deleted, unless the tournament is over.
    pub fn remove_closed(&mut self, player: PlayerId) {
        if !self.status.is_over() && !self.has_removed(player) {
            self.removed.push(player);
        }
    }

    /// Begins the next stage, for the organiser. The caller then seats it.
    pub fn advance(
        &mut self,
        by: PlayerId,
        expected_stage: Option<u32>,
        counts: Counts,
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
        if counts.entrants < FEWEST_ENTRANTS {
            return Err(TournamentRefusal::TooFewEntrants(counts.entrants));
        }
        self.begin_stage(now);
        Ok(())
    }

    /// Makes the current stage the last, or cancels a tournament that has had none.
    pub fn end(&mut self, by: PlayerId, counts: Counts, now: Time) -> Result<()> {
        self.require_organiser(by)?;
        self.require_unfinished()?;
        self.cut_short(EndReason::EndedByOrganiser, counts, now);
        Ok(())
    }

    /// Handles a deleted or suspended organiser: ends the tournament, unless it can go on without them.
    pub fn lose_organiser(&mut self, counts: Counts, now: Time) {
        let begins_itself = self.stage > 0 || self.settings.starts_at.is_some();
        let goes_on = begins_itself && self.settings.advance == Advance::Auto;
        if !goes_on && !self.status.is_over() {
            self.cut_short(EndReason::OrganiserLeft, counts, now);
        }
    }

    /// For an operator: makes the tournament private, and replaces its name.
    pub fn hide(&mut self) {
        self.settings.visibility = Visibility::Private;
        self.forget_name();
    }

    /// Replaces the name that the organiser chose with a generic one.
    pub fn forget_name(&mut self) {
        self.settings.name = "Tournament".into();
    }

    /// Begins the next stage or ends the tournament, if that is due. The caller must create a new stage's games.
    pub fn tick(&mut self, counts: Counts, now: Time) {
        if self.status.is_over() || counts.games_in_play > 0 {
            return;
        }
        let is_due = self.due_at().is_some_and(|due| due <= now);
        let goes_on = match self.status {
            Status::Waiting => is_due && self.settings.starts_at.is_some(),
            _ => self.settings.advance == Advance::Auto,
        };
        if goes_on && self.stages_left() > 0 && counts.entrants >= FEWEST_ENTRANTS {
            self.begin_stage(now);
        } else if self.stages_left() == 0 {
            self.close(now);
        } else if goes_on || is_due {
            self.end_reason =
                Some(if goes_on { EndReason::TooFewEntrants } else { EndReason::Expired });
            self.close(now);
        } else if self.status == Status::Active {
            self.idle_since.get_or_insert(now);
        }
    }

    fn begin_stage(&mut self, now: Time) {
        (self.status, self.stage, self.idle_since) = (Status::Active, self.stage + 1, None);
        self.started_at.get_or_insert(now);
        self.seeds.iter_mut().for_each(|seeds| seeds.begin_stage(self.stage));
    }

    fn cut_short(&mut self, reason: EndReason, counts: Counts, now: Time) {
        if self.stages_left() > 0 {
            self.end_reason = Some(reason);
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

    fn require_organiser(&self, player: PlayerId) -> Result<()> {
        (player == self.organiser).then_some(()).ok_or(TournamentRefusal::NotOrganiser)
    }

    fn require_unfinished(&self) -> Result<()> {
        (!self.status.is_over()).then_some(()).ok_or(TournamentRefusal::Ended)
    }

    fn require_stage_left(&self) -> Result<()> {
        self.require_unfinished()?;
        (self.stages_left() > 0).then_some(()).ok_or(TournamentRefusal::LastStageBegun)
    }
}
