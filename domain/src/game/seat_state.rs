use serde::{Deserialize, Serialize};

use crate::bot::BotLevel;
use crate::{Card, Entropy, Passing, Rules, keywords};

/// A user's id. The domain only compares these ids, and never looks a user up.
pub type PlayerId = uuid::Uuid;

/// Who took a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    /// A person, who plays for their own chips.
    Person(PlayerId),
    /// A bot. It has no account, so the chips that it wins or loses belong to no user.
    Bot(BotLevel),
}

impl Occupant {
    pub const fn person(self) -> Option<PlayerId> {
        match self {
            Self::Person(player) => Some(player),
            Self::Bot(_) => None,
        }
    }

    pub const fn bot(self) -> Option<BotLevel> {
        match self {
            Self::Person(_) => None,
            Self::Bot(level) => Some(level),
        }
    }
}

keywords! {
    /// Which of a person's turns are played for them.
    #[derive(Default)]
    pub enum Autoplay {
        /// No turn.
        #[default]
        Off = "off",
        /// Autoplay takes the turns on which the person must pass.
        Passes = "passes",
        /// Autoplay takes the turns that have just one legal move.
        Forced = "forced",
        /// Autoplay takes every turn, and plays as the `normal` bot would.
        All = "all",
    }
}

impl Autoplay {
    /// The settings that must be turned off when a tournament's rules change from `old` to `new`.
    ///
    /// Where a seat may pass by choice, a pass that autoplay made shows everyone that the seat had
    /// no card to play. An entrant who chose autoplay under other rules never agreed to that.
    pub fn revealing_after_change(old: Rules, new: Rules) -> &'static [Self] {
        let allows_bluffs = |rules: Rules| matches!(rules.resolve().passing, Passing::Limited(_));
        if allows_bluffs(new) && !allows_bluffs(old) { &[Self::Passes, Self::Forced] } else { &[] }
    }
}

keywords! {
    /// Why the server turned a person's autoplay on.
    pub enum AutoplayReason {
        Timeouts = "timeouts",
    }
}

/// After this many timeouts with no move of their own in between, a person is assumed to be away,
/// and the server turns on full autoplay for them.
const TIMEOUTS_BEFORE_AUTOPLAY: u8 = 2;

/// What a person chooses as they sit down.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sitting {
    pub autoplay: Autoplay,
    /// The person's own text to mix into the shuffle.
    pub entropy: Option<Entropy>,
}

/// Changes to a person's own seat. A field that is `None` changes nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SeatUpdate {
    pub autoplay: Option<Autoplay>,
    /// Cards from the person's hand to play automatically as they become legal, in order of preference.
    pub queue: Option<Vec<Card>>,
    /// The person's own text to mix into the shuffle. It can be changed until the game starts.
    pub entropy: Option<Option<Entropy>>,
}

/// The state of an occupied seat. This struct is part of the format in which games are saved.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SeatState {
    pub occupant: Occupant,
    #[serde(default)]
    pub entropy: Option<Entropy>,
    #[serde(default)]
    pub left: bool,
    #[serde(default)]
    pub score: i32,
    #[serde(default)]
    pub autoplay: Autoplay,
    #[serde(default)]
    pub queue: Vec<Card>,
    /// How many turns have timed out since the person last moved for themselves.
    #[serde(rename = "timeouts", default)]
    pub timeouts_in_a_row: u8,
    /// How many turns have timed out in the whole game.
    #[serde(rename = "timed_out", default)]
    pub timeouts: u32,
    /// Whether the person has chosen any move. Only a tournament's games keep track of this.
    #[serde(default)]
    pub has_moved: bool,
}

impl SeatState {
    pub fn new(occupant: Occupant, entropy: Option<Entropy>) -> Self {
        Self {
            occupant,
            entropy,
            left: false,
            score: 0,
            autoplay: Autoplay::Off,
            queue: vec![],
            timeouts_in_a_row: 0,
            timeouts: 0,
            has_moved: false,
        }
    }

    pub fn choose_autoplay(&mut self, autoplay: Autoplay) {
        self.autoplay = autoplay;
        // Clear the count of timeouts when the person chooses full autoplay. Otherwise `autoplay_reason`
        // would report that timeouts had turned it on.
        if autoplay == Autoplay::All {
            self.timeouts_in_a_row = 0;
        }
    }

    pub fn note_timeout(&mut self) {
        self.timeouts_in_a_row = self.timeouts_in_a_row.saturating_add(1);
        if self.timeouts_in_a_row >= TIMEOUTS_BEFORE_AUTOPLAY {
            self.autoplay = Autoplay::All;
        }
    }

    pub fn autoplay_reason(&self) -> Option<AutoplayReason> {
        let walked_away = self.timeouts_in_a_row >= TIMEOUTS_BEFORE_AUTOPLAY;
        (walked_away && self.autoplay == Autoplay::All).then_some(AutoplayReason::Timeouts)
    }

    /// Whether the person has timed out and never moved. The answer is valid only in a tournament,
    /// because other games do not set `has_moved`.
    pub const fn is_absent(&self) -> bool {
        self.timeouts > 0 && !self.has_moved
    }

    /// The person whom the game waits for on this seat's turns. `None` if the seat is a bot's, or
    /// if its person has left or is on full autoplay.
    pub fn attendant(&self) -> Option<PlayerId> {
        self.occupant.person().filter(|_| !self.left && self.autoplay != Autoplay::All)
    }
}
