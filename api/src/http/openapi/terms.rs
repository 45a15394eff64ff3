use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::http::code::Code;

/// What a handler declares under `x-terms`: who may call it, and the refusals that are its own.
#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub(super) access: Access,
    pub(super) refusals: Vec<Code>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Access {
    /// Outside the API proper: tokens and queries are not looked at.
    Operator,
    Open,
    Read,
    Play,
    Stake,
    Session,
}

impl Terms {
    pub fn operator(refusals: &[Code]) -> Self {
        Self { access: Access::Operator, refusals: refusals.into() }
    }

    pub fn open(refusals: &[Code]) -> Self {
        Self { access: Access::Open, refusals: refusals.into() }
    }

    pub fn read(refusals: &[Code]) -> Self {
        Self { access: Access::Read, refusals: refusals.into() }
    }

    pub fn play(refusals: &[Code]) -> Self {
        Self { access: Access::Play, refusals: refusals.into() }
    }

    pub fn stake(refusals: &[Code]) -> Self {
        Self { access: Access::Stake, refusals: refusals.into() }
    }

    pub fn session(refusals: &[Code]) -> Self {
        Self { access: Access::Session, refusals: refusals.into() }
    }
}

impl Access {
    pub fn security(self) -> Value {
        match self {
            Self::Operator => json!([]),
            Self::Open => json!([{}, { "bearer": [] }]),
            _ => json!([{ "bearer": [] }]),
        }
    }
}

pub(super) fn security_schemes() -> Value {
    json!({
        "bearer": {
            "type": "http",
            "scheme": "bearer",
            "description": "A session's `access_token`.",
        },
    })
}
