//! Plays one sampled deal to its end.

use std::sync::LazyLock;

use fearless_simd::{Level, Simd, dispatch};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::duel::Dice;
use super::guess::Guess;
use super::network::{BEST, Network};
use crate::seat::MAX_SEATS;
use crate::{CardSet, Move, Position, Rules, Seat, SeatView};

const NOISES: usize = 4096;

/// Evenly spaced quantiles of the Gumbel distribution, shuffled. Adding one of these values to each
/// move's worth and picking the highest sum samples a move from the softmax of the worths (the
/// Gumbel-max trick).
static NOISE: LazyLock<[f32; NOISES]> = LazyLock::new(|| {
    // Use `libm`, because the standard library's logarithm gives different results on different
    // systems.
    let mut values =
        std::array::from_fn(|index| -libm::logf(-libm::logf((index as f32 + 0.5) / NOISES as f32)));
    values.shuffle(&mut Dice::seed_from_u64(7));
    values
});

/// One sampled deal, with a style for each opponent. During a rollout each seat sees only its own hand.
pub(super) struct World {
    rules: Rules,
    network: &'static Network,
    position: Position,
    own: Seat,
    styles: [usize; MAX_SEATS],
    /// The random offset into [`NOISE`] that every rollout of this sampled deal uses.
    luck: usize,
}

impl World {
    pub fn new(view: &SeatView, guess: &Guess, dice: &mut Dice) -> Self {
        let (mut hands, mut styles) = ([CardSet::EMPTY; MAX_SEATS], [BEST; MAX_SEATS]);
        let (rules, own, mut discarded) = (view.rules(), view.seat(), view.discarded());
        hands[own.index()] = view.hand() | discarded;
        for (seat, holding, style) in guess.opponents(dice) {
            (hands[seat.index()], styles[seat.index()]) = (holding.hand | holding.discarded, style);
            discarded = discarded | holding.discarded;
        }
        let (network, position) = (Network::for_rules(rules), view.imagine(hands, discarded));
        Self { rules, network, position, own, styles, luck: dice.random_range(0..NOISES) }
    }

    /// The searching seat's score if it makes the move `first`, and then plays as the `normal` bot does.
    pub fn score_after(&self, first: Move) -> i32 {
        dispatch!(Level::new(), simd => self.play_out(simd, first))
    }

    #[inline(always)]
    fn play_out<S: Simd>(&self, simd: S, first: Move) -> i32 {
        let (mut position, mut choice, noise) = (self.position, first, &*NOISE);
        loop {
            position.play(choice).expect("only legal moves are chosen");
            if let Some(score) = position.score(self.own) {
                return score;
            }
            let seat = position.turn().expect("every seat has a score once the round is over");
            // An opponent's noise depends on their seat, hand size and passes, and not on the order
            // of earlier moves. So the rollouts of the different first moves get much the same
            // noise, and the noise mostly cancels out when their scores are compared.
            let progress = position.hand(seat).len() * 211
                + usize::from(position.passes(seat)) * 997
                + seat.index() * 523;
            let (start, scale) = (self.luck + progress, if seat == self.own { 0.0 } else { 1.0 });
            let whim = |choice: Move| scale * noise[(start + choice.index()) % NOISES];
            choice = self.network.on(simd).choose(
                self.rules,
                &position,
                self.styles[seat.index()],
                whim,
            );
        }
    }
}
