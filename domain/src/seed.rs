use std::fmt;

use rand::{CryptoRng, RngExt};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::text::FromText;
use crate::{CardSet, Deal, PlayerCount, Seat};

/// The secret from which one round is dealt, so that anyone can check the deal afterwards.
///
/// Let `H(x)` be the SHA-256 of `SEED:ENTROPY:x`, where `SEED` is the seed in lower-case hex and
/// `ENTROPY` is the seats' [`Entropy`] joined with commas. The deck is the 52 cards in ascending
/// order of `H(card)`.
///
/// ```
/// use sevens_domain::Seed;
///
/// let seed = Seed::from([7; 32]);
/// let published = seed.commitment();
///
/// let entropy = [None, Some("luck".parse()?), None];
/// let deal = seed.deal(&entropy, seed.first_dealer(&entropy));
/// assert_eq!(deal.hands().len(), 3);
///
/// let revealed = Seed::from_hex(&seed.to_hex()).unwrap();
/// assert_eq!(revealed.commitment(), published);
/// # Ok::<(), sevens_domain::text::Expected>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl Seed {
    /// Draws a new secret.
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random())
    }

    /// Reveals the secret.
    pub fn to_hex(&self) -> String {
        hex::encode(self.0)
    }

    pub(crate) const fn to_bytes(self) -> [u8; 32] {
        self.0
    }

    /// The inverse of [`to_hex`](Self::to_hex).
    pub fn from_hex(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }

    /// The commitment that is published before the deal: the SHA-256 of the seed's hex text, itself
    /// written in hex.
    pub fn commitment(&self) -> String {
        self.derive("").to_hex()
    }

    /// Derives a new seed: the SHA-256 of this seed's hex text followed by `suffix`.
    pub(crate) fn derive(&self, suffix: &str) -> Self {
        Self(Sha256::digest(self.to_hex() + suffix).into())
    }

    /// The dealer of a game's first round: the first 32 bits of `H(dealer)`, modulo the number of
    /// seats. [`Seed`] defines `H`.
    ///
    /// # Panics
    ///
    /// Panics unless `entropy` has one entry for each of 3 to 8 seats.
    pub fn first_dealer(&self, entropy: &[Option<Entropy>]) -> Seat {
        let [a, b, c, d, ..] = self.hasher(entropy)("dealer");
        let number = u32::from_be_bytes([a, b, c, d]) % players(entropy).get();
        Seat::new(number as usize).expect("the remainder is below the number of seats")
    }

    /// The deal that this seed and the seats' entropy give.
    ///
    /// # Panics
    ///
    /// Panics unless `entropy` has one entry for each of 3 to 8 seats, and `dealer` is one of those
    /// seats.
    pub fn deal(&self, entropy: &[Option<Entropy>], dealer: Seat) -> Deal {
        let hash = self.hasher(entropy);
        let mut deck: Vec<_> = CardSet::DECK.into_iter().collect();
        deck.sort_by_cached_key(|card| hash(card.code()));
        Deal::from_deck(players(entropy), dealer, deck)
    }

    fn hasher(&self, entropy: &[Option<Entropy>]) -> impl Fn(&str) -> [u8; 32] {
        let words: Vec<_> =
            entropy.iter().map(|word| word.as_ref().map_or("", Entropy::as_str)).collect();
        let prefix = Sha256::new_with_prefix(format!("{}:{}:", self.to_hex(), words.join(",")));
        move |word| prefix.clone().chain_update(word).finalize().into()
    }
}

fn players(entropy: &[Option<Entropy>]) -> PlayerCount {
    PlayerCount::of(entropy.len() as u32)
}

impl From<[u8; 32]> for Seed {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Seed(secret)")
    }
}

/// Text that a player gives to mix into the shuffle. The player chooses it after the seeds' commitments are
/// published, so the server, which generated the seeds, cannot choose the deal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Entropy(String);

impl Entropy {
    /// The entropy as text, exactly as it is hashed for the shuffle.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromText for Entropy {
    const EXPECTED: &str = "up to 64 of the characters A-Z, a-z and 0-9";

    fn from_text(text: &str) -> Option<Self> {
        let text = text.trim();
        let fits = text.len() <= 64 && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        fits.then(|| Self(text.to_owned()))
    }
}

crate::parsed_from_text!(Entropy);
