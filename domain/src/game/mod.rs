//! A whole table: seating, rounds, turns and chips.
//!
//! A [`Game`] takes a [`Command`] and its [`Context`], and returns an [`Outcome`]: the events that
//! followed, and what they do to the players. Moves that need no person follow within the same command.
//!
//! ```
//! use rand::{SeedableRng, rngs::StdRng};
//! use sevens_domain::Time;
//! use sevens_domain::bot::BotLevel;
//! use sevens_domain::game::{Action, Command, Context, Game, NewGame, PlayerId, Status};
//!
//! let (me, context) = (PlayerId::from_u128(1), Context::standalone(Time::UNIX_EPOCH));
//! let mut rng = StdRng::seed_from_u64(7);
//! let table = NewGame { bots: vec![BotLevel::Normal; 3], ..NewGame::default() };
//! let (mut game, _) = Game::open(me, table, &context, &mut rng)?;
//!
//! while game.status() == Status::Active {
//!     let you = game.view(Some(me)).you.expect("the host has a seat");
//!     let choice = you.legal.into_iter().next().into();
//!     let action = Action::Move { choice, expected_version: None };
//!     game.execute(Command::By(me, action), &context, &mut rng)?;
//! }
//!
//! assert_eq!(game.view(None).winners.len(), 1);
//! # Ok::<(), sevens_domain::game::Refusal>(())
//! ```

mod briefing;
mod clock;
mod command;
mod context;
mod event;
mod finish;
mod hint;
mod notice;
mod outcome;
mod play;
mod rating;
mod refusal;
mod replay;
mod saved;
mod seat_state;
mod seating;
mod tournament;
mod view;

use chrono::serde::{ts_milliseconds, ts_milliseconds_option};
use serde::{Deserialize, Serialize};

pub use self::briefing::Briefing;
use self::clock::Clock;
pub use self::command::{Action, Amendment, Command};
pub use self::context::{Context, Need, Newcomer, Outage};
pub use self::event::{Event, EventKind, EventType, MovedBy};
pub use self::notice::{NoticeKind, NoticeState};
pub use self::outcome::{EndedRound, Outcome, RatedPair, TableResult};
pub use self::rating::UnratedReason;
pub use self::refusal::Refusal;
pub use self::replay::BrokenHistory;
pub use self::replay::audit::Discrepancy;
pub use self::saved::Unreadable;
use self::seat_state::SeatState;
pub use self::seat_state::{Autoplay, AutoplayReason, Occupant, PlayerId, SeatUpdate, Sitting};
pub use self::seating::invitation::{Acquaintance, Invitation, InvitationStatus, Invitee, Welcome};
pub use self::seating::opening::{NewGame, check_rules};
pub use self::seating::rematch::GameId;
pub use self::tournament::Stage;
pub use self::view::{GameView, OwnSeat, PublicSeat, RoundView, Turn};
pub use crate::settings::{
    Fill, FillSeconds, RoundCount, Settings, Stake, Target, TurnSeconds, Visibility,
};
use crate::{Deal, Round, RoundResult, Seat, Seed, Time, keywords};

keywords! {
    pub enum Status {
        Waiting = "waiting",
        Active = "active",
        Finished = "finished",
        /// The game was closed before it started.
        Cancelled = "cancelled",
    }
}

keywords! {
    pub enum CancelReason {
        /// The host closed the table.
        HostLeft = "host_left",
        /// The table waited for players until its time ran out.
        Expired = "expired",
    }
}

impl Status {
    /// Whether the game has finished or been cancelled.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Finished | Self::Cancelled)
    }
}

/// A table, from its opening to its last round.
///
/// It holds every hand and seed, so it deliberately has no `Serialize`: show people a
/// [`view`](Self::view).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    table: Table,
    /// The round in play, or the last one once the game is over.
    round: Option<Round>,
}

/// The parts of a game that are fixed when its table opens. This struct is part of the format in
/// which games are saved.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Setup {
    #[serde(rename = "host")]
    opened_by: PlayerId,
    #[serde(default)]
    host_has_no_seat: bool,
    #[serde(default)]
    is_quick_match: bool,
    #[serde(default)]
    stage: Option<Stage>,
    settings: Settings,
    #[serde(with = "saved")]
    deals: Deals,
    #[serde(with = "ts_milliseconds")]
    created_at: Time,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Deals {
    /// One seed for each round.
    Shuffled(Vec<Seed>),
    Preset(Deal),
}

/// The parts of a game that change, apart from the cards. This struct is part of the format in
/// which games are saved.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Table {
    status: Status,
    version: u32,
    #[serde(rename = "chairs")]
    seats: Vec<SeatState>,
    #[serde(default)]
    invited: Vec<PlayerId>,
    #[serde(default)]
    declined: Vec<PlayerId>,
    /// The people whose invitations ended before they answered.
    #[serde(default)]
    lapsed: Vec<PlayerId>,
    /// The people whom the host removed from the table. They may join again only if they are invited.
    #[serde(default)]
    removed: Vec<PlayerId>,
    /// How many invitations the host has sent since opening the table.
    #[serde(default)]
    later_invitations: u8,
    rounds_dealt: u8,
    rounds_ended: u8,
    #[serde(default)]
    last_result: Option<RoundResult>,
    #[serde(default)]
    clock: Option<Clock>,
    #[serde(with = "ts_milliseconds")]
    updated_at: Time,
    #[serde(default, with = "ts_milliseconds_option")]
    started_at: Option<Time>,
    #[serde(default, with = "ts_milliseconds_option")]
    finished_at: Option<Time>,
    #[serde(default)]
    rematch: Option<GameId>,
    #[serde(default)]
    rating: rating::RatingFacts,
}

