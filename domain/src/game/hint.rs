use super::{Game, PlayerId, Refusal};
use crate::SeatView;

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
}
