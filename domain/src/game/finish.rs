use super::{Game, PlayerId, Visibility};
use crate::career::Finish;

impl Game {
    /// How the game went for each person in it, leavers included. Empty until it is finished.
    ///
    /// It is rated if it was public and shuffled, and every seat was taken by a person who
    /// `is_registered`.
    pub fn finishes(&self, is_registered: impl Fn(PlayerId) -> bool) -> Vec<(PlayerId, Finish)> {
        let winners = self.winners();
        if winners.is_empty() {
            return vec![];
        }
        let rated = self.settings().visibility == Visibility::Public
            && !self.is_preset()
            && self.chairs().all(|(_, chair)| chair.occupant.person().is_some_and(&is_registered));
        let finish = |(seat, player)| {
            let (score, won) = (self.chair(seat).score, winners.contains(&seat));
            (player, Finish { rounds: self.rounds_ended(), score, won, rated })
        };
        self.seated().map(finish).collect()
    }
}
