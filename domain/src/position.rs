use std::fmt;

use crate::seat::MAX_SEATS;
use crate::{Ace, Card, CardSet, Deal, Layout, PlayerCount, RoundResult, Rules, Scoring, Seat};

/// What a seat does with its turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// Lays this card down.
    Play(Card),
    /// Allowed only to a seat with no legal card.
    Pass,
}

impl Move {
    /// The card played, unless it is a pass.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) => Some(card),
            Self::Pass => None,
        }
    }
}

impl From<Option<Card>> for Move {
    fn from(card: Option<Card>) -> Self {
        card.map_or(Self::Pass, Self::Play)
    }
}

/// One moment of a round, with every hand showing. Copying it is how a search takes a move back.
///
/// It holds every hand, so it deliberately has no `Serialize`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    hands: [CardSet; MAX_SEATS],
    passes: [u8; MAX_SEATS],
    layout: Layout,
    players: PlayerCount,
    scoring: Scoring,
    /// The seat on turn. It stays with the winner, so the round is over when its hand is empty.
    mover: Seat,
}

impl Position {
    /// The start of a round.
    pub fn new(rules: Rules, deal: &Deal) -> Self {
        let players = deal.players();
        let opener = rules.opening.card().and_then(|seven| {
            Seat::all(players.count()).find(|seat| deal.hands[seat.index()].contains(seven))
        });
        Self {
            hands: deal.hands,
            passes: [0; MAX_SEATS],
            layout: Layout::new(rules),
            players,
            scoring: rules.scoring,
            mover: opener.unwrap_or(deal.dealer().left(players)),
        }
    }

    /// Whose turn it is, until the round is over.
    #[inline]
    pub const fn turn(&self) -> Option<Seat> {
        if self.hand(self.mover).is_empty() { None } else { Some(self.mover) }
    }

    /// Who went out, once the round is over.
    pub const fn winner(&self) -> Option<Seat> {
        if self.hand(self.mover).is_empty() { Some(self.mover) } else { None }
    }

    /// The cards that the seat on turn may play. If there are none, it must pass.
    #[inline]
    pub fn legal(&self) -> CardSet {
        self.hand(self.mover) & self.layout.playable()
    }

    /// The cards that a seat still holds.
    pub const fn hand(&self, seat: Seat) -> CardSet {
        self.hands[seat.index()]
    }

    /// How often a seat has passed.
    pub const fn passes(&self, seat: Seat) -> u8 {
        self.passes[seat.index()]
    }

    /// The rows on the table.
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The antes and passes so far, in points.
    pub fn pot(&self) -> u32 {
        crate::result::pot(self.passes[..self.players.count()].iter().copied())
    }

    /// Makes a move for the seat on turn, or changes nothing and says why not.
    #[inline]
    pub fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        self.check(choice)?;
        let mover = self.mover.index();
        match choice {
            Move::Play(card) => {
                self.hands[mover] = self.hands[mover].without(card);
                self.layout.place(card);
            }
            Move::Pass => self.passes[mover] += 1,
        }
        if !self.hands[mover].is_empty() {
            self.mover = self.mover.left(self.players);
        }
        Ok(())
    }

    /// Whether the seat on turn may make this move.
    #[inline]
    pub fn check(&self, choice: Move) -> Result<(), IllegalMove> {
        let (hand, legal, layout) = (self.hand(self.mover), self.legal(), self.layout);
        let ace = layout.ace();
        match choice {
            Move::Play(card) if legal.contains(card) => Ok(()),
            _ if hand.is_empty() => Err(IllegalMove::RoundOver),
            Move::Pass if legal.is_empty() => Ok(()),
            Move::Pass => Err(IllegalMove::MustPlay { legal, ace }),
            Move::Play(card) if hand.contains(card) => {
                Err(IllegalMove::NotPlayable { card, legal, layout })
            }
            Move::Play(card) => Err(IllegalMove::NotInHand { card, legal, ace }),
        }
    }

    /// The same moment with other cards in the hands.
    pub(crate) const fn with_hands(self, hands: [CardSet; MAX_SEATS]) -> Self {
        Self { hands, ..self }
    }

    /// The scores, once the round is over.
    pub fn result(&self) -> Option<RoundResult> {
        let seats = self.players.count();
        let ends = self.hands.into_iter().zip(self.passes).take(seats);
        RoundResult::new(self.scoring, self.layout.ace(), ends)
    }
}

/// Why a move is against the rules. Its message tells the mover what to do instead, and shows
/// nothing that they cannot see.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the fields are only there for the message")]
pub enum IllegalMove {
    /// Somebody has already gone out.
    #[error("The round is over.")]
    RoundOver,
    /// The seat does not hold the card.
    #[error("{card} is not in your hand. {}", Advice(*.legal, *.ace))]
    NotInHand { card: Card, legal: CardSet, ace: Ace },
    /// The card's row has not reached it.
    #[error("{card} cannot be played yet: {}. {}", .layout.obstacle_to(*.card), Advice(*.legal, .layout.ace()))]
    NotPlayable { card: Card, legal: CardSet, layout: Layout },
    /// The seat passed although it can play.
    #[error("You cannot pass while you have a card to play. {}", Advice(*.legal, *.ace))]
    MustPlay { legal: CardSet, ace: Ace },
}

struct Advice(CardSet, Ace);

impl fmt::Display for Advice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let legal: Vec<_> = self.0.sorted(self.1).map(Card::code).collect();
        match &legal[..] {
            [] => write!(out, "You have no card to play, so you must pass."),
            [only] => write!(out, "You can play {only}."),
            [others @ .., last] => write!(out, "You can play {} or {last}.", others.join(", ")),
        }
    }
}
