//! The server's bots as fixed marks on the ladder of bot accounts.
//!
//! A mark cannot lose on purpose, so what a bot account shows against the marks needs no discount. It is kept apart
//! from what it shows against other accounts, so that nothing won from an accomplice can pass for it.

use super::{FIRST_RATING, RATING_PER_SKILL, Skill, TO_BE_ESTABLISHED};
use crate::bot::BotLevel;
use crate::settings::Settings;
use crate::stats::Pool;
use crate::{PlayerCount, Rules};

const ROUNDS: u32 = 4;
/// With longer turns, an account could finish the games that it leads and put off the others for weeks.
const LONGEST_TURN_SECONDS: u32 = 300;

/// Whether a table with these settings can be rated against the marks. Their gaps hold for one kind of game only. In
/// a shorter or more crowded one, luck would often put a weak bot ahead of `expert`.
pub(crate) fn can_measure(settings: &Settings) -> bool {
    (settings.rules, settings.players, settings.rounds.get(), settings.target)
        == (Rules::default(), PlayerCount::of(4), ROUNDS, None)
        && settings.turn_seconds.get() <= LONGEST_TURN_SECONDS
}

/// A mark's skill. The gaps fit how often each level finishes ahead of the next in such a game, as
/// `docs/ratings.md` reports.
const fn skill_of(level: BotLevel) -> Skill {
    let mean = match level {
        BotLevel::Easy => 0.0,
        BotLevel::Normal => 43.0,
        BotLevel::Expert => 47.0,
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
    /// A mark counts only until the account's skill reaches the next mark up. A bot that is made to exploit
    /// random play could otherwise climb past `expert` by beating `easy` alone.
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
