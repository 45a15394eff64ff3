//! Streamed responses, which use bounded memory.

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Bytes;
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use sevens_domain::keywords;
use utoipa::IntoParams;

use super::compression::Compression;
use super::extract::{ClientLimits, from_request_head};
use super::problem::{Problem, Result};
use super::response;
use crate::service::{self, Page, PageRequest};
use crate::wire::csv::{self, Row};

const ROWS_AT_ONCE: usize = 2000;

keywords! {
    pub enum FileFormat {
        Json = "json",
        Csv = "csv",
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FormatQuery {
    /// With `csv`, the response is the whole list, as a file for a spreadsheet. The default is `json`.
    #[param(value_type = Option<String>, pattern = "^(json|csv)$")]
    format: Option<FileFormat>,
}

impl FormatQuery {
    pub fn is_csv(&self) -> bool {
        self.format == Some(FileFormat::Csv)
    }
}

/// The extractor for a route that may stream a download.
pub struct Download {
    pub compression: Compression,
    limits: ClientLimits,
}

from_request_head!(for Download, |request| {
    Ok(Download { compression: Compression::of(request), limits: ClientLimits::of(request) })
});

impl Download {
    /// Turns off gzip, for a file that is already compressed.
    pub fn uncompressed(self) -> Self {
        Self { compression: Compression::None, ..self }
    }

    /// Sends `head`, and then each part from `next`. On an error the connection is aborted, so a response
    /// that ends normally is complete.
    pub async fn send(
        self,
        content_type: &str,
        head: Bytes,
        mut next: impl AsyncFnMut() -> Result<Option<Bytes>> + 'static,
    ) -> Result<HttpResponse> {
        let open = self.limits.open_wait()?;
        // The first part is read before the status is sent, so that a database that is down gives a 503.
        let first = [head, next().await?.unwrap_or_default()].concat();
        let rest = stream::try_unfold((next, open), async |(mut next, open)| {
            let part = next().await.inspect_err(Problem::log_unsent)?;
            Result::Ok(part.map(|part| (part, (next, open))))
        });
        let mut response = HttpResponse::Ok();
        response.content_type(content_type).insert_header((header::CACHE_CONTROL, "no-store"));
        let first = (!first.is_empty()).then(|| Ok(first.into()));
        Ok(self.compression.download(&mut response, stream::iter(first).chain(rest)))
    }

    pub async fn csv<R: Row>(
        self,
        mut next: impl AsyncFnMut() -> service::Result<Option<Vec<R>>> + 'static,
    ) -> Result<HttpResponse> {
        let lines = async move || Ok(next().await?.map(|rows| csv::lines(&rows)));
        let response = self.send("text/csv; charset=utf-8", csv::head::<R>(), lines).await?;
        Ok(response::attachment(response, &format!("sevens-{}.csv", R::NAME)))
    }

    /// Sends every page of a list as one CSV file.
    pub async fn csv_of_pages<R: Row, K: Copy + 'static>(
        self,
        page: impl AsyncFn(PageRequest<K>) -> service::Result<Page<R, K>> + 'static,
    ) -> Result<HttpResponse> {
        self.csv(pages(ROWS_AT_ONCE, page)).await
    }
}

/// Returns a function that fetches the next page of a list on each call, and returns that page's items.
/// After the last page it returns `None`.
pub fn pages<T, K: Copy>(
    limit: usize,
    page: impl AsyncFn(PageRequest<K>) -> service::Result<Page<T, K>>,
) -> impl AsyncFnMut() -> service::Result<Option<Vec<T>>> {
    let mut place = Some(None);
    async move || {
        let Some(after) = place else { return Ok(None) };
        let Page { items, next } = page(PageRequest { limit, after }).await?;
        place = next.map(Some);
        Ok(Some(items))
    }
}
