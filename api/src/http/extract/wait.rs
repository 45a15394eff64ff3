use std::time::Duration;

use actix_web::HttpRequest;
use serde::Deserialize;
use sevens_domain::Bounded;
use utoipa::IntoParams;

use super::{ClientLimits, from_request_head};
use crate::http::problem::Result;
use crate::http::rate_limits::OpenWait;

/// The query parameter of a request that can wait for something to happen.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WaitQuery {
    /// If there is nothing to report yet, delay the response until there is, for up to this many seconds.
    #[param(value_type = Option<u32>, maximum = 60)]
    wait: Option<Bounded<0, 60>>,
}

/// How long a long-poll request may wait. Until this value is dropped, the request counts towards
/// the caller's limit of open waits.
pub struct Wait(Option<(Duration, OpenWait)>);

from_request_head!(for Wait, read);

fn read(request: &HttpRequest) -> Result<Wait> {
    let WaitQuery { wait: Some(seconds) } = super::query::read(request)? else {
        return Ok(Wait(None));
    };
    Ok(Wait(Some((
        Duration::from_secs(seconds.get().into()),
        ClientLimits::of(request).open_wait()?,
    ))))
}

impl Wait {
    pub fn duration(&self) -> Option<Duration> {
        self.0.as_ref().map(|&(duration, _)| duration)
    }
}
