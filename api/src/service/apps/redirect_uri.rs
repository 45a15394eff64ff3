use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use url::Url;

const LOOPBACK: [&str; 3] = ["http://127.0.0.1", "http://[::1]", "http://localhost"];

/// A redirect URI that an app may register. It is not normalised, because it is matched exactly.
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
        // A scheme with a dot, such as `com.example.app`, belongs to a native app. The schemes that a browser
        // handles itself, such as `javascript`, have no dot.
        let is_safe =
            text.starts_with("https://") || loopback(text).is_some() || url.scheme().contains('.');
        (is_plain && is_safe).then(|| Self(text.into()))
    }
}

parsed_from_text!(RedirectUri);

/// Whether a requested redirect URI matches a registered one. The match must be exact, except for
/// the port of a loopback URI, because a native app listens on any free port (RFC 8252).
pub fn matches(registered: &str, given: &str) -> bool {
    registered == given || loopback(registered).is_some_and(|parts| loopback(given) == Some(parts))
}

/// Splits a loopback URI into the parts before and after its port. `None` for any other URI.
fn loopback(uri: &str) -> Option<(&'static str, &str)> {
    let (origin, rest) = LOOPBACK.iter().find_map(|&it| Some((it, uri.strip_prefix(it)?)))?;
    let (port, rest) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let is_port = |digits: &str| !digits.starts_with('+') && digits.parse::<u16>().is_ok();
    (port.is_empty() || port.strip_prefix(':').is_some_and(is_port)).then_some((origin, rest))
}
