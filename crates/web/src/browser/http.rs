//! Requests to this site's own server.

use dayseed_api::{ErrorCode, Problem};
use js_sys::Uint8Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use super::{dom, site};

pub struct Request {
    path: String,
    options: RequestInit,
    headers: Headers,
    patience_ms: u32,
}

impl Request {
    /// `path` is under `/api/v1`.
    pub fn new(method: &str, path: &str) -> Self {
        let options = RequestInit::new();
        options.set_method(method);
        Self {
            path: path.into(),
            options,
            headers: js_sys::Object::new().unchecked_into(),
            patience_ms: 15_000,
        }
    }

    pub fn get(path: &str) -> Self {
        Self::new("GET", path)
    }

    pub fn post(path: &str) -> Self {
        Self::new("POST", path)
    }

    fn header(self, name: &str, value: &str) -> Self {
        js_sys::Reflect::set(&self.headers, &name.into(), &value.into()).ok();
        self
    }

    pub fn token(self, token: &str) -> Self {
        self.header("Authorization", &format!("Bearer {token}"))
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        self.options.set_body(&serde_json::to_string(body).unwrap_or_default().into());
        self.header("Content-Type", "application/json")
    }

    pub fn bytes(self, body: &[u8]) -> Self {
        self.options.set_body(&Uint8Array::from(body));
        self.header("Content-Type", "application/octet-stream")
    }

    pub fn give_up_after(self, patience_ms: u32) -> Self {
        Self { patience_ms, ..self }
    }

    /// The answer's body. No answer, or one that is not Dayseed's own, is [`ErrorCode::Unavailable`].
    pub async fn send(self) -> Result<Vec<u8>, ErrorCode> {
        match self.exchange().await {
            Ok((true, body)) => Ok(body),
            Ok((false, body)) => Err(parse::<Problem>(&body)?.code),
            Err(_) => Err(ErrorCode::Unavailable),
        }
    }

    pub async fn answer<T: DeserializeOwned>(self) -> Result<T, ErrorCode> {
        parse(&self.send().await?)
    }

    async fn exchange(self) -> Result<(bool, Vec<u8>), JsValue> {
        self.options.set_headers(&self.headers);
        self.options.set_signal(Some(&AbortSignal::timeout_with_u32(self.patience_ms)));
        let url = site::url(&format!("api/v1/{}", self.path));
        let response: Response =
            dom::window().fetch_with_str_and_init(&url, &self.options).await?.unchecked_into();
        Ok((response.ok(), Uint8Array::new(&response.array_buffer()?.await?).to_vec()))
    }
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, ErrorCode> {
    crate::saves::from_json(body).ok_or(ErrorCode::Unavailable)
}
