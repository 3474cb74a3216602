//! Dayseed's HTTP server: pages, verification, boards and storage.

mod clock;
mod site;

use std::{io, net::SocketAddr, sync::Arc};

use axum::{
    Json, Router,
    http::{HeaderMap, StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
pub use clock::Clock;
use dayseed_api::Today;
use dayseed_core::{Day, Ruleset};
pub use site::Files;
use tokio::net::TcpListener;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; form-action 'self'; \
    frame-ancestors 'self'";

/// How to run a server.
pub struct Config {
    /// The address to listen on.
    pub bind: SocketAddr,
    /// The browser client.
    pub site: Files,
    /// Where the time comes from.
    pub clock: Clock,
}

/// A server that is listening.
pub struct Server {
    listener: TcpListener,
    router: Router,
}

impl Server {
    /// Starts to listen.
    pub async fn bind(Config { bind, site, clock }: Config) -> io::Result<Self> {
        let site = Arc::new(site::Site::new(site));
        let today = async move || {
            let now = clock.now();
            let date = Day::at(now);
            let seconds_left = (date.ends_at() - now) as u32;
            Json(Today { date, ruleset: Ruleset::for_day(date).number(), seconds_left })
        };
        let file = async move |uri: Uri, headers: HeaderMap| {
            site.get(uri.path(), &headers).ok_or((StatusCode::NOT_FOUND, "Not found\n"))
        };
        let router = Router::new()
            .route("/api/v1/today", get(today))
            .route("/healthz", get("ok\n"))
            .fallback(get(file))
            .layer(map_response(async |response: Response| {
                ([(header::CONTENT_SECURITY_POLICY, POLICY)], response).into_response()
            }));
        Ok(Self { listener: TcpListener::bind(bind).await?, router })
    }

    /// The address that it listens on.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Answers requests.
    pub async fn run(self) -> io::Result<()> {
        axum::serve(self.listener, self.router).await
    }
}
