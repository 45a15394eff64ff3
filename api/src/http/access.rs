//! Who may call an operation. Each handler declares this once, as its OpenAPI `security`, and the extractors
//! enforce what the document says.

use serde_json::{Value, json};

use crate::service;
use crate::service::accounts::credentials::{Caller, Scope};

/// Two special roles in `security`: `SESSION` requires a session, and `APP` requires an app's own token.
/// Every other role is a scope.
const SESSION: &str = "session";
const APP: &str = "app";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Access {
    /// Declared as `security(())`. The route is outside `/v1`, so neither the token nor the query
    /// string is checked.
    Operator,
    /// Declared as `security((), ("bearer" = []))`. Anyone may call the route, with or without a
    /// token.
    Open,
    /// Declared as, for example, `security(("bearer" = ["play"]))`. The caller needs a session, or
    /// a personal token with all of the listed scopes.
    Scopes(Vec<Scope>),
    /// Declared as `security(("bearer" = ["session"]))`. The caller needs a session, and a personal
    /// token is refused.
    Session,
    /// Declared as `security(("bearer" = ["app"]))`. The caller needs an app's own token.
    App,
}

impl Access {
    /// Reads who may call an OpenAPI operation from its `security`.
    ///
    /// # Panics
    ///
    /// If the operation does not say who may call it. The panic stops the server from starting.
    pub fn of(operation: &Value) -> Self {
        let requirements = operation["security"].as_array().map(Vec::as_slice);
        let access = requirements.and_then(|requirements| match requirements {
            all if let Some(roles) = all.iter().find_map(|it| it["bearer"].as_array()) => {
                match &roles[..] {
                    [] => (requirements[0] == json!({})).then_some(Self::Open),
                    [role] if role == SESSION => Some(Self::Session),
                    [role] if role == APP => Some(Self::App),
                    scopes => (scopes.iter().map(|scope| scope.as_str()?.parse().ok()))
                        .collect::<Option<_>>()
                        .map(Self::Scopes),
                }
            }
            [] => Some(Self::Operator),
            [only] if *only == json!({}) => Some(Self::Operator),
            _ => None,
        });
        access.unwrap_or_else(|| panic!("{} has no known `security`", operation["operationId"]))
    }

    pub fn check(&self, caller: Caller) -> service::Result<()> {
        match self {
            Self::Operator | Self::Open => Ok(()),
            Self::Scopes(scopes) => scopes.iter().try_for_each(|&scope| caller.require(scope)),
            Self::Session => caller.require_session(),
            Self::App => Err(service::Error::NeedsAppToken),
        }
    }

    pub fn needs(&self, scope: Scope) -> bool {
        matches!(self, Self::Scopes(scopes) if scopes.contains(&scope))
    }

    /// The OAuth scopes that the operation needs, or `None` if it takes no OAuth token.
    pub fn oauth_scopes(&self) -> Option<&[Scope]> {
        match self {
            Self::Operator | Self::Session => None,
            Self::Open | Self::App => Some(&[]),
            Self::Scopes(scopes) => Some(scopes),
        }
    }
}
