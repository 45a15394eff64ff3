use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use url::Url;

use crate::service::notices::vapid::Vapid;

pub struct Server {
    pub public_url: PublicUrl,
    pub vapid: Vapid,
}

/// The URL at which people reach the server. Every link that the server makes begins with this URL,
/// and never with a request's `Host` header, which anyone can choose.
#[derive(Clone)]
pub struct PublicUrl(Url);

impl PublicUrl {
    pub fn of_listener(address: SocketAddr) -> Self {
        // Rebuild the address without its IPv6 zone (such as `%2`), which a URL cannot hold.
        let address = SocketAddr::new(address.ip(), address.port());
        format!("http://{address}").parse().expect("an address and a port make a URL")
    }

    pub fn is_loopback(&self) -> bool {
        crate::util::is_loopback(&self.0)
    }

    pub(in crate::service) fn host(&self) -> &str {
        self.0.host_str().expect("an http URL has a host")
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    /// Refuses a URL with a path, because the browser table is served only from the root.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_origin = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.as_str() == url.origin().ascii_serialization() + "/"
                && url.as_str().len() <= 300
        };
        let url = Url::parse(text).ok().filter(is_origin);
        url.map(Self).ok_or("an http or https address with no path, such as https://example.com")
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.0.as_str().trim_end_matches('/'))
    }
}
