//! The handlers, each with its OpenAPI beside it. A handler's doc comment is its summary and description.

mod accounts;
mod apps;
mod games;
mod history;
mod moderation;
mod notices;
mod operations;
mod prelude;
mod tournaments;

/// Generates two functions from one list of routes: `serve` registers the handlers, and `describe`
/// collects their OpenAPI. They are separate because describing the routes allocates several
/// megabytes, which every worker thread would otherwise retain.
macro_rules! routes {
    ($($route:path,)+) => {
        pub fn serve(config: &mut actix_web::web::ServiceConfig) {
            config$(.service($route))+;
        }

        pub fn describe(config: &mut utoipa_actix_web::service_config::ServiceConfig) {
            config$(.service($route))+;
        }
    };
}

// Routes are tried in this order, so the busiest come first.
routes! {
    games::play::make_move,
    games::get_game,
    games::create_game,
    games::list_games,
    games::list_my_games,
    games::seating::join_game,
    games::seating::start_game,
    games::seating::leave_game,
    games::play::update_seat,
    games::quick_match::quick_match,
    games::rematch::request_rematch,
    games::hosting::invite_player,
    games::hosting::remove_player,
    games::invitations::get_invitation,
    games::invites::get_invite,
    games::invites::join_by_invite,
    history::list_moves,
    history::list_events,
    history::list_rounds,
    history::get_round,
    games::hints::get_hint,
    history::analyses::get_analysis,
    history::analyses::analyse_round,
    tournaments::create_tournament,
    tournaments::list_tournaments,
    tournaments::list_my_tournaments,
    tournaments::get_tournament,
    tournaments::get_tournament_invite,
    tournaments::advance_tournament,
    tournaments::end_tournament,
    tournaments::list_tournament_games,
    tournaments::get_tournament_calendar,
    tournaments::organising::update_tournament,
    tournaments::organising::invite_entrant,
    tournaments::organising::open_next_season,
    tournaments::entrants::update_entry,
    tournaments::entrants::join_tournament,
    tournaments::entrants::join_tournament_by_invite,
    tournaments::entrants::leave_tournament,
    tournaments::entrants::remove_entrant,
    tournaments::entrants::list_standings,
    history::stats::list_leaderboard,
    history::stats::get_stats,
    history::stats::list_ratings,
    history::stats::list_opponents,
    history::stats::get_opponent,
    history::stats::list_pair_limits,
    history::records::get_record,
    history::records::export_records,
    history::records::export_my_records,
    games::streams::stream_events,
    games::streams::stream_my_games,
    accounts::users::create_guest,
    accounts::users::create_user,
    accounts::users::get_user,
    accounts::sessions::create_session,
    accounts::sessions::refresh_session,
    accounts::sessions::end_session,
    accounts::sessions::end_other_sessions,
    accounts::recovery::recover_session,
    accounts::recovery::create_recovery_code,
    accounts::email::request_sign_in_link,
    accounts::email::set_email,
    accounts::email::confirm_email,
    accounts::email::delete_email,
    accounts::email::unsubscribe_email,
    accounts::me::get_me,
    accounts::me::update_me,
    accounts::me::register_guest,
    accounts::me::change_password,
    accounts::me::delete_me,
    accounts::export::export_me,
    accounts::tokens::create_token,
    accounts::tokens::list_tokens,
    accounts::tokens::revoke_token,
    apps::create_app,
    apps::list_apps,
    apps::update_app,
    apps::replace_app_secret,
    apps::delete_app,
    apps::get_app,
    apps::grants::get_device_request,
    apps::grants::answer_app,
    apps::grants::list_grants,
    apps::grants::revoke_grant,
    games::streams::stream_app_notices,
    accounts::bots::create_bot,
    accounts::bots::list_bots,
    accounts::bots::replace_bot_token,
    accounts::bots::delete_bot,
    moderation::blocks::block_user,
    moderation::blocks::unblock_user,
    moderation::blocks::list_blocks,
    moderation::reports::create_report,
    games::chips::list_ledger,
    games::chips::top_up_chips,
    notices::webhooks::create_webhook,
    notices::webhooks::list_webhooks,
    notices::webhooks::update_webhook,
    notices::webhooks::delete_webhook,
    notices::webhooks::test_webhook,
    notices::webhooks::list_deliveries,
    operations::server::get_server,
    operations::health::check_health,
    operations::health::check_readiness,
    operations::health::get_metrics,
}
