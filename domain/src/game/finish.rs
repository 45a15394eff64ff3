use super::{Game, PlayerId, Visibility};
use crate::Time;
use crate::career::Finish;

impl Game {
    /// How the game went for each person in it, leavers included. Empty until it is finished.
    ///
    /// It is rated if it was public and shuffled, and every seat was taken by a person who had
    /// registered before it started: nobody gets to choose once they have seen how it is going.
    pub fn finishes(
        &self,
        registered_at: impl Fn(PlayerId) -> Option<Time>,
    ) -> Vec<(PlayerId, Finish)> {
        let winners = self.winners();
        if winners.is_empty() {
            return vec![];
        }
        let in_time =
            |player| registered_at(player).is_some_and(|at| Some(at) <= self.table.started_at);
        let rated = self.settings().visibility == Visibility::Public
            && !self.is_preset()
            && self.seat_states().all(|(_, state)| state.occupant.person().is_some_and(in_time));
        let finish = |(seat, player)| {
            let (score, won) = (self.seat_state(seat).score, winners.contains(&seat));
            (player, Finish { rounds: self.rounds_ended(), score, won, rated })
        };
        self.seated().map(finish).collect()
    }
}
