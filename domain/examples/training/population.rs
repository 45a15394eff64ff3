//! The opponents and the rules that the network is trained with.

use fearless_simd::Simd;
use sevens_domain::bot::duel::Dice;
use sevens_domain::bot::network::{BEST, Family, Running};

use sevens_domain::rand::RngExt;
use sevens_domain::rand::seq::IndexedRandom;
use sevens_domain::{
    Ace, Card, CardSet, Move, Opening, PassCount, PlayerCount, Position, Rank, Rules, Scoring,
    Variant, Wrap,
};

/// Picks random rules within the family, and a number of players. The usual rules are picked most
/// often.
pub fn rules(family: Family, dice: &mut Dice) -> (Rules, PlayerCount) {
    let mut rules = match family {
        Family::Pot => Rules::default(),
        Family::Penalties => Rules::new(
            pick(&[Ace::High, Ace::Low], dice),
            Opening::default(),
            pick(&[Scoring::Cards, Scoring::Pips], dice),
        ),
        Family::Places => Rules::new(Ace::High, Opening::default(), Scoring::Places),
        Family::LimitedPasses => Rules::usual(Variant::ShichiNarabe)
            .with_passes(PassCount::new(pick(&[1, 2, 3, 3, 3, 3, 3, 4, 5], dice))),
        Family::Discards => Rules::usual(Variant::PaiQi),
    };
    match family {
        Family::LimitedPasses => {
            rules.wrap = pick(&[Wrap::None, Wrap::None, Wrap::Link, Wrap::Tunnel], dice);
        }
        Family::Discards => {
            rules.scoring = pick(&[Scoring::Pips, Scoring::Pips, Scoring::Cards], dice);
        }
        _ => {}
    }
    if dice.random_bool(0.2) {
        (rules.ace, rules.opening) = (pick(Ace::ALL, dice), pick(Opening::ALL, dice));
    }
    (rules, PlayerCount::of(pick(&[3, 3, 4, 4, 4, 4, 4, 5, 5, 6, 6, 7, 8], dice)))
}

fn pick<T: Copy>(choices: &[T], dice: &mut Dice) -> T {
    *choices.choose(dice).expect("there are choices")
}

/// How an opponent plays.
#[derive(Clone, Copy)]
pub enum Opponent {
    /// The network that is being trained, with this much noise added to its score for each move.
    Itself(f32),
    Simple(Tastes),
}

/// A player who scores each move by a few things that people notice.
#[derive(Clone, Copy, Default)]
pub struct Tastes {
    /// What each of a card's [`traits`] adds to the worth of playing it.
    playing: [f32; TRAITS],
    /// What each of a card's [`traits`] adds to the worth of discarding it.
    discarding: [f32; TRAITS],
    /// The base worth of a voluntary pass, and the extra worth for each pass that the seat has
    /// left.
    passing: (f32, f32),
    noise: f32,
}

const TRAITS: usize = 10;

/// For each trait, the mean and the spread of its weight across the population.
const PLAYING: [(f32, f32); TRAITS] = [
    (1.0, 1.0),
    (-0.5, 0.5),
    (-0.5, 1.0),
    (0.0, 0.7),
    (0.3, 0.5),
    (0.0, 1.5),
    (0.05, 0.15),
    (0.0, 0.4),
    (0.1, 0.4),
    (0.0, 0.15),
];
const DISCARDING: [(f32, f32); TRAITS] = [
    (-2.0, 1.2),
    (0.2, 0.3),
    (0.3, 0.7),
    (0.0, 0.5),
    (0.2, 0.3),
    (0.0, 0.5),
    (-0.4, 0.25),
    (0.2, 0.4),
    (0.0, 0.2),
    (0.0, 0.1),
];

/// For each trait, the chance that a player who goes by that trait alone wants more of it rather than less.
const LIKED: [f64; TRAITS] = [1.0, 0.15, 0.0, 1.0, 0.7, 0.5, 0.6, 0.65, 0.65, 0.6];

#[inline(always)]
fn traits(card: Card, hand: CardSet, position: &Position) -> [f32; TRAITS] {
    let (ace, played) = (position.layout().ace(), position.layout().played());
    let beyond = ace.beyond(card) - played;
    let (own, others) = (beyond & hand, beyond - hand);
    let suit = CardSet::suit(card.suit());
    let gaps = others.into_iter().filter(|&other| !(ace.beyond(other) & own).is_empty()).count();
    [
        own.len(),
        others.len(),
        usize::from(own.is_empty() && !others.is_empty()),
        (ace.unlocked_by(card) & own).len(),
        gaps,
        usize::from(card.rank() == Rank::Seven),
        ace.pips(card.rank()) as usize,
        ace.place(card.rank()).abs_diff(ace.place(Rank::Seven)),
        (hand & suit).len(),
        (played & suit).len(),
    ]
    .map(|count| count as f32)
}

