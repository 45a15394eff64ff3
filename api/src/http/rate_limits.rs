//! Rate limits. They are kept in memory, so each instance has its own.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use parking_lot::Mutex;
use sevens_domain::text::narrowed;
use uuid::Uuid;

use super::problem::{Problem, Result};
use crate::service;
use crate::service::names::draws_nothing;
use crate::util::{ExpiringCache, KeyedMutex, KeyedPermit, KeyedQueue};

const REQUESTS: Quota =
    Quota::per_second(NonZeroU32::new(100).unwrap()).allow_burst(NonZeroU32::new(2000).unwrap());
/// How many requests one client may run at once. The rest wait, so no client can fill a shared queue.
const REQUESTS_AT_ONCE: usize = 16;
const REQUESTS_WAITING: usize = 4096;
const UNKNOWN_TOKENS: Quota =
    Quota::per_second(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(500).unwrap());
const SIGN_INS: Quota = Quota::per_minute(NonZeroU32::new(60).unwrap());
const MAILS: Quota = Quota::per_hour(NonZeroU32::new(60).unwrap());
const FAILED_SIGN_INS: u32 = 10;
/// The capacity of the cache of failed password attempts. Its entries last a minute, and the server can check
/// far fewer passwords than this in a minute.
const GUESSERS_REMEMBERED: usize = 100_000;
const MINUTE: Duration = Duration::from_secs(60);
const OPEN_WAITS: u32 = 200;
const OPEN_APP_STREAMS: u32 = 10;

/// Whom a request counts against.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Client {
    User(Uuid),
    Address(IpAddr),
    /// A user who owns apps. The open streams of all this user's apps count against one limit.
    AppsOf(Uuid),
}

pub struct RateLimits {
    enabled: bool,
    requests: DefaultKeyedRateLimiter<Client>,
    turns: KeyedQueue<Client>,
    unknown_tokens: DefaultKeyedRateLimiter<IpAddr>,
    sign_ins: DefaultKeyedRateLimiter<IpAddr>,
    mails: DefaultKeyedRateLimiter<IpAddr>,
    /// For each username and address, the time of the first failed password attempt and the number
    /// of failures. A `governor` limiter cannot be used, because checking one always charges it,
    /// and a correct password must cost nothing.
    failures: ExpiringCache<Guesser, (Instant, u32)>,
    /// Makes the password attempts for one username and address run one at a time. Otherwise
    /// concurrent guesses would all pass the check on `failures` before any of them was counted.
    guesses: KeyedMutex<Guesser>,
    open_waits: Mutex<HashMap<Client, u32>>,
}

/// A username, and the address from which its password is tried.
type Guesser = (String, IpAddr);

impl RateLimits {
    pub fn new(enabled: bool) -> Arc<Self> {
        let limits = Arc::new(Self {
            enabled,
            requests: DefaultKeyedRateLimiter::keyed(REQUESTS),
            turns: KeyedQueue::new("a client's requests", REQUESTS_AT_ONCE, REQUESTS_WAITING),
            unknown_tokens: DefaultKeyedRateLimiter::keyed(UNKNOWN_TOKENS),
            sign_ins: DefaultKeyedRateLimiter::keyed(SIGN_INS),
            mails: DefaultKeyedRateLimiter::keyed(MAILS),
            failures: ExpiringCache::new(GUESSERS_REMEMBERED, MINUTE),
            guesses: KeyedMutex::default(),
            open_waits: Mutex::default(),
        });
        tokio::spawn(limits.clone().forget_idle_clients());
        limits
    }

    async fn forget_idle_clients(self: Arc<Self>) {
        loop {
            tokio::time::sleep(MINUTE).await;
            self.requests.retain_recent();
            self.unknown_tokens.retain_recent();
            self.sign_ins.retain_recent();
            self.mails.retain_recent();
        }
    }

    pub fn charge_request(&self, client: Client) -> Result<()> {
        self.charge(&self.requests, &client, "100 requests a second, with bursts of 2,000")
    }

