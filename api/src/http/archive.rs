//! A ZIP of JSON Lines files, which is sent while it is being written.

use std::io::{self, Write};
use std::sync::Arc;

use actix_web::web::Bytes;
use chrono::Utc;
use flate2::write::DeflateEncoder;
use parking_lot::Mutex;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde::Serialize;
use tokio::sync::mpsc;

use super::problem::code::Code;
use super::problem::{Problem, Result};
use crate::{service, wire};

pub struct Archive {
    zip: ZipArchiveWriter<Unsent>,
    unsent: Unsent,
    parts: mpsc::Sender<Bytes>,
}

/// The bytes of the ZIP that have been written but not yet sent. The buffer is shared because the
/// ZIP writer owns its output, so the sending code needs a second handle to drain it.
#[derive(Clone, Default)]
struct Unsent(Arc<Mutex<Vec<u8>>>);

impl Unsent {
    /// Sends the buffered bytes. This waits until the client has taken the previous part, so that a
    /// large archive uses bounded memory.
    async fn send(&self, parts: &mpsc::Sender<Bytes>) -> Result<()> {
        let part = std::mem::take(&mut *self.0.lock());
        if part.is_empty() { Ok(()) } else { parts.send(part.into()).await.map_err(fault) }
    }
}

impl Write for Unsent {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Archive {
    /// Returns a function that yields the archive's next bytes. `fill` adds the archive's files, and each
    /// call of the returned function runs `fill` only until more bytes are ready.
    pub fn stream(
        fill: impl AsyncFnOnce(&mut Self) -> Result<()> + 'static,
    ) -> impl AsyncFnMut() -> Result<Option<Bytes>> + 'static {
        let ((parts, mut written), unsent) = (mpsc::channel(1), Unsent::default());
        let mut writing = Some(Box::pin(async move {
            let mut archive = Self { zip: ZipArchiveWriter::new(unsent.clone()), unsent, parts };
            fill(&mut archive).await?;
            archive.zip.finish().map_err(fault)?.send(&archive.parts).await
        }));
        async move || {
            if let Some(work) = &mut writing {
                tokio::select! {
                    biased;
                    Some(part) = written.recv() => return Ok(Some(part)),
                    outcome = work => outcome?,
                }
                writing = None;
            }
            Ok(written.recv().await)
        }
    }

    /// Adds `NAME.jsonl`, with a line for each item that `next` gives until it has no more.
    pub async fn add<T: Serialize>(
        &mut self,
        name: &str,
        mut next: impl AsyncFnMut() -> service::Result<Option<Vec<T>>>,
    ) -> Result<()> {
        let name = format!("{name}.jsonl");
        let file = (self.zip.new_file(&*name).compression_method(CompressionMethod::DEFLATE))
            .last_modified(UtcDateTime::from_unix(Utc::now().timestamp()));
        let (mut entry, config) = file.start().map_err(fault)?;
        let mut lines = config.wrap(DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        while let Some(items) = next().await? {
            items
                .iter()
                .try_for_each(|item| lines.write_all(&wire::to_json(item)))
                .map_err(fault)?;
            self.unsent.send(&self.parts).await?;
        }
        let (encoder, summary) = lines.finish().map_err(fault)?;
        encoder.finish().map_err(fault)?;
        entry.finish(summary).map_err(fault)?;
        self.unsent.send(&self.parts).await
    }
}

fn fault(cause: impl std::fmt::Display) -> Problem {
    Problem::caused_by(Code::InternalError, cause)
}
