use std::net::{IpAddr, SocketAddr};

use app::ClientAddress;
use axum::{
    extract::{ConnectInfo, Request},
    http::HeaderMap,
};
use ipnet::IpNet;

pub fn attach(mut request: Request, proxies: &[IpNet]) -> Request {
    let ConnectInfo(peer): ConnectInfo<SocketAddr> =
        *request.extensions().get().expect("the listener attaches it");
    let address = client(peer.ip(), request.headers(), proxies);
    request.extensions_mut().insert(ClientAddress(address));
    request
}

/// Each proxy appends whom it heard from, so the chain is believed from its end for as long as it is ours.
fn client(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().map(|line| line.to_str().unwrap_or(""));
    let mut hops =
        lines.flat_map(|line| line.split(',')).rev().map_while(|hop| hop.trim().parse::<IpAddr>().ok());
    let mut address = peer.to_canonical();
    while proxies.iter().any(|proxy| proxy.contains(&address))
        && let Some(hop) = hops.next()
    {
        address = hop.to_canonical();
    }
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forwarded_addresses_count_only_from_configured_proxies() {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", "203.0.113.9, 198.51.100.7".parse().unwrap());
        let peer = "127.0.0.1".parse().unwrap();

        assert_eq!(client(peer, &headers, &[]), peer);
        assert_eq!(client(peer, &headers, &["127.0.0.0/8".parse().unwrap()]).to_string(), "198.51.100.7");
    }
}
