use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::accounts::tokens;
use crate::wire::DateTime;

/// A personal token.
#[derive(Serialize, ToSchema)]
pub struct Token {
    #[schema(value_type = String)]
    id: Uuid,
    name: String,
    /// Known values: `read`, `play`, `stake`, `webhooks`.
    scopes: Vec<String>,
    created_at: DateTime,
    /// Null if it never expires.
    expires_at: Option<DateTime>,
    /// Send this as `Authorization: Bearer …`. Shown only when the token is created.
    token: Option<String>,
}

impl Token {
    pub fn with_text(self, text: String) -> Self {
        Self { token: Some(text), ..self }
    }
}

impl From<tokens::Token> for Token {
    fn from(tokens::Token { id, name, scopes, created_at, expires_at }: tokens::Token) -> Self {
        let (created_at, expires_at) = (DateTime(created_at), expires_at.map(DateTime));
        Self { id, name, scopes, created_at, expires_at, token: None }
    }
}
