use sevens_domain::{CardSet, Deal, Entropy, InvalidDeal, PlayerCount, Seed};

use crate::support::*;

/// The expected values were worked out with Python's `hashlib`, from the description in the docs.
#[test]
fn a_seed_gives_the_documented_commitment_dealer_and_deal() {
    let seed = Seed::from([0xab; 32]);
    let entropy = [None, Some("luck1".parse().unwrap()), None, Some("X".parse().unwrap())];
    assert_eq!(
        seed.commitment(),
        "271a413bd339c5709fdceaec41f14f11e9fbfb5042d72d331c65f32b284cd09a"
    );
    assert_eq!(seed.first_dealer(&entropy), seat(2));
    let deal = seed.deal(&entropy, seat(1));
    assert_eq!(deal.hands()[2], cards("5H 2S AD 6D 7D TS 4D 5C JS 6C QC TD TH"));
}

#[test]
fn one_seat_s_entropy_changes_the_deal() {
    let deal = |word: &str| Seed::from([1; 32]).deal(&[None, word.parse().ok(), None], seat(0));
    assert_ne!(deal("a"), deal("b"));
    assert_eq!(deal(""), deal("not entropy"));
}

#[test]
fn entropy_cannot_imitate_the_separators() {
    for text in ["a,b", "a:b", "é", &"a".repeat(65)] {
        assert!(text.parse::<Entropy>().is_err(), "{text}");
    }
}

#[test]
fn a_seed_never_shows_in_debug_output() {
    assert_eq!(format!("{:?}", Seed::from([0xab; 32])), "Seed(secret)");
}

#[test]
fn those_dealt_to_first_get_the_odd_cards() {
    let deal = Deal::random(PlayerCount::of(5), seat(3), &mut rng(1));
    assert_eq!(
        deal.hands().iter().map(|hand| hand.len()).collect::<Vec<_>>(),
        [11, 10, 10, 10, 11]
    );
    assert_eq!(Deal::new(seat(3), deal.hands()), Ok(deal));
}

#[test]
fn hands_that_no_dealer_would_give_are_refused() {
    let hands: Vec<CardSet> = suit_each().hands().to_vec();
    assert_eq!(Deal::new(seat(0), &hands[..2]), Err(InvalidDeal::Players(2)));
    assert_eq!(Deal::new(seat(4), &hands), Err(InvalidDeal::Dealer(PlayerCount::of(4))));

    let repeated = [hands[0], hands[1], hands[2], hands[3].without(card("AS")).with(card("2D"))];
    assert_eq!(Deal::new(seat(0), &repeated), Err(InvalidDeal::Repeated(card("2D"))));

    let short = [hands[0], hands[1].without(card("2C")), hands[2], hands[3]];
    let wrong_size = InvalidDeal::HandSize { seat: seat(1), expected: 13, found: 12 };
    assert_eq!(Deal::new(seat(0), &short), Err(wrong_size));
}
