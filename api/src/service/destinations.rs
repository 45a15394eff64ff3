//! Where webhooks may go. Without this, any user could make the server call its own network.

use std::net::IpAddr;

use http_acl::HttpAcl;
use ipnet::IpNet;
use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use url::{Host, Url};

pub struct WebhookUrl(pub(super) Url);

impl FromText for WebhookUrl {
    const EXPECTED: &str = "an http or https URL of at most 2,000 characters";

    fn from_text(text: &str) -> Option<Self> {
        let url = Url::parse(text).ok().filter(|url| url.as_str().len() <= 2000)?;
        matches!(url.scheme(), "http" | "https").then_some(Self(url))
    }
}

parsed_from_text!(WebhookUrl);

/// Public addresses, and any ranges that the operator adds.
#[derive(Clone)]
pub struct Destinations {
    allowed: Vec<IpNet>,
    public: HttpAcl,
}

impl Destinations {
    pub fn new(allowed: Vec<IpNet>) -> Self {
        Self { allowed, public: HttpAcl::builder().ip_acl_default(true).build() }
    }

    /// This one test serves both an address in a URL and each address that a name resolves to.
    pub fn may_reach(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        // Neither is marked as local in IANA's registry, which is what the crate goes by.
        let site_local = matches!(address, IpAddr::V6(v6) if v6.segments()[0] & 0xffc0 == 0xfec0);
        self.allowed.iter().any(|range| range.contains(&address))
            || (!site_local
                && !address.is_multicast()
                && self.public.is_ip_allowed(&address).is_allowed())
    }

    /// Any host name passes here, because its addresses can change. They are checked at each delivery.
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
            Destinations::new(allowed.iter().map(|net| net.parse().unwrap()).collect());
        destinations.may_name(&format!("http://{host}/").parse().unwrap())
    }

    #[test]
    fn no_spelling_of_an_inside_address_passes() {
        let inside = "127.0.0.1 127.1 2130706433 0x7f.0.0.1 017700000001 0.0.0.0 0 10.1.2.3 \
            172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1 240.0.0.1 \
            255.255.255.255 [::1] [::] [fe80::1] [fc00::1] [fec0::1] [ff0e::1] [::ffff:127.0.0.1] \
            [::ffff:a00:1] [::127.0.0.1] [64:ff9b::10.0.0.1] [2002:7f00:1::] [2001::1]";
        let passing: Vec<_> = inside.split(' ').filter(|host| passes(&[], host)).collect();
        assert_eq!(passing, [""; 0]);
    }

    #[test]
    fn public_addresses_and_allowed_ranges_pass() {
        for host in ["93.184.216.34", "172.32.0.1", "[2606:2800::1]", "[::ffff:93.184.216.34]"] {
            assert!(passes(&[], host), "{host}");
        }
        assert!(
            passes(&["10.1.0.0/16"], "10.1.2.3") && passes(&["10.1.0.0/16"], "[::ffff:10.1.2.3]")
        );
        assert!(!passes(&["10.1.0.0/16"], "10.2.0.1"));
    }
}
