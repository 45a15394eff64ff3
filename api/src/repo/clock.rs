use std::time::{Duration, Instant};

use chrono::SubsecRound;
use sevens_domain::Time;

/// The database's clock, which every instance shares, running on from when it was read.
#[derive(Clone, Copy)]
pub struct Clock {
    reading: Time,
    read_at: Instant,
}

impl Clock {
    pub(super) fn just_read(reading: Time) -> Self {
        Self { reading, read_at: Instant::now() }
    }

    pub fn age(self) -> Duration {
        self.read_at.elapsed()
    }

    /// In whole milliseconds, like the database's own.
    pub fn now(self) -> Time {
        (self.reading + self.age()).trunc_subsecs(3)
    }
}
