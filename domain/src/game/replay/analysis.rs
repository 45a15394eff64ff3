//! The input to a round's analysis. Only a round that has ended may be analysed.

use crate::Round;
use crate::game::{BrokenHistory, EndedRound, Event, EventKind, Game, Refusal};

impl Game {
    pub fn require_round_ended(&self, round: u8) -> Result<(), Refusal> {
        if (1..=self.rounds_ended()).contains(&round) {
            Ok(())
        } else {
            Err(Refusal::RoundNotEnded(round))
        }
    }

    /// Replays an ended round from the game's events. Also returns the `seq` of each move.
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
