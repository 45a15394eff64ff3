//! A tournament's seeds. The server commits to all of them when the tournament opens, before any
//! entrant can contribute entropy.
//!
//! The stages' seeds form a hash chain: each stage's seed is the SHA-256 of the next stage's seed,
//! and the commitment is the hash of the first stage's seed. So anyone can verify a revealed seed,
//! but cannot learn a later stage's seed from it.

use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use crate::Seed;

/// The chain's length, which exceeds any tournament's number of stages. This is part of the saved format.
const LENGTH: usize = 1000;

/// A tournament's chain of seeds. This is part of the saved format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SeedChain {
    /// The end of the chain, from which every other seed is derived. It is never revealed.
    #[serde(with = "hex_seed")]
    last: Seed,
    /// The current stage's seed. Before the first stage, this holds the commitment. It is stored so that
    /// reading a tournament does not take a thousand hashes.
    #[serde(with = "hex_seed")]
    current: Seed,
}

impl SeedChain {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        let last = Seed::random(rng);
        Self { last, current: earlier(last, LENGTH) }
    }

    pub fn begin_stage(&mut self, stage: u16) {
        self.current = earlier(self.last, LENGTH - usize::from(stage));
    }

    /// The seed of the stage that is `stages` stages before the current one. Going back to stage 0 gives the
    /// commitment.
    pub fn back(&self, stages: u16) -> Seed {
        earlier(self.current, stages.into())
    }
}

fn earlier(seed: Seed, stages: usize) -> Seed {
    (0..stages).fold(seed, |seed, _| seed.derive(""))
}

/// Saves a seed as hex. `Seed` itself does not implement `Serialize`, so that a seed cannot reach a
/// response by accident.
mod hex_seed {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::Seed;

    pub fn serialize<S: Serializer>(seed: &Seed, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&seed.to_hex())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Seed, D::Error> {
        Seed::from_hex(&String::deserialize(input)?).ok_or_else(|| de::Error::custom("not a seed"))
    }
}
