//! Passwords, and hashing them.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use unicode_normalization::UnicodeNormalization;

use super::{Error, Result};
use crate::util::BoundedQueue;

/// At about 20 ms a hash, the last in a full queue waits under three seconds.
const WAITING_PER_THREAD: usize = 128;

/// Whatever someone offers as their password. It has no `Debug`, so it cannot reach a log.
pub struct Password(String);

impl FromText for Password {
    const EXPECTED: &str = "a password";

    /// Normalised, since keyboards differ in how they encode the same letter.
    fn from_text(text: &str) -> Option<Self> {
        Some(Self(text.nfkc().collect()))
    }
}

parsed_from_text!(Password);

/// A password that may be set.
pub struct NewPassword(Password);

impl FromText for NewPassword {
    const EXPECTED: &str = "8 to 256 characters";

    fn from_text(text: &str) -> Option<Self> {
        Password::from_text(text).filter(|new| (8..=256).contains(&new.0.chars().count())).map(Self)
    }
}

parsed_from_text!(NewPassword);

/// Argon2id with the crate's defaults: 19 MiB, two passes, one lane.
pub(super) struct Hasher(BoundedQueue);

impl Hasher {
    pub fn new() -> Self {
        Self(BoundedQueue::for_threads("password hashing", WAITING_PER_THREAD))
    }

    pub async fn hash(&self, NewPassword(Password(password)): NewPassword) -> Result<String> {
        let hash = self
            .0
            .run_blocking(move || Argon2::default().hash_password(password.as_bytes()))
            .await?;
        Ok(hash.map_err(Error::internal)?.to_string())
    }

    /// With no hash to compare, it does the same work and says no, so that the time taken does not
    /// tell whether a name is registered.
    pub async fn verify(&self, Password(password): Password, hash: Option<&str>) -> Result<bool> {
        let hash = hash.map(str::to_owned);
        let check = move || match hash {
            Some(hash) => Argon2::default().verify_password(password.as_bytes(), &*hash).is_ok(),
            None => {
                let _ = std::hint::black_box(Argon2::default().hash_password(password.as_bytes()));
                false
            }
        };
        Ok(self.0.run_blocking(check).await?)
    }
}
