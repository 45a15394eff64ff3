//! What a seat can tell about the other hands from the moves that it has seen.

use super::{Habits, Heuristic};

use crate::{CardSet, Layout, Move, ResolvedRules, Scoring, Seat, SeatView};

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
    turns: Vec<Turn>,
    heuristic: &'static Heuristic,
    /// Whether the opponent might play by [`Heuristic::COUNTING`]. That style aims to go out first, so it is
    /// not considered in a round that is scored by places.
    may_count: bool,
}

/// A turn on which the opponent may have had a choice.
struct Turn {
    choice: Move,
    layout: Layout,
    /// The heuristic's value for a voluntary pass on this turn. `None` if the opponent had no pass
    /// to spare.
    pass_worth: Option<i32>,
    /// The cards that the opponent played on this turn or later, and so must have held on this
    /// turn.
    known_to_hold: CardSet,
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
    /// The evidence about each opponent who still holds cards.
    pub fn gather(view: &SeatView) -> Vec<Self> {
        let others = Seat::all(view.players().count()).filter(|&seat| seat != view.seat());
        others.filter(|&seat| view.cards_held(seat) > 0).map(|seat| Self::of(seat, view)).collect()
    }

    fn of(seat: Seat, view: &SeatView) -> Self {
        let (rules, mut passes) = (view.rules(), [0; crate::seat::MAX_SEATS]);
        let ResolvedRules { passing, scoring, .. } = rules.resolve();
        let (mut layout, mut ruled_out) = (Layout::after_deal(rules), CardSet::EMPTY);
        let (heuristic, mut turns) = (Heuristic::for_rules(rules), Vec::<Turn>::new());
        for &(mover, choice) in view.moves() {
            let (played, passes) =
                (choice.card().into_iter().collect(), &mut passes[mover.index()]);
            match choice {
                _ if mover != seat => {}
                Move::Pass if passing.left_after(*passes).is_none_or(|left| left == 0) => {
                    ruled_out = ruled_out | layout.playable();
                }
                _ => {
                    let spare = passing.left_after(*passes).filter(|&left| left > 0);
                    let pass_worth = spare.map(|spare| heuristic.usual_pass_worth(spare));
                    turns.push(Turn { choice, layout, pass_worth, known_to_hold: CardSet::EMPTY });
                    turns.iter_mut().for_each(|it| it.known_to_hold = it.known_to_hold | played);
                }
            }
            *passes += u8::from(choice == Move::Pass);
            match choice {
                Move::Play(card) => layout.place(card),
                Move::Pass if passing.is_bust(*passes) => {
                    layout.lay_out(view.laid_out(mover));
                }
                Move::Pass => {}
            }
        }
        let may_count = scoring != Scoring::Places;
        Self { seat, cards: view.cards_held(seat), ruled_out, turns, heuristic, may_count }
    }

    /// The likelihood of the opponent's choices under each style, supposing that they now hold `hand`.
    pub fn fit(&self, hand: CardSet, habits: &Habits) -> Fit {
        let mut fit = ByStyle { thoughtful: 1.0, counting: 1.0, careless: 1.0 };
        for Turn { choice, layout, pass_worth, known_to_hold } in &self.turns {
            let held = hand | *known_to_hold;
            let legal = held & layout.playable();
            let mut liked = legal;
            let worth = |card| self.heuristic.worth_on(layout, held, card);
            if let Some(pass_worth) = pass_worth.filter(|_| !legal.is_empty()) {
                let harmless: CardSet =
                    legal.into_iter().filter(|&it| layout.frees_only(it, held)).collect();
                let would_block = legal.into_iter().all(|card| worth(card) < pass_worth);
                let passing = match (harmless.is_empty(), would_block) {
                    (true, true) => PASSING_TO_BLOCK,
                    (true, false) => PASSING_BOLDLY,
                    (false, _) => PASSING_IDLY,
                };
                let chance = |passing| if *choice == Move::Pass { passing } else { 1.0 - passing };
                fit.thoughtful *= chance(passing);
                fit.careless *= chance(PASSING_IDLY);
                if would_block && choice.card().is_some_and(|card| harmless.contains(card)) {
                    liked = harmless;
                }
            }
            if let (Move::Play(card), None) = (*choice, legal.single()) {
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
