//! Gzip, which each route must opt in to. A compressed response's length can reveal a secret that appears
//! beside attacker-chosen text (BREACH), so nothing is compressed by default.

use std::io::Write;

use actix_web::http::header::{self, AcceptEncoding, Encoding, HeaderValue};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use flate2::write::GzEncoder;
use futures_util::{Stream, StreamExt, stream};

use super::extract::from_request_head;
use super::problem::Result;

/// A shorter body is not compressed, because it already fits in one packet.
const SHORTEST_COMPRESSED: usize = 1024;

/// The encoding that the client accepts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Compression {
    None,
    Gzip,
}

from_request_head!(for Compression, |request| Ok(Compression::of(request)));

/// A body that never changes, and so is compressed only once.
pub struct Precompressed {
    plain: Bytes,
    gzipped: Bytes,
}

impl Precompressed {
    pub fn new(plain: impl Into<Bytes>) -> Self {
        let plain = plain.into();
        Self { gzipped: gzip(&plain, flate2::Compression::default()), plain }
    }
}

impl Compression {
    pub fn of(request: &HttpRequest) -> Self {
        let offered = [Encoding::gzip(), Encoding::identity()];
        let accepted = request.get_header::<AcceptEncoding>();
        match accepted.and_then(|accepted| accepted.negotiate(offered.iter())) {
            Some(chosen) if chosen == Encoding::gzip() => Self::Gzip,
            _ => Self::None,
        }
    }

    pub fn body(self, response: &mut HttpResponseBuilder, body: impl Into<Bytes>) -> HttpResponse {
        let body = body.into();
        let chosen = if body.len() < SHORTEST_COMPRESSED { Self::None } else { self };
        chosen.announce(response).body(match chosen {
            Self::None => body,
            Self::Gzip => gzip(&body, flate2::Compression::fast()),
        })
    }

    pub fn fixed_body(
        self,
        response: &mut HttpResponseBuilder,
        body: &Precompressed,
    ) -> HttpResponse {
        let body = if self == Self::Gzip { &body.gzipped } else { &body.plain };
        self.announce(response).body(body.clone())
    }

    /// Sends a stream, gzipped if the client accepts that. If the stream fails, gzip's trailer is
    /// never sent, so the client cannot mistake the download for a complete one.
    pub fn download(
        self,
        response: &mut HttpResponseBuilder,
        parts: impl Stream<Item = Result<Bytes>> + 'static,
    ) -> HttpResponse {
        if self == Self::None {
            return self.announce(response).streaming(parts);
        }
        let start = (Box::pin(parts), GzEncoder::new(vec![], flate2::Compression::fast()));
        let gzipped = stream::try_unfold(Some(start), async |state| {
            let Some((mut parts, mut encoder)) = state else { return Result::Ok(None) };
            let Some(part) = parts.next().await.transpose()? else {
                return Ok(Some((encoder.finish().expect(IN_MEMORY).into(), None)));
            };
            encoder.write_all(&part).and_then(|()| encoder.flush()).expect(IN_MEMORY);
            Ok(Some((Bytes::from(std::mem::take(encoder.get_mut())), Some((parts, encoder)))))
        });
        self.announce(response).streaming(gzipped)
    }

    fn announce(self, response: &mut HttpResponseBuilder) -> &mut HttpResponseBuilder {
        if self == Self::Gzip {
            response.insert_header((header::CONTENT_ENCODING, HeaderValue::from_static("gzip")));
        }
        // Some responses also vary by `Accept`. Both names go in one `Vary` header, because the
        // CORS middleware keeps only one such header.
        response.insert_header((header::VARY, "Accept, Accept-Encoding"))
    }
}

const IN_MEMORY: &str = "writing to memory cannot fail";

fn gzip(plain: &[u8], level: flate2::Compression) -> Bytes {
    let mut encoder = GzEncoder::new(vec![], level);
    encoder.write_all(plain).and_then(|()| encoder.finish()).expect(IN_MEMORY).into()
}
