//! Listening, and stopping cleanly.

use std::{io, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo, serve::Listener};
use dayseed_core::Day;
use hyper::{Request, server::conn::http1, service::Service, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, sync::watch, task::JoinSet, time::timeout};

use crate::{Config, Database, StoreError, app::App, http, store::Store};

/// How long a connection may idle or dawdle over its headers: longer than a proxy's usual 60 s, so
/// that the proxy is the one to close it.
const HEADER_TIMEOUT: Duration = Duration::from_secs(75);
/// How long requests in progress get to finish after a stop.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(10);

/// Why a server did not start.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot open the database {0}: {1}")]
    Database(Box<Database>, StoreError),
}

/// A server that has its ports and its database.
pub struct Server {
    app: Arc<App>,
    site: Port,
    metrics: Option<Port>,
}

impl Server {
    /// Starts to listen, and creates or migrates the database.
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        let site = Port::open(config.bind).await?;
        let metrics = match config.metrics_bind {
            Some(address) => Some(Port::open(address).await?),
            None => None,
        };
        let database = Box::new(config.database.clone());
        let app = async {
            let store = Store::create(&config.database).await?;
            let app = App::new(config, store, site.address);
            app.ruleset_of(Day::at(app.clock.now())).await?;
            Ok(Arc::new(app))
        };
        let app = app.await.map_err(|error| StartError::Database(database, error))?;
        Ok(Self { app, site, metrics })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.site.address
    }

    /// The address that it serves metrics on.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics.as_ref().map(|port| port.address)
    }

    /// Answers requests until `stop`, then finishes those in progress and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { app, site, metrics } = self;
        // Each connection holds a receiver, so the channel closes when the last one ends.
        let (stopping, stopped) = watch::channel(());
        let mut tasks = JoinSet::new();
        if let Some(port) = metrics {
            tasks.spawn(port.serve(http::metrics_router(app.clone()), stopped.clone()));
        }
        tasks.spawn(site.serve(http::router(app.clone()), stopped));
        tasks.spawn(app.clone().keep_up());
        stop.await;
        tasks.shutdown().await;
        stopping.send_replace(());
        let drain = async {
            stopping.closed().await;
            app.store.close().await;
        };
        if timeout(DRAIN_TIMEOUT, drain).await.is_err() {
            tracing::warn!("stopped with requests still in progress");
        }
    }
}

struct Port {
    listener: TcpListener,
    address: SocketAddr,
}

impl Port {
    async fn open(address: SocketAddr) -> Result<Self, StartError> {
        let port = TcpListener::bind(address)
            .await
            .and_then(|listener| listener.local_addr().map(|address| Self { listener, address }));
        port.map_err(|error| StartError::Listen(address, error))
    }

    /// `axum::serve` has no timeout, so a silent client would hold its connection for ever.
    async fn serve(mut self, router: Router, stopped: watch::Receiver<()>) {
        let router = TowerToHyperService::new(router);
        loop {
            let (stream, peer) = Listener::accept(&mut self.listener).await;
            stream.set_nodelay(true).ok();
            let (router, mut stopped) = (router.clone(), stopped.clone());
            let service = service_fn(move |mut request: Request<_>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                router.call(request)
            });
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADER_TIMEOUT)
                .serve_connection(TokioIo::new(stream), service)
                .with_upgrades();
            tokio::spawn(async move {
                let mut connection = pin!(connection);
                tokio::select! {
                    _ = &mut connection => return,
                    _ = stopped.changed() => connection.as_mut().graceful_shutdown(),
                }
                connection.await.ok();
            });
        }
    }
}
