//! What a seat can tell about the other hands from the moves that it has seen.

use super::{Habits, Heuristic};

use crate::{Card, CardSet, Layout, ResolvedRules, Scoring, Seat, SeatView, SeenMove};

/// The most cards that a seat is dealt.
const LARGEST_HAND: usize = 18;

/// The estimated chance that a thoughtful opponent passes by choice, in a position where the
/// [`Heuristic`] would usually pass. A thoughtful opponent is one who mostly follows the heuristic.
const PASSING_TO_BLOCK: f64 = 0.75;
/// The estimated chance that a thoughtful opponent passes by choice although the heuristic would
/// play. This applies when every legal card would unlock a rival's card.
const PASSING_BOLDLY: f64 = 0.15;
/// The estimated chance of a pass that has no purpose. This applies to an opponent who plays at
/// random, and to an opponent who has a legal card that unlocks no rival's card.
const PASSING_IDLY: f64 = 0.01;

/// What one opponent's moves reveal about their hand.
pub(super) struct Evidence {
    pub seat: Seat,
    /// How many cards the opponent holds.
    pub cards: usize,
    /// The cards that the opponent cannot hold, because those cards were playable when the opponent
    /// was forced to pass.
    pub ruled_out: CardSet,
    /// For each of the opponent's discards in turn, the cards that it cannot have been. Those were playable at
    /// that discard or an earlier one, when the opponent had no card to play.
    pub ruled_out_of_discards: Vec<CardSet>,
    turns: Vec<Turn>,
    heuristic: &'static Heuristic,
    /// Whether the opponent might play by [`Heuristic::COUNTING`]. That style aims to go out first, so it is
    /// not considered in a round that is scored by places.
    may_count: bool,
}

/// A turn on which the opponent may have had a choice.
struct Turn {
    choice: SeenMove,
    /// How many cards the opponent had discarded before this turn.
    discards: usize,
    layout: Layout,
    /// The heuristic's value for a voluntary pass on this turn. `None` if the opponent had no pass
    /// to spare.
    pass_worth: Option<i32>,
    /// The cards that the opponent played on this turn or later, and so must have held on this
    /// turn.
    known_to_hold: CardSet,
}

/// A guess at one opponent's hidden cards.
#[derive(Clone, Copy, Default)]
pub(super) struct Holding {
    pub hand: CardSet,
    pub discarded: CardSet,
    /// The same cards as `discarded`, in the order in which they were discarded.
    discards: [Option<Card>; LARGEST_HAND],
}

impl Holding {
    /// Adds a card to the hand, or as the discard with this number.
    pub fn put(&mut self, card: Card, discard: Option<usize>) {
        match discard {
            Some(place) => {
                (self.discards[place], self.discarded) = (Some(card), self.discarded.with(card));
            }
            None => self.hand = self.hand.with(card),
        }
    }

