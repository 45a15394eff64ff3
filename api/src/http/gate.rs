//! What is done for every request, whatever its route.

use actix_web::body::{self, BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, ResponseError, web};

use super::catalog::Catalog;
use super::code::Code;
use super::problem::{self, Problem, Result};
use crate::service::Service;

/// Identifies the caller of an API route and checks the query, before any handler runs.
pub async fn admit(
    service: web::Data<Service>,
    catalog: web::Data<Catalog>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    match check(&service, &catalog, &request).await {
        Ok(()) => next.call(request).await,
        // A response and not an error, so that it gets its CORS headers on the way out.
        Err(problem) => Ok(request.error_response(problem)),
    }
}

async fn check(service: &Service, catalog: &Catalog, request: &ServiceRequest) -> Result<()> {
    // The path as the router sees it, with any percent-encoding undone.
    if !request.match_info().as_str().starts_with("/v1/") {
        return Ok(());
    }
    if let Some(authorization) = request.headers().get(header::AUTHORIZATION) {
        let caller = service.authenticate(bearer_token(authorization)?).await?;
        request.extensions_mut().insert(caller);
    }
    catalog.check_query(request)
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
        response = response.into_response(problem.error_response());
        let any_origin = HeaderValue::from_static("*");
        response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, any_origin);
    }
    // Users' names are in the answers, so a browser must never take one for a page.
    response
        .headers_mut()
        .insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    Ok(response)
}
