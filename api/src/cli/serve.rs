//! Starts the server's parts, and stops them in the reverse order.

use std::io::{IsTerminal, Write};
use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use anyhow::Context;
use sqlx::postgres::PgConnectOptions;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use super::settings::{DatabaseSettings, ServerSettings};
use crate::cluster::Cluster;
use crate::service::{Options, Services};
use crate::{http, worker};

pub fn serve(database: &DatabaseSettings, settings: &ServerSettings) -> anyhow::Result<()> {
    start_logging(settings.log_level);
    // Raise the limit on open files. Every waiting client uses one open file, and the usual soft
    // limit is only 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files could not be raised");
    }
    // Bind the address before starting the database, so that an address that is already in use is
    // reported at once.
    let listener = TcpListener::bind(&settings.listen).with_context(|| {
        format!("cannot listen on {} (choose another address with --listen)", settings.listen)
    })?;
    let smtp = settings.smtp()?;
    let options = settings.service_options(listener.local_addr()?, smtp.is_some())?;
    let mut database = database.for_serving()?;
    let connection = database.options()?;

    super::block_on(async {
        tokio::select! {
            outcome = run(listener, connection, options, settings.http_options(), smtp) => outcome,
            death = death_of(database.cluster.as_mut()) => Err(death),
        }
    })
}

async fn run(
    listener: TcpListener,
    database: PgConnectOptions,
    options: Options,
    http_options: http::Options,
    smtp: Option<worker::Smtp>,
) -> anyhow::Result<()> {
    let address = listener.local_addr()?;
    let stopping = CancellationToken::new();
    let services = Services::start(database, options, stopping.clone()).await?;
    cancel_on_signal(stopping.clone())?;

    let server = http::server(listener, services.clone(), http_options, stopping.clone())?;
    greet(address, services.signup.is_open());
    let (served, ()) = tokio::join!(server, worker::run(&services, smtp.as_ref(), &stopping));
    Ok(served?)
}

/// Logs as text if standard error is a terminal, and otherwise as a line of JSON for each event.
fn start_logging(level: LevelFilter) {
    // Log only warnings and errors from libraries, because their more detailed messages could quote a
    // request. actix-http is silenced, because it logs every malformed request as an error.
    let targets = Targets::new()
        .with_target("sevens", level)
        .with_target("actix_http", LevelFilter::OFF)
        // Silence this sqlx module, because it logs the contents of a malformed line in a password
        // file.
        .with_target("sqlx_postgres::options::pgpass", LevelFilter::OFF)
        .with_default(level.min(LevelFilter::WARN));
    let lines =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    let lines = match std::io::stderr().is_terminal() {
        true => lines.with_target(false).boxed(),
        false => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(targets).init();
}

fn cancel_on_signal(stopping: CancellationToken) -> std::io::Result<()> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        stopping.cancel();
    });
    Ok(())
}

/// Waits until the private Postgres dies, and returns the cause. The server cannot work without its
/// database. If there is no private Postgres, this never returns.
async fn death_of(cluster: Option<&mut Cluster>) -> anyhow::Error {
    let Some(cluster) = cluster else { return std::future::pending().await };
    loop {
        tokio::time::sleep(Duration::from_millis(500)).await;
        if let Err(death) = cluster.check_alive() {
            return death;
        }
    }
}

fn greet(address: SocketAddr, is_open: bool) {
    let body = if is_open { "" } else { r#" -d '{"signup_code": "YOUR CODE"}'"# };
    // Ignore a failure to print, so that the server keeps running if standard output is a closed
    // pipe.
    let _ = writeln!(
        std::io::stdout(),
        "Sevens is listening on http://{address}\n\
         Open that in a browser, read about the API at /docs, or become a guest:\n\n    \
         curl -X POST http://{address}/v1/guests{body}\n"
    );
}
