//! Taking turns, and what happens between rounds.

use rand::Rng;

use super::command::Execution;
use super::{
    Autoplay, Deals, EndedRound, EventKind, Game, MovedBy, Occupant, PlayerId, Refusal, SeatUpdate,
};
use crate::bot::BotLevel;
use crate::chips::{self, AccountChange};
use crate::{Deal, Move, Round, Scoring, Seat};

impl Game {
    /// The next round's deal. It is shuffled from that round's seed, unless the host preset the
    /// cards.
    pub(super) fn next_deal(&self) -> Deal {
        let seeds = match &self.setup.deals {
            Deals::Preset(deal) => return *deal,
            Deals::Shuffled(seeds) => seeds,
        };
        let seed = seeds[usize::from(self.table.rounds_dealt)];
        let entropy: Vec<_> = self.table.seats.iter().map(|state| state.entropy.clone()).collect();
        let dealer = match self.round.as_ref().map(Round::deal) {
            Some(last) => last.dealer().left(last.players()),
            None => seed.first_dealer(&entropy),
        };
        seed.deal(&entropy, dealer)
    }

    pub(super) fn has_rounds_left(&self) -> bool {
        let has_reached = |end: i32| {
            self.table
                .seats
                .iter()
                .any(|it| if end < 0 { it.score <= end } else { it.score >= end })
        };
        u32::from(self.rounds_ended()) < self.settings().rounds.get()
            && !self.settings().signed_target().is_some_and(has_reached)
    }

    /// Whether this person might be out of the round before they next have to choose a move. The answer
    /// assumes that `update` is applied to their seat and that they make one move now. It can be true only
    /// under `places` scoring, where the other seats play on after one seat is out.
    pub fn could_go_out(&self, player: PlayerId, update: &SeatUpdate) -> bool {
        let (Some(round), Some(seat)) = (&self.round, self.seat_of(player)) else { return false };
        let (position, state) = (round.position(), self.seat_state(seat));
        let (hand, queue) = (position.hand(seat), update.queue.as_ref().unwrap_or(&state.queue));
        let is_stuck = (hand & position.layout().playable()).is_empty();
        self.settings().rules.scoring == Scoring::Places
            && (update.autoplay.unwrap_or(state.autoplay) != Autoplay::Off
                || hand.len() <= queue.len() + 1
                || (is_stuck && position.passes_left(seat) == Some(0)))
    }

    /// Returns the round in play, or refuses if it is not this seat's turn.
    pub(super) fn round_awaiting(&self, yours: Seat) -> Result<&Round, Refusal> {
        let (round, turn) = self.in_play().ok_or(Refusal::NotActive(self.status()))?;
        match round.position().place(yours) {
            Some(place) => Err(Refusal::OutOfRound { place }),
            None if turn != yours => Err(Refusal::NotYourTurn { turn, yours }),
            None => Ok(round),
        }
    }

    /// The round in play and the seat on turn.
    pub(super) fn in_play(&self) -> Option<(&Round, Seat)> {
        Some((self.round.as_ref()?, self.turn()?))
    }

    /// The move that a bot, a queued card or autoplay makes for the seat on turn. `None`
    /// if a person must move.
    fn unattended_move(&self, rng: &mut impl Rng) -> Option<(Seat, Move, MovedBy)> {
        let (round, seat) = self.in_play()?;
        let (state, view) = (self.seat_state(seat), round.view(seat));
        let legal = view.legal();
        let queued = state.queue.iter().copied().find(|&card| legal.contains(card));
        let autoplays = match state.autoplay {
            Autoplay::Off => false,
            Autoplay::Passes => legal.is_empty() && view.may_pass(),
            Autoplay::Forced => view.legal_moves().count() == 1,
            Autoplay::All => true,
        };
        let (choice, by) = match (state.occupant, queued) {
            (Occupant::Bot(level), _) => (level.choose(&view, rng), MovedBy::Bot),
            _ if state.left => (BotLevel::Normal.choose(&view, rng), MovedBy::Bot),
            (_, Some(card)) => (Move::Play(card), MovedBy::Queue),
            _ if autoplays => (BotLevel::Normal.choose(&view, rng), MovedBy::Autoplay),
            _ => return None,
        };
        Some((seat, choice, by))
    }
}

