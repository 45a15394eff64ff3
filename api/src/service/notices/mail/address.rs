use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use unicode_normalization::UnicodeNormalization;
use url::Host;

use crate::service::names::draws_nothing;

/// The longest address that SMTP can carry (RFC 5321).
const LONGEST: usize = 254;

/// An address that any mail server can carry: ASCII, with a domain in lower case. It has no `Debug` or
/// `Display`, so that it cannot reach a log.
#[derive(Clone)]
pub struct EmailAddress(String);

impl EmailAddress {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(in crate::service) fn is_same_as(&self, other: &str) -> bool {
        self.0.eq_ignore_ascii_case(other)
    }
}

impl FromText for EmailAddress {
    const EXPECTED: &str = "an email address, such as `name@example.com`";

    /// Accepts what people paste or type: full-width letters, a domain in any script, a `mailto:` link, and
    /// `Name <address>`.
    fn from_text(text: &str) -> Option<Self> {
        let text: String = text.nfkc().collect();
        let text = text.trim_matches(draws_nothing);
        let text = text
            .strip_suffix('>')
            .and_then(|it| it.rsplit_once('<'))
            .map_or(text, |(_, inner)| inner);
        let (user, domain) = text.trim_start_matches("mailto:").rsplit_once('@')?;
        let Ok(Host::Domain(domain)) = Host::parse(domain) else { return None };
        // `%` and `!` are refused because a mail relay can read them as a route to another address.
        // That would let someone bypass the limits on mail to one mailbox.
        let is_plain = user.bytes().all(|byte| byte.is_ascii_graphic() && !b"\"%!".contains(&byte));
        let address = lettre::Address::new(user, &domain).ok()?.to_string();
        (is_plain && domain.contains('.') && !domain.ends_with('.') && address.len() <= LONGEST)
            .then_some(Self(address))
    }
}

parsed_from_text!(EmailAddress);
