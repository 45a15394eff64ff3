//! The server's bots as fixed marks on the ladder of bot accounts.
//!
//! A mark cannot lose on purpose, so what a bot account shows against the marks needs no discount. It is kept apart
//! from what it shows against other accounts, so that nothing won from an accomplice can pass for it.

use super::{FIRST_RATING, RATING_PER_SKILL, Skill, TO_BE_ESTABLISHED};
use crate::bot::BotLevel;
use crate::stats::Pool;

/// A mark's skill. The gaps fit how often each level finishes ahead of the next in a game of four rounds, as
/// `docs/ratings.md` reports.
const fn skill_of(level: BotLevel) -> Skill {
    let mean = match level {
        BotLevel::Easy => 0.0,
        BotLevel::Normal => 35.0,
        BotLevel::Expert => 41.0,
    };
    Skill { mean, uncertainty: 0.0 }
}

/// A mark's rating, which never changes.
pub fn rating_of(level: BotLevel) -> i32 {
    shown(skill_of(level))
}

/// The marks on a pool's leaderboard, with their ratings, best first.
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

/// How a bot account has done alone against the marks.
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

    /// Adds a game, given the account's total and each mark's.
    ///
    /// A mark counts only until the account's skill reaches the next mark up. In a long game even a middling bot
    /// nearly always beats `easy`, and could otherwise climb past `expert` on that alone.
    pub(super) fn add_game(&mut self, total: i32, marks: &[(BotLevel, i32)]) {
        let is_outgrown = |level| {
            let next = BotLevel::ALL.iter().skip_while(|&&other| other != level).nth(1);
            next.is_some_and(|&next| self.skill.mean >= skill_of(next).mean)
        };
        let counted = marks.iter().filter(|&&(level, _)| !is_outgrown(level));
        let table: Vec<_> = [(self.skill, total)]
            .into_iter()
            .chain(counted.map(|&(level, total)| (skill_of(level), total)))
            .collect();
        if table.len() > 1 {
            self.skill = Skill::after_game(&table)[0];
        }
        self.games += 1;
    }
}
