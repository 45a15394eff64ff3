//! Decides whether a database connection uses TLS, and which certificates it accepts. The decision
//! is made once, here, so that `backup` and `restore` make the same checks as the server under any
//! version of libpq.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sqlx::postgres::PgConnectOptions;
use tempfile::{NamedTempFile, TempPath};

#[derive(Default)]
pub enum Trust {
    #[default]
    NoTls,
    /// TLS if the server supports it, without verifying the certificate.
    Prefer,
    /// TLS, without verifying the certificate.
    Require,
    /// The certificate must be signed by an authority in this file.
    Authority(PathBuf),
    /// The certificate must be signed by an authority in this file, and must name the host.
    Host(PathBuf),
    /// The certificate must be signed by one of the system's authorities, and must name the host. The
    /// authorities are copied to a temporary file, because libpq before version 16 can read them only from
    /// a file.
    System(TempPath),
}

impl Trust {
    /// Chooses the TLS checks from libpq's `sslmode` and `sslrootcert` settings.
    pub fn new(mode: Option<&str>, root: Option<&str>) -> anyhow::Result<Self> {
        let usual =
            |name| Some(dirs::home_dir()?.join(".postgresql").join(name)).filter(|it| it.exists());
        let is_system = root == Some("system");
        let root = root.map(PathBuf::from).or_else(|| usual("root.crt")).filter(|_| !is_system);
        let trust = match (mode, root) {
            (Some("verify-full"), None) => Self::System(system_authorities()?),
            (None, _) if is_system => Self::System(system_authorities()?),
            _ if is_system => bail!("sslrootcert=system needs sslmode=verify-full"),
            (Some("disable"), _) => return Ok(Self::NoTls),
            (None | Some("prefer"), _) => return Ok(Self::Prefer),
            (Some("require"), None) => return Ok(Self::Require),
            (Some("require" | "verify-ca"), Some(root)) => Self::Authority(root),
            (Some("verify-full"), Some(root)) => Self::Host(root),
            (Some("verify-ca"), None) => bail!(
                "sslmode=verify-ca needs an sslrootcert, since anyone can get a certificate from a \
                 public authority; give one, or use verify-full"
            ),
            (Some("allow"), _) => {
                bail!("Sevens cannot follow sslmode=allow; use prefer or disable")
            }
            (Some(other), _) => bail!("{other:?} is not one of libpq's values of `sslmode`"),
        };
        if let Self::Authority(root) | Self::Host(root) = &trust {
            std::fs::File::open(root)
                .with_context(|| format!("cannot read `sslrootcert`, {}", root.display()))?;
        }
        if let Some(list) = usual("root.crl") {
            bail!(
                "Sevens cannot check certificates against {}, so a revoked one would pass; \
                 run it as a user who has no such list",
                list.display()
            );
        }
        Ok(trust)
    }

    /// libpq's `sslmode`, and its `sslrootcert` if there is one.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static str, String)> {
        let (mode, root) = self.mode_and_root();
        let root = root.map(|root| ("sslrootcert", root.display().to_string()));
        [("sslmode", mode.to_owned())].into_iter().chain(root)
    }

    /// Sets the TLS options. The system's authorities are passed in memory, because sqlx rereads a file at
    /// every connection, and a temporary file may be removed while the server runs.
    pub fn apply(&self, options: PgConnectOptions) -> anyhow::Result<PgConnectOptions> {
        let (mode, root) = self.mode_and_root();
        let options = options.ssl_mode(mode.parse()?);
        Ok(match (self, root) {
            (Self::System(file), _) => options.ssl_root_cert_from_pem(std::fs::read(file)?),
            (_, Some(root)) => options.ssl_root_cert(root),
            (_, None) => options,
        })
    }

    fn mode_and_root(&self) -> (&'static str, Option<&std::path::Path>) {
        match self {
            Self::NoTls => ("disable", None),
            Self::Prefer => ("prefer", None),
            Self::Require => ("require", None),
            Self::Authority(root) => ("verify-ca", Some(root)),
            Self::Host(root) => ("verify-full", Some(root)),
            Self::System(root) => ("verify-full", Some(root)),
        }
    }
}

fn system_authorities() -> anyhow::Result<TempPath> {
    let authorities = rustls_native_certs::load_native_certs().certs;
    ensure!(
        !authorities.is_empty(),
        "this machine trusts no authority; install ca-certificates, or give an sslrootcert"
    );
    let mut file = NamedTempFile::new()?;
    for der in authorities {
        let text = STANDARD.encode(der);
        writeln!(file, "-----BEGIN CERTIFICATE-----")?;
        // Wrap the certificate at 64 characters a line, because OpenSSL does not read very long
        // lines.
        text.as_bytes().chunks(64).try_for_each(|line| file.write_all(&[line, b"\n"].concat()))?;
        writeln!(file, "-----END CERTIFICATE-----")?;
    }
    Ok(file.into_temp_path())
}
