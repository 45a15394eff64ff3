use sevens_domain::bot::Heuristic;
use sevens_domain::bot::duel::{Duel, EASY, Mean, NORMAL, Player, TIPS};
use sevens_domain::{Ace, PlayerCount, Rules, Variant, Wrap};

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
    let never_passing: Player = &|view, _| {
        let worth = |&card: &_| Heuristic::for_rules(rules).worth(view.hand(), card, rules.ace);
        view.legal().into_iter().max_by_key(worth).into()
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
fn the_heuristic_reads_a_low_ace_as_the_far_end_of_the_low_arm() {
    let worth = |hand, played, ace| Heuristic::TUNED.worth(cards(hand), card(played), ace);
    assert_eq!(worth("4H AH", "4H", Ace::Low), worth("JH AH", "JH", Ace::High));
    assert_eq!(worth("5H 2H", "5H", Ace::High), worth("TH KH", "TH", Ace::Low));
    assert_ne!(worth("4H AH", "4H", Ace::Low), worth("4H AH", "4H", Ace::High));
}