    pub async fn wait_for_turn(&self, client: Client) -> Result<Option<KeyedPermit>> {
        if !self.enabled {
            return Ok(None);
        }
        Ok(Some(self.turns.enter(client).await.map_err(service::Error::from)?))
    }

    pub fn charge_unknown_token(&self, address: IpAddr) -> Result<()> {
        self.charge(&self.unknown_tokens, &address, "10 new personal tokens a second")
    }

    /// Charges the address's limit on sign-ins. Every request that creates a user or a device code,
    /// or hashes a password, calls this.
    pub fn charge_sign_in(&self, address: IpAddr) -> Result<()> {
        self.charge(&self.sign_ins, &address, "60 sign-ups and sign-ins a minute")
    }

    /// Charges the IP address's limit on requests for mail. Every request that can send a mail to an email
    /// address of the caller's choosing calls this.
    pub fn charge_mail(&self, address: IpAddr) -> Result<()> {
        self.charge(&self.mails, &address, "60 requests for a mail an hour")
    }

    fn charge<K: Hash + Eq + Clone>(
        &self,
        limiter: &DefaultKeyedRateLimiter<K>,
        key: &K,
        limit: &str,
    ) -> Result<()> {
        match self.enabled.then(|| limiter.check_key(key)) {
            Some(Err(until)) => {
                Err(Problem::rate_limited(limit, until.wait_time_from(limiter.clock().now())))
            }
            _ => Ok(()),
        }
    }

    pub async fn lock_guesses(&self, username: &str, address: IpAddr) -> Option<impl Sized> {
        Some(self.enabled.then(|| self.guesses.lock(guesser(username, address)))?.await)
    }

    pub fn check_failures(&self, username: &str, address: IpAddr) -> Result<()> {
        match self.failures.get(&guesser(username, address)) {
            Some((since, FAILED_SIGN_INS..)) => Err(Problem::rate_limited(
                "10 failed sign-ins or wrong codes a minute",
                MINUTE.saturating_sub(since.elapsed()),
            )),
            _ => Ok(()),
        }
    }

    /// Counts a failed password attempt. The caller must hold the `guesses` lock for this username and
    /// address.
    pub fn note_failure(&self, username: &str, address: IpAddr) {
        if self.enabled {
            let guesser = guesser(username, address);
            let (since, count) = self.failures.get(&guesser).unwrap_or((Instant::now(), 0));
            self.failures.insert(&guesser, since, (since, count + 1));
        }
    }

    pub fn open_wait(self: &Arc<Self>, client: Client) -> Result<OpenWait> {
        let mut open_waits = self.open_waits.lock();
        let count = open_waits.entry(client).or_default();
        let (most, limit) = match client {
            Client::AppsOf(_) => (OPEN_APP_STREAMS, "10 open streams for one user's apps"),
            _ => (OPEN_WAITS, "200 open waits and streams"),
        };
        if self.enabled && *count >= most {
            return Err(Problem::rate_limited(limit, Duration::from_secs(5)));
        }
        *count += 1;
        Ok(OpenWait { limits: self.clone(), client })
    }
}

/// The key under which failed attempts are counted. The name is normalised as sign-in does, and
/// truncated to one character more than the longest valid name.
fn guesser(username: &str, address: IpAddr) -> Guesser {
    (
        narrowed(username)
            .trim_matches(draws_nothing)
            .chars()
            .take(25)
            .collect::<String>()
            .to_ascii_lowercase(),
        address,
    )
}

/// One open long poll or stream. Until it is dropped, it counts towards its client's limit on open waits.
pub struct OpenWait {
    limits: Arc<RateLimits>,
    client: Client,
}

impl Drop for OpenWait {
    fn drop(&mut self) {
        let mut open_waits = self.limits.open_waits.lock();
        match open_waits.get_mut(&self.client) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(open_waits.remove(&self.client)),
        }
    }
}
