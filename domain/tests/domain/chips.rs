use chrono::TimeDelta;
use sevens_domain::chips::{Account, AccountChange, AccountRefusal, EntryKind::*, payments};
use sevens_domain::game::{RoundCount, Stake};
use sevens_domain::{Ace, RoundResult, Scoring};

use crate::support::*;

fn sit(stake: u32, rounds: u32) -> AccountChange {
    AccountChange::SatDown { stake: Stake::of(stake), rounds: RoundCount::of(rounds) }
}

#[test]
fn a_round_is_itemised_without_zeros() {
    let ends = [("2C AC", 1), ("KS", 0), ("", 2)].map(|(left, passes)| (cards(left), passes));
    let result = RoundResult::new(Scoring::Pot, Ace::High, ends).unwrap();
    let paid = |index, stake| {
        let payments = payments(&result, seat(index), Stake::of(stake));
        payments.iter().map(|payment| (payment.kind, payment.amount)).collect::<Vec<_>>()
    };
    assert_eq!(paid(0, 5), [(Ante, -5), (Passes, -5), (CardsLeft, -10)]);
    assert_eq!(paid(1, 5), [(Ante, -5), (CardsLeft, -5)]);
    assert_eq!(paid(2, 5), [(Ante, -5), (Passes, -10), (Pot, 30), (CardsWon, 15)]);
    assert_eq!(paid(2, 0), []);
}

#[test]
fn a_seat_is_refused_one_chip_short_and_the_largest_stake_is_named() {
    let mut account = Account { balance: 1139, held: 100, ..Account::default() };

    let short =
        AccountRefusal::InsufficientChips { needed: 1040, available: 1039, largest_stake: 9 };
    assert_eq!(account.check(&sit(10, 2)), Err(short));

    account.balance += 1;
    account.check(&sit(10, 2)).unwrap();
    account.add(&sit(10, 2));
    assert_eq!((account.available(), account.open_games), (0, 1));
}

#[test]
fn games_and_invitations_stop_at_a_hundred() {
    let mut account = Account { open_games: 99, invitations: 99, ..Account::default() };
    let limits = [
        (sit(0, 1), AccountRefusal::TooManyGames),
        (AccountChange::Invited, AccountRefusal::TooManyInvitations),
    ];
    for (change, refusal) in limits {
        assert_eq!(account.check(&change), Ok(()));
        account.add(&change);
        assert_eq!(account.check(&change), Err(refusal));
    }
}

#[test]
fn only_a_low_balance_is_topped_up_and_only_once_a_day() {
    let mut account = Account { balance: 999, ..Account::default() };
    assert_eq!(account.top_up(NOW).unwrap().amount, 1);
    assert_eq!(account.top_up(NOW), Err(AccountRefusal::BalanceNotLow { balance: 1000 }));

    account.balance = 0;
    let next = NOW + TimeDelta::hours(24);
    let early = account.top_up(next - TimeDelta::milliseconds(1));
    assert_eq!(early, Err(AccountRefusal::ToppedUpRecently { next }));
    assert_eq!(account.top_up(next).unwrap().amount, 1000);
}
