use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::repo::accounts::credentials::CredentialKey;

/// Lets people and secret scanners recognise a personal token.
const PREFIX: &str = "sevens_";

/// A personal token as the client sends it: the key of its row, and the secret whose hash is stored.
pub struct PersonalToken {
    pub key: CredentialKey,
    secret: [u8; 16],
}

impl PersonalToken {
    pub fn generate(key: CredentialKey) -> Self {
        Self { key, secret: rand::random() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text.strip_prefix(PREFIX)?).ok()?;
        let (&[user, id, secret], []) = bytes.as_chunks() else { return None };
        Some(Self {
            key: CredentialKey { user: Uuid::from_bytes(user), id: Uuid::from_bytes(id) },
            secret,
        })
    }

    /// The SHA-256 of the secret. A slow password hash is not needed, because 128 random bits cannot be
    /// guessed.
    pub fn secret_hash(&self) -> [u8; 32] {
        Sha256::digest(self.secret).into()
    }
}

impl fmt::Display for PersonalToken {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = [self.key.user.into_bytes(), self.key.id.into_bytes(), self.secret];
        write!(out, "{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes.as_flattened()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::service::accounts::credentials::{Signer, TokenKind};

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn arbitrary_text_is_no_access_token_and_a_personal_one_only_as_it_was_written(
            text in "\\PC{0,80}|sevens_[A-Za-z0-9_-]{62,66}|eyJ[A-Za-z0-9]{0,40}(\\.[A-Za-z0-9]{0,40}){2}",
        ) {
            prop_assert!(Signer::new(&[7; 32]).unwrap().verify(TokenKind::Access, &text).is_err());
            if let Some(token) = PersonalToken::parse(&text) {
                prop_assert_eq!(token.to_string(), text);
            }
        }

        #[test]
        fn changing_any_character_of_an_access_token_spoils_it(place: prop::sample::Index, new: char) {
            let (signer, key) = (Signer::new(&[7; 32]).unwrap(), CredentialKey { user: Uuid::max(), id: Uuid::nil() });
            let token = signer.sign(TokenKind::Access, key, 0).unwrap();
            let (mut changed, at) = (token.clone(), place.index(token.len()));
            changed.replace_range(at..=at, &new.to_string());
            prop_assert_eq!(signer.verify(TokenKind::Access, &changed).is_ok(), changed == token);
        }
    }
}
