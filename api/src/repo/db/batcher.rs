//! Runs one statement for many requests.
//!
//! A task takes every request that queued while its last statement ran. So a lone request runs at once, and
//! under load many share a round trip and a commit.

use std::collections::HashSet;
use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{PgConnection, PgPool, Postgres};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use crate::repo::{Error, Result};
use crate::util::catch_panic;

/// The capacity of a batcher's queue. It is enough for a read from every waiting request on an
/// instance, if they all wake at once.
const QUEUE_LENGTH: usize = 65_536;
const LARGEST_BATCH: usize = 256;
/// The most queued requests that are examined to form one batch. This includes requests that were
/// left out of earlier batches because they change the same row as another request.
const MOST_CONSIDERED: usize = 2048;

/// How long a batcher keeps an idle connection. The connection is kept between batches, because
/// returning it to the pool costs a round trip. After this long without work it is returned anyway,
/// so that the pool notices if the connection dies.
const KEEP_CONNECTION: Duration = Duration::from_secs(1);

/// The timeout for one batch. It is longer than the statement timeout, so it fires only if the
/// database has stopped responding.
const BATCH_TIMEOUT: Duration = Duration::from_secs(8);

type Responder<O> = oneshot::Sender<Result<O>>;

pub struct Batcher<I, O> {
    queue: mpsc::Sender<(I, Responder<O>)>,
}

impl<I, O> Clone for Batcher<I, O> {
    fn clone(&self) -> Self {
        Self { queue: self.queue.clone() }
    }
}

impl<I: 'static, O: 'static> Batcher<I, O> {
    /// Starts a task that passes each batch to `run`. `run` must return one output for each input,
    /// in order. If `run` fails, it must have changed nothing.
    pub fn spawn(
        pool: &PgPool,
        run: impl AsyncFn(&mut PgConnection, &[I]) -> Result<Vec<O>> + 'static,
    ) -> Self {
        Self::spawn_with_claims(pool, |_| vec![], run)
    }

    /// Like `spawn`, but `claims` lists the ids of the rows that an input changes. If two inputs claim the
    /// same id, the later one is deferred to the next batch, and inputs with other ids go ahead.
    pub fn spawn_with_claims(
        pool: &PgPool,
        claims: fn(&I) -> Vec<Uuid>,
        run: impl AsyncFn(&mut PgConnection, &[I]) -> Result<Vec<O>> + 'static,
    ) -> Self {
        let (queue, requests) = mpsc::channel(QUEUE_LENGTH);
        tokio::task::spawn_local(
            Runner { pool: pool.clone(), connection: None, run }.serve(requests, claims),
        );
        Self { queue }
    }

    /// Queues an input and waits for its output. Once queued, the input is processed even if the
    /// caller drops this future.
    pub async fn call(&self, input: I) -> Result<O> {
        let (answer, answered) = oneshot::channel();
        self.queue.try_send((input, answer)).map_err(|_| Error::Busy)?;
        answered.await.map_err(|_| Error::Fault("a batch was dropped".into()))?
    }
}

struct Runner<F> {
    pool: PgPool,
    connection: Option<PoolConnection<Postgres>>,
    run: F,
}

impl<F> Runner<F> {
    async fn serve<I, O>(
        mut self,
        mut requests: mpsc::Receiver<(I, Responder<O>)>,
        claims: fn(&I) -> Vec<Uuid>,
    ) where
        F: AsyncFn(&mut PgConnection, &[I]) -> Result<Vec<O>>,
    {
        let (mut waiting, mut claimed) = (Vec::new(), HashSet::new());
        loop {
            if waiting.is_empty() || !requests.is_empty() {
                let room = MOST_CONSIDERED.saturating_sub(waiting.len()).min(LARGEST_BATCH);
                let next = requests.recv_many(&mut waiting, room);
                let received = match self.connection {
                    Some(_) => timeout(KEEP_CONNECTION, next).await,
                    None => Ok(next.await),
                };
                match received {
                    Err(_idle) => {
                        self.connection = None;
                        continue;
                    }
                    Ok(_) if waiting.is_empty() => return,
                    Ok(_) => {}
                }
            }
            claimed.clear();
            let is_free = |(input, _): &mut (I, _)| {
                let claims = claims(input);
                let is_free = claims.iter().all(|id| !claimed.contains(id));
                claimed.extend(claims.into_iter().filter(|_| is_free));
                is_free
            };
            let batch = waiting.extract_if(.., is_free).take(LARGEST_BATCH).unzip();
            if let Err(outage) = self.answer(batch).await {
                // The database is down, so fail the requests that are already queued. Otherwise
                // each would wait for its own timeout before failing.
                let behind = requests.len();
                let queued = std::iter::from_fn(|| requests.try_recv().ok()).take(behind);
                fail(waiting.drain(..).chain(queued).map(|(_, answer)| answer), &outage);
            }
        }
    }

