//! Rate limits. They are kept in memory, so each instance has its own.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use uuid::Uuid;

use super::problem::{Problem, Result};
use crate::service::Turns;

const REQUESTS: Quota =
    Quota::per_second(NonZeroU32::new(100).unwrap()).allow_burst(NonZeroU32::new(2000).unwrap());
const SIGN_INS: Quota = Quota::per_minute(NonZeroU32::new(60).unwrap());
const FAILED_SIGN_INS: u32 = 10;
const MINUTE: Duration = Duration::from_secs(60);
const OPEN_WAITS: u32 = 200;

/// Whom a request counts against.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Who {
    User(Uuid),
    Address(IpAddr),
}

pub struct Limits {
    enabled: bool,
    requests: DefaultKeyedRateLimiter<Who>,
    sign_ins: DefaultKeyedRateLimiter<IpAddr>,
    /// When the first failure was, and how many there have been. A limiter could not be asked
    /// without being charged, and a right password must cost nothing.
    failures: Mutex<HashMap<(String, IpAddr), (Instant, u32)>>,
    /// Guesses at one password take turns, or all that arrive together would pass the count.
    guessers: Turns,
    open_waits: Mutex<HashMap<Who, u32>>,
}

impl Limits {
    pub fn new(enabled: bool) -> Arc<Self> {
        let limits = Arc::new(Self {
            enabled,
            requests: DefaultKeyedRateLimiter::keyed(REQUESTS),
            sign_ins: DefaultKeyedRateLimiter::keyed(SIGN_INS),
            failures: Mutex::default(),
            guessers: Turns::new(32),
            open_waits: Mutex::default(),
        });
        tokio::spawn(limits.clone().forget_the_quiet());
        limits
    }

    async fn forget_the_quiet(self: Arc<Self>) {
        loop {
            tokio::time::sleep(MINUTE).await;
            self.requests.retain_recent();
            self.sign_ins.retain_recent();
            lock(&self.failures).retain(|_, (since, _)| since.elapsed() < MINUTE);
        }
    }

    pub fn charge_request(&self, who: Who) -> Result<()> {
        self.charge(&self.requests, &who, "100 requests a second, with bursts of 2,000")
    }

    /// For whatever makes a user or hashes a password.
    pub fn charge_sign_in(&self, address: IpAddr) -> Result<()> {
        self.charge(&self.sign_ins, &address, "60 sign-ups and sign-ins a minute")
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

    pub async fn turn_to_guess(&self, username: &str, address: IpAddr) -> Option<impl Sized> {
        Some(self.enabled.then(|| self.guessers.enter(failure_key(username, address)))?.await)
    }

    pub fn check_failures(&self, username: &str, address: IpAddr) -> Result<()> {
        let failures = lock(&self.failures).get(&failure_key(username, address)).copied();
        match failures
            .and_then(|(since, count)| Some((MINUTE.checked_sub(since.elapsed())?, count)))
        {
            Some((wait, FAILED_SIGN_INS..)) => {
                Err(Problem::rate_limited("10 failed sign-ins a minute", wait))
            }
            _ => Ok(()),
        }
    }

    pub fn note_failure(&self, username: &str, address: IpAddr) {
        if self.enabled {
            let (now, mut failures) = (Instant::now(), lock(&self.failures));
            let (since, count) = failures.entry(failure_key(username, address)).or_insert((now, 0));
            (*since, *count) =
                if since.elapsed() < MINUTE { (*since, *count + 1) } else { (now, 1) };
        }
    }

    pub fn open_wait(self: &Arc<Self>, who: Who) -> Result<OpenWait> {
        let mut open_waits = lock(&self.open_waits);
        let count = open_waits.entry(who).or_default();
        if self.enabled && *count >= OPEN_WAITS {
            return Err(Problem::rate_limited(
                "200 open waits and streams",
                Duration::from_secs(5),
            ));
        }
        *count += 1;
        Ok(OpenWait { limits: self.clone(), who })
    }
}

/// Spelt as signing in reads it, and cut to just over the longest real name.
fn failure_key(username: &str, address: IpAddr) -> (String, IpAddr) {
    (username.trim().chars().take(25).collect::<String>().to_ascii_lowercase(), address)
}

/// Counts against its caller until it is dropped.
pub struct OpenWait {
    limits: Arc<Limits>,
    who: Who,
}

impl Drop for OpenWait {
    fn drop(&mut self) {
        let mut open_waits = lock(&self.limits.open_waits);
        match open_waits.get_mut(&self.who) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(open_waits.remove(&self.who)),
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
