//! The codes that prove who someone is: recovery codes, and the codes in mailed links.

use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use sha2::{Digest, Sha256};

use crate::service::names::{random_code, read_code};

/// A code is six groups of four characters, which hold 120 random bits. That is too many to guess,
/// so a stored code needs only a fast hash.
const GROUPS: usize = 6;
const GROUP_LENGTH: usize = 4;

/// The SHA-256 of a code, which is all that is stored or compared.
pub struct CodeHash(pub(in crate::service) [u8; 32]);

impl CodeHash {
    fn of(code: &str) -> Self {
        Self(Sha256::digest(read_code(code)).into())
    }
}

/// A new code, and its hash.
pub(in crate::service) fn generate() -> (String, CodeHash) {
    let code = [(); GROUPS].map(|()| random_code(GROUP_LENGTH)).join("-");
    let hash = CodeHash::of(&code);
    (code, hash)
}

impl FromText for CodeHash {
    const EXPECTED: &str = "a code";

    fn from_text(text: &str) -> Option<Self> {
        Some(Self::of(text))
    }
}

parsed_from_text!(CodeHash);
