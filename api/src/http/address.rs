//! Where a request comes from.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;
use ipnet::IpNet;

pub struct TrustedProxies(pub Vec<IpNet>);

impl TrustedProxies {
    /// The nearest address that is not a trusted proxy's. A client can write what it likes into the
    /// header, but only to the left of what the proxies have added.
    ///
    /// An IPv6 address is cut to its /64, since that is the least that one party gets.
    pub fn client_of(&self, request: &HttpRequest) -> IpAddr {
        let mut client = request
            .peer_addr()
            .map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
        let headers = request.headers().get_all(X_FORWARDED_FOR);
        let mut hops =
            headers.rev().flat_map(|header| header.as_bytes().rsplit(|&byte| byte == b','));
        while self.0.iter().any(|range| range.contains(&client))
            && let Some(hop) = hops.next().and_then(parse)
        {
            client = hop.to_canonical();
        }
        match client {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => client,
        }
    }
}

/// Some proxies add the client's port.
fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}
