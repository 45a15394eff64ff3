//! Works out where the cards that are hidden from a seat could be.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::seat::MAX_SEATS;
use crate::{Card, CardSet, Knowledge, Layout, Seat, SeenMove};

/// Somewhere that hidden cards can be: an opponent's hand, or one of their discards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pile {
    pub seat: Seat,
    /// The index of the discard among the seat's discards, from 0. `None` if the pile is the seat's
    /// hand.
    pub discard: Option<usize>,
    size: usize,
    /// The cards that cannot be in this pile, because they were playable on a turn when the seat
    /// had nothing to play.
    pub ruled_out: CardSet,
}

/// The hidden cards, and the piles that they are shared among.
pub(crate) struct Piles {
    hidden: CardSet,
    piles: Vec<Pile>,
}

impl Piles {
    pub fn of(known: &Knowledge) -> Self {
        let (passing, mut layout) =
            (known.rules.resolve().passing, Layout::after_deal(known.rules));
        let (mut ruled_out, mut passes, mut discards) =
            ([CardSet::EMPTY; MAX_SEATS], [0_u8; MAX_SEATS], [0; MAX_SEATS]);
        let mut piles = vec![];
        for &(seat, choice) in &known.moves {
            let index = seat.index();
            match choice {
                SeenMove::Play(card) => layout.lay_out(CardSet::of(card)),
                SeenMove::Pass => {
                    if passing.left_after(passes[index]).is_none_or(|left| left == 0) {
                        ruled_out[index] = ruled_out[index] | layout.playable();
                    }
                    passes[index] = passes[index].saturating_add(1);
                    if passing.is_bust(passes[index]) {
                        layout.lay_out(known.seats[index].laid_out);
                    }
                }
                SeenMove::Discard(_) => {
                    ruled_out[index] = ruled_out[index] | layout.playable();
                    piles.push(Pile {
                        seat,
                        discard: Some(discards[index]),
                        size: 1,
                        ruled_out: ruled_out[index],
                    });
                    discards[index] += 1;
                }
            }
        }
        // If the round must open with a particular seven and no card has been played, only the seat on turn
        // can hold that seven.
        let opener: CardSet =
            known.rules.opening.card().filter(|_| layout.played().is_empty()).into_iter().collect();
        piles.extend(Seat::all(known.seats.len()).zip(&known.seats).map(|(seat, facts)| {
            let opener = if Some(seat) == known.turn { CardSet::EMPTY } else { opener };
            Pile {
                seat,
                discard: None,
                size: facts.cards,
                ruled_out: ruled_out[seat.index()] | opener,
            }
        }));
        piles.retain(|pile| pile.seat != known.seat && pile.size > 0);
        Self { hidden: !(known.hand | known.discarded() | layout.played()), piles }
    }

    /// Puts each hidden card in a random pile that could contain it. Returns `None` if the cards
    /// cannot all be placed.
    pub fn deal(&self, rng: &mut impl Rng) -> Option<Vec<(Card, Pile)>> {
        if self.piles.iter().map(|pile| pile.size).sum::<usize>() != self.hidden.len() {
            return None;
        }
        // Deal first the cards that fit in the fewest piles, so that few cards have to be moved later to make
        // room.
        let mut cards: Vec<_> = self.hidden.into_iter().collect();
        cards.shuffle(rng);
        cards.sort_by_cached_key(|&card| self.allowing(card).count());
        let mut dealt = vec![CardSet::EMPTY; self.piles.len()];
        cards.into_iter().all(|card| self.place(card, &mut dealt, &mut 0, rng)).then(|| {
            let piles = dealt.iter().zip(&self.piles);
            piles
                .flat_map(|(cards, &pile)| cards.into_iter().map(move |card| (card, pile)))
                .collect()
        })
    }

    fn allowing(&self, card: Card) -> impl Iterator<Item = usize> {
        (0..self.piles.len()).filter(move |&pile| !self.piles[pile].ruled_out.contains(card))
    }

    /// Puts a card in a random pile that could contain it and has room. If all of the card's
    /// possible piles are full, it makes room by recursively moving a card from one of them to
    /// another pile (an augmenting path). `tried` has a bit set for each pile that the search has
    /// already visited.
    fn place(
        &self,
        card: Card,
        dealt: &mut [CardSet],
        tried: &mut u64,
        rng: &mut impl Rng,
    ) -> bool {
        if let Some(pile) = self
            .allowing(card)
            .filter(|&pile| dealt[pile].len() < self.piles[pile].size)
            .choose(rng)
        {
            dealt[pile] = dealt[pile].with(card);
            return true;
        }
        for pile in self.allowing(card) {
            if *tried & 1 << pile != 0 {
                continue;
            }
            *tried |= 1 << pile;
            if let Some(moved) =
                dealt[pile].into_iter().find(|&other| self.place(other, dealt, tried, rng))
            {
                dealt[pile] = dealt[pile].without(moved).with(card);
                return true;
            }
        }
        false
    }
}
