//! The HTTP interface: routes, wire types, errors as problems, and the OpenAPI document.

mod catalog;
mod code;
mod error_page;
mod extract;
mod gate;
mod metrics;
pub mod openapi;
mod problem;
mod reply;
mod routes;
mod text_table;
mod wire;

use std::net::TcpListener;
use std::sync::Arc;

use actix_cors::Cors;
use actix_web::dev::Server;
use actix_web::http::header;
use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, web};
use tokio_util::sync::CancellationToken;
use utoipa_actix_web::service_config::ServiceConfig;

use self::catalog::Catalog;
use self::metrics::Metrics;
pub use self::wire::Notice;
use crate::service::Service;

/// How long requests in flight get to finish once the server is asked to stop.
const SHUTDOWN_SECONDS: u64 = 15;

pub fn server(
    listener: TcpListener,
    service: Arc<Service>,
    stopping: CancellationToken,
) -> std::io::Result<Server> {
    let service = web::Data::from(service);
    let catalog = web::Data::new(Catalog::of(&openapi::document()));
    let metrics = web::Data::new(Metrics::new());
    let app = move || {
        App::new()
            .app_data(service.clone())
            .app_data(catalog.clone())
            .app_data(metrics.clone())
            .configure(|config| routes::api(&mut ServiceConfig::new(config)))
            .configure(routes::pages)
            .default_service(web::to(catalog::no_route))
            .wrap(from_fn(gate::admit))
            .wrap(cors())
            .wrap(from_fn(gate::tidy))
    };
    let server = HttpServer::new(app)
        .tcp_nodelay(true)
        // Or a request that is waiting would not notice that its client has gone.
        .h1_allow_half_closed(false)
        .shutdown_signal(stopping.cancelled_owned())
        .shutdown_timeout(SHUTDOWN_SECONDS);
    Ok(server.listen(listener)?.run())
}

/// Any origin is safe to allow, because no credential travels unless the page attaches it.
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
            reply::REPLAYED,
        ])
        .max_age(24 * 60 * 60)
}
