//! A tournament and who may enter it. A *league* is a tournament with a [`Schedule`].
//!
//! A tournament can have many entrants and games, so they are stored separately. A [`Tournament`]
//! is given only their [`Counts`].

mod calendar;
mod organising;
mod progress;
mod reasons;
mod refusal;
mod schedule;
mod seating;
mod seeds;
mod settings;
mod standings;

use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use self::calendar::Calendar;
pub use self::organising::{Candidate, Edit, MAX_INVITATIONS, MAX_SEASONS};
pub use self::progress::{Entrant, LeagueStep};
pub use self::reasons::{EndReason, WithdrawnReason};
pub use self::refusal::TournamentRefusal;
pub use self::schedule::{Day, Days, Schedule, TimeOfDay, Week, WeekCount};
pub use self::seating::{Field, STAGES_REMEMBERED, seat_stage};
use self::seeds::SeedChain;
pub use self::settings::{Advance, EntrantCount, Pairing, StageCount, TournamentSettings};
pub use self::standings::{Place, Tally};
use crate::game::{PlayerId, Settings, Status, Visibility};
use crate::stats::Pool;
use crate::{Seed, Time};

/// How many unfinished tournaments one person may be the organiser of.
pub const MAX_RUN: usize = 10;
/// How many unfinished tournaments one person may be in. Each tournament gives the person at most
/// one game at a time.
pub const MAX_ENTERED: usize = 20;

/// How many entrants the organiser may remove, over all of a league's seasons.
const MOST_REMOVALS: u16 = 1000;

type Result<T> = std::result::Result<T, TournamentRefusal>;

/// A tournament's state, apart from its entrants and games. This is the saved format, so a new field needs a
/// default.
///
/// It holds the secret seeds, so it does not implement `Serialize`, and no response can include it by mistake.
/// Store it as a [`SavedTournament`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
// This makes serde write plain methods, instead of implementing its traits.
#[serde(remote = "Self")]
pub struct Tournament {
    organiser: PlayerId,
    settings: TournamentSettings,
    status: Status,
    stage: u16,
    removed: Vec<PlayerId>,
    created_at: Time,
    started_at: Option<Time>,
    finished_at: Option<Time>,
    /// When the tournament began to wait, either for the organiser to begin the next stage or because too many
    /// entrants are sitting out. `None` if it is not waiting for either.
    idle_since: Option<Time>,
    /// The stages' seeds. `None` if version 0.2.0 of the server opened the tournament. That version published
    /// no commitment before entrants gave their entropy, so each stage of such a tournament gets a fresh random
    /// seed.
    #[serde(default)]
    seeds: Option<SeedChain>,
    /// Why the tournament ends early. This is set as soon as the early end is decided, even if games are still
    /// in play.
    #[serde(default)]
    end_reason: Option<EndReason>,
    /// Set while the tournament has a schedule.
    #[serde(default)]
    calendar: Option<Calendar>,
    /// The calendar of a league whose organiser has paused it by removing its schedule. It is kept
    /// so that the league plays in the same weeks when it gets a schedule again.
    #[serde(default)]
    paused_calendar: Option<Calendar>,
    /// How many times the organiser has removed an entrant. Entrants who were suspended or deleted
    /// are in `removed` but are not counted here, so that they cannot use up the organiser's limit.
    #[serde(default)]
    removals: u16,
    #[serde(default)]
    earlier_seasons: u16,
    /// The number of stages that was planned, if the tournament was ended early. The next season
    /// gets this number of stages.
    #[serde(default)]
    planned_stages: Option<StageCount>,
    /// Who chose the name. `None` means the organiser.
    #[serde(default)]
    named_by: Option<PlayerId>,
}

/// A tournament as it is stored. **Its serialised form contains the secret seeds.**
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedTournament(#[serde(with = "Tournament")] pub Tournament);

/// The numbers of a tournament's entrants and unfinished games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Counts {
    /// The number of entrants who have not withdrawn.
    pub entrants: usize,
    /// How many of the current stage's games have not finished.
    pub games_in_play: usize,
}