impl Game {
    /// A table before its first event.
    fn blank(setup: Setup) -> Self {
        let table = Table {
            status: Status::Waiting,
            version: 0,
            seats: vec![],
            invited: vec![],
            declined: vec![],
            lapsed: vec![],
            removed: vec![],
            later_invitations: 0,
            rounds_dealt: 0,
            rounds_ended: 0,
            last_result: None,
            clock: None,
            updated_at: setup.created_at,
            started_at: None,
            finished_at: None,
            rematch: None,
            rating: Default::default(),
        };
        Self { setup, table, round: None }
    }

    pub const fn settings(&self) -> &Settings {
        &self.setup.settings
    }

    /// The game's host, who is normally the user who opened the table. If the host of a quick match
    /// leaves, the next player becomes host. A host who plays is in seat 0.
    pub fn host(&self) -> PlayerId {
        let first = self.table.seats.first().and_then(|state| state.occupant.person());
        first.filter(|_| !self.setup.host_has_no_seat).unwrap_or(self.setup.opened_by)
    }

    pub fn cancel_reason(&self) -> Option<CancelReason> {
        let at = self.finished_at().filter(|_| self.status() == Status::Cancelled)?;
        let host_left = match self.setup.host_has_no_seat {
            false => self.table.seats.first()?.left,
            // No event records that a host with no seat closed the table. So assume that the host closed it
            // if it was cancelled before it was due to expire or to be filled with bots.
            true => {
                let settings = self.settings();
                at - self.setup.created_at < settings.fill_time().unwrap_or(settings.waiting_time())
            }
        };
        Some(if host_left { CancelReason::HostLeft } else { CancelReason::Expired })
    }

    pub const fn status(&self) -> Status {
        self.table.status
    }

    /// The number of the game's last event.
    pub const fn version(&self) -> u32 {
        self.table.version
    }

    /// The time of the game's last change that every player can see.
    pub const fn updated_at(&self) -> Time {
        self.table.updated_at
    }

    pub const fn started_at(&self) -> Option<Time> {
        self.table.started_at
    }

    /// When the game finished or was cancelled.
    pub const fn finished_at(&self) -> Option<Time> {
        self.table.finished_at
    }

    pub const fn rounds_ended(&self) -> u8 {
        self.table.rounds_ended
    }

    /// The most rounds that the game can have. For a finished game, this is the number of rounds that were
    /// played.
    pub fn most_rounds(&self) -> u32 {
        match self.status() {
            Status::Finished => self.rounds_ended().into(),
            _ => self.settings().rounds.get(),
        }
    }

    /// How many seats the table has. If the game started early and its empty seats were removed, this is
    /// fewer than the table opened with.
    pub fn players(&self) -> usize {
        self.started_at().map_or(self.settings().players.count(), |_| self.table.seats.len())
    }

    /// The [commitment](Seed::commitment) to each round's seed, as bytes. A preset game has none.
    pub fn commitments(&self) -> impl Iterator<Item = [u8; 32]> {
        (1..).map_while(|round| self.seed(round)).map(|seed| seed.derive("").to_bytes())
    }

    /// Whether the host chose the cards.
    pub const fn is_preset(&self) -> bool {
        matches!(self.setup.deals, Deals::Preset(_))
    }

    /// The person's seat, even if they have left and a bot now plays the seat.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seated().find(|&(_, person)| person == player).map(|(seat, _)| seat)
    }

    /// Each seated person with their seat. This includes people who have left, and whose seats a bot now
    /// plays.
    pub fn seated(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        self.seat_states().filter_map(|(seat, state)| Some((seat, state.occupant.person()?)))
    }

    /// The people who have an unanswered invitation.
    pub fn invited(&self) -> &[PlayerId] {
        &self.table.invited
    }

    /// The people who turned an invitation down, and have not joined since.
    pub fn declined(&self) -> &[PlayerId] {
        &self.table.declined
    }

    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        self.seated().map(|(_, player)| player).chain(self.invited().iter().copied())
    }

    /// Whether `viewer` may see that the game exists. A `viewer` of `None` stands for the public.
    pub fn is_visible_to(&self, viewer: Option<PlayerId>) -> bool {
        self.settings().visibility == Visibility::Public
            || self.people().chain(self.unseated_host()).any(|player| Some(player) == viewer)
    }

    /// How many empty seats are not reserved for an invited player.
    pub fn open_seats(&self) -> usize {
        match self.status() {
            Status::Waiting if self.version() < seating::EVENTS_BEFORE_SEATS_CLOSE => {
                self.empty_seats().saturating_sub(self.table.invited.len())
            }
            _ => 0,
        }
    }

    /// The person whose move the table is waiting for.
    pub fn awaited(&self) -> Option<PlayerId> {
        self.seat_state(self.turn()?).attendant()
    }

    fn empty_seats(&self) -> usize {
        self.settings().players.count().saturating_sub(self.table.seats.len())
    }

    fn turn(&self) -> Option<Seat> {
        self.round.as_ref()?.position().turn()
    }

    fn seed(&self, round: u8) -> Option<Seed> {
        match &self.setup.deals {
            Deals::Shuffled(seeds) => seeds.get(usize::from(round).checked_sub(1)?).copied(),
            Deals::Preset(_) => None,
        }
    }

    fn seat_states(&self) -> impl Iterator<Item = (Seat, &SeatState)> {
        Seat::all(self.table.seats.len()).zip(&self.table.seats)
    }

    fn seat_state(&self, seat: Seat) -> &SeatState {
        &self.table.seats[seat.index()]
    }

    fn seat_state_mut(&mut self, seat: Seat) -> &mut SeatState {
        &mut self.table.seats[seat.index()]
    }
}
