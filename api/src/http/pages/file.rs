//! Static files, with their caching headers.

use std::sync::OnceLock;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, ETag, EntityTag, IfNoneMatch};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use sha2::{Digest, Sha256};

use crate::http::compression::{Compression, Precompressed};

pub struct File {
    content_type: String,
    content: Bytes,
    digest: String,
    /// The body in plain and gzipped form. It is built when the file is first requested.
    body: OnceLock<Precompressed>,
}

#[derive(Clone, Copy)]
pub enum Caching {
    /// The browser must check with the server before each use of its cached copy.
    Revalidate,
    /// The browser may reuse its cached copy without checking. Use this only for a URL that changes
    /// whenever the content does.
    Immutable,
}

impl File {
    pub fn new(media_type: &str, content: impl Into<Bytes>) -> Self {
        let content = content.into();
        let has_charset = media_type.starts_with("text/") || media_type == "image/svg+xml";
        let charset = if has_charset { "; charset=utf-8" } else { "" };
        Self {
            content_type: format!("{media_type}{charset}"),
            digest: digest([&content[..]]),
            content,
            body: OnceLock::new(),
        }
    }

    pub fn digest(&self) -> &str {
        &self.digest
    }

    /// The file's content as text, or an empty string if it is not UTF-8.
    pub fn text(&self) -> &str {
        str::from_utf8(&self.content).unwrap_or_default()
    }

    pub fn respond(
        &self,
        request: &HttpRequest,
        caching: Caching,
        response: &mut HttpResponseBuilder,
    ) -> HttpResponse {
        let cache_control = match caching {
            Caching::Revalidate => "no-cache",
            Caching::Immutable => "max-age=31536000, immutable",
        };
        // The ETag is weak because the same tag is sent for the compressed and the uncompressed
        // file.
        let tag = EntityTag::new_weak(self.digest.clone());
        let is_cached = matches!(
            request.get_header(),
            Some(IfNoneMatch::Items(tags)) if tags.iter().any(|it| it.weak_eq(&tag))
        );
        response
            .content_type(self.content_type.as_str())
            .insert_header((header::CACHE_CONTROL, cache_control))
            .insert_header(ETag(tag));
        if is_cached {
            return response.status(StatusCode::NOT_MODIFIED).finish();
        }
        let body = self.body.get_or_init(|| Precompressed::new(self.content.clone()));
        Compression::of(request).fixed_body(response, body)
    }
}

/// Twelve hex digits that change when any of the parts does.
pub fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hash = parts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    hex::encode(&hash[..6])
}
