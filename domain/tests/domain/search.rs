use proptest::prelude::*;
use rand::seq::{IteratorRandom, SliceRandom};
use sevens_domain::bot::{BotLevel, Habits, Search};
use sevens_domain::{
    Ace, Card, CardSet, Deal, Move, Opening, PlayerCount, Round, Rules, Scoring, Seat, Variant,
};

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
        prop_assert_eq!(QUICK.choose(&view), estimates.first().map_or(Move::Pass, |it| it.choice));
        for option in &estimates {
            let doubt = option.standard_error.max(estimates[0].standard_error);
            prop_assert!(option.points_lost == 0.0 || option.points_lost > doubt, "{estimates:?}");
            prop_assert!(matches!(rules.scoring, Scoring::Pot | Scoring::Places) || option.expected_score <= 0.0);
        }
    }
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

/// With the fitted habits, a few deals would carry all the weight of a plain estimate.
const MILD: &Habits = &Habits::new(1.03, 0.1);

/// The same expectation by the plainest means: deal the hidden cards anyhow, throw away the deals
/// that break a rule, and weigh the rest by how likely they make the opponents' choices.
fn plain_estimate(round: &Round, own: Seat, card: Card) -> f64 {
    let (mut dice, hidden) = (rng(1), hidden_from(round, own));
    let (mut total, mut weights) = (0.0, 0.0);
    for _ in 0..40_000 {
        let (mut hands, mut shuffled) = (round.deal().hands().to_vec(), hidden.clone());
        shuffled.shuffle(&mut dice);
        hidden.iter().for_each(|&(seat, card)| hands[seat] = hands[seat].without(card));
        for (&(seat, _), &(_, card)) in hidden.iter().zip(&shuffled) {
            hands[seat] = hands[seat].with(card);
        }
        let Some(mut world) = replayed_on(round, &hands) else { continue };

        let (mut past, mut weight) = (Round::new(round.rules(), *world.deal()), 1.0);
        for &(mover, choice) in round.moves() {
            if let (Move::Play(card), view) = (choice, past.view(mover)) {
                weight *= MILD.chance(view.hand(), view.legal(), card, view.rules().ace);
            }
            past.play(choice).unwrap();
        }
        world.play(Move::Play(card)).unwrap();
        while let Some(mover) = world.position().turn() {
            world.play(BotLevel::Normal.choose(&world.view(mover), &mut dice)).unwrap();
        }
        total += weight * f64::from(world.position().result().unwrap().seats()[own.index()].score);
        weights += weight;
    }
    total / weights
}

#[test]
fn the_search_agrees_with_dealing_at_random_and_weighing_each_deal() {
    for (seed, &scoring) in (0..6).zip([Scoring::Pot, Scoring::Cards, Scoring::Pips].iter().cycle())
    {
        let rules = Rules::new(Ace::High, Opening::default(), scoring);
        let round = round_at_a_choice(rules, 4, 38, BotLevel::Normal, seed);
        let own = round.position().turn().unwrap();
        let best =
            Search::EXPERT.with_playouts(50_000).with_habits(MILD).options(&round.view(own))[0];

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
