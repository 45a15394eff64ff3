//! Hands one mail to the operator's mail server.
//!
//! This module runs the SMTP commands one by one, instead of using `lettre`'s transport, because it must know
//! which step failed. Mail to an address is stopped only if the mail server refuses that recipient. If every
//! failure stopped mail, a wrong SMTP password would stop it for every user.

use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use lettre::Address;
use lettre::message::Mailbox;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{self, Data, Rcpt};
use lettre::transport::smtp::extension::ClientId;
use percent_encoding::percent_decode_str;
use url::{Host, Url};

use super::mime;
use crate::service::notices::mail::{Mail, Retry, SendResult};

/// The time limit for sending one mail, from connecting until the server's last reply.
const TIMEOUT: Duration = Duration::from_secs(45);
const TIME_TO_QUIT: Duration = Duration::from_secs(2);
/// Phrases that mean that a mailbox does not exist. They are checked when a mail server's reply has
/// no specific enhanced status code (RFC 3463).
const NO_SUCH_MAILBOX: [&str; 10] = [
    "no such user",
    "no such mailbox",
    "no such recipient",
    "unknown user",
    "user unknown",
    "unknown recipient",
    "mailbox unavailable",
    "mailbox not found",
    "user not found",
    "does not exist",
];
/// Words that show that a refusal is the sender's fault. Some servers begin every refusal with "mailbox
/// unavailable", which is RFC 5321's wording for the status 550.
const SENDERS_FAULT: [&str; 6] = ["sender", "policy", "spam", "block", "blacklist", "authenticat"];
const URL_FORM: &str = "SEVENS_SMTP_URL must be like smtp://user:password@mail.example.com:587, or smtps://… for \
    port 465, with ?tls=off for a local relay. Percent-encode any of @ : / ? # % in the user and the password";

/// A mail server, and the sender's address. It has no `Debug`, because it holds a password.
pub struct Smtp {
    host: String,
    port: u16,
    encryption: Encryption,
    credentials: Option<Credentials>,
    from: Mailbox,
}

enum Encryption {
    StartTls(TlsParameters),
    /// The connection uses TLS from the start, without `STARTTLS`.
    Implicit(TlsParameters),
    Off,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Step {
    Write,
    Connect,
    StartTls,
    SignIn,
    Sender,
    Recipient,
    Content,
}

/// Why a mail was not accepted. Its text can quote the recipient's address, so it must not be logged.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}. {}", step.failure(), self.advice())]
pub struct Failure {
    step: Step,
    /// The SMTP status code of the mail server's reply, if it replied.
    status: Option<u16>,
    cause: String,
}

impl Smtp {
    /// Parses the mail settings. No error message includes the URL, because the URL can hold a
    /// password.
    pub fn new(url: &str, from: &str) -> anyhow::Result<Self> {
        let url =
            Url::parse(url).ok().filter(|url| url.fragment().is_none() && url.path().len() <= 1);
        let url = url.context(URL_FORM)?;
        let host = match url.host().context(URL_FORM)? {
            Host::Ipv6(address) => address.to_string(),
            other => other.to_string(),
        };
        crate::util::use_ring_for_tls();
        let tls =
            || TlsParameters::new(host.clone()).context("TLS cannot be set up for the mail server");
        let (encryption, usual_port) = match (url.scheme(), url.query()) {
            ("smtp", None | Some("tls=required")) => (Encryption::StartTls(tls()?), 587),
            ("smtp", Some("tls=off")) => (Encryption::Off, 25),
            ("smtps", None) => (Encryption::Implicit(tls()?), 465),
            _ => bail!(URL_FORM),
        };
        let decoded =
            |text| percent_decode_str(text).decode_utf8().map(String::from).context(URL_FORM);
        let credentials = match (url.username(), url.password()) {
            ("", None) => None,
            (user, password) => {
                Some(Credentials::new(decoded(user)?, decoded(password.context(URL_FORM)?)?))
            }
        };
        ensure!(
            credentials.is_none() || !matches!(encryption, Encryption::Off),
            "SEVENS_SMTP_URL has a password and `tls=off`, which would send the password in clear"
        );
        let mut from: Mailbox = from.parse().map_err(|_| {
            anyhow!(
                "SEVENS_MAIL_FROM must be like sevens@example.com, or Sevens <sevens@example.com>"
            )
        })?;
        ensure!(
            from.email.to_string().is_ascii(),
            "the address in SEVENS_MAIL_FROM must be ASCII; write its domain in the `xn--` form"
        );
        from.name.get_or_insert_with(|| "Sevens".into());
        Ok(Self { port: url.port().unwrap_or(usual_port), host, encryption, credentials, from })
    }

    /// Sends a mail for the worker. A failure is logged with only the SMTP step that failed and the mail
    /// server's status code.
    pub async fn deliver(&self, mail: &Mail) -> SendResult {
        match self.send(mail).await {
            Ok(()) => SendResult::Accepted,
            Err(failure) if failure.is_about_the_mailbox() => {
                tracing::info!(status = failure.status, "a mailbox does not exist");
                SendResult::Refused
            }
            Err(Failure { step, status, .. }) => {
                tracing::warn!(
                    cause = step.failure(),
                    status,
                    "a mail was not sent; try `sevens send-test-mail`"
                );
                SendResult::Failed(match (step, status) {
                    (Step::Recipient | Step::Content, Some(500..)) | (Step::Content, None) => {
                        Retry::Seldom
                    }
                    _ => Retry::Soon,
                })
            }
        }
    }

