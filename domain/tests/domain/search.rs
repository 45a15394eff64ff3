use fearless_simd::Level;
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::seq::{IteratorRandom, SliceRandom};
use sevens_domain::bot::duel::Yardstick;
use sevens_domain::bot::network::HEADS;
use sevens_domain::bot::{BotLevel, Search};
use sevens_domain::{
    Ace, Card, CardSet, Deal, Move, Opening, PlayerCount, Round, Rules, Scoring, Seat, Variant,
};

use crate::bots::chances;
use crate::support::*;

const QUICK: Search = Search::EXPERT.with_playouts(200);

/// Plays at least this many moves, and on to the next real choice if there is one.
fn round_at_a_choice(rules: Rules, players: u32, moves: usize, by: BotLevel, seed: u64) -> Round {
    let mut dice = rng(seed);
    let mut round = Round::new(rules, Deal::random(PlayerCount::of(players), seat(0), &mut dice));
    while let Some(mover) = round.position().turn()
        && (round.moves().len() < moves || round.position().legal().len() < 2)
    {
        round.play(by.choose(&round.view(mover), &mut dice)).unwrap();
    }
    round
}

/// The same moves on other hands, if they could have been made.
fn replayed_on(round: &Round, hands: &[CardSet]) -> Option<Round> {
    let mut other = Round::new(round.rules(), Deal::new(round.deal().dealer(), hands).unwrap());
    round.moves().iter().try_for_each(|&(_, choice)| other.play(choice)).ok()?;
    (other.moves() == round.moves()).then_some(other)
}

fn hidden_from(round: &Round, own: Seat) -> Vec<(usize, Card)> {
    let others = Seat::all(round.deal().hands().len()).filter(|&other| other != own);
    others
        .flat_map(|it| round.position().hand(it).into_iter().map(move |c| (it.index(), c)))
        .collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_position_gets_one_sound_estimate_for_each_legal_move(
        rules in any_rules(), players in 3_u32..=8, moves in 0_usize..60, seed: u64,
    ) {
        let round = round_at_a_choice(rules, players, moves, BotLevel::Easy, seed);
        let view = round.view(round.position().turn().unwrap_or(seat(0)));
        let estimates = QUICK.options(&view);

        prop_assert_eq!(estimates.len(), view.legal().len() + usize::from(view.may_pass()));
        prop_assert_eq!(estimates.iter().filter_map(|it| it.choice.card()).collect::<CardSet>(), view.legal());
        prop_assert!(estimates.is_sorted_by(|a, b| a.expected_score >= b.expected_score));
        prop_assert!(estimates.is_empty() || round.position().check(QUICK.choose(&view)).is_ok());
        for option in &estimates {
            let doubt = option.standard_error.max(estimates[0].standard_error);
            prop_assert!(option.points_lost == 0.0 || option.points_lost > doubt, "{estimates:?}");
            prop_assert!(matches!(rules.scoring, Scoring::Pot | Scoring::Places) || option.expected_score <= 0.0);
        }
    }

    #[test]
    fn an_imagined_round_is_one_that_the_seat_cannot_tell_from_the_real_one(
        rules in any_rules(), players in 3_u32..=8, moves in 0_usize..70, viewer in 0_usize..3, seed: u64,
    ) {
        let mut dice = rng(seed);
        let mut round = Round::new(rules, Deal::random(PlayerCount::of(players), seat(seed as usize % 3), &mut dice));
        for _ in 0..moves {
            round.position().moves().choose(&mut dice).into_iter().for_each(|it| round.play(it).unwrap());
        }
        prop_assume!(round.position().turn().is_some());
        let view = round.view(seat(viewer));
        let mut known = view.knowledge();
        for twin in view.sample_rounds(2, &mut dice).into_iter().chain([known.imagine(&mut dice).unwrap()]) {
            prop_assert_eq!(&twin.view(seat(viewer)).knowledge(), &known);
        }
        if !known.moves.is_empty() {
            known.moves.remove(seed as usize % known.moves.len());
            prop_assert_eq!(known.imagine(&mut dice), None);
        }
    }
}

#[test]
fn sampled_hands_are_nearer_the_real_ones_than_hands_that_merely_fit() {
    let (mut dice, mut gains) = (rng(1), vec![]);
    for _ in 0..60 {
        let mut round =
            Round::new(Rules::default(), Deal::random(PlayerCount::of(4), seat(0), &mut dice));
        for _ in 0..24 {
            round
                .play(Yardstick::TIPS.choose(&round.view(round.position().turn().unwrap())))
                .unwrap();
        }
        let (view, real) = (round.view(seat(0)), hidden_from(&round, seat(0)));
        let right = |twin: Round| {
            hidden_from(&twin, seat(0)).iter().filter(|it| real.contains(it)).count() as f64
        };
        let sampled: f64 = view.sample_rounds(10, &mut dice).into_iter().map(right).sum();
        let fitting: f64 =
            (0..10).map(|_| right(view.knowledge().imagine(&mut dice).unwrap())).sum();
        gains.push((sampled - fitting) / 10.0);
    }
    let gain = sevens_domain::bot::duel::Mean::of(gains);
    assert!(gain.value > 4.0 * gain.standard_error, "{gain:?}");
}

