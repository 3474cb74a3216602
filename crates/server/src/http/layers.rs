//! What happens around every request.

use std::{
    net::{IpAddr, SocketAddr},
    sync::atomic::Ordering::Relaxed,
    time::{Duration, Instant},
};

use axum::{
    body::{Body, to_bytes},
    extract::{ConnectInfo, MatchedPath, Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::Response,
};
use dayseed_api::ErrorCode;
use dayseed_core::Replay;
use tokio::time::timeout;

use super::{Shared, extract::bearer};
use crate::{
    failure::{Answer, Failure},
    secrets,
};

/// Long enough for the largest replay on a very poor connection.
const BODY_TIMEOUT: Duration = Duration::from_secs(60);
/// How long a client waits for a database that neither answers nor fails.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(15);

const CONTENT_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; form-action 'self'; \
    frame-ancestors 'self'";

/// The address that a request counts against.
#[derive(Clone, Copy)]
pub struct Address(pub IpAddr);

/// Adds the headers that every answer has, and logs and counts it.
pub async fn observe(State(app): Shared, request: Request, next: Next) -> Response {
    let (started, method) = (Instant::now(), request.method().clone());
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let route = matched.as_ref().map_or("site", MatchedPath::as_str);
    let mut response = next.run(request).await;

    let (status, took) = (response.status().as_u16(), started.elapsed());
    let code = response.extensions().get::<ErrorCode>();
    if code == Some(&ErrorCode::Unavailable) {
        app.database_suspect.store(true, Relaxed);
    }
    app.metrics.count_request(route, status, took);
    tracing::debug!(%method, route, status, ?code, ms = took.as_secs_f64() * 1e3, "answered");

    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// By token first, so that one noisy player does not use up their classroom's share.
pub async fn limit(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    if let Some(token) = bearer(request.headers()) {
        app.limits.by_token.check(&secrets::hash(token))?;
    }
    let address = app.limits.address_of(peer.ip(), request.headers());
    app.limits.by_address.check(&address)?;
    request.extensions_mut().insert(Address(address));
    Ok(next.run(request).await)
}

/// Reads the body, then runs the handler to its end in a task of its own. A client that hangs up
/// cannot then cancel it half-way through a transaction, and a panic costs one request.
pub async fn finish(request: Request, next: Next) -> Answer<Response> {
    let (parts, body) = request.into_parts();
    // A body that broke off is worth sending again, unlike one that is too large.
    let broken = || Failure::new(ErrorCode::Interrupted, "the request's body did not arrive");
    let read = timeout(BODY_TIMEOUT, to_bytes(body, Replay::MAX_BYTES)).await;
    let body = read.map_err(|_| broken())?.map_err(|error| {
        if error.into_inner().is::<http_body_util::LengthLimitError>() {
            Failure::new(ErrorCode::TooLarge, "the body is larger than the limit of 64 KiB")
        } else {
            broken()
        }
    })?;
    let handler = tokio::spawn(next.run(Request::from_parts(parts, Body::from(body))));
    Ok(timeout(ANSWER_TIMEOUT, handler).await.map_err(|_| Failure::unavailable())??)
}
