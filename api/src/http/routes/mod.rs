//! The handlers, each with its OpenAPI beside it. Its doc comment is its summary and description.

mod chips;
mod docs;
mod games;
mod health;
mod history;
mod invites;
mod matching;
mod me;
mod new_game;
mod play;
mod records;
mod seating;
mod sessions;
mod standings;
mod streams;
mod study;
mod tokens;
mod users;
mod web;
mod webhooks;

use utoipa_actix_web::service_config::ServiceConfig;

pub use self::docs::pages;
pub use self::web::table;

/// What every file of handlers needs.
mod prelude {
    pub use serde::{Deserialize, Serialize};
    pub use utoipa::{IntoParams, ToSchema};

    pub use crate::http::code::Code::*;
    pub use crate::http::extract::*;
    pub use crate::http::openapi::Terms;
    pub use crate::http::problem::{Problem, Result};
    pub use crate::http::wire::schema;
    pub(super) use crate::http::{reply, wire};
    pub use crate::service::{Answer, Caller, PageRequest, Reply, Target};

    pub type Service = actix_web::web::Data<crate::service::Service>;

    /// Describes the `{id}` in a game's paths.
    #[derive(IntoParams)]
    #[into_params(parameter_in = Path)]
    #[expect(dead_code, reason = "only its description is used")]
    pub struct GameId {
        /// The game's id.
        id: String,
    }
}

/// Routes are tried in this order, so the busiest come first.
pub fn api(config: &mut ServiceConfig) {
    config
        .service(play::make_move)
        .service(games::get_game)
        .service(new_game::create_game)
        .service(games::list_games)
        .service(games::list_my_games)
        .service(seating::join_game)
        .service(seating::start_game)
        .service(seating::leave_game)
        .service(play::update_seat)
        .service(matching::quick_match)
        .service(matching::request_rematch)
        .service(invites::get_invite)
        .service(invites::join_by_invite)
        .service(history::list_moves)
        .service(history::list_events)
        .service(history::list_rounds)
        .service(history::get_round)
        .service(study::get_hint)
        .service(study::get_analysis)
        .service(standings::list_leaderboard)
        .service(standings::get_stats)
        .service(records::get_record)
        .service(records::export_records)
        .service(records::export_my_records)
        .service(streams::stream_events)
        .service(streams::stream_my_games)
        .service(users::create_guest)
        .service(users::create_user)
        .service(users::get_user)
        .service(sessions::create_session)
        .service(sessions::refresh_session)
        .service(sessions::end_session)
        .service(me::get_me)
        .service(me::update_me)
        .service(me::register_guest)
        .service(me::change_password)
        .service(me::delete_me)
        .service(tokens::create_token)
        .service(tokens::list_tokens)
        .service(tokens::revoke_token)
        .service(chips::list_ledger)
        .service(chips::top_up_chips)
        .service(webhooks::create_webhook)
        .service(webhooks::list_webhooks)
        .service(webhooks::update_webhook)
        .service(webhooks::delete_webhook)
        .service(webhooks::test_webhook)
        .service(webhooks::list_deliveries)
        .service(health::check_health)
        .service(health::check_readiness)
        .service(health::get_metrics);
}
