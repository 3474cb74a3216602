//! A WebSocket to this site's own server, for binary messages.

use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, Event, EventTarget, MessageEvent, WebSocket};

use super::site;

/// Closes when it is dropped.
pub struct Socket(WebSocket);

impl Socket {
    /// `path` is under `/api/v1`.
    pub fn open(path: &str) -> Option<Self> {
        let socket =
            WebSocket::new(&site::url(&format!("api/v1/{path}")).replacen("http", "ws", 1)).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        Some(Self(socket))
    }

    /// Where its `open`, `message` and `close` events fire.
    pub fn target(&self) -> &EventTarget {
        &self.0
    }

    /// An earlier socket's events can still arrive after it has been replaced.
    pub fn is_source_of(&self, event: &Event) -> bool {
        event.target().as_ref() == Some(self.target())
    }

    pub fn send(&self, bytes: &[u8]) {
        if self.0.ready_state() == WebSocket::OPEN {
            self.0.send_with_u8_array(bytes).ok();
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.close().ok();
    }
}

/// The bytes of a `message` event.
pub fn bytes(event: &Event) -> Option<Vec<u8>> {
    let buffer: ArrayBuffer = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
