//! What a player may ask the search about: the turn in front of them, and rounds that have ended.

use super::{BrokenHistory, EndedRound, Event, EventKind, Game, PlayerId, Refusal};
use crate::{Round, SeatView};

impl Game {
    /// What a hint may go by. One is given only on the player's turn, and only where no other
    /// person stands to lose by it.
    pub fn view_for_hint(&self, player: PlayerId) -> Result<SeatView<'_>, Refusal> {
        let yours = self.own_seat(player)?;
        let (round, turn) = self.in_play().ok_or(Refusal::NotActive(self.status()))?;
        if turn != yours {
            return Err(Refusal::NotYourTurn { turn, yours });
        }
        if self.people().any(|person| person != player) {
            return Err(Refusal::NotPractice);
        }
        Ok(round.view(yours))
    }

    /// Refuses unless this round has been played to its end.
    pub fn require_round_ended(&self, round: u8) -> Result<(), Refusal> {
        if (1..=self.rounds_ended()).contains(&round) {
            Ok(())
        } else {
            Err(Refusal::RoundNotEnded(round))
        }
    }

    /// Plays an ended round again from the game's events, and gives each move's `seq` with it.
    pub fn replay_round(
        &self,
        ended: &EndedRound,
        events: &[Event],
    ) -> Result<(Round, Vec<u32>), BrokenHistory> {
        let (mut round, mut seqs) = (Round::new(self.settings().rules, ended.deal), vec![]);
        for &Event { seq, ref kind, .. } in events {
            if let EventKind::Moved { round: number, choice, .. } = *kind
                && number == ended.number
            {
                round.play(choice).map_err(|_| BrokenHistory { seq })?;
                seqs.push(seq);
            }
        }
        Ok((round, seqs))
    }
}
