//! Tracks which users are at a table, because those users need no mail. A request records its user
//! only in memory. The worker copies the records to the database every few seconds, for all
//! instances to read.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use uuid::Uuid;

/// A user with an open stream counts as present for only this long after their last request.
/// Otherwise a tab that was left open would stop the user's mail for ever.
const LONGEST_STILLNESS: Duration = Duration::from_secs(10 * 60);

pub struct Presence {
    /// `None` if the server sends no mail.
    visitors: Option<Mutex<HashMap<Place, Visitor>>>,
}

/// A user, and the game that they are at.
type Place = (Uuid, Uuid);

struct Visitor {
    open_visits: u32,
    arrived_at: Instant,
}

/// A guard that a request or a stream holds. While the guard is held, the user counts as being at
/// the table, for at most [`LONGEST_STILLNESS`] after their last request.
pub struct Visit(Arc<Presence>, Place);

impl Presence {
    pub(in crate::service) fn new(sends_mail: bool) -> Self {
        Self { visitors: sends_mail.then(Mutex::default) }
    }

    pub fn visit(self: &Arc<Self>, user: Uuid, game: Uuid) -> Option<Visit> {
        let (mut visitors, now) = (self.visitors.as_ref()?.lock(), Instant::now());
        let visitor =
            visitors.entry((user, game)).or_insert(Visitor { open_visits: 0, arrived_at: now });
        *visitor = Visitor { open_visits: visitor.open_visits + 1, arrived_at: now };
        Some(Visit(self.clone(), (user, game)))
    }

    /// Returns the (user, game) pairs for which the user has been at the game since the last call.
    pub(super) fn take(&self) -> Vec<Place> {
        let Some(mut visitors) = self.visitors.as_ref().map(Mutex::lock) else { return vec![] };
        let recent = visitors.iter().filter(|(_, it)| it.arrived_at.elapsed() < LONGEST_STILLNESS);
        let places = recent.map(|(&place, _)| place).collect();
        visitors.retain(|_, visitor| visitor.open_visits > 0);
        places
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if let Some(visitors) = &self.0.visitors {
            visitors.lock().entry(self.1).and_modify(|visitor| visitor.open_visits -= 1);
        }
    }
}
