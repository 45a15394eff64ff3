//! Due games at which an expert bot must think. They are attended to apart from the others.

use std::cell::RefCell;
use std::collections::VecDeque;

use tokio::sync::Notify;
use uuid::Uuid;

use super::PATIENCE;
use crate::service::Service;

/// One that finds no room comes round again when its lease runs out.
const MOST_WAITING: usize = 64;

#[derive(Default)]
pub struct SlowGames {
    waiting: RefCell<VecDeque<Uuid>>,
    bell: Notify,
}

impl SlowGames {
    pub fn add(&self, game: Uuid) {
        let mut waiting = self.waiting.borrow_mut();
        // A game that waits for longer than its lease is found due again.
        if waiting.len() < MOST_WAITING && !waiting.contains(&game) {
            waiting.push_back(game);
            self.bell.notify_one();
        }
    }

    /// One at a time, which leaves the searches' queue to people who are waiting for an answer.
    pub async fn attend(&self, service: &Service) {
        loop {
            let next = self.waiting.borrow_mut().pop_front();
            match next {
                Some(game) => drop(tokio::time::timeout(PATIENCE, service.tick(game)).await),
                None => self.bell.notified().await,
            }
        }
    }
}
