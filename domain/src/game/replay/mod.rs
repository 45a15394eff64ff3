//! Applies events to a game. Live play and later replays both build a game's public state with this
//! code.

pub(super) mod analysis;
pub(super) mod audit;

use super::{EndedRound, Event, EventKind, Game, MovedBy, Occupant, SeatState, Status};
use crate::{Deal, PlayerCount, Round};

/// An event that is not valid after the events before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("event {seq} does not follow from the events before it")]
pub struct BrokenHistory {
    pub seq: u32,
}

impl Game {
    /// The game as it stood after the last of `events`, which must be a prefix of this game's history.
    /// `rounds` supplies the deals of ended rounds; no shuffle or bot is run again.
    ///
    /// Events do not hold invitations, deadlines, autoplay or queues, so the result has none.
    pub fn replay(&self, events: &[Event], rounds: &[EndedRound]) -> Result<Self, BrokenHistory> {
        let mut past = Self::blank(self.setup.clone());
        for event in events {
            past.apply(event, self.deal_of(event, rounds))?;
        }
        past.table.rating.clone_from(&self.table.rating);
        Ok(past)
    }

    /// The stored deal of the round that an event starts.
    pub(super) fn deal_of(&self, event: &Event, rounds: &[EndedRound]) -> Option<Deal> {
        let EventKind::RoundStarted { round: number, .. } = event.kind else { return None };
        let current = self.round.as_ref().filter(|_| number == self.table.rounds_dealt);
        let ended = rounds.iter().find(|round| round.number == number);
        ended.map(|round| round.deal).or(current.map(|round| *round.deal()))
    }

    /// Applies one event to the game. `deal` is needed only if the event starts a round.
    pub(super) fn apply(&mut self, event: &Event, deal: Option<Deal>) -> Result<(), BrokenHistory> {
        let broken = BrokenHistory { seq: event.seq };
        if event.seq != self.version() + 1 || !self.admits(&event.kind, deal) {
            return Err(broken);
        }
        let (rules, is_in_tournament) = (self.settings().rules, self.stage().is_some());
        let closes_table =
            matches!(event.kind, EventKind::PlayerLeft { seat, .. } if self.closes_without(seat));
        let table = &mut self.table;
        match &event.kind {
            EventKind::GameCreated { .. } | EventKind::CardsLaid { .. } => {}
            EventKind::PlayerJoined { occupant, entropy, .. } => {
                table.seats.push(SeatState::new(*occupant, entropy.clone()));
            }
            // A host who closes the table keeps their seat, so that they can still see the game.
            &EventKind::PlayerLeft { seat, .. } => match table.status {
                Status::Waiting if !closes_table => {
                    table.seats.remove(seat.index());
                }
                _ => table.seats[seat.index()].left = true,
            },
            EventKind::EntropySet { seat, entropy } => {
                table.seats[seat.index()].entropy.clone_from(entropy);
            }
            EventKind::GameStarted => {
                (table.status, table.started_at) = (Status::Active, Some(event.at));
            }
            EventKind::RoundStarted { round, .. } => {
                table.rounds_dealt = *round;
                self.round = deal.map(|deal| Round::new(rules, deal));
            }
            EventKind::Moved { seat, choice, by, .. } => {
                self.round.as_mut().ok_or(broken)?.play(*choice).map_err(|_| broken)?;
                let state = &mut table.seats[seat.index()];
                state.timeouts += u32::from(*by == MovedBy::Timeout);
                state.has_moved |=
                    is_in_tournament && matches!(by, MovedBy::Player | MovedBy::Queue);
            }
            EventKind::RoundEnded { round, result } => {
                table.seats.iter_mut().zip(result.scores()).for_each(|(c, score)| c.score += score);
                (table.rounds_ended, table.last_result) = (*round, Some(result.clone()));
            }
            EventKind::GameFinished => {
                (table.status, table.finished_at) = (Status::Finished, Some(event.at));
            }
            EventKind::GameCancelled => {
                (table.status, table.finished_at) = (Status::Cancelled, Some(event.at));
            }
        }
        (table.version, table.updated_at) = (event.seq, event.at);
        Ok(())
    }

    /// Whether an event of this kind is valid as the game's next event.
    pub(super) fn admits(&self, kind: &EventKind, deal: Option<Deal>) -> bool {
        let table = &self.table;
        let (waiting, active) = (table.status == Status::Waiting, table.status == Status::Active);
        let between_rounds = active && table.rounds_dealt == table.rounds_ended;
        let seats = table.seats.len();
        match *kind {
            EventKind::GameCreated { host } => table.version == 0 && host == self.setup.opened_by,
            EventKind::PlayerJoined { seat, .. } => {
                waiting && seat.index() == seats && self.empty_seats() > 0
            }
            EventKind::PlayerLeft { seat, player } => {
                let occupant = table.seats.get(seat.index()).map(|state| state.occupant);
                (waiting || active) && occupant == Some(Occupant::Person(player))
            }
            EventKind::EntropySet { seat, .. } => waiting && seat.index() < seats,
            EventKind::GameStarted => waiting && seats >= PlayerCount::MIN.count(),
            EventKind::RoundStarted { round, dealer } => {
                let fits = |deal: Deal| deal.dealer() == dealer && deal.hands().len() == seats;
                between_rounds
                    && self.has_rounds_left()
                    && round == table.rounds_dealt + 1
                    && deal.is_some_and(fits)
            }
            EventKind::Moved { round, seat, .. } => {
                round == table.rounds_dealt && self.turn() == Some(seat)
            }
            EventKind::CardsLaid { round, seat, cards } => {
                let mut laid = self.round.iter().flat_map(Round::just_laid);
                !between_rounds && round == table.rounds_dealt && laid.any(|it| it == (seat, cards))
            }
            EventKind::RoundEnded { round, ref result } => {
                let played = self.round.as_ref().and_then(|round| round.position().result());
                !between_rounds && round == table.rounds_dealt && played.as_ref() == Some(result)
            }
            EventKind::GameFinished => between_rounds && !self.has_rounds_left(),
            EventKind::GameCancelled => waiting,
        }
    }
}
