//! Trains the bots' network from scratch, and writes its weights to `domain/src/bot/weights`. The
//! same arguments always give the same weights. To measure the new weights, rebuild `sevens` and
//! run `sevens arena`.
//!
//! ```text
//! cargo run --release -p sevens-domain --example training
//! ```

mod adam;
mod gradient;
mod lesson;
mod population;

use std::path::PathBuf;
use std::sync::Mutex;

use clap::Parser;
use fearless_simd::{Level, dispatch};
use sevens_domain::bot::duel::Dice;
use sevens_domain::bot::features::RULES_INPUTS;
use sevens_domain::bot::network::{Family, HEAD_ROWS, Layer, MIXING_ROWS, Network, ROWS};
use sevens_domain::bot::vector::Row;
use sevens_domain::rand::{RngExt, SeedableRng};

use self::adam::Adam;
use self::gradient::Gradient;
use self::lesson::Tally;

const ROUNDS_IN_A_STEP: u32 = 256;
const FIRST_LEARNING_RATE: f32 = 0.006;

/// Trains the bots' network by self-play against a mixed population
#[derive(Parser)]
struct Arguments {
    /// Which sets of weights to train; by default, all
    families: Vec<Family>,
    /// How many thousand rounds each set of weights learns from
    #[arg(long, default_value_t = 3000)]
    thousands: u32,
    /// Where to write the weights
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bot/weights"))]
    folder: PathBuf,
}

fn main() {
    let Arguments { families, thousands, folder } = Arguments::parse();
    let waiting = Mutex::new(if families.is_empty() { Family::ALL.to_vec() } else { families });
    let next = || waiting.lock().expect("no thread panics while it takes one").pop();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(family) = next() {
                    let weights = train(family, thousands * 1000 / ROUNDS_IN_A_STEP).to_bytes();
                    std::fs::write(folder.join(format!("{family}.bin")), weights)
                        .expect("the folder can be written to");
                }
            });
        }
    });
}

fn train(family: Family, steps: u32) -> Network {
    let mut dice = Dice::seed_from_u64(family as u64);
    let (mut network, mut adam, mut tally) = (untrained(&mut dice), Adam::new(), Tally::default());
    for step in 1..=steps {
        let mut gradient = vec![Layer::ZERO; ROWS];
        dispatch!(Level::new(), simd => {
            let mut gradient = Gradient::new(network.on(simd), &mut gradient);
            for _ in 0..ROUNDS_IN_A_STEP {
                lesson::learn_from_a_round(family, &mut gradient, &mut tally, &mut dice);
            }
        });
        let rate = FIRST_LEARNING_RATE * (1.0 - step as f32 / steps as f32);
        network = Network::new(adam.step(network.rows(), &gradient, rate));
        if step % steps.div_ceil(10) == 0 || step == steps {
            println!("{family}, step {step} of {steps}: {}", std::mem::take(&mut tally));
        }
    }
    network
}

/// The network before training. Each input's row of weights starts at zero, so that an input that
/// never occurs in training has no effect. The exception is the rows of the inputs that describe
/// the rules. One of those inputs is always on, so their rows start above zero to make every unit
/// active.
fn untrained(dice: &mut Dice) -> Network {
    let mut row = |index| match index {
        ..RULES_INPUTS => Row::from_fn(|_| 0.3),
        MIXING_ROWS..HEAD_ROWS => Row::from_fn(|_| dice.random_range(-0.2..0.25)),
        HEAD_ROWS.. => Row::from_fn(|_| dice.random_range(-0.3..0.3)),
        _ => Layer::ZERO,
    };
    Network::new((0..ROWS).map(&mut row).collect())
}

#[test]
fn a_short_run_is_repeatable_and_learns_to_beat_random_play() {
    use sevens_domain::bot::duel::{Duel, EASY, Mean, Player};
    use sevens_domain::bot::network::best_move;
    use sevens_domain::{PlayerCount, Rules};

    assert_eq!(train(Family::Discards, 2).to_bytes(), train(Family::Discards, 2).to_bytes());
    let network = train(Family::Pot, 100);
    let learner: Player = &|view, dice| {
        let round = view.knowledge().imagine(dice).expect("the round is in play");
        best_move(&network, view.rules(), round.position())
    };
    let duel = Duel { players: PlayerCount::of(4), rules: Rules::default(), deals: 200, seed: 1 };
    let score = Mean::of(duel.scores(learner, EASY));
    assert!(score.value > 5.0, "{score:?}");
}
