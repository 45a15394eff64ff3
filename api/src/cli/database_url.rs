//! Reads `DATABASE_URL` as libpq would. Left to itself, sqlx checks less than libpq under some
//! settings, and logs the value of any parameter that it does not know.

use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

/// Parameters that both sqlx and libpq follow.
const SHARED: &str = "host hostaddr port dbname user password options application_name \
                      sslmode sslrootcert sslcert sslkey";
/// libpq's parameters that change nothing about who is trusted, so sqlx can do without them.
const HARMLESS: &str = "connect_timeout client_encoding fallback_application_name keepalives \
    keepalives_idle keepalives_interval keepalives_count tcp_user_timeout target_session_attrs \
    load_balance_hosts passfile sslcompression sslsni sslnegotiation ssl_max_protocol_version";
/// libpq's parameters that ask for a check that sqlx cannot make, each with the values that do not.
const UNCHECKED: [(&str, &[&str]); 11] = [
    ("channel_binding", &["disable", "prefer"]),
    ("gssencmode", &["disable", "prefer"]),
    ("require_auth", &[]),
    ("requirepeer", &[]),
    ("requiressl", &["0"]),
    ("service", &[]),
    ("ssl_min_protocol_version", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    ("sslcertmode", &["allow"]),
    ("sslcrl", &[]),
    ("sslcrldir", &[]),
    ("sslpassword", &[]),
];

const UNCHECKED_VARIABLES: [(&str, &str); 4] = [
    ("PGCHANNELBINDING", "channel_binding"),
    ("PGREQUIREAUTH", "require_auth"),
    ("PGSSLCRL", "sslcrl"),
    ("PGSSLCRLDIR", "sslcrldir"),
];

const ESCAPING: &str = "in a password, write `/` as %2F, `#` as %23 and `?` as %3F, or put the \
                        password in PGPASSWORD";

/// It has no `Debug` or `Display`, and no error quotes it, because it may hold a password.
pub struct DatabaseUrl {
    /// Without the query.
    base: Url,
    /// Decoded, and under libpq's names.
    parameters: Vec<(String, String)>,
}

impl DatabaseUrl {
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let is_postgres = |(scheme, _)| matches!(scheme, "postgres" | "postgresql");
        ensure!(
            text.split_once("://").is_some_and(is_postgres),
            "DATABASE_URL is not a postgres:// URL, such as postgres://USER@HOST/DATABASE"
        );
        let mut base =
            Url::parse(text).map_err(|why| anyhow!("DATABASE_URL has an {why}; {ESCAPING}"))?;
        let parameters: Vec<_> = (base.query_pairs())
            .map(|(name, value)| (libpq_name(&name).to_owned(), value.into_owned()))
            .collect();
        // An unescaped character ends the host early, and leaves the real `@` further on.
        let is_cut_short = base.path().contains('@')
            || base.fragment().is_some()
            || parameters.iter().any(|(name, _)| name.contains('@'));
        ensure!(!is_cut_short, "DATABASE_URL has a stray `@` or `#`; {ESCAPING}");
        let mut previous = "";
        for (name, value) in &parameters {
            // What follows an unescaped `&` in a password must not be quoted as a parameter's name.
            let may_be_password = previous == "password" && value.is_empty();
            ensure!(!may_be_password, "in DATABASE_URL's password, write `&` as %26");
            check_parameter(name, value)?;
            previous = name;
        }
        for (variable, name) in UNCHECKED_VARIABLES {
            if let Ok(value) = std::env::var(variable) {
                check_parameter(name, &value).with_context(|| format!("{variable} is set"))?;
            }
        }
        base.set_query(None);
        Ok(Self { base, parameters })
    }

    pub fn options(&self) -> anyhow::Result<PgConnectOptions> {
        let mut url = self.base.clone();
        let known = |name: &str| is_in(SHARED, name) || is_sqlx_only(name);
        url.query_pairs_mut().extend_pairs(self.parameters.iter().filter(|(name, _)| known(name)));
        let options: PgConnectOptions =
            url.as_str().parse().map_err(|why| anyhow!("DATABASE_URL cannot be read: {why}"))?;
        // PgBouncer refuses this parameter, and Postgres's default is exact anyway.
        self.with_authorities(options.extra_float_digits(None))
    }

    /// The URL for one of Postgres's own programs, and apart from it the password.
    pub fn for_libpq(&self) -> anyhow::Result<(Url, Option<String>)> {
        let mut url = self.base.clone();
        let in_userinfo = url.password().map(|text| percent_decode_str(text).decode_utf8());
        let in_userinfo = in_userinfo.transpose()?.map(String::from);
        let _has_no_host = url.set_password(None);
        let passed_on = |name: &str| name != "password" && !is_sqlx_only(name);
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(self.parameters.iter().filter(|(name, _)| passed_on(name)))
            .finish();
        // libpq does not read `+` as a space.
        url.set_query(Some(&*query.replace('+', "%20")).filter(|query| !query.is_empty()));
        Ok((url, self.parameter("password").or(in_userinfo)))
    }

    fn with_authorities(&self, options: PgConnectOptions) -> anyhow::Result<PgConnectOptions> {
        use PgSslMode::{Require, VerifyCa, VerifyFull};
        let setting = |name, variable| self.parameter(name).or(std::env::var(variable).ok());
        let mode = setting("sslmode", "PGSSLMODE").map(|mode| mode.parse::<PgSslMode>());
        let mode = mode.transpose().ok().context("PGSSLMODE is not one of libpq's modes")?;
        let usual_file = || Some(dirs::home_dir()?.join(".postgresql/root.crt"));
        let root = (setting("sslrootcert", "PGSSLROOTCERT").map(PathBuf::from))
            .or_else(|| usual_file().filter(|file| file.exists()));
        let is_system = root.as_ref().is_some_and(|root| root.as_os_str() == "system");

        Ok(match (mode, root) {
            (None | Some(VerifyFull), _) if is_system => trusting_the_system(options),
            (Some(VerifyFull), None) => trusting_the_system(options),
            _ if is_system => bail!("sslrootcert=system needs sslmode=verify-full"),
            (Some(VerifyCa), None) => bail!(
                "sslmode=verify-ca needs an sslrootcert, since anyone can get a certificate from a \
                 public authority; give one, or use verify-full"
            ),
            (Some(Require), Some(root)) => options.ssl_mode(VerifyCa).ssl_root_cert(root),
            (_, Some(root)) => options.ssl_root_cert(root),
            (_, None) => options,
        })
    }

    fn parameter(&self, wanted: &str) -> Option<String> {
        self.parameters.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value.clone())
    }
}

fn check_parameter(name: &str, value: &str) -> anyhow::Result<()> {
    match UNCHECKED.iter().find(|&&(unchecked, _)| unchecked == name) {
        Some((_, lenient)) => ensure!(
            lenient.contains(&value),
            "Sevens cannot enforce `{name}`; remove it, and use sslmode=verify-full"
        ),
        None => ensure!(
            is_in(SHARED, name) || is_in(HARMLESS, name) || is_sqlx_only(name),
            "DATABASE_URL has an unknown parameter, {name:?}"
        ),
    }
    Ok(())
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

fn is_sqlx_only(name: &str) -> bool {
    name == "statement-cache-capacity" || name.starts_with("options[")
}

fn is_in(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
}

fn trusting_the_system(options: PgConnectOptions) -> PgConnectOptions {
    let authorities = rustls_native_certs::load_native_certs().certs;
    let pem = authorities.iter().map(|der| {
        format!(
            "-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n",
            STANDARD.encode(der)
        )
    });
    options.ssl_mode(PgSslMode::VerifyFull).ssl_root_cert_from_pem(pem.collect::<String>().into())
}
