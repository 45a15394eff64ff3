use std::io::{Write, stdout};

use tokio_util::sync::CancellationToken;

use crate::cli::{DatabaseSettings, ServerSettings};
use crate::repo::Repo;
use crate::service::{Service, Username};

pub fn reset_password(
    settings: &DatabaseSettings,
    server: &ServerSettings,
    username: &Username,
) -> anyhow::Result<()> {
    let (options, database) = (server.service_options()?, settings.existing()?);
    let password = super::block_on(async {
        let repo = Repo::attach(database.options()?).await?;
        let service = Service::new(repo, options, CancellationToken::new()).await?;
        anyhow::Ok(service.reset_password(username).await?)
    })?;
    eprintln!("The sessions of {} have ended. Their new password is:", username.as_str());
    Ok(writeln!(stdout(), "{password}")?)
}
