use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use crate::{Bounded, PlayerCount, Rules, Scoring, keywords};

/// How many rounds a game has.
pub type RoundCount = Bounded<1, 24>;
/// How many chips a point is worth.
pub type Stake = Bounded<0, 100>;
/// How long a turn may take: from five seconds to two weeks.
pub type TurnSeconds = Bounded<5, 1_209_600>;

impl Stake {
    /// What some points are worth at this stake.
    pub fn chips(self, points: impl Into<i64>) -> i64 {
        points.into() * i64::from(self.get())
    }

    /// The stake of a table that names none: 1 wherever chips can be played for.
    pub fn usual(rules: Rules, preset: bool) -> Self {
        Self::of((rules.scoring == Scoring::Pot && !preset).into())
    }
}

keywords! {
    /// Who may see a game.
    #[derive(Default)]
    pub enum Visibility {
        /// Anyone.
        #[default]
        Public = "public",
        /// Only those seated or invited.
        Private = "private",
    }
}

/// What the host chooses for a table. None of it changes afterwards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// What the table is called.
    pub name: Option<String>,
    /// Who may see it.
    pub visibility: Visibility,
    /// How many seats it opens with.
    pub players: PlayerCount,
    /// How many rounds it plays.
    pub rounds: RoundCount,
    /// How many chips a point is worth.
    pub stake: Stake,
    /// How long a turn may take.
    pub turn_seconds: TurnSeconds,
    /// The house rules.
    pub rules: Rules,
}

impl Settings {
    /// How long a turn may take.
    pub fn turn_time(&self) -> TimeDelta {
        TimeDelta::seconds(self.turn_seconds.get().into())
    }

    /// How long the table waits for players before it is cancelled.
    pub fn waiting_time(&self) -> TimeDelta {
        (self.turn_time() * 20).clamp(TimeDelta::minutes(10), TimeDelta::days(7))
    }
}

impl Default for Settings {
    fn default() -> Self {
        let rules = Rules::default();
        Self {
            name: None,
            visibility: Visibility::default(),
            players: PlayerCount::of(4),
            rounds: RoundCount::of(1),
            stake: Stake::usual(rules, false),
            turn_seconds: TurnSeconds::of(3 * 24 * 60 * 60),
            rules,
        }
    }
}
