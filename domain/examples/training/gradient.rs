//! Backpropagation through the network.

use fearless_simd::prelude::*;
use sevens_domain::bot::features::{self, Outlook};
use sevens_domain::bot::network::{
    ByHead, HEAD_ROWS, Layer, MIXING_ROWS, MOST_MOVES, Running, WIDTH,
};
use sevens_domain::bot::vector::{Row, Vector};
use sevens_domain::{Position, Rules, Situation};

/// Sums the gradient of the loss for every weight, over some turns.
pub struct Gradient<'a, S: Simd> {
    pub network: Running<'a, S>,
    /// The second layer's weights, transposed.
    unmixing: [Layer; WIDTH],
    sums: &'a mut [Layer],
}

impl<'a, S: Simd> Gradient<'a, S> {
    pub fn new(network: Running<'a, S>, sums: &'a mut [Layer]) -> Self {
        let mixing = &network.network.rows()[MIXING_ROWS..];
        let unmixing = std::array::from_fn(|to| Row::from_fn(|from| mixing[from].values()[to]));
        Self { network, unmixing, sums }
    }

    /// For each move of a turn, the chance that each head makes it.
    #[inline(always)]
    pub fn chances(&self, rules: Rules, position: &Position) -> [ByHead; MOST_MOVES] {
        let (outlook, first) = self.begin(rules, position);
        let mut chances = [ByHead::ZERO; MOST_MOVES];
        self.network.chances(self.network.mix(&first), &outlook, position.moves(), &mut chances);
        chances
    }

    /// Adds one turn's gradient to the sums. For each legal move and each head, `slopes` holds the
    /// derivative of the loss with respect to the worth (the logit) that the head gives the move.
    #[inline(always)]
    pub fn add(&mut self, rules: Rules, position: &Position, slopes: &[ByHead]) {
        let (network, simd, (outlook, first)) =
            (self.network, self.network.simd, self.begin(rules, position));
        let (mixed, mut of_mixed) = (network.mix(&first), Layer::ZERO.load(simd));
        for (choice, slopes) in position.moves().zip(slopes) {
            let inputs = outlook.of_move(choice);
            let second = network.second_layer(mixed, inputs);
            for (head, &slope) in slopes.values().iter().enumerate() {
                self.add_to(HEAD_ROWS + head, second * slope);
            }
            let of_second =
                where_active(slopes.times(simd, &network.network.rows()[HEAD_ROWS..]), second);
            for input in inputs {
                self.add_to(input, of_second);
            }
            of_mixed = of_mixed + of_second;
        }
        for (unit, &value) in first.values().iter().enumerate() {
            self.add_to(MIXING_ROWS + unit, of_mixed * value);
        }
        let of_first = where_active(of_mixed.store().times(simd, &self.unmixing), first.load(simd));
        features::of_table(
            rules,
            situation(position),
            #[inline(always)]
            |input| self.add_to(input, of_first),
        );
        outlook.of_hand(
            #[inline(always)]
            |input| self.add_to(input, of_first),
        );
    }

    #[inline(always)]
    fn add_to(&mut self, row: usize, slope: Vector<S, 2>) {
        self.sums[row] = (self.sums[row].load(self.network.simd) + slope).store();
    }

    #[inline(always)]
    fn begin<'p>(&self, rules: Rules, position: &'p Position) -> (Outlook<'p>, Layer) {
        let seat = situation(position).seat();
        let outlook =
            Outlook::new(position.layout(), position.hand(seat), position.discarded(seat));
        (
            outlook,
            self.network.first_layer(self.network.table(rules, situation(position)), &outlook),
        )
    }
}

/// Backpropagates through a ReLU: the gradient becomes zero for each unit whose output is zero.
#[inline(always)]
fn where_active<S: Simd>(mut slope: Vector<S, 2>, layer: Vector<S, 2>) -> Vector<S, 2> {
    for (slope, values) in slope.0.iter_mut().zip(layer.0) {
        // `values` is zero wherever a unit is inactive, so selecting it sets that unit's gradient
        // to zero.
        *slope = values.simd_gt(0.0).select(*slope, values);
    }
    slope
}

fn situation(position: &Position) -> Situation<'_> {
    Situation::of(position).expect("a seat is on turn")
}
