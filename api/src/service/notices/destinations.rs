//! The addresses that webhooks may reach. This keeps users from calling the server's own network (SSRF).

use std::net::{IpAddr, Ipv4Addr};
use std::sync::LazyLock;

use ipnet::IpNet;
use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use url::{Host, Url};

pub struct WebhookUrl(pub(in crate::service) Url);

impl FromText for WebhookUrl {
    const EXPECTED: &str = "an http or https URL of at most 2,000 characters";

    fn from_text(text: &str) -> Option<Self> {
        let url = Url::parse(text).ok().filter(|url| url.as_str().len() <= 2000)?;
        matches!(url.scheme(), "http" | "https").then_some(Self(url))
    }
}

parsed_from_text!(WebhookUrl);

/// The ranges that IANA lists as not globally reachable, plus multicast and the tunnel ranges that
/// can embed a private address. A few anycast services in these ranges are globally reachable, but
/// none of them accepts webhooks. For IPv6, everything outside `2000::/3` is listed, because only
/// that range is allocated to hosts.
static NOT_PUBLIC: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let ranges = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 \
        192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 \
        203.0.113.0/24 224.0.0.0/4 240.0.0.0/4 \
        ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";
    ranges.split(' ').map(|range| range.parse().expect("it is a range")).collect()
});

fn is_public(address: IpAddr) -> bool {
    match address {
        // A NAT64 address is translated to the IPv4 address in its last 32 bits, so check the IPv4
        // address.
        IpAddr::V6(v6) if v6.segments()[..6] == [0x64, 0xff9b, 0, 0, 0, 0] => {
            is_public(Ipv4Addr::from_bits(v6.to_bits() as u32).into())
        }
        _ => !NOT_PUBLIC.iter().any(|range| range.contains(&address)),
    }
}

/// The addresses that webhooks may reach: public addresses, and any ranges that the operator adds.
#[derive(Clone)]
pub struct Destinations {
    allowed: Vec<IpNet>,
    /// If false, only the `allowed` ranges may be reached.
    public: bool,
}

impl Destinations {
    pub const fn new(allowed: Vec<IpNet>, public: bool) -> Self {
        Self { allowed, public }
    }

    /// Whether a host name may be looked up. If `public` is false, only `localhost` may be, because
    /// a DNS lookup is itself an outbound request.
    pub fn may_resolve(&self, name: &str) -> bool {
        self.public || name == "localhost"
    }

    /// Whether a webhook may connect to this IP address. The check applies both to a literal
    /// address in a URL and to each address that a host name resolves to.
    pub fn may_reach(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        (self.public && is_public(address))
            || self.allowed.iter().any(|range| range.contains(&address))
    }

    /// Whether a webhook may have this URL. Every host name is accepted here, because the addresses
    /// that a name resolves to can change. Those addresses are checked at each delivery.
    pub fn may_name(&self, url: &Url) -> bool {
        match url.host() {
            Some(Host::Domain(_)) => true,
            Some(Host::Ipv4(address)) => self.may_reach(address.into()),
            Some(Host::Ipv6(address)) => self.may_reach(address.into()),
            None => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(allowed: &[&str], host: &str) -> bool {
        let destinations =
            Destinations::new(allowed.iter().map(|net| net.parse().unwrap()).collect(), true);
        destinations.may_name(&format!("http://{host}/").parse().unwrap())
    }

    #[test]
    fn no_spelling_of_an_inside_address_passes() {
        let inside = "127.0.0.1 127.1 2130706433 0x7f.0.0.1 017700000001 0.0.0.0 0 10.1.2.3 \
            172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1 240.0.0.1 \
            255.255.255.255 [::1] [::] [fe80::1] [fc00::1] [fec0::1] [ff0e::1] [::ffff:127.0.0.1] \
            [::ffff:a00:1] [::127.0.0.1] [64:ff9b::10.0.0.1] [2002:7f00:1::] [2001::1] \
            [3fff::1] [3fff:fff::1] [5f00::1] [100::1] [100:0:0:1::1] [64:ff9b:1::1] [2001:2::1] \
            [2001:10::1] [2001:db8::1] 192.0.0.8 192.0.0.170 192.0.2.1 192.88.99.2 198.51.100.1 \
            203.0.113.1";
        let passing: Vec<_> = inside.split(' ').filter(|host| passes(&[], host)).collect();
        assert_eq!(passing, [""; 0]);
    }

    #[test]
    fn public_addresses_and_allowed_ranges_pass() {
        for host in [
            "93.184.216.34",
            "172.32.0.1",
            "[2606:2800::1]",
            "[::ffff:93.184.216.34]",
            "[64:ff9b::93.184.216.34]",
        ] {
            assert!(passes(&[], host), "{host}");
        }
        assert!(
            passes(&["10.1.0.0/16"], "10.1.2.3") && passes(&["10.1.0.0/16"], "[::ffff:10.1.2.3]")
        );
        assert!(!passes(&["10.1.0.0/16"], "10.2.0.1"));
    }
}
