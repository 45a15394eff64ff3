use sevens_domain::keywords;

keywords! {
    /// The words are those of RFC 6749 and RFC 8628.
    pub enum OAuthCode {
        InvalidRequest = "invalid_request",
        InvalidClient = "invalid_client",
        InvalidGrant = "invalid_grant",
        InvalidScope = "invalid_scope",
        UnauthorizedClient = "unauthorized_client",
        UnsupportedGrantType = "unsupported_grant_type",
        UnsupportedResponseType = "unsupported_response_type",
        AccessDenied = "access_denied",
        AuthorizationPending = "authorization_pending",
        SlowDown = "slow_down",
        ExpiredToken = "expired_token",
    }
}

/// A refusal in OAuth's own terms. The description is always the server's own text, since RFC 6749
/// allows only some characters in it.
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("{description}")]
pub struct OAuthError {
    pub code: OAuthCode,
    pub description: &'static str,
}

impl OAuthCode {
    pub const fn because(self, description: &'static str) -> OAuthError {
        OAuthError { code: self, description }
    }
}
