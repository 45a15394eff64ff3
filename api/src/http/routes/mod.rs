//! The handlers, each with its OpenAPI beside it. A handler's doc comment is its summary and description.

mod analyses;
mod apps;
mod blocks;
mod bots;
mod chips;
mod entrants;
mod export;
mod games;
mod grants;
mod health;
mod hints;
mod history;
mod hosting;
mod invitations;
mod invites;
mod me;
mod play;
mod prelude;
mod quick_match;
mod records;
mod recovery;
mod rematch;
mod reports;
mod search;
mod seating;
mod server;
mod sessions;
mod stats;
mod streams;
mod tokens;
mod tournaments;
mod users;
mod webhooks;

/// Makes two functions from one list. Describing the routes takes several megabytes, which every
/// worker thread would keep if serving them did that too.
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
    play::make_move,
    games::get_game,
    games::create_game,
    games::list_games,
    games::list_my_games,
    seating::join_game,
    seating::start_game,
    seating::leave_game,
    play::update_seat,
    quick_match::quick_match,
    rematch::request_rematch,
    hosting::invite_player,
    hosting::remove_player,
    invitations::get_invitation,
    invites::get_invite,
    invites::join_by_invite,
    history::list_moves,
    history::list_events,
    history::list_rounds,
    history::get_round,
    hints::get_hint,
    analyses::get_analysis,
    analyses::analyse_round,
    tournaments::create_tournament,
    tournaments::list_tournaments,
    tournaments::list_my_tournaments,
    tournaments::get_tournament,
    tournaments::get_tournament_invite,
    tournaments::advance_tournament,
    tournaments::end_tournament,
    tournaments::list_tournament_games,
    entrants::join_tournament,
    entrants::join_tournament_by_invite,
    entrants::leave_tournament,
    entrants::remove_entrant,
    entrants::list_standings,
    stats::list_leaderboard,
    stats::get_stats,
    stats::list_ratings,
    stats::list_opponents,
    stats::get_opponent,
    stats::list_pair_limits,
    records::get_record,
    records::export_records,
    records::export_my_records,
    streams::stream_events,
    streams::stream_my_games,
    users::create_guest,
    users::create_user,
    users::get_user,
    sessions::create_session,
    sessions::refresh_session,
    sessions::end_session,
    sessions::end_other_sessions,
    recovery::recover_session,
    recovery::create_recovery_code,
    me::get_me,
    me::update_me,
    me::register_guest,
    me::change_password,
    me::delete_me,
    export::export_me,
    tokens::create_token,
    tokens::list_tokens,
    tokens::revoke_token,
    apps::create_app,
    apps::list_apps,
    apps::update_app,
    apps::replace_app_secret,
    apps::delete_app,
    apps::get_app,
    grants::get_device_request,
    grants::answer_app,
    grants::list_grants,
    grants::revoke_grant,
    streams::stream_app_notices,
    bots::create_bot,
    bots::list_bots,
    bots::replace_bot_token,
    bots::delete_bot,
    blocks::block_user,
    blocks::unblock_user,
    blocks::list_blocks,
    reports::create_report,
    chips::list_ledger,
    chips::top_up_chips,
    webhooks::create_webhook,
    webhooks::list_webhooks,
    webhooks::update_webhook,
    webhooks::delete_webhook,
    webhooks::test_webhook,
    webhooks::list_deliveries,
    server::get_server,
    health::check_health,
    health::check_readiness,
    health::get_metrics,
}
