//! Carries changes between instances over `NOTIFY`. Notifications are sent outside a move's transaction,
//! because Postgres serialises the commits of all transactions that notify.

use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use futures_util::future::join_all;
use sqlx::postgres::PgListener;
use sqlx::{Executor, PgConnection, PgPool};
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;
use uuid::Uuid;

use super::{Change, Hub};
use crate::repo::db::pools;
use crate::repo::games::GameCache;
use crate::repo::{Batcher, Result};

const CHANNEL: &str = "sevens_changes";
/// The channel on which a trigger on `users` sends the id of each user whose profile changes.
const PROFILE_CHANNEL: &str = "sevens_profiles";
const NUDGE_CHANNEL: &str = "sevens_nudge";

/// How many changes fit in one `NOTIFY`. A payload must stay under 8,000 bytes, and a change to a game of 16
/// people takes 400 bytes.
const CHANGES_IN_A_PAYLOAD: usize = 19;
const CHANGES_IN_A_STATEMENT: usize = 1024;

/// The pause after each `NOTIFY` statement, which lets a busy instance collect its next changes
/// into one statement. A change that arrives outside a pause is sent at once.
const PAUSE_AFTER_SENDING: Duration = Duration::from_millis(10);
/// If the listener hears nothing for this long, it tests its connection, because a firewall can drop a
/// connection silently.
const SILENCE: Duration = Duration::from_secs(15);
const PAUSE_BEFORE_RECONNECTING: Duration = Duration::from_millis(250);

pub async fn send(pool: PgPool, instance: u64, mut unsent: mpsc::Receiver<Change>) {
    // `NOTIFY` goes through a `Batcher` only because a batcher keeps its connection between statements.
    let (notifier, mut changes) = (Batcher::spawn(&pool, notify), vec![]);
    while unsent.recv_many(&mut changes, CHANGES_IN_A_STATEMENT).await > 0 {
        let payloads =
            changes.chunks(CHANGES_IN_A_PAYLOAD).map(|changes| encode(instance, changes));
        let _left_to_the_sweep = join_all(payloads.map(|payload| notifier.call(payload))).await;
        changes.clear();
        tokio::time::sleep(PAUSE_AFTER_SENDING).await;
    }
}

async fn notify(db: &mut PgConnection, payloads: &[String]) -> Result<Vec<()>> {
    sqlx::query!(
        "SELECT count(pg_notify($1, payload)) FROM unnest($2::text[]) AS payload",
        CHANNEL,
        payloads
    )
    .fetch_one(db)
    .await?;
    Ok(vec![(); payloads.len()])
}

/// The parts of this instance that are told what the listener hears.
pub struct Recipients {
    pub hub: Arc<Hub>,
    pub cache: Arc<GameCache>,
    pub nudge: watch::Sender<()>,
}

pub async fn listen(pool: PgPool, instance: u64, recipients: Recipients) {
    loop {
        if let Err(error) = listen_until_cut_off(&pool, instance, &recipients).await {
            tracing::debug!(%error, "not listening for other instances' changes");
        }
        recipients.cache.distrust_profiles();
        tokio::time::sleep(PAUSE_BEFORE_RECONNECTING).await;
    }
}

async fn listen_until_cut_off(
    pool: &PgPool,
    instance: u64,
    Recipients { hub, cache, nudge }: &Recipients,
) -> sqlx::Result<()> {
    let pool = pools::of_one((*pool.connect_options()).clone());
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    listener.listen_all([CHANNEL, PROFILE_CHANNEL, NUDGE_CHANNEL]).await?;
    // Notifications sent while this instance was not listening are lost, so make every subscriber
    // read again. This must happen after every reconnection, so the loop below uses `try_recv` and
    // not `recv`, which would reconnect silently.
    cache.distrust_profiles();
    hub.wake_everyone();

    let own = format!("{instance} ");
    loop {
        match timeout(SILENCE, listener.try_recv()).await {
            Ok(received) => match received? {
                None => return Ok(()),
                Some(notification) if notification.channel() == NUDGE_CHANNEL => {
                    nudge.send_replace(());
                }
                Some(notification) if notification.channel() == PROFILE_CHANNEL => {
                    cache.note_profile_change(notification.payload().parse().unwrap_or_default());
                }
                Some(notification) if notification.payload().starts_with(&own) => {}
                Some(notification) => match decode(notification.payload()) {
                    Some(changes) => {
                        for change in changes {
                            cache.remove(change.game);
                            hub.publish(&change);
                        }
                    }
                    // The payload could not be parsed, so wake every subscriber. This can happen
                    // during an upgrade, when another instance runs a version with a different
                    // format.
                    None => hub.wake_everyone(),
                },
            },
            Err(_silent) => {
                let answered = timeout(SILENCE, listener.execute("-- still listening")).await;
                answered.map_err(std::io::Error::from)??;
            }
        }
    }
}

/// Encodes a `NOTIFY` payload: the instance's id, then one base64 word for each change. A word holds whether
/// the game is over, the game's id, the awaited user's id (or nil), and the ids of the game's people.
fn encode(instance: u64, changes: &[Change]) -> String {
    let mut payload = instance.to_string();
    for Change { game, people, awaited, over } in changes {
        let ids = [*game, awaited.unwrap_or_default()].into_iter().chain(people.iter().copied());
        let bytes: Vec<_> =
            [u8::from(*over)].into_iter().chain(ids.flat_map(Uuid::into_bytes)).collect();
        payload.push(' ');
        STANDARD_NO_PAD.encode_string(bytes, &mut payload);
    }
    payload
}

fn decode(payload: &str) -> Option<Vec<Change>> {
    let change = |word| {
        let bytes = STANDARD_NO_PAD.decode(word).ok()?;
        let (&over, ids) = bytes.split_first()?;
        let mut ids = ids.as_chunks().0.iter().copied().map(Uuid::from_bytes);
        let (game, awaited) = (ids.next()?, Some(ids.next()?).filter(|id| !id.is_nil()));
        Some(Change { game, awaited, people: ids.collect(), over: over == 1 })
    };
    payload.split(' ').skip(1).map(change).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fullest_payload_fits_and_reads_back() {
        let people: Vec<_> = (0..16).map(|_| Uuid::now_v7()).collect();
        let change = |n| Change {
            game: Uuid::now_v7(),
            awaited: people.get(n).copied(),
            people: people.clone(),
            over: n % 2 == 0,
        };
        let changes: Vec<_> = (0..CHANGES_IN_A_PAYLOAD).map(change).collect();
        let payload = encode(u64::MAX, &changes);

        assert!(payload.len() < 8000);
        assert_eq!(decode(&payload), Some(changes));
    }
}
