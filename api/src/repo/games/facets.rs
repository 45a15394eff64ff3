//! A game's facet: its status, size, rules and whether it is rated, as one indexed string to filter lists by.

use sevens_domain::game::Status;
use sevens_domain::{PlayerCount, Scoring, Variant};
use sqlx::PgExecutor;

use super::StoredGame;
use crate::repo::Result;

/// `None` matches every value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct FacetFilter {
    pub players: Option<PlayerCount>,
    pub variant: Option<Variant>,
    pub scoring: Option<Scoring>,
    pub rated: Option<bool>,
}

fn facet(
    status: Status,
    players: usize,
    variant: Variant,
    scoring: Scoring,
    rated: bool,
) -> String {
    format!("{status} {players} {variant} {scoring} {rated}")
}

pub fn of(stored: &StoredGame) -> String {
    with_rated(stored, stored.game.unrated_reason(|user| stored.member(user)).is_none())
}

pub(super) fn with_rated(StoredGame { game, .. }: &StoredGame, rated: bool) -> String {
    let rules = game.settings().rules;
    facet(game.status(), game.view(None).players, rules.variant, rules.scoring, rated)
}

pub async fn save_if_waiting(db: impl PgExecutor<'_>, stored: &StoredGame) -> Result<()> {
    sqlx::query!(
        "UPDATE games SET live_facet = $2 WHERE id = $1 AND status = 'waiting'",
        stored.id,
        of(stored)
    )
    .execute(db)
    .await?;
    Ok(())
}

impl FacetFilter {
    /// Every facet that matches this filter and one of `statuses`.
    pub(super) fn facets(self, statuses: impl Iterator<Item = Status>) -> Vec<String> {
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
