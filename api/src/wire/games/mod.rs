pub(super) mod chips;
pub(super) mod invitations;
pub(super) mod moves;
pub(super) mod new_game;
pub(super) mod round_result;
pub(super) mod rules;

use serde::Serialize;
use sevens_domain::bot::BotLevel;
use sevens_domain::game::{
    Autoplay, AutoplayReason, CancelReason, OwnSeat, PublicSeat, Settings, Status, Target,
    UnratedReason, Visibility,
};
use sevens_domain::{Ace, Card, Suit};
use utoipa::ToSchema;
use uuid::Uuid;

use self::moves::MoveBody;
use self::round_result::RoundResult;
use self::rules::Rules;
use super::schema::{self, Vocabulary};
use super::{DateTime, User};
use crate::service::games::SeenGame;

/// A game as the caller sees it. Lists of cards are sorted by suit, then from low to high.
#[derive(Serialize, ToSchema)]
pub struct Game {
    #[schema(value_type = String)]
    id: Uuid,
    /// What the host called the table. It can be any text.
    name: Option<String>,
    #[schema(value_type = schema::GameStatus)]
    status: Status,
    /// Null unless it was cancelled. Known values: `host_left`, `expired`.
    cancel_reason: Option<&'static str>,
    /// The `seq` of the game's last event.
    version: u32,
    #[schema(schema_with = schema::Visibility::open_ended)]
    visibility: Visibility,
    /// A code that lets anyone join the game. Shown only to the host and seated players, while the game
    /// waits.
    invite_code: Option<String>,
    host: User,
    /// Whether the host has a seat, which is then seat 0.
    host_plays: bool,
    /// The tournament that the game is part of.
    #[schema(value_type = Option<String>)]
    tournament_id: Option<Uuid>,
    /// The number of the tournament stage that the game is part of, from 1.
    stage: Option<u16>,
    /// Those who have a seat kept for them and have yet to answer.
    invited: Vec<User>,
    /// Those who turned an invitation down, and have not joined since.
    declined: Vec<User>,
    /// How many seats the table has.
    players: usize,
    /// How many seats anyone may take now. Seats that are kept for invited players are not counted.
    open_seats: usize,
    /// How many rounds the game has, or with a `target` the most that it may have.
    rounds: u32,
    /// If set, the game ends once a seat's total score reaches `target`. Under `cards` and `pips` scoring, it
    /// ends once a total falls to minus `target`.
    target: Option<u32>,
    /// How many chips a point is worth.
    stake: u32,
    /// How long a turn may take.
    turn_seconds: u32,
    /// Whether someone who has taken time off has their turn's clock stopped until their `away_until`.
    time_off: bool,
    /// Whether a quick match opened the game. If the host of a quick match's game leaves, the next person
    /// waiting becomes host.
    quick_match: bool,
    /// Whether the host chose the cards.
    preset: bool,
    /// Whether the game counts towards ratings. This is settled when the game starts. While the game waits,
    /// this says whether it could be rated.
    rated: bool,
    /// Why the game is not rated.
    /// Known values: `chosen` by the host, `private`, `preset`, `bots` (unless a bot account plays the marks of its ladder), `guests`, `mixed` people
    /// and bot accounts, bot accounts of the `same_owner`, and `pair_limit`: two of its players have begun 10
    /// rated games together in the last 24 hours, or 100 if they are bot accounts.
    unrated_reason: Option<&'static str>,
    rules: Rules,
    /// For each round, the SHA-256 of the hex text of the round's secret seed. Empty for a preset game.
    commitments: Vec<String>,
    /// The taken seats, in turn order.
    seats: Vec<Seat>,
    /// The number of the round in play, from 1, or else of the last round played. Null before the first deal.
    round: Option<u8>,
    /// The seat that dealt this round.
    dealer: Option<usize>,
    /// Null unless a round is being played.
    turn: Option<Turn>,
    layout: Layout,
    /// Every card that could be added to the layout now, no matter who holds it or whether it has been
    /// discarded. Empty unless someone has the turn.
    #[schema(value_type = Vec<schema::Card>)]
    playable: Vec<Card>,
    /// This round's antes and passes, in chips.
    pot: i64,
    /// This round's antes and passes, in points.
    pot_points: u32,
    /// The chips that a seat here sets aside for the rounds still to be played.
    hold: i64,
    /// Null unless the caller has a seat.
    you: Option<You>,
    /// The latest round that has ended.
    last_result: Option<RoundResult>,
    /// The seats with the highest total, apart from any that have `forfeited`, once the game is finished.
    winners: Vec<usize>,
    /// The game that follows this one, once someone has asked for a rematch.
    #[schema(value_type = Option<String>)]
    rematch_id: Option<Uuid>,
    created_at: DateTime,
    /// When anything public last changed.
    updated_at: DateTime,
    /// When the game will be cancelled if it is still waiting.
    expires_at: Option<DateTime>,
    /// When bots will take the empty seats, while a game with `fill_after_seconds` waits.
    starts_at: Option<DateTime>,
    started_at: Option<DateTime>,
    /// When the game finished or was cancelled.
    finished_at: Option<DateTime>,
}

