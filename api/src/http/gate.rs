//! What is done for every request, whatever its route.

use std::time::Duration;

use actix_web::body::{self, BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, web};

use super::catalog::Catalog;
use super::code::Code;
use super::extract::{Origin, receive};
use super::problem::{self, Problem, Result};
use crate::service::Service;

const DEADLINE: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Identifies the caller of an API route, counts the request and checks its query, before any handler runs.
pub async fn admit(
    service: web::Data<Service>,
    catalog: web::Data<Catalog>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    // Only a database that has stopped answering altogether makes a request last this long.
    let may_wait =
        form_urlencoded::parse(request.query_string().as_bytes()).any(|(name, _)| name == "wait");
    let deadline = if may_wait { DEADLINE + LONGEST_WAIT } else { DEADLINE };
    let served = tokio::time::timeout(deadline, async {
        match check(&service, &catalog, &request).await {
            Ok(()) => next.call(request).await,
            Err(problem) => Ok(request.error_response(problem)),
        }
    });
    served.await.map_err(|_| Problem::caused_by(Code::Unavailable, "the request took too long"))?
}

async fn check(service: &Service, catalog: &Catalog, request: &ServiceRequest) -> Result<()> {
    // The path as the router sees it, with any percent-encoding undone.
    if !request.match_info().as_str().starts_with("/v1/") {
        return Ok(());
    }
    let identified = identify(service, request).await;
    // A bad token counts against its address.
    Origin::of(request.request()).charge_request()?;
    identified.and_then(|()| catalog.check_query(request))
}

async fn identify(service: &Service, request: &ServiceRequest) -> Result<()> {
    if let Some(authorization) = request.headers().get(header::AUTHORIZATION) {
        let caller = service.authenticate(bearer_token(authorization)?).await?;
        request.extensions_mut().insert(caller);
    }
    Ok(())
}

fn bearer_token(authorization: &HeaderValue) -> Result<&str> {
    let words = authorization.to_str().ok().and_then(|text| text.trim().split_once([' ', '\t']));
    match words {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(token.trim()),
        _ => Err(Problem::new(
            Code::Unauthenticated,
            "The Authorization header must be the word `Bearer`, a space, and a token.",
        )),
    }
}

/// Serves HEAD as GET, and gives the refusals of the framework's own parts the form of ours.
pub async fn tidy(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    // The connection remembers the real method, and leaves the body out.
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
    if response.status().as_u16() >= 400 && content_type.is_none_or(|t| t != problem::CONTENT_TYPE)
    {
        let code = match response.status() {
            StatusCode::NOT_FOUND => Code::NotFound,
            StatusCode::METHOD_NOT_ALLOWED => Code::MethodNotAllowed,
            status if status.is_client_error() => Code::MalformedRequest,
            _ => Code::InternalError,
        };
        let cause = response.response().error().filter(|_| code == Code::MalformedRequest);
        let problem = cause.map_or(Problem::plain(code), |cause| Problem::new(code, cause));
        response = response.error_response(problem);
    }
    // Users' names are in the answers, so a browser must never take one for a page.
    response
        .headers_mut()
        .insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    Ok(response)
}

/// Once a chunked body has been dropped, actix-web waits for the rest of it with no time limit. So
/// it is read here, whatever the route, and one that fails is kept until its connection has closed.
async fn receive_chunks(request: &mut ServiceRequest) -> Result<()> {
    let mut payload = request.take_payload();
    let body = receive(&mut payload).await.inspect_err(|_| {
        actix_web::rt::spawn(async move { (tokio::time::sleep(DEADLINE).await, payload) });
    })?;
    request.set_payload(body.into());
    Ok(())
}
