//! The small neural network that the `normal` and `expert` bots use. `domain/examples/training`
//! trains its weights.
//!
//! The first layer sums one row of weights for each [input](super::features) that holds for the
//! table and the hand. The second layer multiplies that sum by a matrix (the *mixing* rows), and
//! adds the rows for one move's inputs. Each output, or *head*, then gives that move a score,
//! called its *worth*. Head 0 is trained to play well. Every other head is trained to imitate one
//! style of opponent.

use std::sync::OnceLock;

use fearless_simd::{Level, Simd, dispatch};

use super::features::{self, INPUTS, Outlook};
use super::vector::{Row, Vector};
use crate::{Move, Moves, Passing, Position, Rules, Scoring, SeatView, Situation, keywords};

pub const WIDTH: usize = 32;
pub const HEADS: usize = 32;
/// The index of the network's head (output) that is trained to play well. The other heads imitate opponents.
pub const BEST: usize = 0;
/// The most legal moves that a seat can have on one turn. With three players a hand has up to 18
/// cards, and the seat may have to choose any one of them to discard.
pub const MOST_MOVES: usize = 18;

/// The weights are a list of rows: one for each input, then the second layer's matrix, and then one for each
/// head (output). `MIXING_ROWS` and `HEAD_ROWS` are the indices at which the last two groups begin.
pub const MIXING_ROWS: usize = INPUTS;
pub const HEAD_ROWS: usize = MIXING_ROWS + WIDTH;
pub const ROWS: usize = HEAD_ROWS + HEADS;

/// A weights file stores each weight multiplied by this number, as a little-endian `i16`.
const UNITS: f32 = 2048.0;

/// [`WIDTH`] numbers.
pub type Layer = Row<2>;
/// [`HEADS`] numbers.
pub type ByHead = Row<2>;

keywords! {
    /// A group of rules that share one set of weights, because a seat has the same goal under all
    /// of them.
    pub enum Family {
        /// The winner collects a pot.
        Pot = "pot",
        /// When any seat empties its hand, the other seats pay for the cards that they have left.
        Penalties = "penalties",
        /// Play continues until every seat has a finishing place.
        Places = "places",
        /// A seat has a limited number of passes, and may pass even when it could play.
        LimitedPasses = "limited_passes",
        /// A seat pays for what it discards.
        Discards = "discards",
    }
}

impl Family {
    pub fn of(rules: Rules) -> Self {
        let rules = rules.resolve();
        match (rules.passing, rules.scoring) {
            (Passing::Limited(_), _) => Self::LimitedPasses,
            (Passing::Never, _) => Self::Discards,
            (Passing::WhenStuck, Scoring::Pot) => Self::Pot,
            (Passing::WhenStuck, Scoring::Places) => Self::Places,
            (Passing::WhenStuck, Scoring::Cards | Scoring::Pips) => Self::Penalties,
        }
    }

    const fn weights(self) -> &'static [u8] {
        match self {
            Self::Pot => include_bytes!("weights/pot.bin"),
            Self::Penalties => include_bytes!("weights/penalties.bin"),
            Self::Places => include_bytes!("weights/places.bin"),
            Self::LimitedPasses => include_bytes!("weights/limited_passes.bin"),
            Self::Discards => include_bytes!("weights/discards.bin"),
        }
    }
}

pub struct Network {
    rows: Box<[Layer; ROWS]>,
    /// The heads' rows, transposed, so that all the heads can be worked out at once.
    heads: [ByHead; WIDTH],
}

impl Network {
    /// The trained network for these rules.
    pub fn for_rules(rules: Rules) -> &'static Self {
        static TRAINED: [OnceLock<Network>; Family::ALL.len()] = [const { OnceLock::new() }; _];
        let family = Family::of(rules);
        TRAINED[family as usize].get_or_init(|| Self::from_bytes(family.weights()))
    }

    /// # Panics
    ///
    /// If `rows` does not have exactly [`ROWS`] rows.
    pub fn new(rows: Vec<Layer>) -> Self {
        let rows: Box<[Layer; ROWS]> = rows.try_into().expect("the weights fit the network");
        let heads =
            std::array::from_fn(|unit| Row::from_fn(|head| rows[HEAD_ROWS + head].values()[unit]));
        Self { rows, heads }
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let row = |weights: &[[u8; 2]]| {
            Row::from_fn(|unit| f32::from(i16::from_le_bytes(weights[unit])) / UNITS)
        };
        Self::new(bytes.as_chunks().0.chunks(WIDTH).map(row).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows
            .iter()
            .flat_map(Row::values)
            .flat_map(|weight| ((weight * UNITS).round() as i16).to_le_bytes())
            .collect()
    }

    pub fn rows(&self) -> &[Layer; ROWS] {
        &self.rows
    }

    /// The network, ready to run with these vector instructions.
    #[inline(always)]
    pub const fn on<S: Simd>(&self, simd: S) -> Running<'_, S> {
        Running { network: self, simd }
    }
}