    pub async fn send(&self, mail: &Mail) -> Result<(), Failure> {
        let unwritable = |cause: String| Failure { step: Step::Write, status: None, cause };
        let to: Address = mail.to.parse().map_err(|error| unwritable(format!("{error}")))?;
        let message = mime::encode(mail, &self.from, to.clone())
            .map_err(|error| unwritable(error.to_string()))?;
        let mut step = Step::Connect;
        match tokio::time::timeout(TIMEOUT, self.converse(to, &message.formatted(), &mut step))
            .await
        {
            Ok(Ok(mut connection)) => {
                // The mail has already been accepted, so a failure of `QUIT` does not matter.
                let _ = tokio::time::timeout(TIME_TO_QUIT, connection.quit()).await;
                Ok(())
            }
            Ok(Err(error)) => Err(Failure {
                step,
                status: error.status().map(u16::from),
                cause: error.to_string(),
            }),
            Err(_) => Err(Failure {
                step,
                status: None,
                cause: "no answer came within 45 seconds".into(),
            }),
        }
    }

    /// Connects to the mail server and runs the SMTP commands that send `message`. It keeps `step` up to
    /// date, so that the caller knows at which step an error or a timeout happened.
    async fn converse(
        &self,
        to: Address,
        message: &[u8],
        step: &mut Step,
    ) -> Result<AsyncSmtpConnection, lettre::transport::smtp::Error> {
        let hello = ClientId::Domain(self.from.email.domain().into());
        let implicit = match &self.encryption {
            Encryption::Implicit(tls) => Some(tls.clone()),
            _ => None,
        };
        let server = (self.host.as_str(), self.port);
        let mut connection =
            AsyncSmtpConnection::connect_tokio1(server, Some(TIMEOUT / 3), &hello, implicit, None)
                .await?;
        if let Encryption::StartTls(tls) = &self.encryption {
            *step = Step::StartTls;
            connection.starttls(tls.clone(), &hello).await?;
        }
        if let Some(credentials) = &self.credentials {
            *step = Step::SignIn;
            connection.auth(DEFAULT_MECHANISMS, credentials).await?;
        }
        *step = Step::Sender;
        connection.command(commands::Mail::new(Some(self.from.email.clone()), vec![])).await?;
        *step = Step::Recipient;
        connection.command(Rcpt::new(to, vec![])).await?;
        *step = Step::Content;
        connection.command(Data).await?;
        connection.message(message).await?;
        Ok(connection)
    }
}

impl Failure {
    fn advice(&self) -> &'static str {
        let is_about = |word| self.cause.to_ascii_lowercase().contains(word);
        match self.step {
            Step::Connect | Step::StartTls if is_about("certificate") => {
                "The certificate must be for that host name. For a private authority, SSL_CERT_FILE must name a file \
                 that holds its certificate. A server's self-signed certificate needs `CA:FALSE`"
            }
            Step::Sender if is_about("starttls") => "Remove ?tls=off from SEVENS_SMTP_URL",
            step => step.advice(),
        }
    }

    /// Whether the mail server said that the recipient's mailbox will never accept mail. Servers
    /// also refuse a recipient when the sender is at fault, so an unclear reply gives false. The
    /// reply's enhanced status code (RFC 3463) decides. If that code is missing or generic, the
    /// reply's text decides.
    fn is_about_the_mailbox(&self) -> bool {
        if self.step != Step::Recipient || !matches!(self.status, Some(500..600)) {
            return false;
        }
        let is_status = |word: &&str| {
            word.starts_with("5.") && word.split('.').all(|it| it.parse::<u16>().is_ok())
        };
        let cause = self.cause.to_ascii_lowercase();
        // Ignore any email address that the reply quotes, because an address could contain words that would
        // make the reply seem to be about the mailbox.
        let words = cause.split_whitespace().filter(|word| !word.contains('@'));
        let words: Vec<_> =
            words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric())).collect();
        match words.iter().copied().find(is_status) {
            Some("5.1.1" | "5.1.2" | "5.1.3" | "5.1.6" | "5.1.10" | "5.2.1") => true,
            Some("5.0.0" | "5.1.0" | "5.5.0") | None => {
                let said = words.join(" ");
                !SENDERS_FAULT.iter().any(|word| said.contains(word))
                    && NO_SUCH_MAILBOX.iter().any(|phrase| said.contains(phrase))
            }
            Some(_) => false,
        }
    }
}

impl Step {
    const fn failure(self) -> &'static str {
        match self {
            Self::Write => "the mail could not be written",
            Self::Connect => "the mail server could not be reached",
            Self::StartTls => "the connection could not be encrypted",
            Self::SignIn => "the mail server did not accept the user and password",
            Self::Sender => "the mail server did not accept the sender",
            Self::Recipient => "the mail server did not accept the recipient",
            Self::Content => "the mail server did not accept the mail",
        }
    }

    const fn advice(self) -> &'static str {
        match self {
            Self::Write => "Check the recipient's address",
            Self::Connect => {
                "Check the host and port in SEVENS_SMTP_URL. Port 465 needs smtps://, and 587 needs smtp://"
            }
            Self::StartTls => {
                "The server must offer STARTTLS. For a relay on this machine with no TLS, add ?tls=off"
            }
            Self::SignIn => {
                "Check them in SEVENS_SMTP_URL, percent-encoded. Some providers need a password made for apps"
            }
            Self::Sender => {
                "SEVENS_MAIL_FROM must be an address that this user may send as, and the server may need a user and password"
            }
            Self::Recipient => {
                "Check the address. If it is right, the server may need a user and password before it will relay"
            }
            Self::Content => {
                "If it was taken for spam, check the SPF and DKIM records of SEVENS_MAIL_FROM's domain"
            }
        }
    }
}