    /// Runs a batch and responds to each of its requests. If the database is down, timing out or
    /// out of disk space, this also returns that error.
    async fn answer<I, O>(&mut self, (inputs, answers): (Vec<I>, Vec<Responder<O>>)) -> Result<()>
    where
        F: AsyncFn(&mut PgConnection, &[I]) -> Result<Vec<O>>,
    {
        let mut answers = answers.into_iter();
        let mut parts = vec![&inputs[..]];
        while let Some(part) = parts.pop() {
            match self.attempt(part).await {
                Ok(outputs) => {
                    for (output, answer) in outputs.into_iter().zip(&mut answers) {
                        let _caller_may_have_gone = answer.send(Ok(output));
                    }
                }
                Err(outage @ (Error::Unreachable(_) | Error::Cancelled(_) | Error::DiskFull)) => {
                    fail(answers, &outage);
                    return Err(outage);
                }
                Err(error) if part.len() == 1 => fail(answers.by_ref().take(1), &error),
                // A fault in one input must not fail the others, so the batch is halved until that input runs
                // alone. A refusal is an `Ok` output, so it causes no split.
                Err(_) => {
                    let (first, second) = part.split_at(part.len() / 2);
                    parts.extend([second, first]);
                }
            }
        }
        Ok(())
    }

    async fn attempt<I, O>(&mut self, inputs: &[I]) -> Result<Vec<O>>
    where
        F: AsyncFn(&mut PgConnection, &[I]) -> Result<Vec<O>>,
    {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        let run = async {
            let outputs = (self.run)(&mut connection, inputs).await?;
            assert_eq!(outputs.len(), inputs.len(), "a batch answers each of its inputs");
            Ok(outputs)
        };
        // A panic is turned into `Error::Fault`, so the batch is split and only the input that caused it
        // fails.
        let run =
            async { catch_panic(run).await.unwrap_or_else(|it| Err(Error::Fault(it.to_string()))) };
        let outputs = timeout(BATCH_TIMEOUT, run).await;
        let outputs = outputs.unwrap_or_else(|_| Err(Error::Unreachable("no answer".into())));
        match outputs {
            Ok(_) => self.connection = Some(connection),
            Err(Error::Unreachable(_)) => drop(connection.detach()),
            // Return the connection to the pool after an error. Dropping a transaction only queues its
            // rollback, and the pool sends the rollback when the connection is returned.
            Err(_) => drop(connection),
        }
        outputs
    }
}

fn fail<O>(answers: impl Iterator<Item = Responder<O>>, error: &Error) {
    for answer in answers {
        let _caller_may_have_gone = answer.send(Err(error.clone()));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::cluster::Cluster;

    #[tokio::test]
    async fn a_panic_fails_only_the_input_that_causes_it() {
        let folder = tempfile::tempdir_in("/tmp").unwrap();
        let bin = std::env::var_os("SEVENS_POSTGRES_BIN");
        let cluster = Cluster::start(Some(folder.path()), bin.as_ref().map(AsRef::as_ref)).unwrap();
        let pool = PgPool::connect_lazy(&cluster.url()).unwrap();
        let divide = async |_: &mut PgConnection, divisors: &[u32]| {
            Ok(divisors.iter().map(|divisor| 12 / divisor).collect())
        };
        let calls = async {
            let batcher = Batcher::spawn(&pool, divide);
            let together = join_all([3, 0, 4].map(|divisor| batcher.call(divisor))).await;
            assert!(matches!(together[..], [Ok(4), Err(Error::Fault(_)), Ok(3)]), "{together:?}");
            assert_eq!(batcher.call(6).await, Ok(2));
        };
        tokio::task::LocalSet::new().run_until(calls).await;
    }
}
