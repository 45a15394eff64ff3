//! Pai Qi, beside a model that is written to be plainly right.

use proptest::prelude::*;
use rand::seq::{IndexedRandom, SliceRandom};
use sevens_domain::bot::{BotLevel, Search};
use sevens_domain::game::{Action, Autoplay, NewGame, SeatUpdate, Settings, Stake};
use sevens_domain::{
    Ace, Card, CardSet, Deal, Move, Opening, PlayerCount, Rank, Round, Rules, Scoring, SeenMove,
    Variant,
};

use crate::support::*;

fn any_pai_qi() -> impl Strategy<Value = Rules> {
    use prop::sample::select;
    (select(Ace::ALL), select(Opening::ALL), select(&[Scoring::Pips, Scoring::Cards])).prop_map(
        |(ace, opening, scoring)| {
            let mut rules = Rules::new(ace, opening, scoring);
            rules.variant = Variant::PaiQi;
            rules
        },
    )
}

fn is_playable(card: Card, table: &[Card], rules: Rules) -> bool {
    let (own, seven) = (rules.ace.place(card.rank()), rules.ace.place(Rank::Seven));
    let follows = |other: &Card| {
        other.suit() == card.suit() && rules.ace.place(other.rank()).abs_diff(own) == 1
    };
    match rules.opening.card() {
        Some(opener) if table.is_empty() => card == opener,
        _ => own == seven || table.iter().any(follows),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_round_goes_as_the_model_does(rules in any_pai_qi(), players in 3..=8_usize, seed: u64) {
        let mut rng = rng(seed);
        let deal = Deal::random(PlayerCount::of(players as u32), seat(1), &mut rng);
        let mut hands: Vec<Vec<_>> = deal.hands().iter().map(|hand| hand.into_iter().collect()).collect();
        let holder = |seven| hands.iter().position(|hand| hand.contains(&seven));
        let (mut turn, mut round) = (rules.opening.card().and_then(holder).unwrap_or(2), Round::new(rules, deal));
        let (mut table, mut discards, mut emptied) = (vec![], vec![vec![]; players], vec![]);
        for _ in 0..52 {
            let position = *round.position();
            prop_assert_eq!(position.turn(), Some(seat(turn)));
            let playable = CardSet::DECK.into_iter().filter(|it| !table.contains(it) && is_playable(*it, &table, rules));
            prop_assert_eq!(position.layout().playable(), playable.collect());
            let plays = hands[turn].iter().filter(|&&card| is_playable(card, &table, rules));
            let mut moves: Vec<_> = plays.map(|&card| Move::Play(card)).collect();
            if moves.is_empty() {
                moves.extend(hands[turn].iter().map(|&card| Move::Discard(card)));
            }
            for choice in CardSet::DECK.into_iter().flat_map(|it| [Move::Play(it), Move::Discard(it)]).chain([Move::Pass]) {
                prop_assert_eq!(position.check(choice).is_ok(), moves.contains(&choice));
                prop_assert_eq!(Move::try_from(choice.code().to_owned()), Ok(choice));
            }
            prop_assert_eq!(round.view(seat(turn)).legal_moves().collect::<Vec<_>>(), &*moves);
            let seen = round.view(seat(turn)).moves().iter().filter_map(|(_, choice)| choice.discard()).collect::<Vec<_>>();
            prop_assert_eq!(&seen, &discards[turn]);

            let choice = *moves.choose(&mut rng).unwrap();
            round.play(choice).unwrap();
            match choice {
                Move::Play(card) => table.push(card),
                Move::Discard(card) => discards[turn].push(card),
                Move::Pass => unreachable!(),
            }
            hands[turn].retain(|card| !table.contains(card) && !discards[turn].contains(card));
            emptied.extend(hands[turn].is_empty().then_some(turn));
            turn = (1..=players).map(|it| (turn + it) % players).find(|&it| !hands[it].is_empty()).unwrap_or(0);
        }
        let cost = |card: &Card| if rules.scoring == Scoring::Pips { rules.ace.pips(card.rank()) as i32 } else { 1 };
        let scores: Vec<i32> = discards.iter().map(|cards| -cards.iter().map(cost).sum::<i32>()).collect();
        let result = round.position().result().unwrap();
        prop_assert_eq!(result.scores().collect::<Vec<_>>(), &*scores);
        let winner = emptied.into_iter().find(|&it| Some(&scores[it]) == scores.iter().max());
        prop_assert_eq!(Some(result.winner()), winner.map(seat));
        for (index, cards) in discards.iter().enumerate() {
            prop_assert_eq!(result.seats()[index].cards_left, cards.iter().copied().collect());
        }
        prop_assert!(round.moves_seen_by(None).iter().all(|(_, choice)| choice != SeenMove::Discard(None)));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Two rounds differ only in which cards one seat discards, which no other seat can see.
    #[test]
    fn the_expert_knows_no_discard_of_another_seat(rules in any_pai_qi(), players in 3..=8_u32, seed: u64) {
        let (mut rng, search) = (rng(seed), Search::EXPERT.with_playouts(32));
        let deal = Deal::random(PlayerCount::of(players), seat(0), &mut rng);
        let (mut one, mut other) = (Round::new(rules, deal), Round::new(rules, deal));
        while let Some(mover) = one.position().turn() {
            let (view, twin) = (one.view(mover), other.view(mover));
            let mut choices = [BotLevel::Easy.choose(&view, &mut rng); 2];
            if mover != seat(0) {
                prop_assert_eq!(format!("{view:?}"), format!("{twin:?}"));
                prop_assert_eq!(search.options(&view), search.options(&twin));
            } else if !view.discardable().is_empty() && !twin.discardable().is_empty() {
                let mut cards: Vec<_> = twin.discardable().into_iter().collect();
                cards.shuffle(&mut rng);
                choices[1] = Move::Discard(cards[0]);
            }
            // The rounds stop looking alike once seat 0 plays a card that it discarded in the other.
            if one.play(choices[0]).and(other.play(choices[1])).is_err() {
                break;
            }
        }
    }
}

#[test]
fn autoplay_below_all_never_chooses_a_discard_and_the_queue_never_discards() {
    let settings =
        Settings { rules: Rules::usual(Variant::PaiQi), stake: Stake::MIN, ..Settings::default() };
    // Seat 0 has every seven, so the others are stuck until it opens their suits.
    let mut hands = suit_each().hands().to_vec();
    for (index, (seven, diamond)) in
        [("7C", "2D"), ("7H", "3D"), ("7S", "4D")].into_iter().enumerate()
    {
        hands[0] = hands[0].with(card(seven)).without(card(diamond));
        hands[index + 1] = hands[index + 1].without(card(seven)).with(card(diamond));
    }
    let deal = Deal::new(suit_each().dealer(), &hands).ok();
    let mut game = full(NewGame { settings, deal, ..NewGame::default() });
    act(&mut game, 0, play("7S")).unwrap();
    for autoplay in [Autoplay::Passes, Autoplay::Forced] {
        let update =
            SeatUpdate { autoplay: Some(autoplay), queue: Some(vec![card("KC")]), entropy: None };
        assert_eq!(act(&mut game, 1, Action::Update(update)).unwrap().events, []);
        assert!(game.view(Some(person(1))).you.unwrap().must_discard);
    }
}
