//! Hill-climbs the `normal` bot's weights, one at a time and in ever smaller steps.

use sevens_domain::Passing;
use sevens_domain::bot::duel::{Duel, EASY, Mean, Player, TIPS};
use sevens_domain::bot::{DiscardWeights, Heuristic, PassWeights, Weights};

const STEPS: [i32; 8] = [16, 16, 8, 8, 4, 4, 2, 1];

/// Above any seed that the command line takes, so that no bot is measured on deals it was tuned on.
pub const TUNING_SEEDS: u64 = 1 << 32;

/// A plain first guess: keep blocks, and start waits early.
const START: Weights = Weights {
    block: -20,
    block_per_card: -10,
    run: 0,
    run_per_card: 0,
    run_per_tail: 0,
    wait: 20,
    wait_per_gap: 20,
    wait_per_leading: 10,
    wait_per_stranded: 10,
    wait_per_tail: 0,
    wait_to_end: 0,
    seven: 0,
    pass: PassWeights::NEVER,
    discard: None,
};

const FIRST_DISCARDS: DiscardWeights =
    DiscardWeights { gap_filled: 48, per_point_freed: 4, per_point_played: 0, per_card_cut_off: 0 };

/// Pass to keep a block, more readily with passes to spare and little to wait for.
const FIRST_PASSES: PassWeights =
    PassWeights { base: -60, per_spare_pass: 20, per_awaited_card: -8, ..PassWeights::NEVER };

type Knob = fn(&mut Weights) -> &mut i32;

const PASS_KNOBS: [Knob; 7] = [
    |weights| &mut weights.pass.base,
    |weights| &mut weights.pass.per_spare_pass,
    |weights| &mut weights.pass.per_awaited_card,
    |weights| &mut weights.pass.awaiting_none,
    |weights| &mut weights.pass.per_card,
    |weights| &mut weights.pass.per_leaders_card,
    |weights| &mut weights.pass.per_cornered_rival,
];

const DISCARD_KNOBS: [Knob; 4] = [
    |weights| &mut weights.discard.get_or_insert(FIRST_DISCARDS).gap_filled,
    |weights| &mut weights.discard.get_or_insert(FIRST_DISCARDS).per_point_freed,
    |weights| &mut weights.discard.get_or_insert(FIRST_DISCARDS).per_point_played,
    |weights| &mut weights.discard.get_or_insert(FIRST_DISCARDS).per_card_cut_off,
];

const KNOBS: [Knob; 12] = [
    |weights| &mut weights.block,
    |weights| &mut weights.block_per_card,
    |weights| &mut weights.run,
    |weights| &mut weights.run_per_card,
    |weights| &mut weights.run_per_tail,
    |weights| &mut weights.wait,
    |weights| &mut weights.wait_per_gap,
    |weights| &mut weights.wait_per_leading,
    |weights| &mut weights.wait_per_stranded,
    |weights| &mut weights.wait_per_tail,
    |weights| &mut weights.wait_to_end,
    |weights| &mut weights.seven,
];

pub fn tune(duel: Duel) -> Weights {
    let (mut best, mut knobs) = (START, KNOBS.to_vec());
    match duel.rules.resolve().passing {
        Passing::Limited(_) => {
            best.pass = FIRST_PASSES;
            knobs.extend(PASS_KNOBS);
        }
        Passing::Never => {
            best.discard = Some(FIRST_DISCARDS);
            knobs.extend(DISCARD_KNOBS);
        }
        _ => {}
    }
    for (pass, step) in (1..).zip(STEPS) {
        // Fresh deals for each pass, so that the weights cannot fit one sample's luck.
        let duel = Duel { seed: TUNING_SEEDS * pass + duel.seed, ..duel };
        let mut best_strength = strength(&duel, best);
        for knob in &knobs {
            for change in [step, -step] {
                let mut candidate = best;
                *knob(&mut candidate) += change;
                let strength = strength(&duel, candidate);
                if strength > best_strength {
                    (best, best_strength) = (candidate, strength);
                    break;
                }
            }
        }
        eprintln!("pass {pass} of {}, in steps of {step}: {best_strength:+.3}", STEPS.len());
    }
    best
}

/// Mostly the score against the yardstick, with a little against random play so that the bot
/// also beats beginners.
fn strength(duel: &Duel, weights: Weights) -> f64 {
    let heuristic = Heuristic::new(weights);
    let bot: Player = &|view, _| heuristic.choose(view);
    let against = |rivals| Mean::of(duel.scores(bot, rivals)).value;
    against(TIPS) + 0.1 * against(EASY)
}
