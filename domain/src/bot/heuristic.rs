use super::discarding::Stakes;
use super::{DiscardWeights, PassWeights};
use crate::round::situation::Situation;
use crate::{Ace, Card, CardSet, Layout, Move, Passing, Rank, Rules, Scoring, SeatView};

/// What makes a card worth playing now rather than later.
///
/// A card is judged by its *arm*: the cards beyond it, out to the end of the row. A seven has two.
/// An arm is one of three kinds, shown here from the card outwards with `x` for the bot's own
/// cards and `.` for other people's:
///
/// | Kind | Example | Meaning |
/// |---|---|---|
/// | block | `....` | Playing the card helps only the others. |
/// | run | `xx..` | Playing it gives nothing away, so it can be saved for a turn with nothing better. |
/// | wait | `x..x.` | The bot needs others to fill the gaps, and the sooner they start the better. |
///
/// The last card of a row has an empty arm, which is worth zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weights {
    /// Added to a card's worth if the bot holds none of the cards beyond it. Such an arm is a
    /// *block*.
    pub block: i32,
    /// Added for each card in an arm where the bot holds no card.
    pub block_per_card: i32,
    /// Added to a card's worth if the bot's cards beyond it follow on with no gap. Such an arm is a
    /// *run*.
    pub run: i32,
    /// Added for each of the bot's cards in an arm where those cards follow on with no gap.
    pub run_per_card: i32,
    /// Added for each rival's card that lies beyond the end of the bot's unbroken run of cards.
    pub run_per_tail: i32,
    /// Added to a card's worth if rivals must fill a gap before the bot can play all its cards
    /// beyond that card. Such an arm is a *wait*.
    pub wait: i32,
    /// In an arm with gaps, added for each card that rivals must play before the bot's furthest
    /// card.
    pub wait_per_gap: i32,
    /// In an arm with gaps, added for each of the bot's cards before the first gap.
    pub wait_per_leading: i32,
    /// In an arm with gaps, added for each of the bot's cards after the first gap.
    pub wait_per_stranded: i32,
    /// In an arm with gaps, added for each rival's card beyond the bot's furthest card.
    pub wait_per_tail: i32,
    /// In an arm with gaps, added if the bot holds the last card of the row. That card blocks
    /// nobody.
    pub wait_to_end: i32,
    /// Added to the worth of a seven, for opening a row.
    pub seven: i32,
    /// The weights for passing instead of playing a card, where the rules allow that.
    pub pass: PassWeights,
    /// The weights for a variant in which a stuck seat discards.
    pub discard: Option<DiscardWeights>,
}

impl Weights {
    /// The weights for standard rules, found by running the `tuning` example with
    /// `tune --deals 60000`.
    pub const TUNED: Self = Self {
        block: -33,
        block_per_card: -24,
        run: 2,
        run_per_card: -13,
        run_per_tail: 0,
        wait: 40,
        wait_per_gap: 16,
        wait_per_leading: -6,
        wait_per_stranded: 33,
        wait_per_tail: -20,
        wait_to_end: 15,
        seven: 26,
        pass: PassWeights::NEVER,
        discard: None,
    };

    /// The weights for `places` scoring, found by running the `tuning` example with
    /// `tune --scoring places --deals 20000`.
    const FOR_PLACES: Self = Self {
        block: -29,
        block_per_card: -11,
        run: 17,
        run_per_card: -5,
        run_per_tail: 0,
        wait: -4,
        wait_per_gap: 10,
        wait_per_leading: 8,
        wait_per_stranded: 28,
        wait_per_tail: -16,
        wait_to_end: 26,
        seven: 16,
        pass: PassWeights::NEVER,
        discard: None,
    };

    /// The weights for a variant that limits passes, found by running the `tuning` example with
    /// `tune --variant shichi_narabe --deals 10000`.
    const FOR_LIMITED_PASSES: Self = Self {
        block: -50,
        block_per_card: -42,
        run: -21,
        run_per_card: 26,
        run_per_tail: 10,
        wait: 42,
        wait_per_gap: 26,
        wait_per_leading: -15,
        wait_per_stranded: 21,
        wait_per_tail: -16,
        wait_to_end: 4,
        seven: 0,
        pass: PassWeights {
            base: -44,
            per_spare_pass: 34,
            per_awaited_card: -2,
            awaiting_none: 0,
            per_card: 0,
            per_leaders_card: -2,
            per_cornered_rival: 22,
        },
        discard: None,
    };

