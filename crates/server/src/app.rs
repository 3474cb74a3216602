//! What the requests of one server share.

use std::{
    net::SocketAddr,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use dayseed_core::Day;
use dayseed_games::Games;
use quick_cache::sync::Cache;

use crate::{
    Clock, Config, PublicUrl, StoreError,
    levels::Levels,
    limits::Limits,
    metrics::Metrics,
    relay::Relay,
    site::Site,
    store::{Intake, Store},
};

const UPKEEP_INTERVAL: Duration = Duration::from_secs(60);

pub struct App {
    pub clock: Clock,
    pub games: Games,
    pub site: Site,
    pub store: Store,
    pub intake: Intake,
    pub levels: Levels,
    pub limits: Limits,
    pub metrics: Metrics,
    pub relay: Relay,
    pub public_url: Option<PublicUrl>,
    /// The public URL, or else the address that the server listens on; never a `Host` header.
    pub base_url: String,
    /// Set when the database fails a request, until the health check has seen it take a write.
    pub database_suspect: AtomicBool,
    rulesets: Cache<Day, u32>,
}

impl App {
    pub fn new(config: Config, store: Store, address: SocketAddr) -> Self {
        let base_url = config.public_url.as_ref().map(|url| url.base().into());
        Self {
            clock: config.clock,
            games: config.games,
            site: Site::new(config.site),
            intake: Intake::start(store.clone()),
            store,
            levels: Levels::new(config.games),
            limits: Limits::new(config.rate_limit_scale, config.trusted_proxies),
            metrics: Metrics::new(),
            relay: Relay::default(),
            public_url: config.public_url,
            base_url: base_url.unwrap_or_else(|| format!("http://{address}")),
            database_suspect: AtomicBool::new(false),
            rulesets: Cache::new(32),
        }
    }

    /// What comes before `/` in a link to this site.
    pub fn prefix(&self) -> &str {
        self.public_url.as_ref().map_or("", PublicUrl::prefix)
    }

    /// The ruleset of a day whose boards are open.
    pub async fn ruleset_of(&self, day: Day) -> Result<u32, StoreError> {
        if let Some(ruleset) = self.rulesets.get(&day) {
            return Ok(ruleset);
        }
        let ruleset = self.store.open_day(day).await?;
        self.rulesets.insert(day, ruleset);
        Ok(ruleset)
    }

    /// Opens each day and prunes closed boards, for ever. Every server does; it does no harm twice.
    pub async fn keep_up(self: Arc<Self>) {
        loop {
            tokio::time::sleep(UPKEEP_INTERVAL).await;
            self.limits.forget_idle();
            let now = self.clock.now();
            self.relay.forget_closed(now);
            let work = async {
                self.ruleset_of(Day::at(now)).await?;
                self.store.prune(now).await
            };
            match work.await {
                Ok(0) => {}
                Ok(runs) => tracing::info!(runs, "pruned beaten runs of closed boards"),
                Err(error) => tracing::error!(%error, "the database failed"),
            }
        }
    }
}
