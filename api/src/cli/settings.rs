//! The settings. Each is both a flag and an environment variable.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::Command;
use std::str::FromStr;

use anyhow::{Context, anyhow, bail};
use clap::{Args, ValueEnum};
use ipnet::IpNet;
use sqlx::postgres::PgConnectOptions;
use tracing::level_filters::LevelFilter;

use super::database_url::DatabaseUrl;
use crate::cluster::{Cluster, Programs};
use crate::service::accounts::credentials::SecretKey;
use crate::service::notices::destinations::Destinations;
use crate::service::operations::server::PublicUrl;
use crate::worker::Smtp;
use crate::{http, service};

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

    /// Where people reach the server, for the links in notices [default: the listening address]
    #[arg(long, global = true, env = "SEVENS_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,

    /// The key that signs tokens; at least 32 bytes [default: made at first start, kept in the
    /// database]
    #[arg(long, global = true, env = "SEVENS_SECRET_KEY", hide_env_values = true)]
    #[arg(value_name = "KEY")]
    secret_key: Option<String>,

    /// Makes the server private: a new user needs this code, or an invite link [default: anyone may sign up]
    #[arg(
        long,
        global = true,
        env = "SEVENS_SIGNUP_CODE",
        hide_env_values = true,
        value_name = "CODE"
    )]
    signup_code: Option<String>,

    /// The mail server to send through, as smtp://user:password@host:587 or smtps://… [default: no email]
    #[arg(
        long,
        global = true,
        env = "SEVENS_SMTP_URL",
        hide_env_values = true,
        value_name = "URL"
    )]
    smtp_url: Option<String>,

    /// The address that mail comes from, as "Sevens <sevens@example.com>"
    #[arg(long, global = true, env = "SEVENS_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,

    /// CIDR ranges, with commas between, that webhooks may reach although they are not public
    #[arg(long, global = true, env = "SEVENS_WEBHOOK_ALLOW", value_name = "RANGES")]
    webhook_allow: Option<Ranges>,

    /// Whether webhooks may reach public addresses; turn this off for a copy of a server that must
    /// not notify real users
    #[arg(long, global = true, env = "SEVENS_WEBHOOK_PUBLIC", value_name = "SWITCH")]
    #[arg(default_value = "on", ignore_case = true)]
    webhook_public: Switch,

    /// CIDR ranges, with commas between, that may read /metrics [default: none]
    #[arg(long, global = true, env = "SEVENS_METRICS_ALLOW", value_name = "RANGES")]
    metrics_allow: Option<Ranges>,

    /// CIDR ranges, with commas between, whose X-Forwarded-For is believed
    #[arg(long, global = true, env = "SEVENS_TRUSTED_PROXIES", value_name = "RANGES")]
    trusted_proxies: Option<Ranges>,

    /// Whether request rates are limited; turn this off for benchmarks
    #[arg(
        long,
        global = true,
        env = "SEVENS_RATE_LIMITS",
        value_name = "SWITCH",
        default_value = "on",
        ignore_case = true
    )]
    rate_limits: Switch,

    /// How much to log: error, warn, info (a line for each request) or debug
    #[arg(
        long,
        global = true,
        env = "SEVENS_LOG_LEVEL",
        default_value = "info",
        value_name = "LEVEL"
    )]
    pub log_level: LevelFilter,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Switch {
    On,
    Off,
}

/// A database, and the private Postgres if one had to be started for it.
pub struct Database {
    pub url: DatabaseUrl,
    pub cluster: Option<Cluster>,
}

impl Database {
    fn new(url: &str, cluster: Option<Cluster>) -> anyhow::Result<Self> {
        Ok(Self { url: DatabaseUrl::parse(url)?, cluster })
    }

    pub fn options(&self) -> anyhow::Result<PgConnectOptions> {
        self.url.options()
    }
}