    /// The weights for a variant with discards, found by running the `tuning` example with
    /// `tune --variant pai_qi --deals 6000`.
    const FOR_DISCARDS: Self = Self {
        block: 7,
        block_per_card: -21,
        run: -25,
        run_per_card: -2,
        run_per_tail: 17,
        wait: 24,
        wait_per_gap: 16,
        wait_per_leading: 10,
        wait_per_stranded: 26,
        wait_per_tail: 0,
        wait_to_end: 10,
        seven: -6,
        pass: PassWeights::NEVER,
        discard: Some(DiscardWeights {
            gap_filled: 44,
            per_point_freed: 4,
            per_point_played: 2,
            per_card_cut_off: 3,
        }),
    };

    /// The worth of an arm, which is the `length` cards beyond a card in its row. `own` has a bit
    /// set for each card of the arm that the bot holds. Bit 0 is the card nearest the seven.
    const fn arm(&self, length: u32, own: u32) -> i32 {
        let reach = (u32::BITS - own.leading_zeros()) as i32;
        let (cards, leading) = (own.count_ones() as i32, own.trailing_ones() as i32);
        let (gaps, tail) = (reach - cards, length as i32 - reach);
        if length == 0 {
            0
        } else if cards == 0 {
            self.block + self.block_per_card * tail
        } else if gaps == 0 {
            self.run + self.run_per_card * cards + self.run_per_tail * tail
        } else {
            self.wait
                + self.wait_per_gap * gaps
                + self.wait_per_leading * leading
                + self.wait_per_stranded * (cards - leading)
                + self.wait_per_tail * tail
                + if tail == 0 { self.wait_to_end } else { 0 }
        }
    }
}

/// The `normal` bot. It values a card by which of the cards beyond it the bot holds, using a lookup table.
///
/// ```
/// use sevens_domain::Ace;
/// use sevens_domain::bot::Heuristic;
///
/// // The 8H would only help others; the 6S starts the long way down to the bot's own 2S.
/// let hand = "8H 2S 6S".parse()?;
/// let worth = |card| Heuristic::TUNED.worth(hand, card, Ace::High);
/// assert!(worth("6S".parse()?) > worth("8H".parse()?));
/// # Ok::<(), sevens_domain::text::Expected>(())
/// ```
#[derive(Debug, Clone)]
pub struct Heuristic {
    /// The worth of every possible arm (see [`Weights`]). An index has one bit for each card of the
    /// arm, set if the bot holds that card. One more set bit, above those, marks the arm's length.
    arms: [i32; 256],
    seven: i32,
    pass: PassWeights,
    discard: Option<DiscardWeights>,
    /// Whether a discard costs its pips. If not, every discard costs the same.
    counts_pips: bool,
}

impl Heuristic {
    /// The heuristic that the bot plays by when a round ends as soon as one seat has played all its
    /// cards.
    pub const TUNED: &Self = &Self::new(Weights::TUNED);

    /// Models people who follow the usual advice: free your own cards and hold back everyone
    /// else's. The bot never plays this way, but the expert bot recognises opponents who do.
    pub(super) const COUNTING: &Self = &{
        let mut arms = [0; 256];
        let mut index = 1_u32;
        while index < 256 {
            let (length, own) = (index.ilog2() as i32, index.count_ones() as i32 - 1);
            arms[index as usize] = 64 * own - 16 * (length - own);
            index += 1;
        }
        Self { arms, seven: 0, pass: PassWeights::NEVER, discard: None, counts_pips: true }
    };

