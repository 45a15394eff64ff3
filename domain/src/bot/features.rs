//! Turns what a seat sees into the network's inputs. An input is a fact that either holds or does not, and each
//! is given as its number.
//!
//! An *arm* is the part of a row that has yet to be played on one side of its seven. The network sees an arm as a
//! *pattern*: how many cards it has, and which of them the seat holds. It never sees a suit, so it treats all four alike.

use crate::{Ace, Card, CardSet, Layout, Move, Rank, Rules, Scoring, Situation, Suit, Wrap};

/// A block of consecutive inputs, of which at most one holds for each thing that the block describes.
#[derive(Clone, Copy)]
struct Block<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    const fn end(self) -> usize {
        let (mut inputs, mut axis) = (1, 0);
        while axis < N {
            (inputs, axis) = (inputs * self.sizes[axis], axis + 1);
        }
        self.start + inputs
    }

    /// A value that is too large for its axis counts as the largest that fits.
    #[inline(always)]
    fn at(self, values: [usize; N]) -> usize {
        let mut index = 0;
        for (value, size) in values.into_iter().zip(self.sizes) {
            index = index * size + value.min(size - 1);
        }
        self.start + index
    }
}

const PATTERNS: usize = 256;

/// By players, ace, whether pips are scored, and wrap.
const RULES: Block<4> = Block { start: 0, sizes: [6, 2, 2, 3] };
/// By how many seats it is to the left of the seat on turn, its cards, and its tally.
const SEATS: Block<3> = Block { start: RULES.end(), sizes: [8, 14, 6] };
/// By half the number of passes so far.
const PASSES: Block<1> = Block { start: SEATS.end(), sizes: [16] };
/// By side, [`Seven`] and pattern.
const ARMS: Block<3> = Block { start: PASSES.end(), sizes: [2, 4, PATTERNS] };
/// By how many of the seat's cards its own discards have cut off.
const DEAD_CARDS: Block<1> = Block { start: ARMS.end(), sizes: [8] };
/// By [`Effect`], side, and the pattern of the cards that are affected.
const EFFECTS: Block<3> = Block { start: DEAD_CARDS.end(), sizes: [3, 2, PATTERNS] };
/// By whether the card is discarded, and its pips.
const RANKS: Block<2> = Block { start: EFFECTS.end(), sizes: [2, 15] };
/// For a discard, by how many rivals' cards and how many of the seat's own must be played before it could be.
const WAITS: Block<2> = Block { start: RANKS.end(), sizes: [8, 4] };
const DEAD_DISCARD: usize = WAITS.end();
const PASS: usize = DEAD_DISCARD + 1;
/// Fills the list of a move that has fewer than three inputs.
const NOTHING: usize = PASS + 1;

/// How many inputs describe the rules. They come first, and exactly one of them holds.
pub const RULES_INPUTS: usize = RULES.end();
/// How many inputs there are.
pub const INPUTS: usize = NOTHING + 1;

/// How a row's seven stands.
#[derive(Clone, Copy)]
enum Seven {
    Played,
    Held,
    Awaited,
    /// It is played, and the row has wrapped around.
    Wrapped,
}

/// What a move does to the other cards of its arm.
#[derive(Clone, Copy)]
enum Effect {
    FreesOutwards,
    FreesInwards,
    CutsOff,
}

/// Calls `add` with each input that describes the table. None of these depends on a hidden card.
#[inline(always)]
pub fn of_table(rules: Rules, situation: Situation, mut add: impl FnMut(usize)) {
    let players = situation.players();
    let wrap = match situation.layout().wrap() {
        Wrap::None => 0,
        Wrap::Link => 1,
        Wrap::Tunnel => 2,
    };
    add(RULES.at([
        players.count() - 3,
        rules.ace as usize,
        usize::from(rules.scoring == Scoring::Pips),
        wrap,
    ]));
    add(PASSES.at([situation.passes() / 2]));
    let (mut seat, mut distance) = (situation.seat(), 0);
    for _ in 0..players.count() {
        if let Some(standing) = situation.standing(seat) {
            add(SEATS.at([distance, standing.cards, standing.tally]));
            distance += 1;
        }
        seat = seat.left(players);
    }
}

/// A hand, as it bears on the rows.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    layout: &'a Layout,
    hand: CardSet,
    /// The cards that may yet be played, as far as the seat knows.
    live: CardSet,
    /// The bits of `hand` and `live`, with each suit in the order of its row.
    rows: (u64, u64),
}

