use proptest::prelude::*;
use sevens_domain::{Ace, Card, CardSet, Rank, Suit};

use crate::support::*;

#[test]
fn a_card_is_read_however_people_type_it() {
    let spellings = [
        "7D",
        "7d",
        " 7D\n",
        "D7",
        "d7",
        "7♦",
        "♦7",
        "7♢",
        "7♦️",
        "♦️7",
        "7 ♦",
        "7 d",
        "seven of diamonds",
        "7 of diamonds",
        "Seven  Of\u{a0}Diamonds",
        "diamond 7",
    ];
    for typed in spellings {
        assert_eq!(typed.parse(), Ok(Card::new(Rank::Seven, Suit::Diamonds)), "{typed:?}");
    }
    for (typed, code) in [("10D", "TD"), ("h10", "TH"), ("as", "AS"), ("sa", "AS"), ("Q❤️", "QH")]
    {
        assert_eq!(card(typed).code(), code);
    }
}

#[test]
fn what_is_not_a_card_is_refused() {
    for typed in ["", "7", "D", "1D", "11D", "7X", "77D", "7D 8D", "of", "7 of", "joker", "7♦♦"]
    {
        assert!(typed.parse::<Card>().is_err(), "{typed:?}");
    }
}

#[test]
fn every_card_has_its_own_code_and_index() {
    assert_eq!(CardSet::DECK.len(), 52);
    for each in CardSet::DECK {
        assert_eq!(each.code().parse(), Ok(each));
        assert_eq!(each.code().to_lowercase().parse(), Ok(each));
        assert_eq!(Card::from_index(each.index()), Some(each));
        assert_eq!(Card::new(each.rank(), each.suit()), each);
    }
    assert_eq!(["2C", "AC", "2D", "AS"].map(|code| card(code).index()), [0, 12, 13, 51]);
}

#[test]
fn cards_sort_by_suit_and_then_as_the_ace_rule_says() {
    let sorted = |ace| cards("AS 2S KC AC 7D").sorted(ace).map(Card::code).collect::<Vec<_>>();
    assert_eq!(sorted(Ace::High), ["KC", "AC", "7D", "2S", "AS"]);
    assert_eq!(sorted(Ace::Low), ["AC", "KC", "7D", "AS", "2S"]);
}

#[test]
fn rows_do_not_wrap() {
    assert_eq!(Ace::High.unlocked_by(card("KH")), cards("AH"));
    assert_eq!(Ace::High.unlocked_by(card("2H")), CardSet::EMPTY);
    assert_eq!(Ace::Low.unlocked_by(card("KH")), CardSet::EMPTY);
    assert_eq!(Ace::Low.unlocked_by(card("2H")), cards("AH"));
    assert_eq!(Ace::Low.beyond(card("4S")), cards("AS 2S 3S"));
    assert_eq!(Ace::High.beyond(card("7S")), CardSet::suit(Suit::Spades) - cards("7S"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_a_card_or_a_refusal(text in "\\PC{0,40}|[ 0-9a-kA-K♦♠\u{fe0f}st]{0,4}") {
        if let Ok(read) = text.parse::<Card>() {
            prop_assert_eq!(read.code().parse(), Ok(read));
            prop_assert!(text.trim().chars().count() >= 2);
        }
    }
}