impl Tournament {
    pub fn open(
        organiser: PlayerId,
        settings: TournamentSettings,
        schedule: Option<Schedule>,
        now: Time,
        rng: &mut impl CryptoRng,
    ) -> Result<Self> {
        settings.check(organiser, schedule.as_ref(), now)?;
        let mut tournament = Self {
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
            calendar: None,
            paused_calendar: None,
            removals: 0,
            earlier_seasons: 0,
            planned_stages: None,
            named_by: None,
            settings,
        };
        if schedule.is_some() {
            tournament.set_schedule(schedule, now);
        }
        Ok(tournament)
    }

    pub fn schedule(&self) -> Option<&Schedule> {
        self.calendar.as_ref().map(Calendar::schedule)
    }

    /// Whether the tournament has a schedule, or had one until it was paused.
    const fn is_league(&self) -> bool {
        self.calendar.is_some() || self.paused_calendar.is_some()
    }

    /// The settings of a table in the current stage. `table` is the table's number, from 1, and
    /// `people` is how many entrants sit at it. The table's name adds only numbers to the
    /// tournament's name, so that it needs no translation.
    pub fn table_settings(&self, table: usize, people: usize) -> Settings {
        let (name, stage) = (&self.settings.name, self.stage);
        let name = match (self.is_league(), table) {
            (true, 1) => format!("{name} ({stage})"),
            _ => format!("{name} ({stage}-{table})"),
        };
        Settings { name: Some(name), ..self.settings.of_table(people) }
    }

    /// The season's number, starting from 1.
    pub const fn season(&self) -> u16 {
        self.earlier_seasons + 1
    }

    /// The user who chose the tournament's name. Deleting that user removes the name.
    pub fn named_by(&self) -> PlayerId {
        self.named_by.unwrap_or(self.organiser)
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

    /// The number of the last stage that has begun, or 0 before the first stage.
    pub const fn stage(&self) -> u16 {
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
    pub fn revealed(&self, counts: Counts) -> Option<(u16, Seed)> {
        let in_play = u16::from(counts.games_in_play > 0);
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

    /// Refuses a person in a tournament for bot accounts, and a bot account in a tournament for
    /// people.
    pub fn check_pool(&self, pool: Pool) -> Result<()> {
        let own = self.settings.pool;
        (pool == own).then_some(()).ok_or(TournamentRefusal::OtherPool(own))
    }

    pub fn check_leaving(&self, is_entered: bool) -> Result<()> {
        self.require_unfinished()?;
        is_entered.then_some(()).ok_or(TournamentRefusal::NotEntered)
    }

    /// Checks that an entrant may say whether they sit the next stage out.
    pub fn check_sitting_out(&self, is_entered: bool) -> Result<()> {
        self.check_leaving(is_entered)?;
        self.require_stage_left()
    }

    /// Checks that the user `by` may remove an entrant, or withdraw an invitation.
    pub fn check_removing(&self, by: PlayerId) -> Result<()> {
        self.require_organiser(by)?;
        self.require_unfinished()
    }

    pub fn check_inviting(&self, by: PlayerId) -> Result<()> {
        self.require_organiser(by)?;
        self.require_stage_left()
    }

    /// Records that the organiser removed an entrant, who then cannot enter again. An organiser who removes
    /// themselves is not recorded, and may enter again.
    pub fn remove(&mut self, by: PlayerId, player: PlayerId) -> Result<()> {
        self.check_removing(by)?;
        if player != by && !self.has_removed(player) {
            if self.removals >= MOST_REMOVALS {
                return Err(TournamentRefusal::TooManyRemoved);
            }
            self.removals += 1;
            self.removed.push(player);
        }
        Ok(())
    }

    /// Removes an entrant who has played and has since been suspended or deleted, unless the tournament is over.
    pub fn remove_closed(&mut self, player: PlayerId) {
        if !self.status.is_over() && !self.has_removed(player) {
            self.removed.push(player);
        }
    }

    /// Makes the tournament private and replaces its name with a generic one, at an operator's command.
    pub fn hide(&mut self) {
        self.settings.visibility = Visibility::Private;
        self.forget_name();
    }

    /// Replaces the name that the organiser chose with a generic one.
    pub fn forget_name(&mut self) {
        self.settings.name = "Tournament".into();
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
