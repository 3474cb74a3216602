//! Who is asking, and how often they may. Each server counts for itself.

use std::{
    hash::Hash,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::Once,
};

use axum::http::HeaderMap;
use dayseed_api::ErrorCode;
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use ipnet::IpNet;

use crate::{
    failure::{Answer, Failure},
    secrets,
};

pub struct Limit<Key: Hash + Eq + Clone> {
    what: &'static str,
    counts: DefaultKeyedRateLimiter<Key>,
}

impl<Key: Hash + Eq + Clone> Limit<Key> {
    fn new(what: &'static str, at_once: u32, a_minute: u32, scale: NonZeroU32) -> Self {
        let scaled =
            |count| scale.saturating_mul(NonZeroU32::new(count).expect("limits are not 0"));
        let quota = Quota::per_minute(scaled(a_minute)).allow_burst(scaled(at_once));
        Self { what, counts: DefaultKeyedRateLimiter::keyed(quota) }
    }

    pub fn check(&self, key: &Key) -> Answer<()> {
        self.counts.check_key(key).map_err(|refusal| {
            let wait = refusal.wait_time_from(self.counts.clock().now());
            let message = format!("too many {}; slow down", self.what);
            Failure::new(ErrorCode::RateLimited, message).retry_after(wait)
        })
    }

    fn forget_idle(&self) {
        self.counts.retain_recent();
        self.counts.shrink_to_fit();
    }
}

pub struct Limits {
    pub by_token: Limit<secrets::Hash>,
    pub by_address: Limit<IpAddr>,
    pub new_players: Limit<IpAddr>,
    pub new_rooms: Limit<IpAddr>,
    pub new_codes: Limit<String>,
    pub code_attempts: Limit<IpAddr>,
    trusted_proxies: Vec<IpNet>,
    warning: Once,
}

impl Limits {
    /// The limits by address leave room for a school behind one, all starting in the same minute.
    pub fn new(scale: NonZeroU32, trusted_proxies: Vec<IpNet>) -> Self {
        Self {
            by_token: Limit::new("requests with this token", 300, 300, scale),
            by_address: Limit::new("requests from this address", 6000, 12_000, scale),
            new_players: Limit::new("new players from this address", 600, 30, scale),
            new_rooms: Limit::new("new rooms from this address", 200, 10, scale),
            new_codes: Limit::new("device codes for this player", 10, 1, scale),
            code_attempts: Limit::new("device codes tried from this address", 60, 10, scale),
            trusted_proxies,
            warning: Once::new(),
        }
    }

    pub fn forget_idle(&self) {
        self.by_token.forget_idle();
        self.by_address.forget_idle();
        self.new_players.forget_idle();
        self.new_rooms.forget_idle();
        self.new_codes.forget_idle();
        self.code_attempts.forget_idle();
    }

    /// The address that a request counts against: the nearest one that is not a trusted proxy.
    pub fn address_of(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let trusted =
            |address: &IpAddr| self.trusted_proxies.iter().any(|net| net.contains(address));
        let mut address = peer.to_canonical();
        let forwarded = headers.get_all("x-forwarded-for");
        if !trusted(&address) && forwarded.iter().next().is_some() {
            self.warning.call_once(|| {
                tracing::warn!(
                    "ignoring X-Forwarded-For from {address}; if that is your proxy, name it with \
                     --trusted-proxy, or all players share one rate limit"
                );
            });
        }
        // Each proxy appends its peer, so only the end of the list can be believed.
        let lines = forwarded.iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        while trusted(&address)
            && let Some(hop) = hops.next().and_then(read_hop)
        {
            address = hop.to_canonical();
        }
        match address {
            // One household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }
}

fn read_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}
