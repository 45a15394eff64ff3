use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use crate::game::{
    NewGame, PlayerId, Refusal, RoundCount, Settings, Stake, TurnSeconds, Visibility,
};
use crate::stats::Pool;
use crate::{Bounded, PlayerCount, Rules, Time, keywords};

const FURTHEST_START: TimeDelta = TimeDelta::days(365);

/// How many stages a tournament has.
pub type StageCount = Bounded<1, 20>;
/// How many people may be in a tournament at once.
pub type EntrantCount = Bounded<2, 1000>;

keywords! {
    /// Who sits with whom.
    #[derive(Default)]
    pub enum Pairing {
        /// After the first stage, people who are close in the standings.
        #[default]
        Swiss = "swiss",
        /// People who have met least.
        Mix = "mix",
    }
}

keywords! {
    /// What begins each stage after the first.
    #[derive(Default)]
    pub enum Advance {
        /// The end of the previous stage's last game.
        #[default]
        Auto = "auto",
        /// The organiser.
        Manual = "manual",
    }
}

/// What the organiser chooses. This is part of the saved format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentSettings {
    pub name: String,
    /// Applies to the tournament and its games.
    pub visibility: Visibility,
    pub table_size: PlayerCount,
    /// Ending the tournament early lowers this.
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
    /// When the first stage begins, unless the organiser begins it sooner.
    pub starts_at: Option<Time>,
}

impl TournamentSettings {
    /// The settings of one table. Time off is disabled, since it would hold up every other table.
    pub fn of_table(&self, stage: u8, table: usize) -> Settings {
        Settings {
            name: Some(format!("{}, stage {stage}, table {table}", self.name)),
            visibility: self.visibility,
            players: self.table_size,
            rounds: self.rounds,
            target: None,
            stake: Stake::MIN,
            turn_seconds: self.turn_seconds,
            rules: self.rules,
            fill: None,
            time_off: false,
            unrated: false,
        }
    }

    pub(super) fn check(&self, organiser: PlayerId, now: Time) -> Result<(), Refusal> {
        if self.starts_at.is_some_and(|at| at <= now || at > now + FURTHEST_START) {
            let expected = "a time in the next 365 days".into();
            return Err(Refusal::InvalidSetting { field: "starts_at", expected });
        }
        NewGame { settings: self.of_table(1, 1), ..NewGame::default() }.check_settings(organiser)
    }
}
