//! The sign-up code of a private server.

use std::sync::Arc;

use sevens_domain::text::FromText;

use crate::service::games::{GameRef, Games};
use crate::service::names::{InviteCode, read_code};
use crate::service::tournaments::Tournaments;
use crate::service::{Error, Result, secret};

pub struct Signup {
    /// `None` if sign-up is open to anyone.
    code_hash: Option<[u8; 32]>,
    games: Arc<Games>,
    tournaments: Arc<Tournaments>,
}

/// Hashes a sign-up code. Codes are compared by hash, so that the time a comparison takes reveals nothing
/// about the server's sign-up code.
fn hash(code: &str) -> [u8; 32] {
    secret::hash(&read_code(code).to_lowercase())
}

impl Signup {
    pub(in crate::service) fn new(
        code: Option<&str>,
        games: &Arc<Games>,
        tournaments: &Arc<Tournaments>,
    ) -> Self {
        Self { code_hash: code.map(hash), games: games.clone(), tournaments: tournaments.clone() }
    }

    pub const fn is_open(&self) -> bool {
        self.code_hash.is_none()
    }

    /// Accepts the server's sign-up code, or the invite code of a game or tournament that can still be
    /// joined.
    pub async fn check(&self, offered: &str) -> Result<()> {
        if self.code_hash == Some(hash(offered)) {
            return Ok(());
        }
        let code = InviteCode::from_text(offered).ok_or(Error::WrongSignupCode)?;
        let is_live = match self.games.get(None, &GameRef::Invite(code.clone())).await {
            Err(Error::NotFound(_)) => self.tournaments.admits_newcomers(code).await,
            game => game.map(|_waiting| true),
        };
        match is_live {
            Ok(false) | Err(Error::NotFound(_)) => Err(Error::WrongSignupCode),
            other => other.map(drop),
        }
    }
}
