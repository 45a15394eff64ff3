//! Views of a game for one viewer. Anything that is not copied into a view here stays hidden.

use super::{
    Autoplay, AutoplayReason, CancelReason, EndedRound, Event, Game, GameId, Occupant, PlayerId,
    Settings, Stage, Status,
};
use crate::{
    Card, CardSet, Entropy, Layout, Move, Position, Round, RoundResult, Seat, Seed, SeenMove,
    SeenMoves, Time,
};

/// A game as one person, or the public, sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameView<'game> {
    pub settings: &'game Settings,
    pub host: PlayerId,
    pub host_plays: bool,
    /// `None` outside a tournament.
    pub stage: Option<Stage>,
    pub status: Status,
    pub cancel_reason: Option<CancelReason>,
    /// The number of the game's last event.
    pub version: u32,
    /// The number of seats, which is fewer than in the settings if the game started early.
    pub players: usize,
    pub open_seats: usize,
    pub invited: &'game [PlayerId],
    pub declined: &'game [PlayerId],
    pub quick_match: bool,
    /// Whether the host chose the hands, so that they are not dealt from a shuffle.
    pub preset: bool,
    /// The [commitment](Seed::commitment) to each round's seed.
    pub commitments: Vec<String>,
    pub seats: Vec<PublicSeat<'game>>,
    /// The number of the round in play, or of the last round once the game is over.
    pub round: Option<u8>,
    /// Who dealt the round in play, or the last round once the game is over.
    pub dealer: Option<Seat>,
    pub turn: Option<Turn>,
    pub layout: Layout,
    /// The cards that could be played now, whoever holds them. Empty unless someone has the turn.
    pub playable: CardSet,
    /// The moves of the round in play, or of the last round once the game is over, oldest first.
    pub moves: SeenMoves<'game>,
    /// The pot of the current or last round, in chips. It is 0 unless the scoring is `pot`.
    pub pot: i64,
    pub pot_points: u32,
    /// The chips that each seated person has set aside for the rounds still to be played.
    pub hold: i64,
    pub you: Option<OwnSeat<'game>>,
    /// The latest ended round's number and result.
    pub last_result: Option<(u8, &'game RoundResult)>,
    /// The seats with the highest total among those that did not forfeit. Empty until the game is finished.
    pub winners: Vec<Seat>,
    /// The game that follows this one.
    pub rematch: Option<GameId>,
    pub created_at: Time,
    /// When anything public last changed.
    pub updated_at: Time,
    /// When the game will be cancelled, if it is still waiting.
    pub expires_at: Option<Time>,
    /// When bots will take the empty seats, if the game is still waiting.
    pub starts_at: Option<Time>,
    pub started_at: Option<Time>,
    /// When the game finished or was cancelled.
    pub finished_at: Option<Time>,
}

/// What everyone knows of a taken seat.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PublicSeat<'game> {
    pub seat: Seat,
    pub occupant: Occupant,
    /// The text that this seat's player gave to mix into the shuffle.
    pub entropy: Option<&'game Entropy>,
    pub left: bool,
    /// Whether the player forfeited a tournament's game, and so earns nothing from it.
    pub forfeited: bool,
    /// How many cards the seat holds.
    pub cards: usize,
    /// How many cards the seat has discarded in the current round.
    pub discards: usize,
    /// How many times the seat has passed in the current round.
    pub passes: u8,
    /// How many more times the seat may pass and stay in the round. `None` if there is no limit.
    pub passes_left: Option<u8>,
    /// The seat's finishing place in this round. Under `places` scoring, the place is known once the seat is
    /// out of the round. Under any other scoring, it is `None` until the round is over.
    pub place: Option<u8>,
    /// The cards that the seat laid on the table when it busted (passed too often) in this round.
    pub laid_out: CardSet,
    /// The total over the ended rounds, in points.
    pub score: i32,
    /// How many of the seat's turns have timed out in the whole game.
    pub timeouts: u32,
}

