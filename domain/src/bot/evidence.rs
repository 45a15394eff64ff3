//! What a seat can tell about the other hands from the moves that it has seen.

use super::Habits;
use crate::{Ace, Card, CardSet, Layout, Move, Seat, SeatView};

/// All that one opponent has shown.
pub(super) struct Evidence {
    pub seat: Seat,
    /// How many cards they hold.
    pub cards: usize,
    /// Whatever was playable when they passed.
    pub ruled_out: CardSet,
    plays: Vec<Play>,
    ace: Ace,
}

struct Play {
    card: Card,
    playable: CardSet,
    /// This card and those that they played later, all of which they held at the time.
    known_to_hold: CardSet,
}

/// How well a hand explains an opponent's choices, for each kind of player that they may be.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    thoughtful: f64,
    careless: f64,
}

impl Fit {
    /// Where this share of all players are careless.
    pub fn likelihood(self, careless_share: f64) -> f64 {
        (1.0 - careless_share) * self.thoughtful + careless_share * self.careless
    }

    pub fn chance_of_carelessness(self, careless_share: f64) -> f64 {
        careless_share * self.careless / self.likelihood(careless_share)
    }
}

impl Evidence {
    /// Of each of the other seats.
    pub fn gather(view: &SeatView) -> Vec<Self> {
        let others = Seat::all(view.players().count()).filter(|&seat| seat != view.seat());
        others.map(|seat| Self::of(seat, view)).collect()
    }

    fn of(seat: Seat, view: &SeatView) -> Self {
        let (mut layout, mut ruled_out) = (Layout::new(view.rules()), CardSet::EMPTY);
        let mut plays = Vec::<Play>::new();
        for &(mover, choice) in view.moves() {
            let playable = layout.playable();
            match choice {
                _ if mover != seat => {}
                Move::Pass => ruled_out = ruled_out | playable,
                Move::Play(card) => {
                    plays.push(Play { card, playable, known_to_hold: CardSet::EMPTY });
                    for play in &mut plays {
                        play.known_to_hold = play.known_to_hold.with(card);
                    }
                }
            }
            choice.card().into_iter().for_each(|card| layout.place(card));
        }
        Self { seat, cards: view.cards_held(seat), ruled_out, plays, ace: view.rules().ace }
    }

    /// Supposes that they now hold `hand`.
    pub fn fit(&self, hand: CardSet, habits: &Habits) -> Fit {
        let mut fit = Fit { thoughtful: 1.0, careless: 1.0 };
        for play in &self.plays {
            let held = hand | play.known_to_hold;
            let legal = held & play.playable;
            if legal.single().is_none() {
                fit.thoughtful *= habits.chance(held, legal, play.card, self.ace);
                fit.careless /= legal.len() as f64;
            }
        }
        fit
    }
}
