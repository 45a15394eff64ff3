//! Turns what a seat sees into the network's inputs. Each input is a binary feature: a fact that
//! either holds or does not. The functions here give the indices of the inputs that hold.
//!
//! An *arm* is the part of a row that has yet to be played on one side of its seven. The network sees an arm as a
//! *pattern*: how many cards it has, and which of them the seat holds. It never sees a suit, so it treats all four alike.

use crate::{Ace, Card, CardSet, Layout, Move, Rank, Rules, Scoring, Situation, Suit, Wrap};

/// A range of consecutive inputs that one-hot encodes a combination of `N` values. Each thing that
/// the block describes, such as a seat or an arm, turns on at most one of its inputs.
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

    /// The index of the input for this combination of values. A value that is too large for its entry in
    /// `sizes` is clamped.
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

/// Inputs for the rules. The input is chosen by the number of players, the ace's position, whether pips are
/// scored, and the wrap rule.
const RULES: Block<4> = Block { start: 0, sizes: [6, 2, 2, 3] };
/// Inputs for each seat that is still in the round. The input is chosen by the seat's distance to the left of
/// the seat on turn, how many cards it holds, and how many passes it has left (or, if passes are not limited,
/// how many discards it has made).
const SEATS: Block<3> = Block { start: RULES.end(), sizes: [8, 14, 6] };
/// Inputs for the number of passes so far. The number is halved, so each input covers two counts.
const PASSES: Block<1> = Block { start: SEATS.end(), sizes: [16] };
/// Inputs for each arm (the unplayed cards on one side of a seven). The input is chosen by the side, the
/// state of the [`Seven`], and the arm's pattern (its length, and which of its cards the seat holds).
const ARMS: Block<3> = Block { start: PASSES.end(), sizes: [2, 4, PATTERNS] };
/// Inputs for how many of the seat's cards can never be played because of its own discards.
const DEAD_CARDS: Block<1> = Block { start: ARMS.end(), sizes: [8] };
/// Inputs for a move's effect on an arm (the unplayed cards on one side of a seven). The input is chosen by
/// the [`Effect`], the side, and the pattern of the affected cards (how many there are, and which of them the
/// seat holds).
const EFFECTS: Block<3> = Block { start: DEAD_CARDS.end(), sizes: [3, 2, PATTERNS] };
/// Inputs for a move's card. The input is chosen by whether the card is discarded, and by its pips.
const RANKS: Block<2> = Block { start: EFFECTS.end(), sizes: [2, 15] };
/// Inputs for a discard. The input is chosen by how many of the rivals' cards, and how many of the seat's own
/// cards, must be played before the discarded card would be playable.
const WAITS: Block<2> = Block { start: RANKS.end(), sizes: [8, 4] };
/// Inputs for the suit of a move's card. The input is chosen by how many cards of that suit the seat holds,
/// and by how many have been played.
const SUITS: Block<2> = Block { start: WAITS.end(), sizes: [9, 13] };
const DEAD_DISCARD: usize = SUITS.end();
const PASS: usize = DEAD_DISCARD + 1;
/// A padding input, for a move that is described by fewer than four inputs.
const NOTHING: usize = PASS + 1;

/// How many of the network's inputs describe the rules. These inputs come first, and exactly one of them is
/// turned on.
pub const RULES_INPUTS: usize = RULES.end();
/// How many inputs the network has.
pub const INPUTS: usize = NOTHING + 1;

/// The state of a row's seven.
#[derive(Clone, Copy)]
enum Seven {
    Played,
    Held,
    Awaited,
    /// The seven has been played, and the row has wrapped around.
    Wrapped,
}

/// What a move does to the other unplayed cards on its card's side of the seven.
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

/// A seat's hand together with the rows on the table. The inputs for the hand and for each move are
/// computed from it.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    layout: &'a Layout,
    hand: CardSet,
    /// The cards that may yet be played, as far as the seat knows.
    live: CardSet,
    /// `hand` and `live` as bit sets, with each suit's bits in the order that its cards lie on the table.
    rows: (u64, u64),
}

impl<'a> Outlook<'a> {
    /// The outlook of a seat that holds `hand`. `discarded` is the cards that this seat has discarded.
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
    pub fn of_move(&self, choice: Move) -> [usize; 4] {
        let (Move::Play(card) | Move::Discard(card)) = choice else {
            return [PASS, NOTHING, NOTHING, NOTHING];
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
        let row = CardSet::suit(suit);
        let counts = SUITS.at([(self.hand & row).len(), (self.layout.played() & row).len()]);
        if card.rank() == Rank::Seven {
            [rank, counts, on(0), on(1)]
        } else if !is_discard {
            [rank, counts, on(side), NOTHING]
        } else if self.live.contains(card) {
            let waits = WAITS.at([(before - self.hand).len(), (before & self.hand).len()]);
            [rank, counts, on(side), waits]
        } else {
            [rank, counts, DEAD_DISCARD, NOTHING]
        }
    }

    /// Takes the members of `cards` that are on one side of a suit's seven, and returns their pattern: a
    /// number that encodes how many there are and which of them the seat holds. `side` is 0 for the low side,
    /// and 1 for the high side.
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

/// A lookup table of patterns, indexed by the bits of an arm's cards and then by the bits of the
/// held cards. A pattern has one bit for each card of the arm, which is set if the seat holds that
/// card. One more set bit, above the others, marks the arm's length.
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
