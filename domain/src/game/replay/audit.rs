use crate::game::{BrokenHistory, EndedRound, Event, EventKind, Game};

/// A way in which a game and its stored history disagree. It names no card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Discrepancy {
    /// The events do not make a legal game.
    #[error(transparent)]
    History(#[from] BrokenHistory),
    /// This round was not dealt as its seed, or the preset, says.
    #[error("round {0} was not dealt from its seed")]
    Deal(u8),
    /// There is not exactly one record for each round that ended.
    #[error("its records of rounds are not those of the rounds that ended")]
    Rounds,
    /// The events make a legal game, but not this one.
    #[error("its snapshot is not what its events lead to")]
    Snapshot,
}

impl Game {
    /// Plays the whole history again, shuffles included, and checks that it leads to this game.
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

    /// The table without what events do not record.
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
