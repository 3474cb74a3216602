//! The routes.

mod boards;
mod extract;
mod layers;
mod players;
mod rooms;
mod runs;
mod share_page;

use std::sync::{Arc, atomic::Ordering::Relaxed};

use axum::{
    Json, Router,
    extract::{Request, State},
    http::{Method, StatusCode, header},
    middleware::{from_fn, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::get,
};
use dayseed_api::{ErrorCode, Problem};
use tower_http::compression::{
    CompressionLayer, CompressionLevel, DefaultPredicate, Predicate, predicate::SizeAbove,
};
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    app::App,
    failure::{Answer, Failure},
    metrics::Metrics,
};

type Shared = State<Arc<App>>;

/// An answer that fits one packet gains nothing from compression.
const COMPRESS_ABOVE_BYTES: u16 = 1024;

#[derive(OpenApi)]
#[openapi(info(title = "Dayseed", description = "Daily boards on which every score is replayed."))]
struct Document;

pub fn router(app: Arc<App>) -> Router {
    let limited = OpenApiRouter::new()
        .routes(routes!(players::create))
        .routes(routes!(players::restore))
        .routes(routes!(players::me, players::rename, players::delete))
        .routes(routes!(players::new_code))
        .routes(routes!(players::redeem))
        .routes(routes!(runs::submit))
        .routes(routes!(runs::facts, runs::delete))
        .routes(routes!(runs::share))
        .routes(routes!(runs::ghost))
        .routes(routes!(runs::card))
        .routes(routes!(runs::replay))
        .routes(routes!(boards::board))
        .routes(routes!(rooms::open))
        .routes(routes!(rooms::join))
        .route("/r/{id}", get(share_page::page))
        .layer(from_fn_with_state(app.clone(), layers::limit));
    let (api, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .merge(limited)
        .routes(routes!(boards::today))
        .routes(routes!(health))
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);

    let worthwhile = DefaultPredicate::new().and(SizeAbove::new(COMPRESS_ABOVE_BYTES.into()));
    api.route("/api/openapi.json", get(Json(serde_json::json!(document))))
        .method_not_allowed_fallback(async |method: Method| {
            Failure::new(ErrorCode::MethodNotAllowed, format!("this path does not take {method}"))
        })
        .layer(from_fn(layers::finish))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest).compress_when(worthwhile))
        .route(share_page::STYLE_PATH, get(share_page::style))
        .fallback(file)
        .layer(from_fn_with_state(app.clone(), layers::observe))
        .with_state(app)
}

pub fn metrics_router(app: Arc<App>) -> Router {
    let metrics = async move || ([(header::CONTENT_TYPE, Metrics::MEDIA_TYPE)], app.metrics.text());
    Router::new().route("/metrics", get(metrics))
}

async fn file(State(app): Shared, request: Request) -> Response {
    let (path, method) = (request.uri().path(), request.method());
    if path.starts_with("/api/") {
        let message = "there is no such path; /api/openapi.json lists them";
        return Failure::new(ErrorCode::NotFound, message).into_response();
    }
    match app.site.get(path, request.headers()) {
        Some(file) if matches!(*method, Method::GET | Method::HEAD) => file,
        Some(_) => (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET,HEAD")]).into_response(),
        None => (StatusCode::NOT_FOUND, "Not found\n").into_response(),
    }
}

/// Whether the database works
#[utoipa::path(get, path = "/healthz", responses(
    (status = OK, body = String), (status = SERVICE_UNAVAILABLE, body = Problem)))]
async fn health(State(app): Shared) -> Answer<&'static str> {
    app.store.check_reads().await?;
    // A full disk still reads well.
    if app.database_suspect.load(Relaxed) {
        app.store.check_writes().await?;
        app.database_suspect.store(false, Relaxed);
    }
    Ok("ok\n")
}
