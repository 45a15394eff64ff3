//! Where a user may be sent back to an app.

use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use url::Url;

const LOOPBACK: [&str; 3] = ["http://127.0.0.1", "http://[::1]", "http://localhost"];

/// One that may be registered. It is kept as it was written, because it is matched exactly.
pub struct RedirectUri(pub String);

impl FromText for RedirectUri {
    const EXPECTED: &str = "a URL of at most 2,000 ASCII characters with no fragment or user name: \
        `https`, `http` to 127.0.0.1, [::1] or localhost, or a scheme of your own with a dot in it, \
        such as `com.example.app:/done`";

    fn from_text(text: &str) -> Option<Self> {
        let text = text.trim();
        let url = Url::parse(text).ok()?;
        let is_plain = text.len() <= 2000
            && text.bytes().all(|byte| byte.is_ascii_graphic() && !b"#\\".contains(&byte))
            && url.username().is_empty()
            && url.password().is_none();
        // No scheme that a browser would run or open itself has a dot in it.
        let is_safe =
            text.starts_with("https://") || loopback(text).is_some() || url.scheme().contains('.');
        (is_plain && is_safe).then(|| Self(text.into()))
    }
}

parsed_from_text!(RedirectUri);

/// Only a loopback URI's port may differ, since a native app takes whichever is free (RFC 8252).
pub fn matches(registered: &str, given: &str) -> bool {
    registered == given || loopback(registered).is_some_and(|parts| loopback(given) == Some(parts))
}

/// What comes before a loopback URI's port, and what comes after.
fn loopback(uri: &str) -> Option<(&'static str, &str)> {
    let (origin, rest) = LOOPBACK.iter().find_map(|&it| Some((it, uri.strip_prefix(it)?)))?;
    let (port, rest) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let is_port = |digits: &str| !digits.starts_with('+') && digits.parse::<u16>().is_ok();
    (port.is_empty() || port.strip_prefix(':').is_some_and(is_port)).then_some((origin, rest))
}
