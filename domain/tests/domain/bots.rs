use sevens_domain::bot::{BotLevel, Heuristic};
use sevens_domain::{Ace, CardSet, Deal, PlayerCount, Round, Rules};

use self::duel::{Duel, Player};
use crate::support::*;

#[path = "../../examples/arena/duel.rs"]
mod duel;

#[test]
fn normal_beats_the_yardstick_which_beats_easy() {
    let duel = Duel { players: PlayerCount::of(4), rules: Rules::default(), deals: 2500, seed: 1 };
    let normal = duel.play(&Player::level(BotLevel::Normal), &Player::tips(), |_| {});
    assert!(normal.mean() > 3.0 * normal.standard_error(), "{}", normal.mean());

    let tips =
        Duel { deals: 300, ..duel }.play(&Player::tips(), &Player::level(BotLevel::Easy), |_| {});
    assert!(tips.win_rate() > 0.45, "{}", tips.win_rate());
}

#[test]
fn the_heuristic_reads_a_low_ace_as_the_far_end_of_the_low_arm() {
    let worth = |hand, played, ace| Heuristic::TUNED.worth(cards(hand), card(played), ace);
    assert_eq!(worth("4H AH", "4H", Ace::Low), worth("JH AH", "JH", Ace::High));
    assert_eq!(worth("5H 2H", "5H", Ace::High), worth("TH KH", "TH", Ace::Low));
    assert_ne!(worth("4H AH", "4H", Ace::Low), worth("4H AH", "4H", Ace::High));
}

#[test]
fn exchanging_two_rivals_hands_changes_no_bot_s_choice() {
    for seed in 0..50 {
        let deal = Deal::random(PlayerCount::of(4), seat(3), &mut rng(seed));
        let mut hands: Vec<CardSet> = deal.hands().to_vec();
        hands.swap(1, 2);
        let rules = Rules { opening: sevens_domain::Opening::LeftOfDealer, ..Rules::default() };
        let rounds =
            [deal, Deal::new(seat(3), &hands).unwrap()].map(|deal| Round::new(rules, deal));
        for level in BotLevel::ALL {
            let [one, other] =
                rounds.each_ref().map(|r| level.choose(&r.view(seat(0)), &mut rng(seed)));
            assert_eq!(one, other);
        }
    }
}
