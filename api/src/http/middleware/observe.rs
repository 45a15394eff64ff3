//! One line in the log, and one sample in the metrics, for every request.

use std::time::Instant;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::error::InternalError;
use actix_web::http::Method;
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, web};

use crate::http::catalog::Catalog;
use crate::http::metrics::{Metrics, RequestLabels};
use crate::http::problem::Problem;
use crate::service::accounts::credentials::Caller;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Middleware that logs each request and records it in the metrics. It logs no path, header or
/// body, so no token, password, invite code or card can reach the log.
pub async fn observe(
    metrics: web::Data<Metrics>,
    catalog: web::Data<Catalog>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let (start, method) = (Instant::now(), name_of(request.method()));
    // Build the request's id by hand, because `Uuid::now_v7` would make a system call for its
    // random part.
    let now = chrono::Utc::now().timestamp_millis() as u64;
    let request_id = uuid::Builder::from_unix_timestamp_millis(now, &rand::random())
        .as_uuid()
        .simple()
        .to_string();
    let uri = request.uri().clone();
    let outcome = next.call(request).await;

    let (route, user, status, error) = match &outcome {
        Ok(response) => {
            let user = response.request().extensions().get().map(Caller::user);
            (
                response.request().match_pattern(),
                user,
                response.status(),
                response.response().error(),
            )
        }
        // A request that timed out has been dropped along with its matched route, so find the route from
        // the path.
        Err(error) => (
            catalog.pattern_of(uri.path()),
            None,
            error.as_response_error().status_code(),
            Some(error),
        ),
    };
    let problem = error.and_then(|error| error.as_error::<Problem>());
    let (code, cause) =
        (problem.map(|problem| problem.code().as_str()), problem.and_then(Problem::cause));
    let labels =
        RequestLabels { method, route: route.unwrap_or("none".into()), status: status.as_u16() };
    let (took, user) = (start.elapsed(), user.map(tracing::field::display));
    metrics.observe(&labels, took);

    macro_rules! log {
        ($level:ident) => {{
            let (route, status, micros) = (&labels.route, labels.status, took.as_micros() as u64);
            tracing::$level!(
                request_id, method, route, status, micros, user, code, cause, "request"
            );
        }};
    }
    match status.as_u16() {
        500 => log!(error),
        501.. => log!(warn),
        _ => log!(info),
    }
    let id = HeaderValue::try_from(request_id)?;
    match outcome {
        Ok(mut response) => {
            response.headers_mut().insert(REQUEST_ID, id);
            Ok(response)
        }
        Err(error) => {
            let mut response = error.error_response();
            response.headers_mut().insert(REQUEST_ID, id);
            Err(InternalError::from_response(error, response).into())
        }
    }
}

/// The method's name for logs and metrics. All unknown methods are named `other`, because otherwise
/// a client could add any number of series to the metrics.
fn name_of(method: &Method) -> &'static str {
    let known = ["GET", "POST", "PATCH", "PUT", "DELETE", "HEAD", "OPTIONS"];
    known.into_iter().find(|&name| name == method.as_str()).unwrap_or("other")
}
