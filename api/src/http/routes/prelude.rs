pub use actix_web::HttpResponse;
pub use actix_web::web::Data;
pub use serde::{Deserialize, Serialize};
pub use serde_with::rust::double_option;
use sevens_domain::game::Status;
pub use utoipa::{IntoParams, ToSchema};

pub use crate::http::compression::Compression;
pub use crate::http::download::{Download, FormatQuery};
pub use crate::http::extract::*;
pub use crate::http::problem::code::Code::*;
pub use crate::http::problem::{Problem, Result};
pub(super) use crate::http::response::{self, stored};
pub(super) use crate::http::text::lists;
pub use crate::service::PageRequest;
pub use crate::service::accounts::credentials::Caller;
pub use crate::service::idempotency::IdempotentResponse;
pub(super) use crate::wire::{self, List, Timestamp, schema};

/// Describes the `{id}` in a game's paths.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "only its description is used")]
pub struct GameId {
    /// The game's id.
    id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct StatusFilter {
    /// One or more of `waiting`, `active`, `finished` and `cancelled`, with commas between.
    #[param(value_type = Option<String>, example = "waiting,active")]
    status: Option<CommaList<Status>>,
}

impl StatusFilter {
    /// The statuses to list. An empty list means every status.
    pub fn statuses(self) -> Vec<Status> {
        self.status.map_or(vec![], |CommaList(statuses)| statuses)
    }
}

/// Describes the `{id}` in a tournament's paths.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "only its description is used")]
pub struct TournamentId {
    /// The tournament's id.
    id: String,
}

/// Describes the `{username}` in a path.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "only its description is used")]
pub struct AnyUsername {
    /// The username, in any letter case.
    username: String,
}

/// Describes the `{client_id}` in an app's paths.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "only its description is used")]
pub struct AppId {
    /// The app's id.
    client_id: String,
}