/// A taken seat, as everyone sees it.
#[derive(Serialize, ToSchema)]
struct Seat {
    /// Numbered clockwise from 0.
    seat: usize,
    /// Null for a bot.
    user: Option<User>,
    /// Null for a person. Known values: `easy`, `normal`, `expert`.
    bot: Option<&'static str>,
    /// This seat's contribution to the shuffle.
    entropy: Option<String>,
    /// Whether the seat's player has left the game, so that the server plays for them.
    left: bool,
    /// Whether the seat's player left a tournament's game, or had timed out and never moved by the end of
    /// one. A bot account also forfeits a rated game against the server's bots if it leaves, times out or uses
    /// autoplay `all`. A player who forfeits earns no tournament points, cannot be among the game's `winners`,
    /// and is rated as last.
    forfeited: bool,
    /// How many cards the seat holds.
    cards: usize,
    /// How many cards the seat has discarded this round.
    discards: usize,
    /// How many times the seat has passed this round.
    passes: u8,
    /// How many more times the seat may pass and stay in this round. Null if there is no limit.
    passes_left: Option<u8>,
    /// The seat's finishing place in this round, once the seat is out of the round.
    place: Option<u8>,
    /// Whether the seat is out of this round for passing too often.
    busted: bool,
    /// The cards that the seat laid on the table when it was put out for passing too often.
    #[schema(value_type = Vec<schema::Card>)]
    laid_out: Vec<Card>,
    /// The seat's total score over the rounds that have ended, in points.
    score: i32,
    /// The seat's total score over the rounds that have ended, in chips.
    chips: i64,
    /// How many of the seat's turns in this game have timed out.
    timeouts: u32,
    /// The player's rating just before the game finished. Null unless the game is rated and finished. Also
    /// null if version 0.1.0 of the server finished the game.
    rating_before: Option<i32>,
    /// The player's rating just after the game finished.
    rating_after: Option<i32>,
}

/// The turn in progress.
#[derive(Serialize, ToSchema)]
struct Turn {
    seat: usize,
    /// When the turn times out and the server moves for the seat. Null in a past state of the game. Also null
    /// for a spectator if time off has extended the turn.
    deadline: Option<DateTime>,
}

/// The four rows on the table. In Shichi Narabe a row may have gaps.
#[derive(Serialize, ToSchema)]
struct Layout {
    #[schema(value_type = Vec<schema::Card>)]
    clubs: Vec<Card>,
    #[schema(value_type = Vec<schema::Card>)]
    diamonds: Vec<Card>,
    #[schema(value_type = Vec<schema::Card>)]
    hearts: Vec<Card>,
    #[schema(value_type = Vec<schema::Card>)]
    spades: Vec<Card>,
}

/// The caller's own seat. Nobody else sees this.
#[derive(Serialize, ToSchema)]
struct You {
    seat: usize,
    /// The cards that you hold.
    #[schema(value_type = Vec<schema::Card>)]
    hand: Vec<Card>,
    /// The cards that you may play. Empty unless it is your turn.
    #[schema(value_type = Vec<schema::Card>)]
    legal: Vec<Card>,
    /// Every legal move, as the body to send to `make_move`. Empty unless it is your turn. A client
    /// that chooses from these needs to know no rule.
    #[schema(value_type = Vec<moves::NewMove>)]
    moves: Vec<MoveBody>,
    /// Whether the game is waiting for your move.
    my_turn: bool,
    /// The cards that you have discarded this round.
    #[schema(value_type = Vec<schema::Card>)]
    discarded: Vec<Card>,
    /// Whether it is your turn and you have no legal card, in Pai Qi.
    must_discard: bool,
    /// Whether it is your turn and you have no legal card, in any variant but Pai Qi.
    must_pass: bool,
    /// Whether it is your turn and a pass is legal. Always true when you must pass.
    may_pass: bool,
    /// Whether you may ask for a hint: on your turn, at a table with no other person.
    may_hint: bool,
    #[schema(schema_with = schema::Autoplay::open_ended)]
    autoplay: Autoplay,
    /// Why `autoplay` is on, if you did not choose it. Known values: `timeouts`.
    autoplay_reason: Option<&'static str>,
    /// The cards that you have queued, in the order that you chose. They are played for you as they become
    /// legal.
    #[schema(value_type = Vec<schema::Card>)]
    queue: Vec<Card>,
}

impl From<SeenGame> for Game {
    fn from(seen: SeenGame) -> Self {
        Self::of(&seen)
    }
}

