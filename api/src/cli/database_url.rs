//! Parses `DATABASE_URL` once, for both the server and Postgres's own programs. Each parameter
//! either means what it does in libpq, or is refused with an error that names it.
//!
//! The URL is not simply passed to sqlx, because sqlx ignores some parameters that ask for a
//! security check, and logs the value of any parameter that it does not know.

use anyhow::{Context, anyhow, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

use super::trust::Trust;

/// Parameters that both sqlx and libpq support. `hostaddr` must be listed after `host`, because sqlx must
/// be given them in that order.
const SHARED: &str = "host hostaddr port dbname user password options application_name \
    sslmode sslrootcert sslcert sslkey";

/// Parameters that tune libpq's own connections. They affect only `backup` and `restore`.
const LIBPQ_ONLY: &str = "connect_timeout fallback_application_name keepalives keepalives_idle \
    keepalives_interval keepalives_count tcp_user_timeout sslcompression sslsni ssl_max_protocol_version";

/// Parameters that are accepted and ignored, because they make no difference with one host and a
/// database in UTF-8.
const IGNORED: &str = "client_encoding load_balance_hosts";

/// libpq's parameters that sqlx does not support. Each entry has the parameter's name, its
/// environment variable, and the values that are still accepted because they ask for what the
/// server already does.
const UNSUPPORTED: [(&str, &str, &[&str]); 13] = [
    ("channel_binding", "PGCHANNELBINDING", &["disable", "prefer"]),
    ("gssencmode", "PGGSSENCMODE", &["disable", "prefer"]),
    ("require_auth", "PGREQUIREAUTH", &[]),
    ("requirepeer", "PGREQUIREPEER", &[]),
    ("requiressl", "PGREQUIRESSL", &["0"]),
    ("service", "PGSERVICE", &[]),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    ("sslcertmode", "PGSSLCERTMODE", &["allow"]),
    ("sslcrl", "PGSSLCRL", &[]),
    ("sslcrldir", "PGSSLCRLDIR", &[]),
    ("sslnegotiation", "PGSSLNEGOTIATION", &["postgres"]),
    ("sslpassword", "", &[]),
    ("target_session_attrs", "PGTARGETSESSIONATTRS", &["any", "primary", "read-write"]),
];

const ESCAPING: &str = "in a password, write `/` as %2F, `#` as %23 and `?` as %3F, or put the \
    password in PGPASSWORD";
const ONE_HOST: &str = "Sevens takes one host and port, not several; give an address that leads to the \
    primary, such as a proxy's";

/// A parsed `DATABASE_URL`. The URL may hold a password, so this type has no `Debug` or `Display`,
/// and no error quotes the URL.
pub struct DatabaseUrl {
    /// Every part of the URL, decoded and under libpq's names. If a name repeats, its last value is used.
    parameters: Vec<(String, String)>,
    trust: Trust,
}

impl DatabaseUrl {
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let mut url = Self { parameters: parameters_of(text)?, trust: Trust::default() };
        url.parameters.iter().try_for_each(|(name, value)| check_parameter(name, value))?;
        for (name, variable, _) in UNSUPPORTED.iter().filter(|it| url.parameter(it.0).is_none()) {
            let Some(value) = url.setting(name, variable) else { continue };
            check_parameter(name, &value).with_context(|| format!("{variable} is set"))?;
        }
        let addresses = [("host", "PGHOST"), ("hostaddr", "PGHOSTADDR"), ("port", "PGPORT")];
        let [host, address, port] = addresses.map(|(name, variable)| url.setting(name, variable));
        ensure!(
            [&host, &address, &port].into_iter().flatten().all(|it| !it.contains(',')),
            ONE_HOST
        );
        ensure!(
            port.is_none_or(|it| it.parse::<u16>().is_ok()),
            "the database's port is not a number"
        );

        // Read the TLS settings only for a TCP connection. As in libpq, a Unix socket never uses
        // TLS, whatever the settings say.
        let options = url.sqlx_options()?;
        if options.get_socket().is_none() && !options.get_host().starts_with('/') {
            let [mode, root] = [("sslmode", "PGSSLMODE"), ("sslrootcert", "PGSSLROOTCERT")]
                .map(|(name, variable)| url.setting(name, variable));
            url.trust = Trust::new(mode.as_deref(), root.as_deref())?;
            let checks_name = matches!(url.trust, Trust::Host(_) | Trust::System(_));
            ensure!(
                !(checks_name && host.is_some() && address.is_some()),
                "Sevens cannot check the name in `host` while connecting to `hostaddr`; remove `hostaddr`"
            );
            for (name, variable) in [("sslcert", "PGSSLCERT"), ("sslkey", "PGSSLKEY")] {
                let Some(file) = url.setting(name, variable) else { continue };
                std::fs::File::open(&file)
                    .with_context(|| format!("cannot read `{name}`, {file}"))?;
            }
        }
        Ok(url)
    }

    pub fn options(&self) -> anyhow::Result<PgConnectOptions> {
        // Do not send `extra_float_digits`, because PgBouncer refuses that setting. Postgres's
        // default already gives exact floats.
        self.trust.apply(self.sqlx_options()?.extra_float_digits(None))
    }

    /// The URL for one of Postgres's own programs, without the password, which is returned separately.
    pub fn for_libpq(&self) -> (String, Option<String>) {
        let names = SHARED.split_whitespace().chain(LIBPQ_ONLY.split_whitespace());
        let given = names.filter(|&name| name != "password" && !is_trust(name));
        let given = given.filter_map(|name| Some((name, self.parameter(name)?)));
        (url_of(given.chain(self.trust.parameters())), self.parameter("password"))
    }

    fn sqlx_options(&self) -> anyhow::Result<PgConnectOptions> {
        let own = self.parameters.iter().map(|(name, _)| &**name).filter(|name| is_sqlx_only(name));
        let names = SHARED.split_whitespace().filter(|name| !is_trust(name)).chain(own);
        let url = url_of(names.filter_map(|name| Some((name, self.parameter(name)?))));
        url.parse().map_err(|why| anyhow!("DATABASE_URL cannot be read: {why}"))
    }

    fn parameter(&self, wanted: &str) -> Option<String> {
        self.parameters.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value.clone())
    }

    fn setting(&self, name: &str, variable: &str) -> Option<String> {
        self.parameter(name).or_else(|| std::env::var(variable).ok().filter(|it| !it.is_empty()))
    }
}

