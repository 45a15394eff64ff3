use super::{Game, PlayerId, Status};
use crate::stats::{Finish, Member};

impl Game {
    /// Each seated person's result, including people who left. The list is empty until the game is
    /// finished.
    pub fn finishes(&self, member: impl Fn(PlayerId) -> Member) -> Vec<(PlayerId, Finish)> {
        if self.status() != Status::Finished {
            return vec![];
        }
        let winners = self.winners();
        let rated = self.unrated_reason(&member).is_none();
        let public = self.is_visible_to(None);
        let finish = |(seat, player)| {
            let (score, won) = (self.seat_state(seat).score, winners.contains(&seat));
            let (rounds, pool) = (self.rounds_ended(), member(player).pool());
            (player, Finish { rounds, score, won, rated, public, pool })
        };
        self.seated().map(finish).collect()
    }
}
