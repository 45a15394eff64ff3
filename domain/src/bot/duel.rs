//! Measures one player against a table of rivals. The measured player takes each seat in turn on the same
//! deal, which cancels most of the luck of the cards.

use std::convert::Infallible;
use std::str::FromStr;

use rand::SeedableRng;
pub use rand::rngs::Xoshiro256PlusPlus as Dice;

use super::BotLevel;
pub use super::yardstick::Yardstick;
use crate::text::Expected;
use crate::{Deal, Move, PlayerCount, Round, RoundResult, Rules, Seat, SeatView};

/// A strategy: a function that chooses a seat's move.
pub type Player<'a> = &'a dyn Fn(&SeatView, &mut Dice) -> Move;

pub const EASY: Player = &|view, dice| BotLevel::Easy.choose(view, dice);
pub const NORMAL: Player = &|view, dice| BotLevel::Normal.choose(view, dice);
pub const TIPS: Player = &|view, _| Yardstick::TIPS.choose(view);

/// A player that needs no external program: one of the server's bots, or a simple fixed strategy (a
/// [`Yardstick`]).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BuiltIn {
    Level(BotLevel),
    Yardstick(Yardstick),
}

impl BuiltIn {
    pub fn choose(self, view: &SeatView, dice: &mut Dice) -> Move {
        match self {
            Self::Level(level) => level.choose(view, dice),
            Self::Yardstick(yardstick) => yardstick.choose(view),
        }
    }
}

impl FromStr for BuiltIn {
    type Err = Expected;

    fn from_str(name: &str) -> Result<Self, Expected> {
        let bot = name.parse().map(Self::Level).or_else(|_| name.parse().map(Self::Yardstick));
        bot.map_err(|()| {
            Expected(
                "`easy`, `normal`, `expert`, `tips`, `tips:N`, `longest`, `highest`, `outermost`, `follower`, \
                 `worrier` or `miser`",
            )
        })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Duel {
    pub players: PlayerCount,
    pub rules: Rules,
    pub deals: u64,
    /// Seeds the shuffles and the players' random choices.
    pub seed: u64,
}

impl Duel {
    /// Each deal, with its number from 1.
    pub fn deals(self) -> impl Iterator<Item = (u64, Deal)> {
        let mut shuffler = Dice::seed_from_u64(self.seed);
        (1..=self.deals)
            .map(move |number| (number, Deal::random(self.players, Seat::FIRST, &mut shuffler)))
    }

    /// The bot's score on each deal, against a table of rivals.
    pub fn scores(&self, bot: Player, rivals: Player) -> Vec<f64> {
        let score_on = |(number, deal)| {
            let Ok(sample) = self.sample(number, |own, dice| {
                let mut round = Round::new(self.rules, deal);
                while let Some(seat) = round.position().turn() {
                    let choose = if seat == own { bot } else { rivals };
                    round.play(choose(&round.view(seat), dice)).expect("bots play legally");
                }
                Ok::<_, Infallible>(round.position().result().expect("the round is over"))
            });
            sample.score
        };
        self.deals().map(score_on).collect()
    }

    /// Plays one deal once for each seat, with the measured player in that seat. Each deal has its own random
    /// generator, so that its result does not depend on which deals were played before it.
    pub fn sample<E>(
        &self,
        number: u64,
        mut play_from: impl FnMut(Seat, &mut Dice) -> Result<RoundResult, E>,
    ) -> Result<Sample, E> {
        let mut dice = Dice::seed_from_u64(!self.seed ^ number.rotate_left(40));
        let (seats, mut sample) = (f64::from(self.players.get()), Sample::default());
        for own in Seat::all(self.players.count()) {
            let result = play_from(own, &mut dice)?;
            let score = f64::from(result.seats()[own.index()].score);
            let all: f64 = result.scores().map(f64::from).sum();
            sample.score += score / seats;
            sample.rivals_score += (all - score) / (seats - 1.0) / seats;
            sample.win_share += f64::from(result.winner() == own) / seats;
        }
        Ok(sample)
    }
}

/// The mean results of one deal, which is played once with the measured player in each seat. Rounds with the
/// same deal are not independent of each other, so together they count as one sample.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sample {
    /// The measured player's score, in points.
    pub score: f64,
    /// The mean score of the other seats.
    pub rivals_score: f64,
    /// The share of rounds that the measured player won, from 0 to 1.
    pub win_share: f64,
}

#[derive(Debug, Clone, Copy)]
pub struct Mean {
    pub value: f64,
    /// The standard error of the mean. This is NaN if there is only one sample.
    pub standard_error: f64,
}

impl Mean {
    /// The mean of `samples`, with its standard error. `samples` must not be empty.
    pub fn of(samples: impl IntoIterator<Item = f64>) -> Self {
        let samples: Vec<_> = samples.into_iter().collect();
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value).powi(2)).sum();
        Self { value, standard_error: (squares / (count * (count - 1.0))).sqrt() }
    }
}
