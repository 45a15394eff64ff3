use std::time::Duration;

use actix_web::HttpMessage;
use actix_web::body::{self, BodySize, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{ConnectionType, Method, StatusCode, Version};
use actix_web::middleware::Next;

use crate::http::extract::receive;
use crate::http::oauth;
use crate::http::problem::code::Code;
use crate::http::problem::{self, OwnWords, Problem, Result};

/// How long the unread payload of a refused chunked body is kept alive. This is long enough for
/// actix-web to close the request's connection.
const TIME_TO_CLOSE: Duration = Duration::from_secs(15);

/// Middleware that serves HEAD as GET, turns actix-web's own errors into problems, and adds the
/// response headers that HTTP requires.
pub async fn normalize(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    // Route a HEAD request as a GET. actix-web's connection still remembers that the method was
    // HEAD, and omits the response's body.
    let is_head = request.method() == Method::HEAD;
    if is_head {
        request.head_mut().method = Method::GET;
    }
    if request.headers().contains_key(header::TRANSFER_ENCODING)
        && let Err(problem) = receive_chunks(&mut request).await
    {
        return Ok(request.error_response(problem));
    }
    let mut response = next.call(request).await?.map_into_boxed_body();
    if is_head && response.response().body().size() == BodySize::Stream {
        response = response.map_body(|_, _endless| body::None::new().boxed());
    }

    let content_type = response.headers().get(header::CONTENT_TYPE);
    let is_in_own_words = response.response().extensions().contains::<OwnWords>()
        || content_type.is_some_and(|t| t == problem::CONTENT_TYPE);
    if response.status().as_u16() >= 400 && !is_in_own_words {
        let code = match response.status() {
            StatusCode::NOT_FOUND => Code::NotFound,
            StatusCode::METHOD_NOT_ALLOWED => Code::MethodNotAllowed,
            status if status.is_client_error() => Code::MalformedRequest,
            _ => Code::InternalError,
        };
        let cause = response.response().error().filter(|_| code == Code::MalformedRequest);
        let problem = cause.map_or(Problem::plain(code), |cause| Problem::new(code, cause));
        response = response.error_response(problem);
        // A 405 from an API path is already a problem. So this 405 is from a web page's path, and pages
        // accept only GET and HEAD.
        if code == Code::MethodNotAllowed {
            response.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
        }
    }
    if let Some(challenge) = challenge(&response) {
        response
            .headers_mut()
            .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static(challenge));
    }
    // Remove the CORS header from OAuth's consent page, because no other site's script may read
    // that page (RFC 9700, 2.6).
    if response.request().match_info().as_str() == oauth::AUTHORIZE {
        response.headers_mut().remove(header::ACCESS_CONTROL_ALLOW_ORIGIN);
    }
    // HTTP/1.0 has no chunked encoding, so end a body of unknown length by closing the connection
    // (RFC 9112, 6.1).
    if response.request().version() < Version::HTTP_11
        && response.response().body().size() == BodySize::Stream
    {
        let head = response.response_mut().head_mut();
        head.no_chunking(true);
        head.set_connection_type(ConnectionType::Close);
    }
    // Responses contain text that users wrote, so a browser must never sniff one as HTML.
    response
        .headers_mut()
        .insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    Ok(response)
}

/// The `WWW-Authenticate` value for a request whose token was refused (RFC 6750, 3.1).
fn challenge(response: &ServiceResponse) -> Option<&'static str> {
    let code = response.response().error()?.as_error::<Problem>()?.code();
    response.request().headers().get(header::AUTHORIZATION)?;
    match code {
        Code::Unauthenticated | Code::TokenExpired => Some(r#"Bearer error="invalid_token""#),
        Code::InsufficientScope => Some(r#"Bearer error="insufficient_scope""#),
        _ => None,
    }
}

/// Buffers a chunked body before routing. If a chunked payload is dropped before its end, actix-web waits for
/// the rest with no timeout. So after a failure, the payload is kept alive until the connection has closed.
async fn receive_chunks(request: &mut ServiceRequest) -> Result<()> {
    let mut payload = request.take_payload();
    let body = receive(&mut payload).await.inspect_err(|_| {
        actix_web::rt::spawn(async move { (tokio::time::sleep(TIME_TO_CLOSE).await, payload) });
    })?;
    request.set_payload(body.into());
    Ok(())
}
