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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::service::jwt::{Kind, Signer};

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn arbitrary_text_is_no_access_token_and_a_personal_one_only_as_it_was_written(
            text in "\\PC{0,80}|sevens_[A-Za-z0-9_-]{62,66}|eyJ[A-Za-z0-9]{0,40}(\\.[A-Za-z0-9]{0,40}){2}",
        ) {
            prop_assert!(Signer::new(&[7; 32]).unwrap().verify(Kind::Access, &text).is_err());
            if let Some(token) = TokenText::parse(&text) {
                prop_assert_eq!(token.to_string(), text);
            }
        }

        #[test]
        fn changing_any_character_of_an_access_token_spoils_it(place: prop::sample::Index, new: char) {
            let (signer, key) = (Signer::new(&[7; 32]).unwrap(), CredentialKey { user: Uuid::max(), id: Uuid::nil() });
            let token = signer.sign(Kind::Access, key, 0).unwrap();
            let (mut changed, at) = (token.clone(), place.index(token.len()));
            changed.replace_range(at..=at, &new.to_string());
            prop_assert_eq!(signer.verify(Kind::Access, &changed).is_ok(), changed == token);
        }
    }
}
