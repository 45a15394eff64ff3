use std::time::Duration;

use serde::Deserialize;
use sevens_domain::Bounded;
use utoipa::IntoParams;

use super::from_request_head;
use crate::http::problem::Result;

/// The query parameter of a request that can wait for something to happen.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wait {
    /// Hold the answer for up to this many seconds, until there is something to tell.
    #[param(value_type = Option<u32>, maximum = 60)]
    wait: Option<Bounded<0, 60>>,
}

from_request_head!(for Wait, super::query::read);

impl Wait {
    pub fn duration(&self) -> Option<Duration> {
        self.wait.map(|seconds| Duration::from_secs(seconds.get().into()))
    }
}
