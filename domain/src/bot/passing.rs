//! When the `normal` bot passes although it could play.

use crate::round::situation::Situation;

/// The weights that add up to the worth of a voluntary pass. They use the same scale as a card's
/// [`Weights`](super::Weights), so that a pass can be compared with a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PassWeights {
    /// The starting worth of any pass.
    pub base: i32,
    /// Added for each pass that the bot has left.
    pub per_spare_pass: i32,
    /// Added for each rival's card that the bot is waiting for. Waiting for cards may force the bot
    /// to pass later.
    pub per_awaited_card: i32,
    /// Added if the bot is waiting for no card, and so could play on every turn until its hand is
    /// empty.
    pub awaiting_none: i32,
    /// Added for each card in the bot's hand.
    pub per_card: i32,
    /// Added for each card held by the rival who has the fewest cards.
    pub per_leaders_card: i32,
    /// Added for each rival who has no passes left, and so would bust on their next pass.
    pub per_cornered_rival: i32,
}

impl PassWeights {
    /// Weights with which the bot never passes by choice.
    pub const NEVER: Self = Self {
        base: i32::MIN / 2,
        per_spare_pass: 0,
        per_awaited_card: 0,
        awaiting_none: 0,
        per_card: 0,
        per_leaders_card: 0,
        per_cornered_rival: 0,
    };

    /// The worth of a pass in a typical position: midway through a four-player round, with no rival
    /// about to bust.
    pub(super) const fn usual_worth(&self, spare_passes: u8) -> i32 {
        self.base
            + self.per_spare_pass * spare_passes as i32
            + 8 * self.per_awaited_card
            + 6 * (self.per_card + self.per_leaders_card)
    }

    pub(super) fn worth(&self, situation: Situation) -> i32 {
        let awaited = situation.awaited_cards() as i32;
        let leaders_cards = situation.rivals().map(|(cards, _)| cards).min().unwrap_or(0);
        let cornered = situation.rivals().filter(|&(_, passes)| passes == 0).count();
        self.base
            + self.per_spare_pass * i32::from(situation.spare_passes())
            + self.per_awaited_card * awaited
            + if awaited == 0 { self.awaiting_none } else { 0 }
            + self.per_card * situation.hand().len() as i32
            + self.per_leaders_card * leaders_cards as i32
            + self.per_cornered_rival * cornered as i32
    }
}
