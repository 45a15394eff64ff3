//! Finds the client's IP address, behind any trusted proxies.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;
use ipnet::IpNet;

pub struct TrustedProxies(pub Vec<IpNet>);

impl TrustedProxies {
    /// The address that rate limits are keyed on. An IPv6 address is truncated to its /64, because one client
    /// usually controls at least that much.
    pub fn client_of(&self, request: &HttpRequest) -> IpAddr {
        let client = self.trace(request).0;
        match client {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => client,
        }
    }

    /// The client's full address, or `None` if the request was forwarded by a proxy that is not trusted.
    pub fn origin_of(&self, request: &HttpRequest) -> Option<IpAddr> {
        let (client, believed) = self.trace(request);
        let has = |name: &&str| request.headers().contains_key(*name);
        let is_forwarded =
            ["forwarded", "via", "x-real-ip", "x-forwarded-host", "x-forwarded-proto"]
                .iter()
                .any(has);
        (believed == hops(request).count() && (believed > 0 || !is_forwarded)).then_some(client)
    }

    /// Follows `X-Forwarded-For` back through the trusted proxies. Returns the first address that
    /// is not a trusted proxy's, and how many entries were followed. Entries are read from the
    /// right, because a client can forge only entries to the left of those that the proxies add.
    fn trace(&self, request: &HttpRequest) -> (IpAddr, usize) {
        let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let (mut client, mut believed, mut hops) = (peer.to_canonical(), 0, hops(request));
        while self.0.iter().any(|range| range.contains(&client))
            && let Some(hop) = hops.next().and_then(parse)
        {
            (client, believed) = (hop.to_canonical(), believed + 1);
        }
        (client, believed)
    }
}

/// The entries of `X-Forwarded-For`, nearest first.
fn hops(request: &HttpRequest) -> impl Iterator<Item = &[u8]> {
    let headers = request.headers().get_all(X_FORWARDED_FOR);
    headers.rev().flat_map(|header| header.as_bytes().rsplit(|&byte| byte == b','))
}

/// Parses one entry of `X-Forwarded-For`. Some proxies append the client's port, which is dropped.
fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}
