use std::sync::Arc;

use argon2::password_hash::phc::{Output, ParamsString, Salt};
use argon2::{Algorithm, Argon2, Block, Params, PasswordHash, Version, password_hash};
use parking_lot::Mutex;
use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use sqlx::PgPool;
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use crate::repo::accounts::passwords;

use crate::service::{Error, Result};
use crate::util::BoundedQueue;

/// How many hashes may wait in the queue, for each thread. A hash takes about 20 ms, so the last
/// request in a full queue waits less than three seconds.
const WAITING_PER_THREAD: usize = 128;

/// A submitted password, not checked for length. It has no `Debug`, so it cannot reach a log.
pub struct Password(String);

impl FromText for Password {
    const EXPECTED: &str = "a password";

    /// Normalises to NFKC, since keyboards differ in how they encode the same letter.
    fn from_text(text: &str) -> Option<Self> {
        Some(Self(text.nfkc().collect()))
    }
}

parsed_from_text!(Password);

pub struct NewPassword(Password);

impl FromText for NewPassword {
    const EXPECTED: &str = "8 to 256 characters";

    fn from_text(text: &str) -> Option<Self> {
        Password::from_text(text).filter(|new| (8..=256).contains(&new.0.chars().count())).map(Self)
    }
}

parsed_from_text!(NewPassword);

/// Hashes passwords with Argon2id, using the `argon2` crate's defaults: 19 MiB, two passes and one lane.
pub(in crate::service) struct Hasher {
    queue: BoundedQueue,
    /// A pool of Argon2 buffers, one for each concurrent hash. Without the pool, memory use would grow,
    /// because the allocator keeps each freed buffer but still allocates a new one for the next hash.
    memories: Arc<Mutex<Vec<Vec<Block>>>>,
}

impl Hasher {
    pub fn new() -> Self {
        let queue = BoundedQueue::for_threads("password hashing", WAITING_PER_THREAD);
        Self { queue, memories: Arc::default() }
    }

    pub async fn hash(&self, NewPassword(password): NewPassword) -> Result<String> {
        let mut hash = unfinished_hash().map_err(Error::internal)?;
        hash.hash = Some(self.output(password, hash.clone()).await?);
        Ok(hash.to_string())
    }

    /// Whether the password matches `hash`. If `hash` is `None`, the method still hashes the
    /// password and then returns false, so that the time taken does not reveal whether a username
    /// is registered.
    pub async fn verify(&self, password: Password, hash: Option<&str>) -> Result<bool> {
        let hash = hash.map_or_else(unfinished_hash, |hash| Ok(PasswordHash::new(hash)?));
        let hash = hash.map_err(Error::internal)?;
        let expected = hash.hash;
        // Comparing two `Output`s takes constant time, so the timing reveals nothing about the stored hash.
        Ok(expected == Some(self.output(password, hash).await?))
    }

    /// Hashes a password with the parameters and the salt of `like`.
    async fn output(&self, Password(password): Password, like: PasswordHash) -> Result<Output> {
        let memories = self.memories.clone();
        let work = move || -> password_hash::Result<Output> {
            let (params, salt) =
                (Params::try_from(&like)?, like.salt.ok_or(password_hash::Error::SaltInvalid)?);
            let mut output = vec![0; params.output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];
            let mut memory = memories.lock().pop().unwrap_or_default();
            memory.resize(params.block_count(), Block::default());
            let hashed = Argon2::from(params).hash_password_into_with_memory(
                password.as_bytes(),
                &salt,
                &mut output,
                &mut memory,
            );
            memories.lock().push(memory);
            hashed?;
            Ok(Output::new(&output)?)
        };
        self.queue.run_blocking(work).await?.map_err(Error::internal)
    }
}

/// Checks the `password` field of a request that adds a way to sign in, such as a recovery code or
/// an email address. Only a guest may omit the password. Returns the stored hash. After locking the
/// user's row, the caller must check that the stored hash has not changed.
pub(super) async fn check_password(
    pool: &PgPool,
    hasher: &Hasher,
    user: Uuid,
    password: Option<Password>,
) -> Result<Option<String>> {
    let hash = passwords::password_hash(pool, user).await?;
    if hash.is_some() {
        let missing = || Error::invalid("password", "missing, expected your password");
        if !hasher.verify(password.ok_or_else(missing)?, hash.as_deref()).await? {
            return Err(Error::InvalidCredentials("`password` is wrong."));
        }
    }
    Ok(hash)
}

/// A `PasswordHash` with Argon2's default parameters and a new salt, whose output is not yet computed.
fn unfinished_hash() -> password_hash::Result<PasswordHash> {
    Ok(PasswordHash {
        algorithm: Algorithm::default().ident(),
        version: Some(Version::default().into()),
        params: ParamsString::try_from(&Params::default())?,
        salt: Some(Salt::new(&rand::random::<[u8; Salt::RECOMMENDED_LENGTH]>())?),
        hash: None,
    })
}
