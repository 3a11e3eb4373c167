//! The server answers the pages of this room's apps, and no web site.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use axum::http::{HeaderMap, HeaderName, header};

/// Where the page that makes a request came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Here,
    /// Another address in the room, as when its table has moved here.
    Nearby,
}

/// The address in `ADDRESS:PORT`, if it is in numbers or `localhost`. Any other name could belong to a web site
/// that has pointed it at this device (DNS rebinding).
fn address_in(authority: &str) -> Option<IpAddr> {
    let name = match authority.rsplit_once(':') {
        Some((name, port)) if port.bytes().all(|b| b.is_ascii_digit()) && port.parse::<u16>().is_ok() => name,
        _ => authority,
    };
    match name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(address) => address.parse::<Ipv6Addr>().ok().map(IpAddr::from),
        None if name == "localhost" => Some(Ipv4Addr::LOCALHOST.into()),
        None => name.parse::<Ipv4Addr>().ok().map(IpAddr::from),
    }
}

pub(crate) fn trusted_host(headers: &HeaderMap) -> Option<&str> {
    only(headers, header::HOST).filter(|host| address_in(host).is_some())
}

/// Browsers let any site open a WebSocket or post to anywhere, but always say which site it was. Whoever serves
/// a page at a nearby address gains nothing by it, since they can reach this device themselves.
pub(crate) fn trusted_origin(headers: &HeaderMap, is_nearby: impl Fn(IpAddr) -> bool) -> Option<Origin> {
    let origin = only(headers, header::ORIGIN)?.strip_prefix("http://")?;
    if origin == trusted_host(headers)? {
        return Some(Origin::Here);
    }
    is_nearby(address_in(origin)?).then_some(Origin::Nearby)
}

fn only(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    let mut values = headers.get_all(name).into_iter();
    values.next().filter(|_| values.next().is_none())?.to_str().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(hosts: &[&str], origins: &[&str]) -> HeaderMap {
        let hosts = hosts.iter().map(|host| (header::HOST, host.parse().unwrap()));
        hosts.chain(origins.iter().map(|origin| (header::ORIGIN, origin.parse().unwrap()))).collect()
    }

    #[test]
    fn a_host_is_an_address_and_never_a_name() {
        for host in ["192.168.1.7:47913", "10.0.0.1", "[fd00::1]:8", "[::1]", "localhost:47913"] {
            assert_eq!(trusted_host(&headers(&[host], &[])), Some(host));
        }
        for host in [
            "",
            "cards.example",
            "10.0.0.1.cards.example:80",
            "localhost.cards.example",
            "cards.example@10.0.0.1",
            "10.0.0.1:80; script-src *",
            "10.0.0.1:+80",
            "10.0.0.1:99999",
            "[cards.example]:80",
            "::1",
        ] {
            assert_eq!(trusted_host(&headers(&[host], &[])), None, "{host}");
        }
        assert_eq!(trusted_host(&headers(&[], &[])), None);
        assert_eq!(trusted_host(&headers(&["10.0.0.1", "cards.example"], &[])), None);
    }

    #[test]
    fn the_origin_is_the_host_itself_or_a_nearby_address() {
        let is_nearby = |address| matches!(address, IpAddr::V4(address) if address.is_private());
        let judged = |host, origins| trusted_origin(&headers(&[host], origins), is_nearby);
        assert_eq!(judged("10.0.0.1:80", &["http://10.0.0.1:80"]), Some(Origin::Here));
        assert_eq!(judged("10.0.0.1:80", &["http://10.0.0.2:81"]), Some(Origin::Nearby));
        for origin in
            [&["null"], &["http://203.0.113.9"], &["https://10.0.0.1:80"], &["http://10.0.0.1:80.example"]]
        {
            assert_eq!(judged("10.0.0.1:80", origin), None, "{origin:?}");
        }
        assert_eq!(judged("10.0.0.1:80", &[]), None);
        assert_eq!(judged("cards.example", &["http://cards.example"]), None);
        assert_eq!(judged("cards.example", &["http://10.0.0.2"]), None);
    }
}
