//! Personal tokens, for scripts and third-party clients.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::TimeDelta;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{Caller, Error, Page, PageRequest, Result, Scope, Service, Token};
use crate::repo::{CredentialKey, NewToken};

const MAX_TOKENS: i64 = 50;

/// Lets people and secret scanners recognise one.
const PREFIX: &str = "sevens_";

/// A token as its bearer holds it: where its row is, and the secret whose hash is in that row.
pub(super) struct TokenText {
    pub key: CredentialKey,
    secret: [u8; 16],
}

impl TokenText {
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text.strip_prefix(PREFIX)?).ok()?;
        let (&[user, id, secret], []) = bytes.as_chunks() else { return None };
        Some(Self {
            key: CredentialKey { user: Uuid::from_bytes(user), id: Uuid::from_bytes(id) },
            secret,
        })
    }

    /// A fast hash will do, since 128 random bits cannot be guessed.
    pub fn secret_hash(&self) -> [u8; 32] {
        Sha256::digest(self.secret).into()
    }
}

impl fmt::Display for TokenText {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = [self.key.user.into_bytes(), self.key.id.into_bytes(), self.secret];
        write!(out, "{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes.as_flattened()))
    }
}

impl Service {
    /// The new token, and its text, which is not kept.
    pub async fn create_token(
        &self,
        caller: Caller,
        name: &str,
        scopes: &[Scope],
        lifetime: Option<TimeDelta>,
    ) -> Result<(Token, String)> {
        let key = CredentialKey { user: caller.user(), id: Uuid::now_v7() };
        let text = TokenText { key, secret: rand::random() };
        let scopes = scopes.iter().copied().chain([Scope::Read]).collect();
        let new = NewToken { key, name, scopes, secret_hash: text.secret_hash(), lifetime };
        match self.repo.create_token(new, MAX_TOKENS).await? {
            Some(token) => Ok((token, text.to_string())),
            None => Err(Error::LimitReached("You already have 50 tokens. Revoke one first.")),
        }
    }

    pub async fn tokens(
        &self,
        caller: Caller,
        request: PageRequest<Uuid>,
    ) -> Result<Page<Token, Uuid>> {
        let mut tokens = self.repo.tokens(caller.user()).await?;
        tokens.retain(|token| request.after.is_none_or(|last| token.id < last));
        Ok(request.page(tokens, |token| token.id))
    }

    pub async fn revoke_token(&self, caller: Caller, id: Uuid) -> Result<()> {
        if self.repo.tokens(caller.user()).await?.iter().all(|token| token.id != id) {
            return Err(Error::NotFound("token"));
        }
        self.end_credential(CredentialKey { user: caller.user(), id }).await
    }
}
