use serde::{Deserialize, Serialize};

use crate::bot::BotLevel;
use crate::{Card, Entropy, keywords};

/// Names a person. The rules only ever compare these.
pub type PlayerId = uuid::Uuid;

/// Who took a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    /// A person, who plays for their own chips.
    Person(PlayerId),
    /// A bot, which plays for the house's.
    Bot(BotLevel),
}

impl Occupant {
    /// The person, unless it is a bot.
    pub const fn person(self) -> Option<PlayerId> {
        match self {
            Self::Person(player) => Some(player),
            Self::Bot(_) => None,
        }
    }

    /// The bot's level, unless it is a person.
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
        /// None.
        #[default]
        Off = "off",
        /// Those on which they must pass.
        Passes = "passes",
        /// Those with just one legal move.
        Forced = "forced",
        /// All of them, as the `normal` bot would.
        All = "all",
    }
}

keywords! {
    /// Why a person's autoplay is on although they did not choose it.
    pub enum AutoplayReason {
        /// Their turns kept running out.
        Timeouts = "timeouts",
    }
}

/// After this many timeouts with no move of their own, a person is taken to have walked away.
const TIMEOUTS_BEFORE_AUTOPLAY: u8 = 2;

/// What a person chooses as they sit down.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sitting {
    /// Which turns are played for them.
    pub autoplay: Autoplay,
    /// Their contribution to the shuffle.
    pub entropy: Option<Entropy>,
}

/// Changes to a person's own seat. `None` leaves that part as it is.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SeatUpdate {
    /// Which turns are played for them.
    pub autoplay: Option<Autoplay>,
    /// Cards of their hand to play as they become legal, most wanted first.
    pub queue: Option<Vec<Card>>,
    /// Their contribution to the shuffle, which can change until the game starts.
    pub entropy: Option<Option<Entropy>>,
}

/// A taken seat. This is part of the saved format, which leaves default values out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SeatState {
    pub occupant: Occupant,
    #[serde(default, skip_serializing_if = "is_default")]
    pub entropy: Option<Entropy>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub autoplay: Autoplay,
    #[serde(default, skip_serializing_if = "is_default")]
    pub queue: Vec<Card>,
    /// How many turns have timed out since the person last moved for themselves.
    #[serde(rename = "timeouts", default, skip_serializing_if = "is_default")]
    pub timeouts_in_a_row: u8,
    /// How many have timed out in the whole game.
    #[serde(rename = "timed_out", default, skip_serializing_if = "is_default")]
    pub timeouts: u32,
    /// Whether the person has chosen any move. Only a tournament's games keep track of this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_moved: bool,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
        // Otherwise their own choice would be taken for the table's.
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

    /// Whether they have timed out and never moved. Only a tournament's game can tell.
    pub const fn is_absent(&self) -> bool {
        self.timeouts > 0 && !self.has_moved
    }

    /// The person whom this seat's turns wait for: none for a bot, a leaver or full autoplay.
    pub fn attendant(&self) -> Option<PlayerId> {
        self.occupant.person().filter(|_| !self.left && self.autoplay != Autoplay::All)
    }
}