impl Execution<'_> {
    pub fn move_by_player(
        &mut self,
        player: PlayerId,
        choice: Move,
        expected_version: Option<u32>,
    ) -> Result<(), Refusal> {
        let (yours, rules) = (self.game.own_seat(player)?, self.game.settings().rules);
        if matches!(choice, Move::Discard(_)) && !rules.resolve().passing.discards() {
            let expected = format!("no such field, since nobody discards in `{}`", rules.variant);
            return Err(Refusal::InvalidSetting { field: "discard", expected });
        }
        self.game.in_play().ok_or(Refusal::NotActive(self.game.status()))?;
        let actual = self.game.version();
        if let Some(expected) = expected_version.filter(|&expected| expected != actual) {
            return Err(Refusal::VersionConflict { expected, actual });
        }
        let position = self.game.round_awaiting(yours)?.position();
        position.check(choice).map_err(|illegal| match (choice, position.passes_left(yours)) {
            (Move::Pass, Some(0)) => Refusal::NoPassLeft(illegal),
            _ => illegal.into(),
        })?;
        self.game.seat_state_mut(yours).timeouts_in_a_row = 0;
        self.make_move(yours, choice, MovedBy::Player);
        Ok(())
    }

    /// Makes automatic moves until a person must move. If every seat is played automatically, this
    /// stops at the end of one round, so that no command takes long. The game is then
    /// [due](Game::due_at) at once, and the worker plays the next round.
    pub fn play_unattended_turns(&mut self, rng: &mut impl Rng) {
        let attended = self.game.table.seats.iter().any(|state| state.attendant().is_some());
        while (attended || self.outcome.rounds.is_empty())
            && let Some((seat, choice, by)) = self.game.unattended_move(rng)
        {
            let is_autoplay =
                by == MovedBy::Autoplay && self.game.seat_state(seat).autoplay == Autoplay::All;
            self.game.table.rating.had_autoplay |= is_autoplay && self.game.is_against_marks();
            self.make_move(seat, choice, by);
        }
    }

    pub fn make_move(&mut self, seat: Seat, choice: Move, by: MovedBy) {
        let round = self.game.table.rounds_dealt;
        self.emit(EventKind::Moved { round, seat, choice, by }, None);
        let hand = self.game.round.as_ref().expect("a move was just made").position().hand(seat);
        self.game.seat_state_mut(seat).queue.retain(|&card| hand.contains(card));
        self.announce_cards_laid();
        match self.game.turn() {
            Some(_) => self.start_clock(),
            None => self.end_round(),
        }
    }

    pub fn deal_next_round(&mut self) {
        let (round, deal) = (self.game.table.rounds_dealt + 1, self.game.next_deal());
        self.emit(EventKind::RoundStarted { round, dealer: deal.dealer() }, Some(deal));
        self.announce_cards_laid();
        self.start_clock();
    }

    fn announce_cards_laid(&mut self) {
        let round = self.game.table.rounds_dealt;
        let laid: Vec<_> = self.game.round.iter().flat_map(Round::just_laid).collect();
        for (seat, cards) in laid {
            self.emit(EventKind::CardsLaid { round, seat, cards }, None);
        }
    }

    fn end_round(&mut self) {
        let round = self.game.round.as_ref().expect("a move was just made");
        let (deal, result) = (*round.deal(), round.position().result().expect("the round is over"));
        let (number, stake) = (self.game.table.rounds_dealt, self.game.settings().stake);

        self.outcome.accounts.extend(self.game.seated().map(|(seat, player)| {
            let (released, payments) =
                (chips::hold(stake, 1), chips::payments(&result, seat, stake));
            (player, AccountChange::Settled { round: number, released, payments })
        }));
        self.outcome.rounds.push(EndedRound { number, deal, result: result.clone() });
        self.game.table.seats.iter_mut().for_each(|state| state.queue.clear());
        self.game.table.clock = None;

        self.emit(EventKind::RoundEnded { round: number, result }, None);

        if self.game.has_rounds_left() {
            self.deal_next_round();
        } else {
            self.release_holds();
            self.emit(EventKind::GameFinished, None);
        }
    }
}
