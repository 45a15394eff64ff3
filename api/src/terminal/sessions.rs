//! The sessions that are kept in the user's configuration folder, one for each server.

use std::collections::BTreeMap;
use std::fs::{self, DirBuilder, File};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::PathBuf;

use anyhow::Context;
use serde::{Deserialize, Serialize};

const FILE_NAME: &str = "sessions.json";
const MOST_REPLACED: usize = 20;

/// The part of the API's `Session` that is kept.
#[derive(Clone, Serialize, Deserialize)]
pub struct Session {
    pub access_token: String,
    pub refresh_token: String,
    pub user: User,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct User {
    id: String,
    pub username: String,
    pub guest: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Sessions {
    /// The URL of the default server: the one that `login` last named, or else the server of the
    /// first session that was saved.
    pub current: Option<String>,
    /// Whether `login` named the default server. If not, a link from a stranger may have chosen it.
    #[serde(default)]
    pub is_current_named: bool,
    pub by_url: BTreeMap<String, Session>,
    /// Guests' old sessions that a server refused, newest first. They are kept because a guest has
    /// no other way to sign in, and the refusal may have come from a different server at the same
    /// address.
    #[serde(default)]
    replaced: Vec<Session>,
}

impl Sessions {
    pub fn keep(&mut self, url: &str, session: Session) {
        self.current.get_or_insert_with(|| url.to_owned());
        let username = session.user.username.clone();
        if let Some(old) = self.by_url.insert(url.to_owned(), session)
            && old.user.guest
            && old.user.id != self.by_url[url].user.id
        {
            eprintln!(
                "{username} takes the place of {}, whose session is still in {FILE_NAME}.",
                old.user.username
            );
            self.replaced.insert(0, old);
            self.replaced.truncate(MOST_REPLACED);
        }
    }

    pub fn read() -> anyhow::Result<Self> {
        let path = folder()?.join(FILE_NAME);
        let read = || match fs::read(&path) {
            Ok(json) => Ok(serde_json::from_slice(&json)?),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(anyhow::Error::from(error)),
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    /// Changes the saved sessions under a file lock, so that two terminals cannot both refresh one
    /// session or undo each other's change. The sessions file is replaced atomically, so a crash
    /// leaves either the old file or the new one.
    pub async fn update<T>(
        change: impl AsyncFnOnce(&mut Self) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let folder = folder()?;
        let cannot_write = || format!("cannot keep a session in {}", folder.display());
        DirBuilder::new().recursive(true).mode(0o700).create(&folder).with_context(cannot_write)?;
        // Create the temporary file, which only its owner can read, before running `change`. If the
        // folder is read-only, this fails before `change` can create a guest whose session could
        // not be saved.
        let mut file = tempfile::NamedTempFile::new_in(&folder).with_context(cannot_write)?;
        let lock = File::open(&folder)?;
        lock.lock()?;

        let mut sessions = Self::read()?;
        let result = change(&mut sessions).await?;
        file.write_all(&serde_json::to_vec_pretty(&sessions)?).with_context(cannot_write)?;
        file.as_file().sync_all()?;
        file.persist(folder.join(FILE_NAME)).with_context(cannot_write)?;
        Ok(result)
    }
}

fn folder() -> anyhow::Result<PathBuf> {
    Ok(dirs::config_dir().context("there is no configuration folder; set HOME")?.join("sevens"))
}
