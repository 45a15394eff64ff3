//! The HTTP interface: routes, errors as problems, and the OpenAPI document.

mod access;
mod address;
mod archive;
mod catalog;
mod compression;
mod download;
mod extract;
mod metrics;
mod middleware;
mod oauth;
pub mod openapi;
mod pages;
mod problem;
mod rate_limits;
mod response;
mod routes;
mod sse;
pub mod text;

use std::net::TcpListener;
use std::time::Duration;

use actix_cors::Cors;
use actix_web::dev::Server;
use actix_web::http::header;
use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, web};
use ipnet::IpNet;
use tokio_util::sync::CancellationToken;

use self::address::TrustedProxies;
use self::catalog::Catalog;
use self::metrics::Metrics;
use self::rate_limits::RateLimits;
use crate::service::Services;

/// How long requests in flight get to finish once the server is asked to stop.
const SHUTDOWN_SECONDS: u64 = 15;

/// How long a new connection has to send its first request's head.
const TIME_TO_BEGIN: Duration = Duration::from_secs(10);
/// How long an idle connection is kept open. This is longer than the 60 seconds for which common load
/// balancers keep one. If the server closed an idle connection first, a request that the balancer had just
/// sent on it would get a 502.
const IDLE_TIMEOUT: Duration = Duration::from_secs(75);

/// How many connections may wait to be accepted: enough for everyone to reconnect after a restart.
const BACKLOG: i32 = 4096;

pub struct Options {
    pub rate_limits: bool,
    /// Ranges whose `X-Forwarded-For` header is trusted.
    pub trusted_proxies: Vec<IpNet>,
    /// Ranges that may read `/metrics`.
    pub metrics_allow: Vec<IpNet>,
}

pub fn server(
    listener: TcpListener,
    services: Services,
    options: Options,
    stopping: CancellationToken,
) -> std::io::Result<Server> {
    // Build the OpenAPI document on a temporary thread. Building it allocates megabytes, which the
    // allocator would keep reserved for a long-lived thread for ever. When the temporary thread
    // exits, a worker thread can reuse that memory.
    let described = std::thread::spawn(|| {
        let document = openapi::document();
        (web::Data::new(Catalog::of(&document)), web::Data::new(pages::Guide::of(&document)))
    });
    let (catalog, guide) = described.join().expect("every route says who may call it");
    let metrics = web::Data::new(Metrics::new(options.metrics_allow));
    let limits = web::Data::from(RateLimits::new(options.rate_limits));
    let proxies = web::Data::new(TrustedProxies(options.trusted_proxies));
    let app = move || {
        App::new()
            .configure(|config| provide(services.clone(), config))
            .app_data(catalog.clone())
            .app_data(guide.clone())
            .app_data(metrics.clone())
            .app_data(limits.clone())
            .app_data(proxies.clone())
            .configure(|config| catalog.reserve_literal_paths(config))
            .configure(routes::serve)
            .configure(oauth::configure)
            .configure(pages::configure)
            .default_service(web::to(catalog::no_route))
            .wrap(from_fn(middleware::admit))
            .wrap(cors())
            .wrap(from_fn(middleware::normalize))
            .wrap(from_fn(middleware::observe))
    };
    let server = HttpServer::new(app)
        .tcp_nodelay(true)
        .client_request_timeout(TIME_TO_BEGIN)
        .keep_alive(IDLE_TIMEOUT)
        // Treat a half-closed connection as closed. Otherwise a long poll would not notice that its client
        // has disconnected.
        .h1_allow_half_closed(false)
        .shutdown_signal(stopping.cancelled_owned())
        .shutdown_timeout(SHUTDOWN_SECONDS);

    let socket = socket2::SockRef::from(&listener);
    socket.listen(BACKLOG)?;
    // Disconnects a client that accepts no data for a minute. Accepted sockets inherit the option.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(Duration::from_secs(60)))?;
    Ok(server.listen(listener)?.run())
}

/// Lets a handler ask for any one service, as `Data<Games>` for example.
fn provide(services: Services, config: &mut web::ServiceConfig) {
    macro_rules! provide {
        ($($service:ident),+) => {
            // This pattern names every field of `Services`, so that adding a service is a compile
            // error until the service is listed here.
            let Services { $($service,)+ outbox: _, postbox: _, retention: _, nudges: _ } = services;
            $(config.app_data(web::Data::from($service));)+
        };
    }
    provide! {
        analyses, app_streams, apps, blocks, bots, chips, credentials, emails, exports, games, grants,
        health, hints, history, oauth, presence, recovery, reports, server, sessions, signup, stats,
        streams, tokens, tournaments, users, waits, webhooks
    }
}

/// The CORS policy. Allowing any origin is safe because the API uses no cookies, so a page can act
/// for a user only if it already has their token.
fn cors() -> Cors {
    Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_method()
        .allow_any_header()
        .expose_headers([
            header::ALLOW,
            header::LOCATION,
            header::RETRY_AFTER,
            header::WWW_AUTHENTICATE,
            response::REPLAYED,
            middleware::REQUEST_ID,
        ])
        .max_age(24 * 60 * 60)
}