impl Game {
    pub fn without_invite_code(self) -> Self {
        Self { invite_code: None, ..self }
    }

    pub fn of(seen: &SeenGame) -> Self {
        let game = seen.view();
        // This pattern names every field of `Settings`, so that adding a setting is a compile error
        // until the setting is handled here. `players` is taken from the view instead, since a game
        // that starts early has fewer seats. `fill` is shown as `starts_at`, and `unrated` as
        // `unrated_reason`.
        let settings @ &Settings {
            ref name,
            visibility,
            players: _,
            rounds,
            target,
            stake,
            turn_seconds,
            rules,
            fill: _,
            time_off,
            unrated: _,
        } = game.settings;
        let unrated_reason = seen.unrated_reason().map(UnratedReason::as_str);
        let [clubs, diamonds, hearts, spades] =
            Suit::ALL.map(|suit| game.layout.row(suit).collect());
        Self {
            id: seen.id(),
            name: name.clone(),
            status: game.status,
            cancel_reason: game.cancel_reason.map(CancelReason::as_str),
            version: game.version,
            visibility,
            invite_code: seen.invite_code().map(str::to_owned),
            host: user_in(seen, game.host),
            host_plays: game.host_plays,
            tournament_id: game.stage.map(|stage| stage.tournament),
            stage: game.stage.map(|stage| stage.number),
            invited: game.invited.iter().map(|&user| user_in(seen, user)).collect(),
            declined: game.declined.iter().map(|&user| user_in(seen, user)).collect(),
            players: game.players,
            open_seats: game.open_seats,
            rounds: rounds.get(),
            target: target.map(Target::get),
            stake: stake.get(),
            turn_seconds: turn_seconds.get(),
            time_off,
            quick_match: game.quick_match,
            preset: game.preset,
            rated: unrated_reason.is_none(),
            unrated_reason,
            rules: rules.into(),
            commitments: game.commitments,
            seats: game.seats.iter().map(|seat| Seat::of(seat, seen)).collect(),
            round: game.round,
            dealer: game.dealer.map(sevens_domain::Seat::index),
            turn: (game.turn).map(|turn| Turn {
                seat: turn.seat.index(),
                deadline: turn.deadline.map(DateTime),
            }),
            layout: Layout { clubs, diamonds, hearts, spades },
            playable: game.playable.sorted(rules.ace).collect(),
            pot: game.pot,
            pot_points: game.pot_points,
            hold: game.hold,
            you: game.you.map(|you| You::of(&you, rules.ace)),
            last_result: game
                .last_result
                .map(|(round, result)| RoundResult::of(round, result, settings)),
            winners: game.winners.iter().map(|seat| seat.index()).collect(),
            rematch_id: game.rematch,
            created_at: DateTime(game.created_at),
            updated_at: DateTime(game.updated_at),
            expires_at: game.expires_at.map(DateTime),
            starts_at: game.starts_at.map(DateTime),
            started_at: game.started_at.map(DateTime),
            finished_at: game.finished_at.map(DateTime),
        }
    }
}

fn user_in(seen: &SeenGame, user: Uuid) -> User {
    User::new(seen.profile(user), seen.shows_time_off(user))
}

impl Seat {
    fn of(seat: &PublicSeat, seen: &SeenGame) -> Self {
        let (rating_before, rating_after) = seen.rating_change(seat.seat).unzip();
        Self {
            rating_before,
            rating_after,
            seat: seat.seat.index(),
            user: seat.occupant.person().map(|user| user_in(seen, user)),
            bot: seat.occupant.bot().map(BotLevel::as_str),
            entropy: seat.entropy.map(|entropy| entropy.as_str().to_owned()),
            left: seat.left,
            forfeited: seat.forfeited,
            cards: seat.cards,
            discards: seat.discards,
            passes: seat.passes,
            passes_left: seat.passes_left,
            place: seat.place,
            busted: !seat.laid_out.is_empty(),
            laid_out: seat.laid_out.sorted(seen.settings().rules.ace).collect(),
            score: seat.score,
            chips: seen.settings().stake.chips(seat.score),
            timeouts: seat.timeouts,
        }
    }
}

impl You {
    fn of(you: &OwnSeat, ace: Ace) -> Self {
        Self {
            seat: you.seat.index(),
            hand: you.hand.sorted(ace).collect(),
            legal: you.legal.sorted(ace).collect(),
            moves: you.moves(ace).map(MoveBody::from).collect(),
            my_turn: you.my_turn,
            discarded: you.discarded.sorted(ace).collect(),
            must_discard: you.must_discard,
            must_pass: you.must_pass,
            may_pass: you.may_pass,
            may_hint: you.may_hint,
            autoplay: you.autoplay,
            autoplay_reason: you.autoplay_reason.map(AutoplayReason::as_str),
            queue: you.queue.to_vec(),
        }
    }
}
