//! The random secrets and codes of apps, of which only the hashes are stored.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

/// A new random secret that starts with `prefix`. The prefix lets people and secret scanners
/// recognise the kind of secret.
pub fn generate(prefix: &str) -> String {
    format!("{prefix}{}", URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>()))
}

/// The SHA-256 of a secret. A slow password hash is not needed, because the secret is random.
pub fn hash(secret: &str) -> [u8; 32] {
    Sha256::digest(secret).into()
}