#[test]
fn exchanging_two_opponents_hidden_cards_changes_no_choice_and_no_estimate() {
    let mut compared = 0;
    for (seed, &variant) in (0..50).flat_map(|seed| Variant::ALL.iter().map(move |it| (seed, it))) {
        let (players, moves) = (3 + seed as u32 % 6, seed as usize % 30);
        let round =
            round_at_a_choice(Rules::usual(variant), players, moves, BotLevel::Normal, seed);
        let Some(own) = round.position().turn() else { continue };
        let hidden = hidden_from(&round, own).into_iter().sample(&mut rng(seed), 2);
        let [(one, given), (other, taken)] = hidden[..] else { unreachable!() };
        let mut hands = round.deal().hands().to_vec();
        hands[one] = hands[one].without(given).with(taken);
        hands[other] = hands[other].without(taken).with(given);
        let Some(twin) = (one != other).then(|| replayed_on(&round, &hands)).flatten() else {
            continue;
        };

        let (view, twin) = (round.view(own), twin.view(own));
        assert_eq!(QUICK.options(&view), QUICK.options(&twin));
        for level in BotLevel::ALL {
            assert_eq!(level.choose(&view, &mut rng(1)), level.choose(&twin, &mut rng(1)));
        }
        compared += 1;
    }
    assert!(compared >= 45, "{compared}");
}

/// The same expectation by the plainest means: deal the hidden cards anyhow, throw away the deals
/// that break a rule, and weigh the rest by how likely they make the opponents' choices.
fn plain_estimate(round: &Round, own: Seat, card: Card) -> f64 {
    let (mut dice, hidden) = (rng(1), hidden_from(round, own));
    let (mut total, mut weights) = (0.0, 0.0);
    for _ in 0..60_000 {
        let (mut hands, mut shuffled) = (round.deal().hands().to_vec(), hidden.clone());
        shuffled.shuffle(&mut dice);
        hidden.iter().for_each(|&(seat, card)| hands[seat] = hands[seat].without(card));
        for (&(seat, _), &(_, card)) in hidden.iter().zip(&shuffled) {
            hands[seat] = hands[seat].with(card);
        }
        let Some(mut world) = replayed_on(round, &hands) else { continue };

        let (rules, mut fits) = (round.rules(), [[1.0; HEADS]; 4]);
        let mut past = Round::new(rules, *world.deal());
        for &(mover, choice) in round.moves() {
            let moves = past.position().moves();
            let made = chances(Level::new(), rules, past.position())[moves.count_before(choice)];
            for (fit, chance) in
                fits[mover.index()].iter_mut().zip(made.values()).filter(|_| mover != own)
            {
                *fit *= f64::from(0.97 * chance + 0.03 / moves.len() as f32);
            }
            past.play(choice).unwrap();
        }
        // The table has a prevailing style, which each opponent follows four times in five.
        let heads: [usize; HEADS] = std::array::from_fn(|head| head);
        let odds = |seat: usize, prevailing, style| {
            fits[seat][style] * (0.2 / HEADS as f64 + 0.8 * f64::from(style == prevailing))
        };
        let at_table = |&prevailing: &usize| {
            (0..4)
                .map(|seat| heads.iter().map(|&it| odds(seat, prevailing, it)).sum::<f64>())
                .product::<f64>()
        };
        let (weight, prevailing) = (
            heads.iter().map(at_table).sum::<f64>(),
            *heads.choose_weighted(&mut dice, at_table).unwrap(),
        );
        let styles = [0, 1, 2, 3].map(|seat| {
            *heads.choose_weighted(&mut dice, |&it| odds(seat, prevailing, it)).unwrap()
        });

        world.play(Move::Play(card)).unwrap();
        while let Some(mover) = world.position().turn() {
            let moves = Vec::from_iter(world.position().moves().zip(chances(
                Level::new(),
                rules,
                world.position(),
            )));
            let imitated = moves
                .choose_weighted(&mut dice, |(_, chances)| chances.values()[styles[mover.index()]])
                .unwrap()
                .0;
            world
                .play(if mover == own {
                    BotLevel::Normal.choose(&world.view(own), &mut dice)
                } else {
                    imitated
                })
                .unwrap();
        }
        total += weight * f64::from(world.position().result().unwrap().seats()[own.index()].score);
        weights += weight;
    }
    total / weights
}

#[test]
fn the_search_agrees_with_dealing_at_random_and_weighing_each_deal() {
    for (seed, &scoring) in (0..3).zip([Scoring::Pot, Scoring::Cards, Scoring::Pips].iter().cycle())
    {
        let rules = Rules::new(Ace::High, Opening::default(), scoring);
        let round = round_at_a_choice(rules, 4, 38, BotLevel::Normal, seed);
        let own = round.position().turn().unwrap();
        let best = Search::EXPERT.with_playouts(50_000).options(&round.view(own))[0];

        let plain = plain_estimate(&round, own, best.choice.card().unwrap());
        let tolerance = 0.25 + 4.0 * best.standard_error;
        assert!((best.expected_score - plain).abs() < tolerance, "{best:?} is not {plain}");
    }
}

#[test]
fn a_review_judges_each_real_choice_as_a_hint_would_have() {
    let round = round_at_a_choice(Rules::default(), 4, usize::MAX, BotLevel::Easy, 3);
    let mut choices = QUICK.review(&round).into_iter().peekable();
    assert!(choices.clone().any(|choice| choice.points_lost() > 0.0));

    let mut past = Round::new(round.rules(), *round.deal());
    for (turn, &(mover, played)) in round.moves().iter().enumerate() {
        let judged = choices.next_if(|choice| choice.turn == turn);
        assert_eq!(judged.is_some(), past.position().legal().len() > 1);
        if let Some(choice) = judged {
            assert_eq!((choice.seat, choice.chosen), (mover, played));
            assert_eq!(choice.options, QUICK.options(&past.view(mover)));
        }
        past.play(played).unwrap();
    }
}
