use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::http::code::Code;

/// What a handler declares under `x-terms`: who may call it, and the refusals that are its own.
#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub(super) access: Access,
    pub(super) refusals: Vec<Code>,
    pub(super) streams: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Access {
    /// Outside the API proper: tokens and queries are not looked at.
    Operator,
    Open,
    Read,
    Play,
    Stake,
    Webhooks,
    Session,
}

impl Terms {
    fn new(access: Access, refusals: &[Code]) -> Self {
        Self { access, refusals: refusals.into(), streams: None }
    }

    pub fn operator(refusals: &[Code]) -> Self {
        Self::new(Access::Operator, refusals)
    }

    pub fn open(refusals: &[Code]) -> Self {
        Self::new(Access::Open, refusals)
    }

    pub fn read(refusals: &[Code]) -> Self {
        Self::new(Access::Read, refusals)
    }

    pub fn play(refusals: &[Code]) -> Self {
        Self::new(Access::Play, refusals)
    }

    pub fn stake(refusals: &[Code]) -> Self {
        Self::new(Access::Stake, refusals)
    }

    pub fn webhooks(refusals: &[Code]) -> Self {
        Self::new(Access::Webhooks, refusals)
    }

    pub fn session(refusals: &[Code]) -> Self {
        Self::new(Access::Session, refusals)
    }

    /// Names the schema of each item in a streamed answer.
    pub fn streaming(self, schema: &str) -> Self {
        Self { streams: Some(schema.into()), ..self }
    }
}

impl Access {
    /// In OpenAPI 3.1 any scheme's requirement may list roles: here, a personal token's scopes.
    pub fn security(self) -> Value {
        let needing = |roles: &[&str]| json!([{ "bearer": roles }]);
        match self {
            Self::Operator => json!([]),
            Self::Open => json!([{}, { "bearer": [] }]),
            Self::Read => needing(&["read"]),
            Self::Play => needing(&["play"]),
            Self::Stake => needing(&["play", "stake"]),
            Self::Webhooks => needing(&["webhooks"]),
            Self::Session => needing(&["session"]),
        }
    }
}

pub(super) fn security_schemes() -> Value {
    json!({
        "bearer": {
            "type": "http",
            "scheme": "bearer",
            "description": "A session's `access_token`, which may do everything, or a personal \
                token, which needs the scopes that an operation lists, and `stake` to sit down for \
                chips. No personal token has `session`.",
        },
    })
}
