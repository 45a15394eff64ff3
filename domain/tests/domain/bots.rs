use fearless_simd::{Level, dispatch};
use sevens_domain::bot::BotLevel;
use sevens_domain::bot::duel::{Duel, EASY, Mean, NORMAL, Player, TIPS};
use sevens_domain::bot::features::Outlook;
use sevens_domain::bot::network::{ByHead, MOST_MOVES, Network};
use sevens_domain::{
    Deal, Move, PlayerCount, Position, Round, Rules, Scoring, Situation, Variant, Wrap,
};

use crate::support::*;

#[track_caller]
fn assert_above(floor: f64, scores: impl IntoIterator<Item = f64>) {
    let mean = Mean::of(scores);
    assert!(mean.value > floor + 3.0 * mean.standard_error, "{mean:?}");
}

#[test]
fn normal_beats_the_yardstick_which_beats_easy() {
    let duel = Duel { players: PlayerCount::of(4), rules: Rules::default(), deals: 2500, seed: 1 };
    assert_above(0.0, duel.scores(NORMAL, TIPS));
    assert_above(5.0, Duel { deals: 300, ..duel }.scores(TIPS, EASY));
}

#[test]
fn in_shichi_narabe_normal_gains_by_passing_when_it_could_play() {
    let rules = Rules::usual(Variant::ShichiNarabe);
    let duel = Duel { players: PlayerCount::of(4), rules, deals: 1500, seed: 1 };
    let never_passing: Player = &|view, dice| match NORMAL(view, dice) {
        Move::Pass => TIPS(view, dice),
        choice => choice,
    };
    let (with, without) = (duel.scores(NORMAL, TIPS), duel.scores(never_passing, TIPS));
    assert_above(0.0, with.iter().zip(without).map(|(with, without)| with - without));
    assert_above(0.0, with);
}

#[test]
fn normal_beats_random_play_and_the_yardstick_with_discards_and_with_each_wrap() {
    for (variant, wrap) in [
        (Variant::PaiQi, Wrap::None),
        (Variant::ShichiNarabe, Wrap::Link),
        (Variant::ShichiNarabe, Wrap::Tunnel),
    ] {
        let mut rules = Rules::usual(variant);
        rules.wrap = wrap;
        let duel = Duel { players: PlayerCount::of(4), rules, deals: 1000, seed: 1 };
        for rival in [EASY, TIPS] {
            let (own, theirs) = (duel.scores(NORMAL, rival), duel.scores(rival, rival));
            assert_above(0.0, own.iter().zip(theirs).map(|(own, theirs)| own - theirs));
        }
    }
}

#[test]
fn normal_beats_random_play_under_every_scoring_and_at_every_size_of_table() {
    for (players, &scoring) in
        (3..=8).flat_map(|players| Scoring::ALL.iter().map(move |it| (players, it)))
    {
        let mut rules = Rules::default();
        rules.scoring = scoring;
        let duel = Duel { players: PlayerCount::of(players), rules, deals: 1000, seed: 1 };
        let (own, theirs) = (duel.scores(NORMAL, EASY), duel.scores(EASY, EASY));
        assert_above(0.0, own.iter().zip(theirs).map(|(own, theirs)| own - theirs));
    }
}

/// For each move of the seat on turn, the chance that each of the network's heads makes it.
pub fn chances(level: Level, rules: Rules, position: &Position) -> Vec<ByHead> {
    let (situation, mut chances) = (Situation::of(position).unwrap(), [ByHead::ZERO; MOST_MOVES]);
    let outlook = Outlook::new(
        position.layout(),
        position.hand(situation.seat()),
        position.discarded(situation.seat()),
    );
    dispatch!(level, simd => {
        let network = Network::for_rules(rules).on(simd);
        let mixed = network.mix(&network.first_layer(network.table(rules, situation), &outlook));
        network.chances(mixed, &outlook, position.moves(), &mut chances);
    });
    chances[..position.moves().len()].to_vec()
}

#[test]
fn the_network_gives_the_same_bits_whichever_vector_instructions_it_uses() {
    for (seed, &variant) in (0..20).flat_map(|seed| Variant::ALL.iter().map(move |it| (seed, it))) {
        let (rules, mut dice) = (Rules::usual(variant), rng(seed));
        let mut round = Round::new(
            rules,
            Deal::random(PlayerCount::of(3 + seed as u32 % 6), seat(0), &mut dice),
        );
        while let Some(mover) = round.position().turn() {
            let position = round.position();
            let [plain, fast] = [Level::baseline(), Level::new()].map(|level| {
                let network = Network::for_rules(rules);
                (
                    chances(level, rules, position),
                    dispatch!(level, simd => network.on(simd).choose(rules, position, 3, |_| 0.0)),
                )
            });
            assert_eq!(plain, fast);
            assert!((plain.0.iter().map(|it| it.values()[3]).sum::<f32>() - 1.0).abs() < 1e-5);
            round.play(BotLevel::Easy.choose(&round.view(mover), &mut dice)).unwrap();
        }
    }
}
