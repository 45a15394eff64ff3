//! What the opponents' choices suggest about their hands and their styles of play.

use fearless_simd::{Level, Simd, dispatch};

use super::features::Outlook;
use super::network::{ByHead, HEADS, Layer, MOST_MOVES, Network};
use crate::{Card, CardSet, Layout, Move, Moves, Seat, SeatView, SeenMove};

/// The share of an opponent's choices that are assumed to be random. If this were zero, one move that no
/// style of play would make could outweigh all the other evidence.
const SLIPS: f32 = 0.03;

/// One opponent's choices so far.
pub(super) struct Evidence {
    pub seat: Seat,
    network: &'static Network,
    turns: Vec<Turn>,
}

/// A turn on which the opponent may have had a choice.
struct Turn {
    choice: SeenMove,
    layout: Layout,
    /// The part of the network's first layer that comes from public facts. It is computed once,
    /// because it is the same for every guess at the opponent's cards.
    table: Layer,
    could_hold_back: bool,
    /// The cards that the opponent played on this turn or later, and so must have held on this turn.
    known_to_hold: CardSet,
}

/// A guess at one opponent's hidden cards.
#[derive(Clone, Copy, Default)]
pub(super) struct Holding {
    pub hand: CardSet,
    pub discarded: CardSet,
    /// The same cards as `discarded`, in the order in which they were discarded.
    discards: [Option<Card>; MOST_MOVES],
}

impl Holding {
    /// Toggles a card in the hand or, if `discard` is set, in the discard with that index. The card is added
    /// if it is absent, and removed if it is present. Toggling lets two cards of one holding be swapped with
    /// the steps in any order.
    pub fn toggle(&mut self, card: Card, discard: Option<usize>) {
        let cards = if discard.is_some() { &mut self.discarded } else { &mut self.hand };
        *cards = if cards.contains(card) { cards.without(card) } else { cards.with(card) };
        if let Some(place) = discard {
            self.discards[place] = Some(card);
        }
    }
}

/// Each head of the network models one style of play. For each head, this is the probability that
/// an opponent with that style would make the observed choices.
pub(super) type Fit = [f64; HEADS];

impl Evidence {
    /// The evidence about each opponent who has hidden cards.
    pub fn gather(view: &SeatView) -> Vec<Self> {
        let network = Network::for_rules(view.rules());
        let hides_cards =
            |&seat: &Seat| seat != view.seat() && view.cards_held(seat) + view.discards(seat) > 0;
        let seats = Seat::all(view.players().count()).filter(hides_cards);
        let mut all: Vec<_> = seats.map(|seat| Self { seat, network, turns: vec![] }).collect();
        view.replay(|situation, choice| {
            let Some(Self { turns, .. }) = all.iter_mut().find(|it| it.seat == situation.seat()) else { return };
            let could_hold_back = situation.has_spare_pass();
            if choice != SeenMove::Pass || could_hold_back {
                let layout = *situation.layout();
                let table = dispatch!(Level::new(), simd => network.on(simd).table(view.rules(), situation).store());
                turns.push(Turn { choice, layout, table, could_hold_back, known_to_hold: CardSet::EMPTY });
            }
            if let Some(card) = choice.card() {
                turns.iter_mut().for_each(|turn| turn.known_to_hold = turn.known_to_hold.with(card));
            }
        });
        all
    }

    /// For each style of play, the likelihood of the opponent's choices if their hidden cards are `holding`.
    #[inline(always)]
    pub fn fit<S: Simd>(
        &self,
        simd: S,
        holding: &Holding,
        chances: &mut [ByHead; MOST_MOVES],
    ) -> Fit {
        let network = self.network.on(simd);
        let (mut fit, mut discarded) = ([1.0; HEADS], CardSet::EMPTY);
        for Turn { choice, layout, table, could_hold_back, known_to_hold } in &self.turns {
            let held = holding.hand | *known_to_hold | (holding.discarded - discarded);
            let (plays, discarded_before) =
                (Moves::new(held & layout.playable(), *could_hold_back, CardSet::EMPTY), discarded);
            let (made, moves) = match *choice {
                SeenMove::Play(card) => (Move::Play(card), plays),
                SeenMove::Pass => (Move::Pass, plays),
                SeenMove::Discard(_) => {
                    let card = holding.discards[discarded.len()].expect("each discard has a card");
                    discarded = discarded.with(card);
                    (Move::Discard(card), Moves::new(CardSet::EMPTY, false, held))
                }
            };
            if moves.single().is_some() {
                continue;
            }
            let outlook = Outlook::new(layout, held, discarded_before);
            let mixed = network.mix(&network.first_layer(table.load(simd), &outlook));
            network.chances(mixed, &outlook, moves, chances);
            let slip = SLIPS / moves.len() as f32;
            for (fit, chance) in fit.iter_mut().zip(chances[moves.count_before(made)].values()) {
                *fit *= f64::from((1.0 - SLIPS) * chance + slip);
            }
        }
        fit
    }
}
