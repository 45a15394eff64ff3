use std::time::Duration;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, web};

use crate::http::catalog::Catalog;
use crate::http::extract::ClientLimits;
use crate::http::problem::code::Code;
use crate::http::problem::{Problem, Result};
use crate::service::Error;
use crate::service::accounts::credentials::Credentials;
use crate::service::apps::{self, Apps};
use crate::util::KeyedPermit;

const DEADLINE: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Runs before every API handler. It authenticates the caller, charges their rate limit, checks the query
/// string, and waits if they already have too many requests running. It also sets a timeout on the whole
/// request.
pub async fn admit(
    credentials: web::Data<Credentials>,
    catalog: web::Data<Catalog>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    // An empty `wait` parameter is treated as absent, so the request does not count as a long poll.
    let mut query = form_urlencoded::parse(request.query_string().as_bytes());
    let may_wait = query.any(|(name, value)| name == "wait" && !value.trim().is_empty());
    // The timeout is a last resort. A request reaches it only if the database has stopped answering
    // altogether.
    let deadline = if may_wait { DEADLINE + LONGEST_WAIT } else { DEADLINE };
    let served = tokio::time::timeout(deadline, async {
        match check(&credentials, &catalog, &request, may_wait).await {
            Ok(_turn) => next.call(request).await,
            Err(problem) => Ok(request.error_response(problem)),
        }
    });
    served.await.map_err(|_| Problem::caused_by(Code::Unavailable, "the request took too long"))?
}

async fn check(
    credentials: &Credentials,
    catalog: &Catalog,
    request: &ServiceRequest,
    may_wait: bool,
) -> Result<Option<KeyedPermit>> {
    // This is the path as the router sees it, with any percent-encoding undone.
    let path = request.match_info().as_str();
    if path.starts_with("/oauth/") {
        let limits = ClientLimits::of(request.request());
        limits.charge_request()?;
        return limits.wait_for_turn().await;
    }
    if !path.starts_with("/v1/") {
        return Ok(None);
    }
    let identified = identify(credentials, catalog, request).await;
    // Charge the rate limit before returning an authentication error, so that a request with a bad
    // token counts against the client's address.
    let limits = ClientLimits::of(request.request());
    limits.charge_request()?;
    identified.and_then(|()| catalog.check_query(request))?;
    // Long polls are limited separately, by `OPEN_WAITS`. They take no concurrency permit, so that they
    // cannot block the same client's moves.
    if may_wait { Ok(None) } else { limits.wait_for_turn().await }
}

async fn identify(
    credentials: &Credentials,
    catalog: &Catalog,
    request: &ServiceRequest,
) -> Result<()> {
    if let Some(authorization) = request.headers().get(header::AUTHORIZATION) {
        let token = bearer_token(authorization)?;
        let is_an_apps = token.starts_with(apps::TOKEN_PREFIX);
        if is_an_apps || credentials.is_unknown(token) {
            ClientLimits::of(request.request()).charge_unknown_token()?;
        }
        if is_an_apps {
            let apps = request.app_data::<web::Data<Apps>>().expect("every service is provided");
            let app = apps.authenticate(token).await?;
            request.extensions_mut().insert(app);
        } else {
            let caller = credentials.authenticate(token).await?;
            if caller.is_suspended() && !catalog.allows_suspended(request) {
                return Err(Error::Suspended(None).into());
            }
            request.extensions_mut().insert(caller);
        }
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
