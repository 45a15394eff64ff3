//! A game's facet: one indexed number that encodes its status, size, variant, scoring and whether
//! it is rated. Lists are filtered by facet.
//!
//! There are few possible facets, so a filtered list reads one page from an index for each matching
//! facet. That is fast even if few games match.

use sevens_domain::game::Status;
use sevens_domain::{PlayerCount, Scoring, Variant};

use super::StoredGame;

/// A filter on the parts of a game's facet. A field that is `None` matches every value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct FacetFilter {
    pub players: Option<PlayerCount>,
    pub variant: Option<Variant>,
    pub scoring: Option<Scoring>,
    pub rated: Option<bool>,
}

/// Encodes a facet with one decimal digit for each argument. An enum's digit is the variant's position, and
/// facets are stored, so a new variant must go last in its enum.
fn facet(status: Status, players: usize, variant: Variant, scoring: Scoring, rated: bool) -> i32 {
    let digits = [status as i32, players as i32, variant as i32, scoring as i32, rated.into()];
    digits.into_iter().fold(0, |facet, digit| 10 * facet + digit)
}

pub fn of(stored: &StoredGame) -> i32 {
    let (game, rules) = (&stored.game, stored.game.settings().rules);
    let rated = game.unrated_reason(|user| stored.member(user)).is_none();
    facet(game.status(), game.players(), rules.variant, rules.scoring, rated)
}

/// Whether a stored facet matches this game. The last digit, `rated`, is not compared: it is computed from
/// the players' current profiles, so it changes if a cancelled table's guests register later.
pub fn fits(facet: i32, stored: &StoredGame) -> bool {
    facet / 10 == of(stored) / 10
}

impl FacetFilter {
    /// Every facet that matches this filter and one of `statuses`.
    pub(super) fn facets(self, statuses: impl Iterator<Item = Status>) -> Vec<i32> {
        fn admitted<T: Copy>(wanted: Option<T>, all: &[T]) -> Vec<T> {
            wanted.map_or(all.into(), |it| vec![it])
        }
        let sizes =
            self.players.map_or(PlayerCount::MIN.count()..=PlayerCount::MAX.count(), |it| {
                it.count()..=it.count()
            });
        let mut facets = vec![];
        for (status, players) in
            statuses.flat_map(|status| sizes.clone().map(move |it| (status, it)))
        {
            for variant in admitted(self.variant, Variant::ALL) {
                for scoring in admitted(self.scoring, variant.definition().scorings) {
                    let both = admitted(self.rated, &[false, true]).into_iter();
                    facets
                        .extend(both.map(|rated| facet(status, players, variant, scoring, rated)));
                }
            }
        }
        facets
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_digits_keep_their_meanings() {
        let first_words = |words: Vec<String>, count| words[..count].join(" ");
        let words = (Status::ALL.iter().map(Status::to_string))
            .chain(Scoring::ALL[..4].iter().map(Scoring::to_string))
            .chain(Variant::ALL.iter().map(Variant::to_string));
        assert_eq!(
            first_words(words.collect(), 11),
            "waiting active finished cancelled pot cards pips places standard shichi_narabe pai_qi"
        );
        assert_eq!(facet(Status::Finished, 5, Variant::ShichiNarabe, Scoring::Places, true), 25131);
    }
}
