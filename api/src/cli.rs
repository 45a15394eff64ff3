//! The command line. Every setting is both a flag and a variable.

use std::io::Write;
use std::net::IpAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::Context;
use clap::{Args, Parser, Subcommand};
use ipnet::IpNet;
use sqlx::postgres::PgConnectOptions;

use crate::postgres::Cluster;
use crate::service::SecretKey;
use crate::{http, serve, service};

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
    /// Print the API's OpenAPI document
    Openapi,
}

#[derive(Args)]
#[command(next_help_heading = "Database")]
pub struct DatabaseSettings {
    /// An existing database, reached directly or through a session-mode pooler [default: a private
    /// Postgres]
    #[arg(long, global = true, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,

    /// Where the private Postgres keeps its files [default: the platform's data folder]
    #[arg(long, global = true, env = "SEVENS_DATA_DIR", value_name = "FOLDER")]
    data_dir: Option<PathBuf>,

    /// Where Postgres's programs are [default: PATH, then Debian's folder]
    #[arg(long, global = true, env = "SEVENS_POSTGRES_BIN", value_name = "FOLDER")]
    postgres_bin: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Server")]
pub struct ServerSettings {
    /// The address to listen on
    #[arg(long, global = true, env = "SEVENS_LISTEN", value_name = "HOST:PORT")]
    #[arg(default_value = "127.0.0.1:8080")]
    pub listen: String,

    /// Signs tokens; at least 32 bytes [default: made at first start, kept in the database]
    #[arg(long, global = true, env = "SEVENS_SECRET_KEY", hide_env_values = true)]
    #[arg(value_name = "KEY")]
    secret_key: Option<String>,

    /// CIDR ranges, with commas between, that webhooks may reach although they are not public
    #[arg(long, global = true, env = "SEVENS_WEBHOOK_ALLOW", value_name = "RANGES")]
    webhook_allow: Option<Ranges>,
}

impl DatabaseSettings {
    /// The database to use, and the private cluster if one had to be started for it.
    pub fn open(&self) -> anyhow::Result<(PgConnectOptions, Option<Cluster>)> {
        if let Some(url) = set(&self.database_url) {
            let options = url.parse().context("DATABASE_URL is not a postgres:// URL")?;
            return Ok((options, None));
        }
        let cluster = Cluster::start(self.data_dir.as_deref(), self.postgres_bin.as_deref())?;
        Ok((cluster.url().parse()?, Some(cluster)))
    }
}

impl ServerSettings {
    pub fn service_options(&self) -> anyhow::Result<service::Options> {
        let Ranges(webhook_allow) = self.webhook_allow.clone().unwrap_or_default();
        Ok(service::Options { secret_key: self.secret_key()?, webhook_allow })
    }

    /// Checked here and not by clap, whose error would print the key.
    fn secret_key(&self) -> anyhow::Result<Option<SecretKey>> {
        let key = |text: &str| SecretKey::new(text.into());
        let too_short = "SEVENS_SECRET_KEY must be at least 32 bytes; try `openssl rand -hex 32`";
        set(&self.secret_key).map(|text| key(text).context(too_short)).transpose()
    }
}

#[derive(Clone, Default)]
struct Ranges(Vec<IpNet>);

impl FromStr for Ranges {
    type Err = String;

    /// A lone address is a range of one.
    fn from_str(text: &str) -> Result<Self, String> {
        let range = |word: &str| {
            let range = word.parse().or_else(|_| word.parse::<IpAddr>().map(IpNet::from));
            range.map_err(|_| format!("`{word}` is not a range such as 10.0.0.0/8"))
        };
        text.split([',', ' '])
            .filter(|word| !word.is_empty())
            .map(range)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

/// Compose files and shells turn a variable that was never set into an empty one.
fn set(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

pub fn run() -> ExitCode {
    let Cli { command, database, server } = Cli::parse();
    let outcome = match command.unwrap_or_default() {
        Command::Serve => serve::serve(&database, &server),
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