#[derive(Clone, Copy)]
pub struct Running<'a, S: Simd> {
    pub network: &'a Network,
    pub simd: S,
}

impl<S: Simd> Running<'_, S> {
    #[inline(always)]
    fn row(self, index: usize) -> Vector<S, 2> {
        self.network.rows[index].load(self.simd)
    }

    /// The part of the first layer's sum that comes from the inputs for the table, which are all
    /// public.
    #[inline(always)]
    pub fn table(self, rules: Rules, situation: Situation) -> Vector<S, 2> {
        let mut sum = Layer::ZERO.load(self.simd);
        features::of_table(
            rules,
            situation,
            #[inline(always)]
            |input| sum = sum + self.row(input),
        );
        sum
    }

    #[inline(always)]
    pub fn first_layer(self, mut table: Vector<S, 2>, outlook: &Outlook) -> Layer {
        outlook.of_hand(
            #[inline(always)]
            |input| table = table + self.row(input),
        );
        table.relu().store()
    }

    /// The part of the second layer's sum that is the same for every move of a turn.
    #[inline(always)]
    pub fn mix(self, first_layer: &Layer) -> Vector<S, 2> {
        first_layer.times(self.simd, &self.network.rows[MIXING_ROWS..])
    }

    #[inline(always)]
    pub fn second_layer(self, mixed: Vector<S, 2>, [a, b, c, d]: [usize; 4]) -> Vector<S, 2> {
        (mixed + self.row(a) + self.row(b) + self.row(c) + self.row(d)).relu()
    }

    /// Writes to `chances` the probability that each head (output) of the network chooses each of `moves`. A
    /// head's probabilities are the softmax of the scores that it gives the moves.
    #[inline(always)]
    pub fn chances(
        self,
        mixed: Vector<S, 2>,
        outlook: &Outlook,
        moves: Moves,
        chances: &mut [ByHead; MOST_MOVES],
    ) {
        let (simd, chances) = (self.simd, &mut chances[..moves.len()]);
        let (mut highest, mut total) = (Vector::splat(simd, f32::MIN), Vector::splat(simd, 0.0));
        for (slot, choice) in chances.iter_mut().zip(moves) {
            let worths = self
                .second_layer(mixed, outlook.of_move(choice))
                .store()
                .times(simd, &self.network.heads);
            (*slot, highest) = (worths.store(), highest.max(worths));
        }
        for slot in &mut *chances {
            let odds = (slot.load(simd) - highest).exp();
            (*slot, total) = (odds.store(), total + odds);
        }
        for slot in chances {
            *slot = (slot.load(simd) / total).store();
        }
    }

    /// The move to which the network's output `head` gives the highest score, after `noise` is added to each
    /// move's score. The only hand that this function reads is the hand of the seat on turn.
    ///
    /// # Panics
    ///
    /// If the round is over.
    #[inline(always)]
    pub fn choose(
        self,
        rules: Rules,
        position: &Position,
        head: usize,
        noise: impl Fn(Move) -> f32,
    ) -> Move {
        let (situation, moves) =
            (Situation::of(position).expect("a seat is on turn"), position.moves());
        if let Some(only) = moves.single() {
            return only;
        }
        let seat = situation.seat();
        let outlook =
            Outlook::new(position.layout(), position.hand(seat), position.discarded(seat));
        let mixed = self.mix(&self.first_layer(self.table(rules, situation), &outlook));
        let (head, mut best) = (self.row(HEAD_ROWS + head), (f32::MIN, Move::Pass));
        for choice in moves {
            let worth = self.second_layer(mixed, outlook.of_move(choice)).dot(head) + noise(choice);
            if worth > best.0 {
                best = (worth, choice);
            }
        }
        best.1
    }
}

impl SeatView<'_> {
    /// The `normal` bot's move, or a pass if it is not this seat's turn.
    pub(super) fn best_move(&self) -> Move {
        if self.legal_moves().len() < 2 {
            return self.legal_moves().next().unwrap_or(Move::Pass);
        }
        best_move(Network::for_rules(self.rules()), self.rules(), self.position())
    }
}

/// The move that the [`BEST`] head makes.
pub fn best_move(network: &Network, rules: Rules, position: &Position) -> Move {
    dispatch!(Level::new(), simd => network.on(simd).choose(rules, position, BEST, |_| 0.0))
}
