use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{Result, Schedule, TournamentRefusal};
use crate::game::{
    NewGame, PlayerId, Refusal, RoundCount, Settings, Stake, TurnSeconds, Visibility,
};
use crate::stats::Pool;
use crate::{Bounded, PlayerCount, Rules, Time, keywords};

const FURTHEST_START: TimeDelta = TimeDelta::days(365);

/// How many stages a tournament has.
pub type StageCount = Bounded<1, 520>;
/// How many people may be in a tournament at once.
pub type EntrantCount = Bounded<2, 1000>;

keywords! {
    /// How a stage chooses which entrants share a table.
    #[derive(Default)]
    pub enum Pairing {
        /// After the first stage, seats people together who are close in the standings.
        #[default]
        Swiss = "swiss",
        /// Seats people together who have met least often.
        Mix = "mix",
    }
}

keywords! {
    /// What begins each stage after the first.
    #[derive(Default)]
    pub enum Advance {
        /// A stage begins when the previous stage's last game ends or, in a league, at its
        /// scheduled time.
        #[default]
        Auto = "auto",
        /// The organiser begins each stage.
        Manual = "manual",
    }
}

/// What the organiser chooses. This is part of the saved format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentSettings {
    pub name: String,
    /// Who may see the tournament and its games.
    pub visibility: Visibility,
    pub table_size: PlayerCount,
    /// The number of stages. Ending the tournament early lowers it to the number that have begun.
    pub stages: StageCount,
    pub rounds: RoundCount,
    pub rules: Rules,
    pub turn_seconds: TurnSeconds,
    pub pairing: Pairing,
    pub advance: Advance,
    /// Who may enter.
    pub pool: Pool,
    /// The most entrants at any one time.
    pub max_players: EntrantCount,
    /// When the first stage begins, unless the organiser begins it sooner. A league's first stage is at the
    /// first scheduled time that is not before this time.
    pub starts_at: Option<Time>,
    /// Whether bots take all of a table's spare seats. If not, bots are added only to give a table
    /// the minimum of three players.
    #[serde(default = "yes")]
    pub fill_tables: bool,
    /// Whether the tournament's games wait for a player who is on time off. Such a wait delays the
    /// next stage for everyone.
    #[serde(default)]
    pub time_off: bool,
}

const fn yes() -> bool {
    true
}

impl TournamentSettings {
    /// How long a turn may take, unless the organiser says otherwise. A league's default suits a game that is
    /// played in one evening.
    pub fn usual_turn_seconds(is_league: bool) -> TurnSeconds {
        if is_league { TurnSeconds::of(5 * 60) } else { Settings::default().turn_seconds }
    }

    /// The settings of one table, at which this many people sit.
    pub(super) fn of_table(&self, people: usize) -> Settings {
        let unfilled = PlayerCount::new(people as u32).unwrap_or(PlayerCount::MIN);
        Settings {
            name: None,
            visibility: self.visibility,
            players: if self.fill_tables { self.table_size } else { unfilled },
            rounds: self.rounds,
            target: None,
            stake: Stake::MIN,
            turn_seconds: self.turn_seconds,
            rules: self.rules,
            fill: None,
            time_off: self.time_off,
            unrated: false,
        }
    }

    pub(super) fn check(
        &self,
        organiser: PlayerId,
        schedule: Option<&Schedule>,
        now: Time,
    ) -> Result<()> {
        let invalid = |field, expected: &str| {
            Err(TournamentRefusal::InvalidSetting { field, expected: expected.into() })
        };
        if self.starts_at.is_some_and(|at| at <= now || at > now + FURTHEST_START) {
            return invalid("starts_at", "a time in the next 365 days");
        }
        if schedule.is_some() && self.advance == Advance::Manual {
            return invalid("advance", "`auto`, since the `schedule` begins each stage");
        }
        self.check_tables(organiser)
    }

    /// Checks that a table can be opened with these settings.
    pub(super) fn check_tables(&self, organiser: PlayerId) -> Result<()> {
        let settings = self.of_table(self.table_size.count());
        match (NewGame { settings, ..NewGame::default() }).check_settings(organiser) {
            Err(Refusal::InvalidSetting { field, expected }) => {
                Err(TournamentRefusal::InvalidSetting { field, expected })
            }
            Err(other) => unreachable!("a check of settings refuses only a setting, not {other:?}"),
            Ok(()) => Ok(()),
        }
    }
}
