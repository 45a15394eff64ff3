//! Three styles of play that no fixed ranking of cards can express. Each function scores a legal
//! card, and the [`Yardstick`](super::yardstick::Yardstick) with the same name plays the highest.

use crate::{Card, CardSet, Rank, Seat, SeatView};

/// Carries on a run of its own if its last card made this one playable. Otherwise it adds to the row
/// that was played on most recently, at the same end if it can. It plays a seven only as a last resort.
pub(super) fn follower(view: &SeatView, card: Card) -> i32 {
    let ace = view.rules().ace;
    let plays = || view.moves().iter().rev().filter_map(|(seat, it)| Some((seat, it.card()?)));
    let own_last = plays().find(|&(seat, _)| seat == view.seat());
    if own_last.is_some_and(|(_, last)| ace.unlocked_by(last).contains(card)) {
        return 1000;
    }
    match plays().enumerate().find(|&(_, (_, it))| it.suit() == card.suit()) {
        Some((age, (_, last))) => 200 - 2 * age as i32 + i32::from(ace.beyond(last).contains(card)),
        None => i32::from(card.rank() != Rank::Seven),
    }
}

/// Works towards whichever of its cards is the most steps from being playable. Once a rival is down to
/// two cards it plays its highest card instead, unless it has at most two cards itself.
pub(super) fn worrier(view: &SeatView, card: Card) -> i32 {
    let (hand, ace) = (view.hand(), view.rules().ace);
    let own = ace.beyond(card) & hand;
    let is_ending = Seat::all(view.players().count())
        .any(|seat| seat != view.seat() && (1..=2).contains(&view.cards_held(seat)));
    if is_ending && hand.len() > 2 {
        return 2 * ace.pips(card.rank()) as i32 + i32::from(!own.is_empty());
    }
    let steps_to = |target: Card| {
        let missing = CardSet::suit(target.suit()) - view.layout().played();
        missing.into_iter().filter(|&it| ace.beyond(it).contains(target)).count() as i32
    };
    own.into_iter().map(|it| 10 * steps_to(it) + distance(view, it)).max().unwrap_or(0)
}

/// Counts the cards that it can play with nobody's help. With three or more, it prefers a card that
/// leads to its other cards, and then one that frees nobody else's. With fewer, it prefers the card that
/// is nearest to another of its own. A card that only holds rivals back is always played last.
pub(super) fn miser(view: &SeatView, card: Card) -> i32 {
    let (hand, ace) = (view.hand(), view.rules().ace);
    let (mut sure, mut before) = (hand & view.layout().playable(), CardSet::EMPTY);
    while sure != before {
        before = sure;
        sure = sure.into_iter().fold(sure, |all, it| all | (ace.unlocked_by(it) & hand));
    }
    let beyond = ace.beyond(card) - view.layout().played();
    let (own, others) = (beyond & hand, beyond - hand);
    let stuck = own - sure;
    if own.is_empty() && !others.is_empty() {
        -(others.len() as i32)
    } else if sure.len() < 3 {
        let gaps = own.into_iter().map(|it| distance(view, it) - distance(view, card));
        gaps.min().map_or(10, |gap| 100 - 10 * gap + stuck.len() as i32)
    } else if !stuck.is_empty() {
        100 + stuck.into_iter().map(|it| distance(view, it)).sum::<i32>()
    } else if (ace.unlocked_by(card) & others).is_empty() {
        50 - others.len() as i32
    } else {
        0
    }
}

/// How many places the card lies from its seven.
pub(super) fn distance(view: &SeatView, card: Card) -> i32 {
    let ace = view.rules().ace;
    ace.place(card.rank()).abs_diff(ace.place(Rank::Seven)) as i32
}
