//! Posting to an address that a player names, for push and webhooks. Nothing but public HTTPS hosts may be reached.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Arc,
    time::{Duration, SystemTime},
};

use protocol::{Timestamp, refusal};
use reqwest::{
    Client, Response,
    dns::{Addrs, Name, Resolve, Resolving},
    header,
    redirect::Policy,
};
use tokio::sync::OnceCell;
use url::{Host, Url};

use crate::{Result, Service};

const MAX_LENGTH: usize = 2048;
const LONGEST_WAIT: Duration = Duration::from_hours(7 * 24);

#[derive(Default)]
pub(crate) struct Outbound(OnceCell<Client>);

impl Service {
    /// Give it only what [`parse`] has let through, and a timeout.
    pub(crate) async fn outbound_client(&self) -> Result<&Client> {
        let start = || async {
            // A proxy or a redirect would choose the host behind the guard's back.
            let mut client = Client::builder().no_proxy().redirect(Policy::none());
            if !self.config.push_to_private {
                client = client.dns_resolver(Arc::new(PublicHosts));
            }
            client.build().map_err(|_| refusal!(Internal, "internal"))
        };
        self.outbound.0.get_or_try_init(start).await
    }
}

/// The header gives seconds, or a date. Discord's seconds may have a fraction.
pub(crate) fn retry_after(answer: &Response, now: Timestamp) -> Option<Duration> {
    let text = answer.headers().get(header::RETRY_AFTER)?.to_str().ok()?;
    let until = || httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::UNIX_EPOCH).ok();
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.or_else(|| Some((Timestamp(0) + until()?).since(now))).map(|wait| wait.min(LONGEST_WAIT))
}

/// The endpoint, if it may be posted to. A host's name is judged later, by [`PublicHosts`].
pub(crate) fn parse(text: &str, allows_private: bool) -> Option<Url> {
    let url = Url::parse(text).ok().filter(|url| url.as_str().len() <= MAX_LENGTH)?;
    let is_public = match url.host()? {
        Host::Domain(_) => true,
        Host::Ipv4(address) => is_public(address.into()),
        Host::Ipv6(address) => is_public(address.into()),
    };
    let is_allowed = match url.scheme() {
        "https" => is_public || allows_private,
        "http" => allows_private,
        _ => false,
    };
    (is_allowed && url.username().is_empty() && url.password().is_none()).then_some(url)
}

/// Resolves names for the very connection that is then made, so a name cannot change its answer in between.
struct PublicHosts;

impl Resolve for PublicHosts {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found: Vec<SocketAddr> = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            if !found.iter().all(|address| is_public(address.ip())) {
                return Err("the host is not public".into());
            }
            Ok(Box::new(found.into_iter()) as Addrs)
        })
    }
}

fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => is_public_v4(address),
        IpAddr::V6(address) => is_public_v6(address),
    }
}

fn is_public_v4(address: Ipv4Addr) -> bool {
    let is_special = matches!(
        address.octets(),
        // This network, carriers' NAT, protocols' own, 6to4 relays, benchmarks, multicast and reserved.
        [0, ..]
            | [100, 64..=127, ..]
            | [192, 0, 0, _]
            | [192, 88, 99, _]
            | [198, 18..=19, ..]
            | [224..=255, ..]
    );
    !(is_special
        || address.is_private()
        || address.is_loopback()
        || address.is_link_local()
        || address.is_documentation())
}

fn is_public_v6(address: Ipv6Addr) -> bool {
    match address.segments() {
        // NAT64, through which a host with no IPv4 reaches the address in the last 32 bits.
        [0x64, 0xff9b, 0, 0, 0, 0, ..] => is_public_v4(Ipv4Addr::from_bits(address.to_bits() as u32)),
        // Teredo and protocols' own, documentation, and 6to4.
        [0x2001, ..=0x1ff | 0xdb8, ..] | [0x3fff, ..=0xfff, ..] | [0x2002, ..] => false,
        [first, ..] => (0x2000..=0x3fff).contains(&first),
    }
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn only_public_https_endpoints_are_accepted() {
        for host in ["push.example.org", "8.8.8.8", "100.128.0.1", "[2606:4700::1]", "[64:ff9b::808:808]"] {
            assert!(parse(&format!("https://{host}/a"), false).is_some(), "{host}");
            assert!(parse(&format!("http://{host}/a"), false).is_none(), "{host}");
        }
        let private = "127.0.0.1 127.1 2130706433 0x7f.1 0.0.0.0 10.0.0.1 172.16.0.1 192.168.1.1 169.254.0.1 \
                       100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255 [::1] [::] [::ffff:127.0.0.1] [fe80::1] \
                       [fd00::1] [ff02::1] [64:ff9b::a00:1] [2002:a00:1::] [2001::1] user@push.example.org";
        for host in private.split(' ') {
            assert!(parse(&format!("https://{host}/a"), false).is_none(), "{host}");
        }
        assert!(parse("http://127.0.0.1:8000/a", true).is_some());
        assert!(parse("file:///a", true).is_none());
    }
}
