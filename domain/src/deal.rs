use rand::Rng;
use rand::seq::SliceRandom;

use crate::seat::MAX_SEATS;
use crate::{Card, CardSet, PlayerCount, Seat};

/// All 52 cards, shared out among the seats.
///
/// It holds every hand, so it deliberately has no `Serialize`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Deal {
    players: PlayerCount,
    dealer: Seat,
    pub(crate) hands: [CardSet; MAX_SEATS],
}

/// Why a list of hands is not a valid deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidDeal {
    /// There are too few or too many hands.
    #[error("expected one hand for each of 3 to 8 seats, not {0}")]
    Players(usize),
    /// The dealer has no seat.
    #[error("expected a dealer from 0 to {}", .0.get() - 1)]
    Dealer(PlayerCount),
    /// A card is dealt twice.
    #[error("expected each card once, but {0} is dealt twice")]
    Repeated(Card),
    /// A hand has the wrong number of cards for its seat, given who dealt.
    #[error("expected {expected} cards for seat {seat} with this dealer, not {found}")]
    HandSize {
        /// The seat that has the hand.
        seat: Seat,
        /// How many cards `seat` should be dealt.
        expected: usize,
        /// How many cards the hand has.
        found: usize,
    },
}

impl Deal {
    /// Makes a deal from one hand for each seat. Fails unless this dealer could have dealt those
    /// hands.
    pub fn new<H>(dealer: Seat, hands: &[H]) -> Result<Self, InvalidDeal>
    where
        H: IntoIterator<Item = Card> + Clone,
    {
        let players = u32::try_from(hands.len()).ok().and_then(PlayerCount::new);
        let players = players.ok_or(InvalidDeal::Players(hands.len()))?;
        if dealer.index() >= players.count() {
            return Err(InvalidDeal::Dealer(players));
        }
        let mut deal = Self { players, dealer, hands: Default::default() };
        let mut seen = CardSet::EMPTY;
        for (seat, cards) in Seat::all(hands.len()).zip(hands) {
            let before = seen;
            for card in cards.clone() {
                if seen.contains(card) {
                    return Err(InvalidDeal::Repeated(card));
                }
                seen = seen.with(card);
            }
            let hand = seen - before;
            let expected = Self::hand_size(players, dealer, seat);
            if hand.len() != expected {
                return Err(InvalidDeal::HandSize { seat, expected, found: hand.len() });
            }
            deal.hands[seat.index()] = hand;
        }
        Ok(deal)
    }

    /// Shuffles and deals.
    ///
    /// # Panics
    ///
    /// If the dealer has no seat at a table of this size.
    pub fn random(players: PlayerCount, dealer: Seat, rng: &mut impl Rng) -> Self {
        let mut deck: Vec<_> = CardSet::DECK.into_iter().collect();
        deck.shuffle(rng);
        Self::from_deck(players, dealer, deck)
    }

    /// Deals a whole deck one card at a time, starting on the dealer's left.
    pub(crate) fn from_deck(players: PlayerCount, dealer: Seat, deck: Vec<Card>) -> Self {
        assert!(dealer.index() < players.count(), "the dealer must have a seat");
        let mut hands = [CardSet::EMPTY; MAX_SEATS];
        for (card, seat) in deck.into_iter().zip(dealer.left(players).clockwise(players)) {
            hands[seat.index()] = hands[seat.index()].with(card);
        }
        Self { players, dealer, hands }
    }

    /// How many cards a seat is dealt. If the deck does not divide evenly, the first
    /// seats dealt to get one more.
    pub fn hand_size(players: PlayerCount, dealer: Seat, seat: Seat) -> usize {
        let players = players.count();
        let order = (seat.index() + players - dealer.index() - 1) % players;
        52 / players + usize::from(order < 52 % players)
    }

    /// How many hands there are.
    pub const fn players(&self) -> PlayerCount {
        self.players
    }

    /// Who dealt.
    pub const fn dealer(&self) -> Seat {
        self.dealer
    }

    /// Each seat's cards.
    pub fn hands(&self) -> &[CardSet] {
        &self.hands[..self.players.count()]
    }
}
