use sevens_domain::keywords;

keywords! {
    /// The error codes of RFC 6749 and RFC 8628.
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

/// An OAuth error response. The description is always static text, because RFC 6749 allows only some
/// characters in it.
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
