//! A client that leaves as much of the machine as it can to the server.

use std::{fmt, net::SocketAddr, time::Duration};

use axum::body::{Body, Bytes, to_bytes};
use dayseed_api::Credentials;
use hyper::{Request, client::conn::http1};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;

pub struct Connection(http1::SendRequest<Body>);

impl Connection {
    pub async fn to(address: SocketAddr) -> Self {
        let stream = tokio::net::TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (sender, driver) = http1::handshake(TokioIo::new(stream)).await.unwrap();
        tokio::spawn(driver);
        Self(sender)
    }

    async fn send(&mut self, method: &str, path: &str, token: &str, body: Vec<u8>) -> Bytes {
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header("host", "localhost")
            .header("content-type", "application/json")
            .header("authorization", format!("Bearer {token}"));
        self.0.ready().await.unwrap();
        let response = self.0.send_request(request.body(body.into()).unwrap()).await.unwrap();
        let status = response.status();
        let body = to_bytes(Body::new(response.into_body()), usize::MAX).await.unwrap();
        assert!(status.is_success(), "{status} {body:?}");
        body
    }

    pub async fn get<T: DeserializeOwned>(&mut self, path: &str, token: &str) -> T {
        serde_json::from_slice(&self.send("GET", path, token, Vec::new()).await).unwrap()
    }

    pub async fn post(&mut self, path: &str, token: &str, body: Vec<u8>) -> Bytes {
        self.send("POST", path, token, body).await
    }

    /// Makes a player, and returns their token.
    pub async fn player(&mut self, name: &str) -> String {
        let naming = serde_json::json!({ "name": name }).to_string();
        let answer = self.post("/api/v1/players", "", naming.into()).await;
        serde_json::from_slice::<Credentials>(&answer).unwrap().token
    }
}

pub struct Times(Vec<Duration>);

impl Times {
    pub fn new(mut times: Vec<Duration>) -> Self {
        times.sort();
        Self(times)
    }

    pub fn percentile_ms(&self, percent: usize) -> f64 {
        self.0[self.0.len() * percent / 100].as_secs_f64() * 1e3
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "median {:6.2} ms, p99 {:6.2} ms", self.percentile_ms(50), self.percentile_ms(99))
    }
}
