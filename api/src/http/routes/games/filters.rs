//! The filters that every list and export of games takes.

use sevens_domain::{PlayerCount, Scoring, Variant};
use uuid::Uuid;

use crate::http::routes::prelude::*;
use crate::service::games::{FacetFilter, Games, HistoryFilter};
use crate::service::names::Username;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct HistoryQuery {
    /// Only games in which all of these users have a seat: up to 8 usernames, with commas between. A name
    /// that nobody has is refused.
    #[param(value_type = Option<String>)]
    with: Option<CommaList<Username>>,
    /// Only games with this many seats.
    #[param(value_type = Option<u32>, minimum = 3, maximum = 8)]
    players: Option<PlayerCount>,
    /// Only games of this variant.
    #[param(value_type = Option<schema::VariantRule>, inline)]
    variant: Option<Variant>,
    /// Only games with this scoring.
    #[param(value_type = Option<schema::ScoringRule>, inline)]
    scoring: Option<Scoring>,
    /// Only games that are rated, or only those that are not.
    #[param(value_type = Option<bool>)]
    rated: Option<Flag>,
    /// Only this tournament's games.
    #[param(value_type = Option<String>)]
    tournament_id: Option<Uuid>,
    /// Only games that ended at this time or later. A game's end time is set just before it is committed.
    /// So to continue from an earlier response, give a time a few seconds before the latest end time in
    /// that response, and skip the games that you already have.
    #[param(value_type = Option<String>, format = DateTime)]
    since: Option<Timestamp>,
    /// Only games that ended before this time.
    #[param(value_type = Option<String>, format = DateTime)]
    until: Option<Timestamp>,
}

impl HistoryQuery {
    pub async fn resolve(self, games: &Games) -> Result<HistoryFilter> {
        let Self { with, players, variant, scoring, rated, tournament_id, since, until } = self;
        let names = with.map_or(vec![], |CommaList(names)| names);
        if names.len() > PlayerCount::MAX.count() {
            return Err(Problem::invalid("with", "expected at most 8 usernames"));
        }
        Ok(HistoryFilter {
            with: games.ids_of("with", &names).await?,
            facet: FacetFilter { players, variant, scoring, rated: rated.map(|Flag(rated)| rated) },
            tournament: tournament_id,
            since: since.map(|Timestamp(time)| time),
            until: until.map(|Timestamp(time)| time),
        })
    }
}