/// The parts of a seat that only its own player may see.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnSeat<'game> {
    pub seat: Seat,
    pub hand: CardSet,
    pub my_turn: bool,
    /// The cards that the player may play. Empty unless it is their turn.
    pub legal: CardSet,
    /// The cards that the player has discarded in the current round.
    pub discarded: CardSet,
    pub must_discard: bool,
    pub must_pass: bool,
    pub may_pass: bool,
    /// Whether the player may ask for a [hint](Game::view_for_hint) now.
    pub may_hint: bool,
    pub autoplay: Autoplay,
    /// Why the server turned autoplay on. `None` unless the server did so.
    pub autoplay_reason: Option<AutoplayReason>,
    /// The cards that the server will play for the player as they become legal.
    pub queue: &'game [Card],
}

impl OwnSeat<'_> {
    /// Every move that the player may make: the legal cards in order, and then a pass if passing is allowed.
    /// For a player who must discard, the moves are one discard for each card in their hand.
    pub fn moves(&self, ace: crate::Ace) -> impl Iterator<Item = Move> {
        let discards = self.must_discard.then(|| self.hand.sorted(ace).map(Move::Discard));
        let cards = self.legal.sorted(ace).map(Move::Play).chain(discards.into_iter().flatten());
        cards.chain(self.may_pass.then_some(Move::Pass))
    }
}

/// The turn in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// When the turn times out. `None` in a replayed game. Also `None` for a spectator if time off
    /// has extended the deadline.
    pub deadline: Option<Time>,
}

/// A round as one person, or the public, sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoundView<'game> {
    /// The round's number, counting from 1.
    pub number: u8,
    pub dealer: Seat,
    /// The viewer's hand as it was dealt.
    pub own_hand: Option<CardSet>,
    /// The whole deal and the result, once the round has ended.
    pub ended: Option<&'game EndedRound>,
    /// The round's seed, which is revealed once the round has ended. A preset deal has no seed.
    pub seed: Option<Seed>,
}