    /// Puts `r#in` where `out` was. It toggles both cards, so that the two halves of an exchange within one
    /// holding can be made in either order.
    pub fn replace(&mut self, out: Card, r#in: Card, discard: Option<usize>) {
        let toggled = |cards: CardSet, card| {
            if cards.contains(card) { cards.without(card) } else { cards.with(card) }
        };
        let cards = if discard.is_some() { &mut self.discarded } else { &mut self.hand };
        *cards = toggled(toggled(*cards, out), r#in);
        if let Some(place) = discard {
            self.discards[place] = Some(r#in);
        }
    }
}

/// A probability for each playing style that the expert models: either how common that style is, or how likely a
/// player of that style was to make the choices that were seen.
#[derive(Clone, Copy)]
pub(super) struct ByStyle {
    /// For a player who mostly follows the [`Heuristic`] for these rules.
    pub thoughtful: f64,
    /// For a player who mostly follows [`Heuristic::COUNTING`].
    pub counting: f64,
    /// For a player who plays at random.
    pub careless: f64,
}

/// How well a hand explains an opponent's choices.
#[derive(Clone, Copy)]
pub(super) struct Fit(ByStyle);

impl Fit {
    /// The likelihood of the opponent's choices, given `shares`, the prior probability of each style.
    pub fn likelihood(self, shares: ByStyle) -> f64 {
        let ByStyle { thoughtful, counting, careless } = self.0;
        shares.thoughtful * thoughtful + shares.counting * counting + shares.careless * careless
    }

    pub fn chance_of_carelessness(self, shares: ByStyle) -> f64 {
        shares.careless * self.0.careless / self.likelihood(shares)
    }
}

impl Evidence {
    /// The evidence about each opponent who has hidden cards.
    pub fn gather(view: &SeatView) -> Vec<Self> {
        let others = Seat::all(view.players().count()).filter(|&seat| seat != view.seat());
        let hiding = others.filter(|&seat| view.cards_held(seat) + view.discards(seat) > 0);
        hiding.map(|seat| Self::of(seat, view)).collect()
    }

    fn of(seat: Seat, view: &SeatView) -> Self {
        let (rules, mut passes) = (view.rules(), [0; crate::seat::MAX_SEATS]);
        let ResolvedRules { passing, scoring, .. } = rules.resolve();
        let (mut layout, mut ruled_out) = (Layout::after_deal(rules), CardSet::EMPTY);
        let (heuristic, mut turns) = (Heuristic::for_rules(rules), Vec::<Turn>::new());
        let mut ruled_out_of_discards = vec![];
        for (mover, choice) in view.moves().iter() {
            let (played, passes) =
                (choice.card().into_iter().collect(), &mut passes[mover.index()]);
            match choice {
                _ if mover != seat => {}
                SeenMove::Pass if passing.left_after(*passes).is_none_or(|left| left == 0) => {
                    ruled_out = ruled_out | layout.playable();
                }
                _ => {
                    let spare = passing.left_after(*passes).filter(|&left| left > 0);
                    let pass_worth = spare.map(|spare| heuristic.usual_pass_worth(spare));
                    let discards = ruled_out_of_discards.len();
                    turns.push(Turn {
                        choice,
                        layout,
                        pass_worth,
                        discards,
                        known_to_hold: CardSet::EMPTY,
                    });
                    turns.iter_mut().for_each(|it| it.known_to_hold = it.known_to_hold | played);
                    if choice.is_face_down() {
                        ruled_out = ruled_out | layout.playable();
                        ruled_out_of_discards.push(ruled_out);
                    }
                }
            }
            *passes += u8::from(choice == SeenMove::Pass);
            match choice {
                SeenMove::Play(card) => layout.place(card),
                SeenMove::Pass if passing.is_bust(*passes) => layout.lay_out(view.laid_out(mover)),
                SeenMove::Pass | SeenMove::Discard(_) => {}
            }
        }
        let (cards, may_count) = (view.cards_held(seat), scoring != Scoring::Places);
        Self { seat, cards, ruled_out, ruled_out_of_discards, turns, heuristic, may_count }
    }

    /// The likelihood of the opponent's choices under each style, supposing that their cards are `holding`.
    pub fn fit(&self, holding: &Holding, habits: &Habits) -> Fit {
        let mut fit = ByStyle { thoughtful: 1.0, counting: 1.0, careless: 1.0 };
        let mut discarded = CardSet::EMPTY;
        for Turn { choice, discards, layout, pass_worth, known_to_hold } in &self.turns {
            let held = holding.hand | *known_to_hold | (holding.discarded - discarded);
            if let (true, Some(card)) = (choice.is_face_down(), holding.discards[*discards]) {
                let chance = habits.chance_by(
                    self.heuristic.discard_worths(layout, held, discarded),
                    held,
                    card,
                );
                (fit.thoughtful, fit.counting) = (fit.thoughtful * chance, fit.counting * chance);
                fit.careless /= held.len() as f64;
                discarded = discarded.with(card);
                continue;
            }
            let legal = held & layout.playable();
            let mut liked = legal;
            let worth = |card| self.heuristic.worth_on(layout, held, discarded, card);
            if let Some(pass_worth) = pass_worth.filter(|_| !legal.is_empty()) {
                let harmless: CardSet =
                    legal.into_iter().filter(|&it| layout.frees_only(it, held)).collect();
                let would_block = legal.into_iter().all(|card| worth(card) < pass_worth);
                let passing = match (harmless.is_empty(), would_block) {
                    (true, true) => PASSING_TO_BLOCK,
                    (true, false) => PASSING_BOLDLY,
                    (false, _) => PASSING_IDLY,
                };
                let chance =
                    |passing| if *choice == SeenMove::Pass { passing } else { 1.0 - passing };
                fit.thoughtful *= chance(passing);
                fit.careless *= chance(PASSING_IDLY);
                if would_block && choice.card().is_some_and(|card| harmless.contains(card)) {
                    liked = harmless;
                }
            }
            if let (SeenMove::Play(card), None) = (*choice, legal.single()) {
                fit.thoughtful *= habits.chance_by(worth, liked, card);
                fit.careless /= legal.len() as f64;
                if self.may_count {
                    let worth = |card| Heuristic::COUNTING.worth(held, card, layout.ace());
                    fit.counting *= Habits::OF_COUNTERS.chance_by(worth, legal, card);
                }
            }
        }
        Fit(if self.may_count { fit } else { ByStyle { counting: fit.thoughtful, ..fit } })
    }
}
