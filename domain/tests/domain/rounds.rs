use serde::Deserialize;
use sevens_domain::chips::MAX_ROUND_LOSS;
use sevens_domain::{
    Ace, Card, CardSet, Deal, IllegalMove, Move, Opening, Position, RoundResult, Rules, Scoring,
};

use crate::support::*;

fn result(scoring: Scoring, ace: Ace) -> RoundResult {
    let ends = [("2C AC", 1), ("KS", 0), ("", 2), ("9H TH JH QH", 3)];
    RoundResult::new(scoring, ace, ends.map(|(left, passes)| (cards(left), passes))).unwrap()
}

#[test]
fn the_worked_example_scores_as_the_rules_say() {
    let result = result(Scoring::Pot, Ace::High);
    assert_eq!((result.winner(), result.pot()), (seat(2), 10));
    assert_eq!(result.scores().collect::<Vec<_>>(), [-4, -2, 14, -8]);
}

#[test]
fn the_other_scorings_count_cards_or_pips_and_give_the_winner_nothing() {
    let scores = |scoring, ace| result(scoring, ace).scores().collect::<Vec<_>>();
    assert_eq!(scores(Scoring::Cards, Ace::High), [-2, -1, 0, -4]);
    assert_eq!(scores(Scoring::Pips, Ace::High), [-16, -13, 0, -42]);
    assert_eq!(scores(Scoring::Pips, Ace::Low), [-3, -13, 0, -42]);
}

/// The counts come from an unrelated engine, andywarduk/sevens.
#[test]
fn the_move_tree_has_as_many_lines_and_wins_as_another_engine_counts() {
    fn count(position: Position, wins: &mut [u32; 8]) {
        if let Some(winner) = position.winner() {
            return wins[winner.index()] += 1;
        }
        let plays = position.legal().into_iter().map(Move::Play);
        for choice in plays.chain(position.legal().is_empty().then_some(Move::Pass)) {
            let mut next = position;
            next.play(choice).unwrap();
            count(next, wins);
        }
    }
    let deck = "3S KS JC 3D AC AH 4C 2S 9C QS 4H KC 6D 6S 7S 3C TH 5S JD 2C 9H AD 9D 8C 8S JS \
                2D 2H 7H TS 5H QC TC 6H 5C QD 8D JH 6C 7C 9S AS 8H 4D QH 5D TD 4S KD KH 3H 7D";
    let hand = |seat| deck.split(' ').skip(seat).step_by(8).map(card).collect::<CardSet>();
    let deal = Deal::new(seat(7), &(0..8).map(hand).collect::<Vec<_>>()).unwrap();
    let rules = Rules::new(Ace::Low, Opening::SevenOfHearts, Scoring::Pot);

    let mut wins = [0; 8];
    count(Position::new(rules, &deal), &mut wins);
    assert_eq!(wins, [51972, 1207, 21368, 0, 17189, 18322, 184018, 4]);
    assert_eq!(wins.iter().sum::<u32>(), 294_080);
}

#[test]
fn extreme_rounds_are_legal_and_stay_within_the_hold() {
    #[derive(Deserialize)]
    struct Extreme {
        dealer: usize,
        hands: Vec<String>,
        moves: String,
        largest_loss: Option<i32>,
        total_passes: Option<u32>,
    }
    let all: Vec<Extreme> = serde_json::from_str(include_str!("data/extreme-rounds.json")).unwrap();
    assert_eq!(all.len(), 12);
    for extreme in all {
        let hands: Vec<_> = extreme.hands.iter().map(|hand| cards(hand)).collect();
        let deal = Deal::new(seat(extreme.dealer), &hands).unwrap();
        let mut position = Position::new(Rules::default(), &deal);
        for choice in extreme.moves.split(' ') {
            position.play(choice.parse::<Card>().ok().into()).unwrap();
        }
        let result = position.result().unwrap();
        let (loss, passes) = (-result.scores().min().unwrap(), result.pot() - hands.len() as u32);
        assert!(extreme.largest_loss == Some(loss) || extreme.total_passes == Some(passes));
        assert!(i64::from(loss) <= MAX_ROUND_LOSS);
    }
}

#[test]
fn the_opening_rule_names_the_first_mover_and_card() {
    let expected = [(0, "7D"), (1, "7C"), (2, "7H"), (3, "7S"), (0, "7D")];
    for (&opening, (mover, legal)) in Opening::ALL.iter().zip(expected) {
        let position = Position::new(Rules::new(Ace::High, opening, Scoring::Pot), &suit_each());
        assert_eq!((position.turn(), position.legal()), (Some(seat(mover)), cards(legal)));
    }
}

#[test]
fn left_of_dealer_passes_and_pays_without_a_seven() {
    let mut hands = suit_each().hands().to_vec();
    hands[0] = hands[0].without(card("7D")).with(card("2C"));
    hands[1] = hands[1].without(card("2C")).with(card("7D"));
    let rules = Rules::new(Ace::High, Opening::LeftOfDealer, Scoring::Pot);
    let mut position = Position::new(rules, &Deal::new(seat(3), &hands).unwrap());

    position.play(Move::Pass).unwrap();
    assert_eq!((position.pot(), position.legal()), (5, cards("7C 7D")));
}

#[test]
fn an_illegal_move_says_what_to_do_instead() {
    let mut position = Position::new(Rules::default(), &suit_each());
    let why = |position: &Position, text: &str| {
        position.check(text.parse::<Card>().ok().into()).unwrap_err().to_string()
    };
    assert_eq!(
        why(&position, "8D"),
        "8D cannot be played yet: the round opens with 7D. You can play 7D."
    );
    assert_eq!(why(&position, "7C"), "7C is not in your hand. You can play 7D.");

    position.play(Move::Play(card("7D"))).unwrap();
    assert_eq!(
        why(&position, "8C"),
        "8C cannot be played yet: clubs open with 7C. You can play 7C."
    );

    for text in ["7C", "7H", "7S", "6D", "8C", "8H", "8S"] {
        position.play(Move::Play(card(text))).unwrap();
    }
    assert_eq!(
        why(&position, "9D"),
        "9D cannot be played yet: diamonds run from 6D to 7D. You can play 5D or 8D."
    );
    assert!(matches!(position.check(Move::Pass), Err(IllegalMove::MustPlay { .. })));
}
