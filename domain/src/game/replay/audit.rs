use crate::game::{BrokenHistory, EndedRound, Event, EventKind, Game};

/// A way in which a game and its stored history disagree. Its message never reveals a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Discrepancy {
    /// The events do not make a legal game.
    #[error(transparent)]
    History(#[from] BrokenHistory),
    #[error("round {0} was not dealt from its seed")]
    Deal(u8),
    #[error("its records of rounds are not those of the rounds that ended")]
    Rounds,
    #[error("its snapshot is not what its events lead to")]
    Snapshot,
}

impl Game {
    /// Replays all of `events`, repeating each shuffle, and checks that the result equals this game.
    pub fn audit(&self, events: &[Event], rounds: &[EndedRound]) -> Result<(), Discrepancy> {
        if !rounds.iter().map(|round| round.number).eq(1..=self.rounds_ended()) {
            return Err(Discrepancy::Rounds);
        }
        let mut past = Self::blank(self.setup.clone());
        for event in events {
            let deal = self.deal_of(event, rounds);
            if let EventKind::RoundStarted { round, .. } = event.kind
                && past.admits(&event.kind, deal)
                && deal != Some(past.next_deal())
            {
                return Err(Discrepancy::Deal(round));
            }
            past.apply(event, deal)?;
        }
        if past.round == self.round && past.table == self.public_table(&past) {
            Ok(())
        } else {
            Err(Discrepancy::Snapshot)
        }
    }

    /// A copy of the game's `Table` that can be compared with a replay. Every field that events do
    /// not record is cleared in the copy.
    fn public_table(&self, replayed: &Self) -> crate::game::Table {
        let mut table = self.table.clone();
        (table.invited, table.declined, table.lapsed, table.removed) = Default::default();
        (table.clock, table.rematch, table.later_invitations, table.rating) = Default::default();
        table.updated_at = table.updated_at.min(replayed.updated_at());
        for state in &mut table.seats {
            (state.autoplay, state.queue, state.timeouts_in_a_row) = Default::default();
        }
        table
    }
}
