use std::collections::BTreeMap;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bot::BotLevel;
use crate::{Bounded, PlayerCount, Rules, Scoring, keywords};

/// How many rounds a game has.
pub type RoundCount = Bounded<1, 24>;
/// The total at which a game ends, in points.
pub type Target = Bounded<1, 1000>;
/// How many chips a point is worth.
pub type Stake = Bounded<0, 100>;
/// How long a turn may take: from five seconds to two weeks.
pub type TurnSeconds = Bounded<5, 1_209_600>;
/// How long a table waits for people before bots fill it: from five seconds to a week.
pub type FillSeconds = Bounded<5, 604_800>;

impl Stake {
    /// Converts points to chips at this stake.
    pub fn chips(self, points: impl Into<i64>) -> i64 {
        points.into() * i64::from(self.get())
    }

    /// The default stake: 1 if the game can be played for chips, and otherwise 0.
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
        /// Only the host, those who are seated or invited, and everyone in the game's tournament.
        Private = "private",
    }
}

/// When bots take a table's empty seats so that its game can start, and how well those bots play. This is part
/// of the saved format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fill {
    /// How long after the table opens the bots take the empty seats.
    pub after_seconds: FillSeconds,
    /// How well the bots play.
    pub with: BotLevel,
}

/// What the host chooses for a table. The settings never change afterwards, except that hiding the game makes
/// it private and removes its name, and deleting the user who named it removes the name.
///
/// This is part of the saved format. A new field goes last, with a default, so that stored games still open.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// What the table is called.
    pub name: Option<String>,
    /// Who may see the game.
    pub visibility: Visibility,
    /// How many seats the table opens with.
    pub players: PlayerCount,
    /// How many rounds are played, unless a seat reaches the target sooner.
    pub rounds: RoundCount,
    /// If set, the game ends once a seat's total reaches this many points. Under `cards` and `pips` scoring,
    /// the total must fall to minus this many.
    #[serde(default)]
    pub target: Option<Target>,
    /// How many chips a point is worth.
    pub stake: Stake,
    /// How long a turn may take.
    pub turn_seconds: TurnSeconds,
    /// The house rules.
    pub rules: Rules,
    /// When bots take the empty seats. `None` if they never do so automatically.
    #[serde(default)]
    pub fill: Option<Fill>,
    /// Whether a turn's deadline is extended for a player who has taken time off.
    #[serde(default)]
    pub time_off: bool,
    /// Whether the host chose to make the game unrated.
    #[serde(default)]
    pub unrated: bool,
}

impl Settings {
    /// A table allows time off by default if its turns are at least this long.
    pub const TIME_OFF_TURN_SECONDS: u32 = 24 * 60 * 60;

    /// Whether a table with turns this long allows time off, unless its host says otherwise.
    pub const fn usual_time_off(turn_seconds: TurnSeconds) -> bool {
        turn_seconds.get() >= Self::TIME_OFF_TURN_SECONDS
    }

    /// The total score that ends the game. The target is negated under `cards` and `pips` scoring,
    /// where scores can only fall.
    pub fn signed_target(&self) -> Option<i32> {
        let target = self.target?.get() as i32;
        Some(if matches!(self.rules.scoring, Scoring::Cards | Scoring::Pips) {
            -target
        } else {
            target
        })
    }

    /// The pot in points: `antes_and_passes` under `pot` scoring, and 0 under any other scoring.
    pub fn pot_points(&self, antes_and_passes: u32) -> u32 {
        if self.rules.scoring == Scoring::Pot { antes_and_passes } else { 0 }
    }

    /// How long a turn may take.
    pub fn turn_time(&self) -> TimeDelta {
        TimeDelta::seconds(self.turn_seconds.get().into())
    }

    /// How long the table waits for people before bots fill it. `None` if bots never fill it
    /// automatically.
    pub fn fill_time(&self) -> Option<TimeDelta> {
        self.fill.map(|fill| TimeDelta::seconds(fill.after_seconds.get().into()))
    }

    /// How long the table waits for players before it is cancelled.
    pub fn waiting_time(&self) -> TimeDelta {
        let usual = (self.turn_time() * 20).clamp(TimeDelta::minutes(10), TimeDelta::days(7));
        usual.max(self.fill_time().unwrap_or_default())
    }

    /// The key by which a quick match finds a table. Two tables have the same key exactly when
    /// their settings are interchangeable for a quick match. The key is built from the serialised
    /// settings, so a new setting becomes part of the key with no change here.
    pub fn quick_match_key(&self) -> String {
        // Stored keys begin with the values of these settings, in this order and without names.
        const UNNAMED: [&str; 7] =
            ["players", "rounds", "stake", "turn_seconds", "ace", "opening", "scoring"];
        const IGNORED: [&str; 4] = ["name", "visibility", "rules", "time_off"];

        let (mut words, usual) = (self.words(), Self::default().words());
        words.retain(|name, _| !IGNORED.contains(&name.as_str()));
        let mut key: Vec<_> = UNNAMED.iter().filter_map(|&name| words.remove(name)).collect();
        // A setting that has its default value is left out of the key. So adding a new setting does not change
        // the keys of tables that are already stored.
        words.retain(|name, word| usual[name] != *word);
        // `time_off` is compared with its default separately, because that default depends on the
        // turn's length.
        if self.time_off != Self::usual_time_off(self.turn_seconds) {
            words.insert("time_off".into(), self.time_off.to_string());
        }
        key.extend(words.iter().map(|(name, word)| format!("{name}={word}")));
        key.join(" ")
    }

    fn words(&self) -> BTreeMap<String, String> {
        words_of(self).into_iter().chain(words_of(&self.rules)).collect()
    }
}

/// Each field of a struct by name, with its value as text.
fn words_of(fields: &impl Serialize) -> BTreeMap<String, String> {
    let Ok(Value::Object(fields)) = serde_json::to_value(fields) else {
        unreachable!("a struct is an object in JSON")
    };
    let word = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    fields.into_iter().map(|(name, value)| (name, word(value))).collect()
}

impl Default for Settings {
    fn default() -> Self {
        let (rules, turn_seconds) = (Rules::default(), TurnSeconds::of(3 * 24 * 60 * 60));
        Self {
            name: None,
            visibility: Visibility::default(),
            players: PlayerCount::of(4),
            rounds: RoundCount::of(1),
            target: None,
            stake: Stake::usual(rules, false),
            turn_seconds,
            rules,
            fill: None,
            time_off: Self::usual_time_off(turn_seconds),
            unrated: false,
        }
    }
}
