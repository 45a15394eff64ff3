use super::{Game, PlayerId, Refusal};
use crate::SeatView;

impl Game {
    /// The view from which a hint is computed. A hint is given only on the player's turn. A hint is refused
    /// if any other person is in the game or if the game is rated, so that it puts nobody at a disadvantage.
    pub fn view_for_hint(&self, player: PlayerId) -> Result<SeatView<'_>, Refusal> {
        let yours = self.own_seat(player)?;
        let round = self.round_awaiting(yours)?;
        if self.people().any(|person| person != player) || self.is_against_marks() {
            return Err(Refusal::NotPractice);
        }
        Ok(round.view(yours))
    }
}