impl Game {
    /// The game as `viewer` sees it, or as the public sees it if `viewer` is `None`. The caller
    /// must first check [`is_visible_to`](Self::is_visible_to).
    pub fn view(&self, viewer: Option<PlayerId>) -> GameView<'_> {
        let (table, settings) = (&self.table, self.settings());
        let position = self.round.as_ref().map(Round::position);
        let own_seat = viewer.and_then(|viewer| self.seat_of(viewer));
        let pot_points = settings.pot_points(position.map_or(0, Position::pot));
        GameView {
            settings,
            host: self.host(),
            host_plays: !self.setup.host_has_no_seat,
            stage: self.stage(),
            status: table.status,
            cancel_reason: self.cancel_reason(),
            version: table.version,
            players: self.players(),
            open_seats: self.open_seats(),
            invited: &table.invited,
            declined: &table.declined,
            quick_match: self.setup.is_quick_match,
            preset: self.is_preset(),
            commitments: self.commitments().map(hex::encode).collect(),
            seats: self.public_seats(),
            round: position.map(|_| table.rounds_dealt),
            dealer: self.round.as_ref().map(|round| round.deal().dealer()),
            turn: self.turn().map(|seat| Turn { seat, deadline: self.deadline_for(viewer) }),
            layout: position.map_or(Layout::new(settings.rules), |position| *position.layout()),
            playable: (self.in_play())
                .map_or(CardSet::EMPTY, |(round, _)| round.position().layout().playable()),
            moves: self
                .round
                .as_ref()
                .map(|round| round.moves_seen_by(own_seat))
                .unwrap_or_default(),
            pot: settings.stake.chips(pot_points),
            pot_points,
            hold: self.hold(),
            you: viewer.and_then(|viewer| self.own_view(viewer)),
            last_result: table.last_result.as_ref().map(|result| (table.rounds_ended, result)),
            winners: self.winners(),
            rematch: table.rematch,
            created_at: self.setup.created_at,
            updated_at: table.updated_at,
            expires_at: self.expires_at(),
            starts_at: self.starts_at(),
            started_at: table.started_at,
            finished_at: table.finished_at,
        }
    }

    /// One of this game's events as `viewer` sees it now. The card that another seat discarded is hidden until
    /// the discard's round has ended.
    pub fn seen_event(
        &self,
        Event { seq, at, kind }: Event,
        viewer: Option<PlayerId>,
    ) -> Event<SeenMove> {
        let own_seat = viewer.and_then(|viewer| self.seat_of(viewer));
        Event {
            seq,
            at,
            kind: kind.seen(|round, seat| round <= self.rounds_ended() || Some(seat) == own_seat),
        }
    }

    /// Whether this viewer may see something in the game's events that the public may not.
    pub fn has_private_events(&self, viewer: PlayerId) -> bool {
        self.settings().rules.resolve().passing.discards()
            && !self.status().is_over()
            && self.seat_of(viewer).is_some()
    }

    /// The rounds dealt so far, as `viewer` sees them. `ended` supplies the deals and results of
    /// the rounds that have ended.
    pub fn round_views<'game>(
        &self,
        ended: &'game [EndedRound],
        viewer: Option<PlayerId>,
    ) -> Vec<RoundView<'game>> {
        let seat = viewer.and_then(|viewer| self.seat_of(viewer));
        let view = |number, deal: &crate::Deal, ended: Option<_>| RoundView {
            number,
            dealer: deal.dealer(),
            own_hand: seat.map(|seat| deal.hands[seat.index()]),
            seed: ended.and(self.seed(number)),
            ended,
        };
        let past = ended.iter().filter(|round| round.number <= self.rounds_ended());
        let past = past.map(|round| view(round.number, &round.deal, Some(round)));
        let current = self.in_play().map(|(round, _)| round.deal());
        past.chain(current.map(|deal| view(self.table.rounds_dealt, deal, None))).collect()
    }

    fn public_seats(&self) -> Vec<PublicSeat<'_>> {
        let position = self.round.as_ref().map(Round::position);
        self.seat_states()
            .map(|(seat, state)| PublicSeat {
                seat,
                occupant: state.occupant,
                entropy: state.entropy.as_ref(),
                left: state.left,
                forfeited: self.has_forfeited(seat),
                cards: position.map_or(0, |position| position.hand(seat).len()),
                discards: position.map_or(0, |position| position.discarded(seat).len()),
                passes: position.map_or(0, |position| position.passes(seat)),
                passes_left: position.and_then(|position| position.passes_left(seat)),
                place: position.and_then(|position| position.place(seat)),
                laid_out: position.map_or(CardSet::EMPTY, |position| position.laid_out(seat)),
                score: state.score,
                timeouts: state.timeouts,
            })
            .collect()
    }

    fn own_view(&self, viewer: PlayerId) -> Option<OwnSeat<'_>> {
        let seat = self.seat_of(viewer)?;
        let view = self.round.as_ref().map(|round| round.view(seat));
        let my_turn = self.awaited() == Some(viewer);
        let legal = view.filter(|_| my_turn).map_or(CardSet::EMPTY, |view| view.legal());
        let may_pass = my_turn && view.is_some_and(|view| view.may_pass());
        Some(OwnSeat {
            seat,
            hand: view.map_or(CardSet::EMPTY, |view| view.hand()),
            my_turn,
            legal,
            discarded: view.map_or(CardSet::EMPTY, |view| view.discarded()),
            must_discard: my_turn && view.is_some_and(|view| !view.discardable().is_empty()),
            must_pass: may_pass && legal.is_empty(),
            may_pass,
            may_hint: self.view_for_hint(viewer).is_ok(),
            autoplay: self.seat_state(seat).autoplay,
            autoplay_reason: self.seat_state(seat).autoplay_reason(),
            queue: &self.seat_state(seat).queue,
        })
    }

    pub(super) fn winners(&self) -> Vec<Seat> {
        let contenders = || self.seat_states().filter(|&(seat, _)| !self.has_forfeited(seat));
        let best = contenders().map(|(_, state)| state.score).max();
        let best = best.filter(|_| self.status() == Status::Finished);
        contenders().filter(|(_, state)| Some(state.score) == best).map(|(seat, _)| seat).collect()
    }
}