impl Opponent {
    pub fn random(dice: &mut Dice) -> Self {
        let never_passing = Tastes { passing: (-1e6, 0.0), ..Tastes::default() };
        match dice.random_range(0..100) {
            ..8 => Self::Simple(Tastes { noise: 1.0, ..never_passing }),
            8..14 => {
                // These weights approximate the `tips` bot, which follows the usual advice for
                // Sevens.
                let playing = [4.0, -1.0, 0.0, 0.0, 0.0, 0.0, 0.001, 0.02, 0.0, 0.0];
                Self::Simple(Tastes {
                    playing,
                    discarding: DISCARDING.map(|(mean, _)| mean),
                    noise: 0.0001,
                    ..never_passing
                })
            }
            14..32 => Self::Itself(pick(&[0.0, 0.0, 0.3, 1.0], dice)),
            kind => {
                let playing = if kind < 68 { rule_of_thumb(dice) } else { weigh(PLAYING, dice) };
                let passing = pick(
                    &[never_passing.passing, (-3.0 + 1.5 * bell(dice), 0.6 + 0.4 * bell(dice))],
                    dice,
                );
                Self::Simple(Tastes {
                    playing,
                    discarding: weigh(DISCARDING, dice),
                    passing,
                    noise: pick(&[0.01, 0.01, 0.3, 1.0], dice),
                })
            }
        }
    }

    /// Chooses a move. `luck` seeds the noise, so the same position and `luck` always give the same
    /// move.
    #[inline(always)]
    pub fn choose<S: Simd>(
        &self,
        network: Running<S>,
        rules: Rules,
        position: &Position,
        luck: u64,
    ) -> Move {
        let (seat, moves) = (position.turn().expect("a seat is on turn"), position.moves());
        if let Some(only) = moves.single() {
            return only;
        }
        let hand = position.hand(seat);
        let progress = hand.len() << 16 | usize::from(position.passes(seat)) << 8;
        let whim = |choice: Move| {
            let mixed =
                (luck ^ (progress | choice.index()) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let mixed = (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            4.0 * (mixed >> 40) as f32 / (1 << 24) as f32
        };
        let tastes = match self {
            Self::Itself(noise) => {
                return network.choose(rules, position, BEST, |choice| noise * whim(choice));
            }
            Self::Simple(tastes) => tastes,
        };
        let mut best = (f32::MIN, Move::Pass);
        for choice in moves {
            let worth = tastes.noise * whim(choice)
                + match choice {
                    Move::Play(card) => dot(tastes.playing, traits(card, hand, position)),
                    Move::Discard(card) => dot(tastes.discarding, traits(card, hand, position)),
                    Move::Pass => {
                        tastes.passing.0
                            + tastes.passing.1 * f32::from(position.passes_left(seat).unwrap_or(0))
                    }
                };
            if worth > best.0 {
                best = (worth, choice);
            }
        }
        best.1
    }
}

/// Random weights for a player who minds every trait. Each trait matters far more to some people than to others.
fn weigh(population: [(f32, f32); TRAITS], dice: &mut Dice) -> [f32; TRAITS] {
    population.map(|(mean, spread)| (mean + spread * bell(dice)) * libm::expf(0.8 * bell(dice)))
}

/// Random weights for a player who goes by one trait, such as "high cards first", and breaks ties by another.
fn rule_of_thumb(dice: &mut Dice) -> [f32; TRAITS] {
    let mut weights = [0.0; TRAITS];
    for weight in [0.25, 3.0] {
        let index = dice.random_range(0..TRAITS);
        weights[index] = if dice.random_bool(LIKED[index]) { weight } else { -weight };
    }
    weights
}

#[inline(always)]
fn dot(weights: [f32; TRAITS], traits: [f32; TRAITS]) -> f32 {
    weights.iter().zip(traits).map(|(weight, count)| weight * count).sum()
}

/// A number from a bell curve whose standard deviation is 1.
fn bell(dice: &mut Dice) -> f32 {
    (0..3).map(|_| dice.random_range(-1.0..1.0)).sum()
}