impl<'a> Outlook<'a> {
    /// `discarded` is the seat's own discards.
    #[inline(always)]
    pub fn new(layout: &'a Layout, hand: CardSet, discarded: CardSet) -> Self {
        let (ace, mut live) = (layout.ace(), !layout.played());
        for card in discarded {
            live = live.without(card) - ace.beyond(card);
        }
        Self { layout, hand, live, rows: (in_row_order(hand, ace), in_row_order(live, ace)) }
    }

    /// Calls `add` with each input that describes the hand.
    #[inline(always)]
    pub fn of_hand(&self, mut add: impl FnMut(usize)) {
        for suit in Suit::ALL {
            let seven = Card::new(Rank::Seven, suit);
            let seven = if self.hand.contains(seven) {
                Seven::Held
            } else if !self.layout.played().contains(seven) {
                Seven::Awaited
            } else if self.layout.wrapped_side(suit).is_some() {
                Seven::Wrapped
            } else {
                Seven::Played
            };
            for side in 0..2 {
                add(ARMS.at([side, seven as usize, self.pattern(suit, side, self.rows.1)]));
            }
        }
        add(DEAD_CARDS.at([(self.hand - self.live).len()]));
    }

    /// The inputs that describe a move.
    #[inline(always)]
    pub fn of_move(&self, choice: Move) -> [usize; 3] {
        let (Move::Play(card) | Move::Discard(card)) = choice else {
            return [PASS, NOTHING, NOTHING];
        };
        let (ace, suit, is_discard) = (self.layout.ace(), card.suit(), choice.card().is_none());
        let rank = RANKS.at([usize::from(is_discard), ace.pips(card.rank()) as usize]);
        let beyond = ace.beyond(card) & self.live;
        let (effect, affected) = match self.layout.wrapped_side(suit) {
            _ if is_discard => (Effect::CutsOff, beyond),
            Some(missing) if beyond.is_empty() => (Effect::FreesInwards, missing.without(card)),
            _ => (Effect::FreesOutwards, beyond),
        };
        let affected = in_row_order(affected, ace);
        let on = |side| EFFECTS.at([effect as usize, side, self.pattern(suit, side, affected)]);
        let side = usize::from(ace.place(card.rank()) > ace.place(Rank::Seven));
        let before = ace.before(card) & self.live;
        if card.rank() == Rank::Seven {
            [rank, on(0), on(1)]
        } else if !is_discard {
            [rank, on(side), NOTHING]
        } else if self.live.contains(card) {
            [rank, on(side), WAITS.at([(before - self.hand).len(), (before & self.hand).len()])]
        } else {
            [rank, DEAD_DISCARD, NOTHING]
        }
    }

    /// The pattern of those of `cards` that are on one side of a suit's seven: 0 for the low side, and 1 for the high.
    #[inline(always)]
    fn pattern(&self, suit: Suit, side: usize, cards: u64) -> usize {
        let seven = self.layout.ace().place(Rank::Seven);
        let (start, length) = if side == 0 { (0, seven) } else { (seven + 1, 12 - seven) };
        let part =
            |bits: u64| (bits >> (13 * suit as usize + start)) as usize & ((1 << length) - 1);
        PATTERN_OF[part(cards) % 128][part(self.rows.0) % 128].into()
    }
}

#[inline(always)]
const fn in_row_order(cards: CardSet, ace: Ace) -> u64 {
    let (bits, aces) = (cards.bits(), CardSet::rank(Rank::Ace).bits());
    match ace {
        Ace::High => bits,
        Ace::Low => (bits & !aces) << 1 | (bits & aces) >> 12,
    }
}

/// The pattern for each set of an arm's cards and each set of held cards. It has a bit for each card of the arm,
/// which is set if the card is held, and one more set bit above those to mark the length.
static PATTERN_OF: [[u8; 128]; 128] = {
    let (mut table, mut pair) = ([[1; 128]; 128], 128);
    while pair < 128 * 128 {
        let (arm, held) = (pair / 128_usize, pair % 128);
        let (lowest, others) = (1 << arm.trailing_zeros(), arm & (arm - 1));
        table[arm][held] = table[others][held] << 1 | (held & lowest != 0) as u8;
        pair += 1;
    }
    table
};
