//! Rates bot accounts against the server's own bots. Each level of the server's bots is a *mark*: a
//! reference point with a fixed rating on the leaderboard of bot accounts.
//!
//! A mark cannot lose on purpose, so the skill that a bot account gains against the marks needs no
//! discount for collusion. That skill is stored separately from the skill gained against other
//! accounts, so that wins against an accomplice can never count as wins against the marks.

use super::{FIRST_RATING, RATING_PER_SKILL, Skill, TO_BE_ESTABLISHED};
use crate::bot::BotLevel;
use crate::settings::Settings;
use crate::stats::Pool;
use crate::{PlayerCount, Rules};

const ROUNDS: u32 = 4;
/// The longest turn limit of a game that is rated against the server's bots. With longer turns, an account
/// could finish the games that it is winning and delay the others for weeks.
const LONGEST_TURN_SECONDS: u32 = 300;

/// Whether a table with these settings can be rated against the server's bots (the marks). The differences in
/// skill between the marks are valid only for the kind of game in which they were measured. With fewer rounds
/// or more players, luck would often put a weak bot ahead of `expert`.
pub(crate) fn can_measure(settings: &Settings) -> bool {
    (settings.rules, settings.players, settings.rounds.get(), settings.target)
        == (Rules::default(), PlayerCount::of(4), ROUNDS, None)
        && settings.turn_seconds.get() <= LONGEST_TURN_SECONDS
}

/// The fixed skill of one level of the server's bots. The differences between the levels are fitted to how
/// often each level finishes ahead of the next, in the games that `can_measure` accepts. In those games
/// `normal` finishes ahead of an `easy` 86% of the time. Judged by its lead in points, `expert` finishes ahead
/// of a `normal` 54% of the time.
const fn skill_of(level: BotLevel) -> Skill {
    let mean = match level {
        BotLevel::Easy => 0.0,
        BotLevel::Normal => 43.0,
        BotLevel::Expert => 47.0,
    };
    Skill { mean, uncertainty: 0.0 }
}

/// The rating of one level of the server's bots, which never changes.
pub fn rating_of(level: BotLevel) -> i32 {
    shown(skill_of(level))
}

/// The levels of the server's bots that a pool's leaderboard lists, with their ratings, best first. Only the
/// leaderboard of bot accounts lists any.
pub fn of(pool: Pool) -> impl Iterator<Item = (BotLevel, i32)> {
    BotLevel::ALL
        .iter()
        .rev()
        .filter(move |_| pool == Pool::Bots)
        .map(|&level| (level, rating_of(level)))
}

fn shown(skill: Skill) -> i32 {
    (FIRST_RATING + RATING_PER_SKILL * skill.cautious()).round() as i32
}

/// A bot account's results in games where all its opponents were the server's bots (the marks).
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct AgainstMarks {
    pub games: i64,
    pub skill: Skill,
}

impl AgainstMarks {
    pub(super) fn shown(self) -> i32 {
        shown(self.skill)
    }

    pub(super) const fn is_established(self) -> bool {
        self.games >= TO_BE_ESTABLISHED as i64
    }

    /// Adds a game against the server's bots (the marks), given the account's total score and each mark's level
    /// and total score.
    ///
    /// A game cannot lift the account's skill above that of the next mark up from the weakest at the table.
    /// Otherwise a bot that is built to exploit random play could climb past `expert` by beating only `easy`.
    pub(super) fn add_game(&mut self, total: i32, marks: &[(BotLevel, i32)]) {
        let rivals = marks.iter().map(|&(level, total)| (skill_of(level), total));
        let weakest = rivals.clone().map(|(skill, _)| skill.mean).fold(f64::INFINITY, f64::min);
        let means = BotLevel::ALL.iter().map(|&level| skill_of(level).mean);
        let ceiling = means.filter(|&mean| mean > weakest).fold(f64::INFINITY, f64::min);
        let after =
            Skill::after_game(&Vec::from_iter([(self.skill, total)].into_iter().chain(rivals)))[0];
        self.skill = Skill { mean: after.mean.min(ceiling.max(self.skill.mean)), ..after };
        self.games += 1;
    }
}
