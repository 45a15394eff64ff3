//! The command line, with a file for each command.

mod arena;
mod audit;
mod backup;
mod database_url;
mod moderation;
mod restore;
mod serve;
mod settings;
mod terminal;
mod test_mail;
mod trust;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::settings::{DatabaseSettings, ServerSettings};
use crate::http;
use crate::service::notices::mail::EmailAddress;

/// A server for the card game Sevens, with games, moves and chips in Postgres
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    database: DatabaseSettings,
    #[command(flatten)]
    server: ServerSettings,
}

#[derive(Subcommand, Default)]
enum Command {
    /// Run the server (the default)
    #[default]
    Serve,
    #[command(flatten)]
    Playing(terminal::Playing),
    /// Check every game and account against the rules, also while a server runs
    Audit,
    /// Write the whole database to a file, also while a server runs
    Backup {
        /// The file to write the backup to. An existing file is replaced.
        file: PathBuf,
    },
    /// Fill a new database from a backup
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
    },
    /// Send one mail through the mail server, and say what is wrong if that fails
    SendTestMail {
        /// Where to send it
        address: EmailAddress,
    },
    #[command(flatten)]
    Moderation(moderation::Moderation),
    /// Measure a bot against a built-in bot or another program, with no server
    Arena(arena::ArenaSettings),
    /// Print the API's OpenAPI document
    Openapi,
}

pub fn run() -> ExitCode {
    let Cli { command, database, server } = Cli::parse();
    let outcome = match command.unwrap_or_default() {
        Command::Serve => serve::serve(&database, &server),
        Command::Playing(command) => terminal::run(command),
        Command::Audit => audit::audit(&database),
        Command::Backup { file } => backup::backup(&database, &file),
        Command::Restore { file } => restore::restore(&database, &file),
        Command::SendTestMail { address } => test_mail::send_test_mail(&server, &address),
        Command::Moderation(command) => moderation::run(&database, command),
        Command::Arena(settings) => arena::arena(settings),
        Command::Openapi => print_openapi(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sevens: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn print_openapi() -> anyhow::Result<()> {
    Ok(writeln!(std::io::stdout(), "{:#}", http::openapi::document())?)
}

/// Runs a command's async part on this thread, where it may spawn tasks that are not `Send`.
fn block_on<T>(work: impl Future<Output = T>) -> T {
    // Use a separate `LocalSet`, so that the tasks are dropped inside the runtime. actix drops its own set
    // outside the runtime, where a task that holds a pooled connection would panic.
    let own_tasks = async { tokio::task::LocalSet::new().run_until(work).await };
    actix_web::rt::System::new().block_on(own_tasks)
}