    /// The heuristic that the bot plays by under these rules.
    pub fn for_rules(rules: Rules) -> &'static Self {
        let rules = rules.resolve();
        match (rules.passing, rules.scoring) {
            (Passing::Limited(_), _) => const { &Self::new(Weights::FOR_LIMITED_PASSES) },
            (Passing::Never, Scoring::Pips) => const { &Self::new(Weights::FOR_DISCARDS) },
            (Passing::Never, _) => {
                const { &Self { counts_pips: false, ..Self::new(Weights::FOR_DISCARDS) } }
            }
            (_, Scoring::Places) => const { &Self::new(Weights::FOR_PLACES) },
            _ => Self::TUNED,
        }
    }

    /// Precomputes the worth of every possible arm.
    #[doc(hidden)]
    pub const fn new(weights: Weights) -> Self {
        let mut arms = [0; 256];
        let mut index = 1_u32;
        while index < 256 {
            let length = index.ilog2();
            arms[index as usize] = weights.arm(length, index - (1 << length));
            index += 1;
        }
        Self {
            arms,
            seven: weights.seven,
            pass: weights.pass,
            discard: weights.discard,
            counts_pips: true,
        }
    }

    /// The move that is worth most, which may be a pass by choice.
    pub fn choose(&self, view: &SeatView) -> Move {
        view.situation().map_or(Move::Pass, |situation| self.choose_in(situation))
    }

    #[inline]
    pub(super) fn choose_in(&self, situation: Situation) -> Move {
        let (hand, legal) = (situation.hand(), situation.legal());
        let (layout, discarded) = (situation.layout(), situation.discarded());
        if legal.is_empty() && self.discard.is_some() {
            let worth = self.discard_worths(layout, hand, discarded);
            return hand
                .into_iter()
                .max_by_key(|&card| worth(card))
                .map_or(Move::Pass, Move::Discard);
        }
        let worth = |&card: &Card| self.worth_on(layout, hand, discarded, card);
        let best = legal.single().or_else(|| legal.into_iter().max_by_key(worth));
        let may_hold_back = situation.spare_passes() > 0 && hand.len() > 1;
        if !may_hold_back || best.is_none_or(|card| worth(&card) >= self.pass.worth(situation)) {
            return best.into();
        }
        // Play a card instead of passing, if that card unlocks none of the rivals' cards. Such a
        // card holds the rivals back as well as a pass would, and does not use up a pass.
        legal
            .into_iter()
            .filter(|&card| situation.layout().frees_only(card, hand))
            .max_by_key(worth)
            .into()
    }

    /// A function that gives the worth of discarding each card of a hand.
    pub(super) fn discard_worths<'a>(
        &self,
        layout: &'a Layout,
        hand: CardSet,
        discarded: CardSet,
    ) -> impl Fn(Card) -> i32 + use<'a> {
        let stakes = self
            .discard
            .map(|weights| Stakes::new(weights, self.counts_pips, layout, hand, discarded));
        move |card| stakes.map_or(0, |stakes| stakes.of_discarding(card))
    }

    /// What a pass is worth in a typical position, to a seat that has `spare_passes` left.
    pub(super) const fn usual_pass_worth(&self, spare_passes: u8) -> i32 {
        self.pass.usual_worth(spare_passes)
    }

    /// Like [`worth`](Self::worth), but skips any cards beyond `card` that are already on the
    /// table. A seat that runs out of passes (busts) lays its whole hand there.
    /// It also allows for the seat's own discards, and for a row that is being built from its far end.
    #[inline]
    pub(super) fn worth_on(
        &self,
        layout: &Layout,
        hand: CardSet,
        discarded: CardSet,
        card: Card,
    ) -> i32 {
        let ace = layout.ace();
        if let Some(weights) = self.discard {
            let stakes = Stakes::new(weights, self.counts_pips, layout, hand, discarded);
            return self.worth(stakes.live, card, ace) + stakes.of_playing(card);
        }
        if let Some(missing) =
            layout.wrapped_side(card.suit()).filter(|&it| (it & ace.beyond(card)).is_empty())
        {
            // The card is at the far end of its side, so its arm runs inwards.
            let place = |other: Card| (missing & ace.beyond(other)).len() - 1;
            let own: usize =
                (missing & hand).without(card).into_iter().map(|other| 1 << place(other)).sum();
            return self.arms[1 << (missing.len() - 1) | own];
        }
        if (ace.beyond(card) & layout.played()).is_empty() {
            return self.worth(hand, card, ace);
        }
        let outwards = std::iter::successors(Some(card), |&it| ace.unlocked_by(it).single());
        let arm = outwards.skip(1).filter(|&it| !layout.played().contains(it));
        let (length, own) = arm.fold((0, 0), |(length, own), it| {
            (length + 1, own | usize::from(hand.contains(it)) << length)
        });
        self.arms[1 << length | own]
    }

    /// How much the holder of `hand` gains by playing `card` now.
    #[inline]
    pub fn worth(&self, hand: CardSet, card: Card, ace: Ace) -> i32 {
        let ranks = (hand.bits() >> (13 * card.suit() as u32)) as u16 & 0x1fff;
        let row = match ace {
            Ace::High => ranks,
            Ace::Low => (ranks << 1 | ranks >> 12) & 0x1fff,
        };
        let (place, seven) = (ace.place(card.rank()), ace.place(Rank::Seven));
        let arm = |length: usize, own: u16| self.arms[(1 << length | usize::from(own)) % 256];
        let up = || arm(12 - place, row >> (place + 1));
        let down = || arm(place, (row << 1 << (15 - place)).reverse_bits());
        match place.cmp(&seven) {
            std::cmp::Ordering::Less => down(),
            std::cmp::Ordering::Equal => down() + up() + self.seven,
            std::cmp::Ordering::Greater => up(),
        }
    }
}
