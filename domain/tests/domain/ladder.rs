//! A simulated leaderboard, for the tests of ratings and for the `ladder` example.

use rand::seq::SliceRandom;
use sevens_domain::bot::duel::Dice;
use sevens_domain::rating::{self, Rating};
use sevens_domain::stats::Pool;
use uuid::Uuid;

pub const GAMES_A_DAY: usize = 3;

/// Players are numbered from 0, weakest first.
#[derive(Clone)]
pub struct Ladder(pub Vec<Rating>);

/// Whom a ring's helpers sit with as they lose.
#[derive(Debug, Clone, Copy)]
pub enum Meeting {
    Neighbours,
    /// They each meet as many as they can, which makes their losses worth more.
    Everyone,
}

impl Ladder {
    pub fn new(players: usize) -> Self {
        Self(vec![Rating::default(); players])
    }

    pub fn add_game(&mut self, players: &[usize], scores: &[i32]) {
        let before = |(&player, &score): (&usize, &i32)| {
            (Uuid::from_u128(player as u128), std::mem::take(&mut self.0[player]), score)
        };
        let mut table: Vec<_> = players.iter().zip(scores).map(before).collect();
        rating::add_game(&mut table, |id| self.0[id.as_u128() as usize].opponents_met());
        players.iter().zip(table).for_each(|(&player, (_, after, _))| self.0[player] = after);
    }

    /// Everyone meets by chance, in fours. `play` gives the totals for strengths from 0 to 1.
    pub fn play_days(
        &mut self,
        days: usize,
        play: fn(&[f64], &mut Dice) -> Vec<i32>,
        dice: &mut Dice,
    ) {
        let count = self.0.len();
        let mut players: Vec<_> = (0..count).collect();
        for _ in 0..days * GAMES_A_DAY {
            players.shuffle(dice);
            for table in players.chunks(4) {
                let strengths: Vec<_> = table.iter().map(|&it| it as f64 / count as f64).collect();
                self.add_game(table, &play(&strengths, dice));
            }
        }
    }

    fn ranks<K: PartialOrd>(&self, key: impl Fn(&Rating) -> K) -> Vec<usize> {
        let keys: Vec<_> = self.0.iter().map(key).collect();
        keys.iter().map(|own| 1 + keys.iter().filter(|&other| other > own).count()).collect()
    }

    fn shown_ranks(&self) -> Vec<usize> {
        self.ranks(|rating| (rating.is_established(), rating.shown()))
    }

    /// Spearman's coefficient against true strength: of the ratings shown, and of skill alone.
    pub fn agreement(&self) -> [f64; 2] {
        let count = self.0.len();
        let by_skill = self.ranks(|it| it.skill.mean - 3.0 * it.skill.uncertainty);
        [self.shown_ranks(), by_skill].map(|ranks| {
            let gaps =
                ranks.iter().zip(0..).map(|(rank, player)| rank.abs_diff(count - player).pow(2));
            1.0 - 6.0 * gaps.sum::<usize>() as f64 / (count * (count * count - 1)) as f64
        })
    }

    /// The rank of a ring's winner after a week in which it wins every game that the limit on pairs
    /// allows, at tables of three. It is a new account, or the honest player with the rank `from`.
    pub fn ring_rank(&self, size: usize, from: Option<usize>, meeting: Meeting) -> usize {
        let (mut ladder, honest, helpers) = (self.clone(), self.0.len(), size - 1);
        let ranks = self.shown_ranks();
        let nearest = |rank: usize| (0..honest).min_by_key(|&it| ranks[it].abs_diff(rank));
        let winner = from.and_then(nearest).unwrap_or(honest + helpers);
        ladder.0.resize(honest + size, Rating::default());

        for game in 0..7 * helpers * Pool::People.pair_limit() / 2 {
            let step = match meeting {
                Meeting::Neighbours => 1,
                Meeting::Everyone => 1 + 2 * game / helpers % (helpers - 1),
            };
            let [one, other] = [0, step].map(|it| honest + (2 * game + it) % helpers);
            ladder.add_game(&[winner, one, other], &[2, -1, -1]);
        }
        ladder.shown_ranks()[winner]
    }
}
