//! When the `normal` bot passes although it could play.

use crate::round::situation::Situation;

/// What a pass by choice is worth, on the scale of a card's [`Weights`](super::Weights).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PassWeights {
    /// For any pass.
    pub base: i32,
    /// For each pass that the bot has left.
    pub per_spare_pass: i32,
    /// For each rival's card that the bot is waiting for, since the wait may force it to pass later.
    pub per_awaited_card: i32,
    /// Added if the bot is waiting for no card, and so could play on every turn until it is out.
    pub awaiting_none: i32,
    /// For each card in the bot's hand.
    pub per_card: i32,
    /// For each card of the rival who holds fewest.
    pub per_leaders_card: i32,
    /// For each rival who would bust on their next pass.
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

    /// The worth of a pass in a typical position: midway through a round of four, with no
    /// rival about to bust.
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