fn parameters_of(text: &str) -> anyhow::Result<Vec<(String, String)>> {
    let rest = text.strip_prefix("postgres://").or(text.strip_prefix("postgresql://"));
    let rest = rest
        .context("DATABASE_URL is not a postgres:// URL, such as postgres://USER@HOST/DATABASE")?;
    let authority = rest.split(['/', '?']).next().unwrap_or_default();
    let (before, from_host) = rest.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    ensure!(!authority[before.len()..].contains(','), ONE_HOST);
    // libpq allows a user or a port with no host, but the URL parser does not, so use a placeholder host.
    let has_host = !from_host.is_empty() && !from_host.starts_with([':', '/', '?']);
    let url = Url::parse(&format!(
        "postgres://{before}{}{from_host}",
        if has_host { "" } else { "none" }
    ))
    .map_err(|why| anyhow!("DATABASE_URL has an {why}; {ESCAPING}"))?;

    let pairs = url.query().unwrap_or_default().split('&').filter(|pair| !pair.is_empty());
    let pairs: Vec<_> = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, ""))).collect();
    // Detect a password with an unescaped `/`, `?` or `#`. Such a character ends the URL's host
    // part early, so the `@` that follows the password ends up in the path, query or fragment.
    let is_cut_short = url.path().contains('@')
        || url.fragment().is_some()
        || pairs.iter().any(|(name, _)| name.contains('@'));
    ensure!(!is_cut_short, "DATABASE_URL has a stray `@` or `#`; {ESCAPING}");
    // Detect a password with an unescaped `&`. The rest of that password would be read as a
    // parameter's name, and then quoted in an error.
    let splits_password = pairs.windows(2).any(|it| it[0].0 == "password" && it[1].1.is_empty());
    ensure!(!splits_password, "in DATABASE_URL's password, write `&` as %26");

    let port = url.port().map(|port| port.to_string());
    let parts = [
        ("user", url.username()),
        ("password", url.password().unwrap_or_default()),
        ("host", url.host_str().filter(|_| has_host).unwrap_or_default().trim_matches(['[', ']'])),
        ("port", port.as_deref().unwrap_or_default()),
        ("dbname", url.path().trim_start_matches('/')),
    ];
    // Decode only percent escapes. The URL is not an HTML form, so a `+` does not stand for a
    // space.
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let given = parts.into_iter().chain(pairs).filter(|(_, value)| !value.is_empty());
    Ok(given.map(|(name, value)| (libpq_name(&decode(name)).to_owned(), decode(value))).collect())
}

fn url_of<'a>(parameters: impl Iterator<Item = (&'a str, String)>) -> String {
    let pair = |(name, value): (_, String)| {
        format!("{name}={}", utf8_percent_encode(&value, NON_ALPHANUMERIC))
    };
    format!("postgres://?{}", parameters.map(pair).collect::<Vec<_>>().join("&"))
}

fn check_parameter(name: &str, value: &str) -> anyhow::Result<()> {
    match UNSUPPORTED.iter().find(|it| it.0 == name) {
        Some((.., allowed)) if allowed.contains(&value) => Ok(()),
        Some((.., [])) => bail!("Sevens cannot follow `{name}`; remove it"),
        Some((.., allowed)) => bail!("Sevens can follow `{name}` only as {}", allowed.join(" or ")),
        None if name == "sslmode" && value.parse::<PgSslMode>().is_err() => {
            bail!("{value:?} is not one of libpq's values of `sslmode`")
        }
        None if name == "passfile" => {
            bail!("Sevens cannot follow `passfile`; set PGPASSFILE instead")
        }
        None if [SHARED, LIBPQ_ONLY, IGNORED].iter().any(|list| is_in(list, name)) => Ok(()),
        None if is_sqlx_only(name) => Ok(()),
        None => bail!("DATABASE_URL has an unknown parameter, {name:?}"),
    }
}

fn libpq_name(name: &str) -> &str {
    match name {
        "ssl-mode" => "sslmode",
        "ssl-root-cert" | "ssl-ca" => "sslrootcert",
        "ssl-cert" => "sslcert",
        "ssl-key" => "sslkey",
        name => name,
    }
}

fn is_trust(name: &str) -> bool {
    matches!(name, "sslmode" | "sslrootcert")
}

fn is_sqlx_only(name: &str) -> bool {
    name == "statement-cache-capacity" || name.starts_with("options[")
}

fn is_in(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
}