impl DatabaseSettings {
    /// The database for a server to use. If no URL is set, this starts the private Postgres,
    /// creating it if needed, and fails if another server is using that Postgres.
    pub fn for_serving(&self) -> anyhow::Result<Database> {
        if let Some(url) = set(&self.database_url) {
            return Database::new(url, None);
        }
        let cluster = Cluster::start(self.data_dir.as_deref(), self.postgres_bin.as_deref())?;
        Database::new(&cluster.url(), Some(cluster))
    }

    /// The database for a command that may run beside a server. If no URL is set, the private
    /// Postgres must already exist, and is started unless a server is running it.
    pub fn existing(&self) -> anyhow::Result<Database> {
        if set(&self.database_url).is_none()
            && let Some(url) = Cluster::find(self.data_dir.as_deref())?
        {
            return Database::new(&url, None);
        }
        self.for_serving()
    }

    /// One of Postgres's client programs.
    pub fn program(&self, name: &str) -> anyhow::Result<Command> {
        Ok(Command::new(Programs::find(name, self.postgres_bin.as_deref(), None)?.path(name)))
    }

    /// One of Postgres's client programs, set to connect to the database.
    pub fn client(&self, name: &str, database: &Database) -> anyhow::Result<Command> {
        let (mut command, (url, password)) = (self.program(name)?, database.url.for_libpq());
        // Pass the password in the environment. Any user of the machine can read a process's
        // command line, but not its environment.
        command.envs(password.map(|password| ("PGPASSWORD", password)));
        command.args(["--no-password", "--dbname", &url]);
        Ok(command)
    }
}

impl ServerSettings {
    /// `None` if email is off.
    pub fn smtp(&self) -> anyhow::Result<Option<Smtp>> {
        match (set(&self.smtp_url), set(&self.mail_from)) {
            (Some(url), Some(from)) => Smtp::new(url, from).map(Some),
            (Some(_), None) => {
                bail!("SEVENS_SMTP_URL needs SEVENS_MAIL_FROM, the address that mail comes from")
            }
            (None, _) => Ok(None),
        }
    }

    pub fn service_options(
        &self,
        listening_on: SocketAddr,
        sends_mail: bool,
    ) -> anyhow::Result<service::Options> {
        let Ranges(webhook_allow) = self.webhook_allow.clone().unwrap_or_default();
        let rate_limits = self.rate_limits == Switch::On;
        let given = set(&self.public_url);
        let public_url = match given {
            Some(url) => url.parse().map_err(|it| anyhow!("SEVENS_PUBLIC_URL must be {it}"))?,
            None => PublicUrl::of_listener(listening_on),
        };
        let may_lead_nowhere = match given {
            // Docker Compose gives a loopback URL unless its operator sets another.
            Some(_) => sends_mail && public_url.is_loopback(),
            None => sends_mail || listening_on.ip().is_unspecified(),
        };
        if may_lead_nowhere {
            tracing::warn!(
                "the links in mails and notices may lead nowhere until SEVENS_PUBLIC_URL is a public address"
            );
        }
        Ok(service::Options {
            public_url,
            secret_key: self.secret_key()?,
            destinations: Destinations::new(webhook_allow, self.webhook_public == Switch::On),
            signup_code: set(&self.signup_code).map(str::to_owned),
            rate_limits,
            sends_mail,
        })
    }

    pub fn http_options(&self) -> http::Options {
        let Ranges(trusted_proxies) = self.trusted_proxies.clone().unwrap_or_default();
        // Even loopback is not allowed by default, because a proxy on this machine that adds no
        // forwarding header makes every visitor look local.
        let Ranges(metrics_allow) = self.metrics_allow.clone().unwrap_or_default();
        http::Options {
            rate_limits: self.rate_limits == Switch::On,
            trusted_proxies,
            metrics_allow,
        }
    }

    /// The secret key, if one is set. Its length is checked here and not by clap, because clap's
    /// error would print the key.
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

    /// Parses a list of CIDR ranges. A plain IP address is read as a range that holds only that
    /// address.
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

/// Treats an empty value as `None`, because Compose files and shells turn an unset
/// variable into an empty one.
fn set(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().map(str::trim).filter(|text| !text.is_empty())
}
