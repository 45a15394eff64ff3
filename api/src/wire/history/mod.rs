pub(super) mod analyses;
pub mod csv;
pub(super) mod played_round;
pub(super) mod stats;

use serde::Serialize;
use sevens_domain::bot::BotLevel;
use sevens_domain::game::{self, EventKind, Occupant, RoundView, Settings};
use sevens_domain::{Card, CardSet, Seat, SeenMove};
use utoipa::ToSchema;
use uuid::Uuid;

use super::games::round_result::RoundResult;
use super::{DateTime, Game, User, schema};
use crate::service::games::SeenGame;
use crate::service::history::{self, NamedEvent};

/// A card played, a pass, or a discard.
#[derive(Serialize, ToSchema)]
pub struct Move {
    /// The `seq` of the event that recorded the move.
    seq: u32,
    at: DateTime,
    round: u8,
    seat: usize,
    /// Null for a pass or a discard.
    #[schema(value_type = Option<schema::Card>)]
    card: Option<Card>,
    /// The card that was discarded. Until the round ends, it is null for everyone but that seat's player.
    #[schema(value_type = Option<schema::Card>)]
    discard: Option<Card>,
    /// Whether the move was a discard.
    face_down: bool,
    /// Who made the move. Known values: `player`, `bot`, `autoplay`, `queue`, `timeout`.
    by: &'static str,
}

impl Move {
    pub fn of(event: &game::Event<SeenMove>) -> Option<Self> {
        let EventKind::Moved { round, seat, choice, by } = event.kind else { return None };
        let (seq, at) = (event.seq, DateTime(event.at));
        let (card, discard, face_down) = (choice.card(), choice.discard(), choice.is_face_down());
        Some(Self { seq, at, round, seat: seat.index(), card, discard, face_down, by: by.as_str() })
    }
}

/// One deal. Its hands and seed become public when it ends.
#[derive(Serialize, ToSchema)]
pub struct Round {
    /// Its number, from 1.
    pub round: u8,
    /// The seat that dealt.
    dealer: usize,
    /// The caller's hand as it was dealt. Null unless they have a seat.
    #[schema(value_type = Option<Vec<schema::Card>>)]
    your_hand: Option<Vec<Card>>,
    /// Each seat's hand as it was dealt. Null until the round ends.
    #[schema(value_type = Option<Vec<Vec<schema::Card>>>)]
    hands: Option<Vec<Vec<Card>>>,
    /// The secret that the round's cards were shuffled with, in hex. Null until the round ends, and always
    /// null for a preset deal.
    seed: Option<String>,
    /// Null until the round ends.
    result: Option<RoundResult>,
}

impl Round {
    pub fn of(round: &RoundView, settings: &Settings) -> Self {
        let sorted = |hand: &CardSet| hand.sorted(settings.rules.ace).collect();
        Self {
            round: round.number,
            dealer: round.dealer.index(),
            your_hand: round.own_hand.as_ref().map(sorted),
            hands: round.ended.map(|ended| ended.deal.hands().iter().map(sorted).collect()),
            seed: round.seed.map(|seed| seed.to_hex()),
            result: round.ended.map(|ended| RoundResult::of(round.number, &ended.result, settings)),
        }
    }
}

/// Something that happened at a table. Everyone who can see the game sees the same events, except that the
/// card of a `discard` is hidden from others until the round ends.
#[derive(Serialize, ToSchema)]
pub struct Event {
    #[schema(value_type = String)]
    game_id: Uuid,
    /// 1, 2, 3… with no gaps.
    seq: u32,
    at: DateTime,
    /// Known values: `game_created`, `player_joined`, `player_left`, `entropy_set`, `game_started`,
    /// `round_started`, `move`, `cards_laid`, `round_ended`, `game_finished`, `game_cancelled`.
    r#type: &'static str,
    /// The round that the event belongs to.
    round: Option<u8>,
    /// The seat that joined, left, set its entropy, dealt, moved, laid cards or won.
    seat: Option<usize>,
    /// The person who created the game, joined it or left it.
    user: Option<User>,
    /// The level of a bot that joined.
    bot: Option<&'static str>,
    /// Set for a `move`.
    r#move: Option<Move>,
    /// The cards of a `cards_laid` event: a seat's sevens after the deal, or the seat's whole hand when it is
    /// put out for passing too often.
    #[schema(value_type = Option<Vec<schema::Card>>)]
    cards: Option<Vec<Card>>,
    /// Set for a `round_ended`.
    result: Option<RoundResult>,
}

impl Event {
    pub fn of(NamedEvent { event, user }: &NamedEvent, game: &SeenGame) -> Self {
        Self {
            game_id: game.id(),
            seq: event.seq,
            at: DateTime(event.at),
            r#type: event.kind.event_type().as_str(),
            round: event.kind.round(),
            seat: event.kind.seat().map(Seat::index),
            user: user.as_ref().map(User::from),
            bot: event.kind.occupant().and_then(Occupant::bot).map(BotLevel::as_str),
            r#move: Move::of(event),
            cards: match event.kind {
                EventKind::CardsLaid { cards, .. } => {
                    Some(cards.sorted(game.settings().rules.ace).collect())
                }
                _ => None,
            },
            result: match &event.kind {
                EventKind::RoundEnded { round, result } => {
                    Some(RoundResult::of(*round, result, game.settings()))
                }
                _ => None,
            },
        }
    }
}

/// The full record of a finished game.
#[derive(Serialize, ToSchema)]
pub struct Record {
    /// The finished game. Its `you` is always null.
    game: Game,
    rounds: Vec<Round>,
    moves: Vec<Move>,
}

impl Record {
    pub fn of(record: &history::Record) -> Self {
        Self {
            game: Game::of(&record.game),
            rounds: record
                .rounds()
                .iter()
                .map(|round| Round::of(round, record.game.settings()))
                .collect(),
            moves: record.events().iter().filter_map(Move::of).collect(),
        }
    }
}
