//! Who may call an operation. A handler says it once, as its OpenAPI `security`, and the extractors
//! enforce what the document says.

use serde_json::{Value, json};

use crate::service;
use crate::service::credentials::{Caller, Scope};

/// The role that only a session has. Every other role is a personal token's scope.
const SESSION: &str = "session";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Access {
    /// `security(())`: outside the API proper, so tokens and queries are not looked at.
    Operator,
    /// `security((), ("bearer" = []))`: anyone, with or without a token.
    Open,
    /// `security(("bearer" = ["play"]))`: a session, or a personal token with all of these scopes.
    Scopes(Vec<Scope>),
    /// `security(("bearer" = ["session"]))`: a session, and no personal token.
    Session,
}

impl Access {
    /// # Panics
    ///
    /// If the operation does not say who may call it, so that such a server never starts.
    pub fn of(operation: &Value) -> Self {
        let requirements = operation["security"].as_array().map(Vec::as_slice);
        let access = requirements.and_then(|requirements| match requirements {
            [.., last] if let Some(roles) = last["bearer"].as_array() => match &roles[..] {
                [] => (requirements.len() == 2).then_some(Self::Open),
                [role] if role == SESSION => Some(Self::Session),
                scopes => (scopes.iter().map(|scope| scope.as_str()?.parse().ok()))
                    .collect::<Option<_>>()
                    .map(Self::Scopes),
            },
            [] => Some(Self::Operator),
            [only] if *only == json!({}) => Some(Self::Operator),
            _ => None,
        });
        access.unwrap_or_else(|| panic!("{} has no known `security`", operation["operationId"]))
    }

    /// Refuses a caller who lacks what the operation needs.
    pub fn check(&self, caller: Caller) -> service::Result<()> {
        match self {
            Self::Operator | Self::Open => Ok(()),
            Self::Scopes(scopes) => scopes.iter().try_for_each(|&scope| caller.require(scope)),
            Self::Session => caller.require_session(),
        }
    }

    pub fn needs(&self, scope: Scope) -> bool {
        matches!(self, Self::Scopes(scopes) if scopes.contains(&scope))
    }

    /// Whether some personal tokens are refused. Every token has `read`.
    pub fn refuses_some_tokens(&self) -> bool {
        match self {
            Self::Operator | Self::Open => false,
            Self::Scopes(scopes) => scopes != &[Scope::Read],
            Self::Session => true,
        }
    }
}
