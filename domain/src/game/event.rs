use super::{Occupant, PlayerId};
use crate::{CardSet, Entropy, Move, RoundResult, Seat, SeenMove, Time, keywords};

/// A fact about a game. An event is public, except for the card of a discard. To hide that card, a viewer is
/// shown only the `Event<SeenMove>` that [`Game::seen_event`](super::Game::seen_event) returns.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event<M = Move> {
    /// The event's number in the game: 1, 2, 3… with no gaps.
    pub seq: u32,
    pub at: Time,
    pub kind: EventKind<M>,
}

/// What happened in an event. Rounds are numbered from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum EventKind<M = Move> {
    GameCreated {
        host: PlayerId,
    },
    PlayerJoined {
        seat: Seat,
        occupant: Occupant,
        entropy: Option<Entropy>,
    },
    PlayerLeft {
        seat: Seat,
        player: PlayerId,
    },
    EntropySet {
        seat: Seat,
        entropy: Option<Entropy>,
    },
    GameStarted,
    RoundStarted {
        round: u8,
        dealer: Seat,
    },
    Moved {
        round: u8,
        seat: Seat,
        choice: M,
        by: MovedBy,
    },
    /// Cards went on the table outside any turn: either a seat's sevens at the deal, or a seat's whole hand
    /// when it busted (had to pass with no passes left). Applying this event changes nothing, because the
    /// preceding deal or move has already laid the cards.
    CardsLaid {
        round: u8,
        seat: Seat,
        cards: CardSet,
    },
    RoundEnded {
        round: u8,
        result: RoundResult,
    },
    GameFinished,
    GameCancelled,
}

keywords! {
    /// An [`EventKind`] without its details.
    pub enum EventType {
        GameCreated = "game_created",
        PlayerJoined = "player_joined",
        PlayerLeft = "player_left",
        EntropySet = "entropy_set",
        GameStarted = "game_started",
        RoundStarted = "round_started",
        Moved = "move",
        CardsLaid = "cards_laid",
        RoundEnded = "round_ended",
        GameFinished = "game_finished",
        GameCancelled = "game_cancelled",
    }
}

keywords! {
    /// Who or what made a seat's move.
    pub enum MovedBy {
        Player = "player",
        /// A bot made the move, for its own seat or for the seat of a player who left.
        Bot = "bot",
        Autoplay = "autoplay",
        /// The move came from the person's queue of cards to play.
        Queue = "queue",
        /// The server made the move, because the person's turn timed out.
        Timeout = "timeout",
    }
}

impl EventKind {
    /// This event as one viewer sees it. `shows_discard` takes a discard's round and seat, and says whether
    /// the viewer may see the discarded card.
    pub(super) fn seen(self, shows_discard: impl Fn(u8, Seat) -> bool) -> EventKind<SeenMove> {
        match self {
            Self::Moved { round, seat, choice, by } => EventKind::Moved {
                round,
                seat,
                choice: SeenMove::of(choice, shows_discard(round, seat)),
                by,
            },
            Self::GameCreated { host } => EventKind::GameCreated { host },
            Self::PlayerJoined { seat, occupant, entropy } => {
                EventKind::PlayerJoined { seat, occupant, entropy }
            }
            Self::PlayerLeft { seat, player } => EventKind::PlayerLeft { seat, player },
            Self::EntropySet { seat, entropy } => EventKind::EntropySet { seat, entropy },
            Self::GameStarted => EventKind::GameStarted,
            Self::RoundStarted { round, dealer } => EventKind::RoundStarted { round, dealer },
            Self::CardsLaid { round, seat, cards } => EventKind::CardsLaid { round, seat, cards },
            Self::RoundEnded { round, result } => EventKind::RoundEnded { round, result },
            Self::GameFinished => EventKind::GameFinished,
            Self::GameCancelled => EventKind::GameCancelled,
        }
    }
}

impl<M> EventKind<M> {
    pub const fn event_type(&self) -> EventType {
        match self {
            Self::GameCreated { .. } => EventType::GameCreated,
            Self::PlayerJoined { .. } => EventType::PlayerJoined,
            Self::PlayerLeft { .. } => EventType::PlayerLeft,
            Self::EntropySet { .. } => EventType::EntropySet,
            Self::GameStarted => EventType::GameStarted,
            Self::RoundStarted { .. } => EventType::RoundStarted,
            Self::Moved { .. } => EventType::Moved,
            Self::CardsLaid { .. } => EventType::CardsLaid,
            Self::RoundEnded { .. } => EventType::RoundEnded,
            Self::GameFinished => EventType::GameFinished,
            Self::GameCancelled => EventType::GameCancelled,
        }
    }

    pub const fn round(&self) -> Option<u8> {
        match *self {
            Self::RoundStarted { round, .. }
            | Self::Moved { round, .. }
            | Self::CardsLaid { round, .. }
            | Self::RoundEnded { round, .. } => Some(round),
            _ => None,
        }
    }

    /// The seat that the event is about, if any. For the start of a round this is the dealer, and for the end
    /// of a round it is the winner.
    pub const fn seat(&self) -> Option<Seat> {
        match self {
            Self::PlayerJoined { seat, .. }
            | Self::PlayerLeft { seat, .. }
            | Self::EntropySet { seat, .. }
            | Self::RoundStarted { dealer: seat, .. }
            | Self::CardsLaid { seat, .. }
            | Self::Moved { seat, .. } => Some(*seat),
            Self::RoundEnded { result, .. } => Some(result.winner()),
            _ => None,
        }
    }

    /// Who created the game, joined it or left it.
    pub const fn occupant(&self) -> Option<Occupant> {
        match *self {
            Self::GameCreated { host: player } | Self::PlayerLeft { player, .. } => {
                Some(Occupant::Person(player))
            }
            Self::PlayerJoined { occupant, .. } => Some(occupant),
            _ => None,
        }
    }
}
