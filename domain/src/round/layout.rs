use crate::{Ace, Card, CardSet, Rank, Rules, Suit, Wrap};

const SEVENS: CardSet = CardSet::rank(Rank::Seven);

/// The four rows on the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout {
    played: CardSet,
    playable: CardSet,
    ace: Ace,
    wrap: Wrap,
}

impl Layout {
    /// The empty table.
    pub fn new(rules: Rules) -> Self {
        let playable = rules.opening.card().map_or(SEVENS, CardSet::of);
        Self { played: CardSet::EMPTY, playable, ace: rules.ace, wrap: rules.resolve().wrap }
    }

    /// The cards on the table.
    pub const fn played(&self) -> CardSet {
        self.played
    }

    /// The cards that could be played now, whoever holds them.
    pub const fn playable(&self) -> CardSet {
        self.playable
    }

    /// Which end of a row the ace is at.
    pub const fn ace(&self) -> Ace {
        self.ace
    }

    /// Whether a row wraps around: once one side is complete, the other can be built from its far end.
    pub const fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// The cards of a suit that are on the table, from low to high. The row may have gaps if a seat has passed
    /// too often and so has laid its whole hand on the table.
    pub fn row(&self, suit: Suit) -> impl Iterator<Item = Card> + use<> {
        (self.played & CardSet::suit(suit)).sorted(self.ace)
    }

    /// Lays a card down, which must be one of [`playable`](Self::playable).
    #[inline]
    pub(crate) fn place(&mut self, card: Card) {
        let unlocked = self.ace.unlocked_by(card);
        // The next card in the row may already be on the table, laid out by a seat that busted. If
        // so, this card closes the gap, and `lay_out` finds the next playable card further along
        // the row.
        if !(unlocked & self.played).is_empty() || self.wrap != Wrap::None {
            // Working on a copy lets the compiler keep the caller's position in registers across the call.
            let mut after = *self;
            after.lay_out(CardSet::of(card));
            *self = after;
            return;
        }
        self.played = self.played.with(card);
        self.playable = (self.playable | SEVENS | unlocked) - self.played;
    }

    /// The table before the first move.
    pub(crate) fn after_deal(rules: Rules) -> Self {
        let (mut layout, laid) = (Self::new(rules), rules.resolve().laid_at_deal);
        if !laid.is_empty() {
            layout.lay_out(laid);
        }
        layout
    }

    /// Puts cards in their rows whether or not they are playable, which may leave gaps or fill gaps.
    pub(crate) fn lay_out(&mut self, cards: CardSet) {
        self.played = self.played | cards;
        let mut reached = self.playable | (cards & SEVENS);
        // Follow each row outwards through the cards on the table. The first missing card is playable.
        while let Some(card) = (reached & self.played).into_iter().next() {
            reached = reached.without(card) | self.ace.unlocked_by(card);
        }
        self.playable = (reached | SEVENS) - self.played;
        if self.wrap != Wrap::None {
            Suit::ALL.into_iter().for_each(|suit| self.wrap_around(suit));
        }
    }

    /// The cards that are missing from a row that has wrapped around. `None` unless the rules let
    /// rows wrap and all the missing cards are on one side of the seven.
    #[inline]
    pub(crate) fn wrapped_side(&self, suit: Suit) -> Option<CardSet> {
        if self.wrap == Wrap::None {
            return None;
        }
        let (missing, side) = (CardSet::suit(suit) - self.played, |rank| {
            let innermost = Card::new(rank, suit);
            self.ace.beyond(innermost).with(innermost)
        });
        let is_one_side =
            [Rank::Six, Rank::Eight].into_iter().any(|rank| (missing - side(rank)).is_empty());
        is_one_side.then_some(missing)
    }

    /// Once one side of a row is complete, makes the missing card furthest from the seven playable.
    /// The missing card nearest to the seven stays playable under `Wrap::Link`, but not under
    /// `Wrap::Tunnel`.
    fn wrap_around(&mut self, suit: Suit) {
        let Some(missing) = self.wrapped_side(suit) else { return };
        let end = |lies_past: fn(Ace, Card) -> CardSet| -> CardSet {
            missing
                .into_iter()
                .filter(|&card| (lies_past(self.ace, card) & missing).is_empty())
                .collect()
        };
        let near_end = if self.wrap == Wrap::Link { end(Ace::before) } else { CardSet::EMPTY };
        self.playable = (self.playable - missing) | end(Ace::beyond) | near_end;
    }

    /// Why a card is not playable yet, as a clause for an error message.
    pub(crate) fn obstacle_to(&self, card: Card) -> String {
        if let (true, Some(opener)) = (self.played.is_empty(), self.playable.single()) {
            return format!("the round opens with {opener}");
        }
        if let Some(missing) = self.wrapped_side(card.suit()) {
            let ends: Vec<_> = (self.playable & missing).sorted(self.ace).map(Card::code).collect();
            return format!("its row has wrapped around, so {} must come first", ends.join(" or "));
        }
        let gap = self.playable.into_iter().find(|&it| self.ace.beyond(it).contains(card));
        let has_gaps = (self.playable & CardSet::suit(card.suit()))
            .into_iter()
            .any(|it| !(self.ace.beyond(it) & self.played).is_empty());
        if let (true, Some(gap)) = (has_gaps, gap) {
            return format!("{gap} must come first");
        }
        let suit = card.suit().name();
        let mut row = self.row(card.suit());
        match (row.next(), row.last()) {
            (Some(low), Some(high)) => format!("{suit} run from {low} to {high}"),
            (Some(seven), None) => format!("{suit} have only {seven}"),
            (None, _) => format!("{suit} open with {}", Card::new(Rank::Seven, card.suit())),
        }
    }
}
