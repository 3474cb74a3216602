//! The cave, and the home page, which thereby fetches the cave before anyone asks for it.

use dayseed_web::{browser::site, cave::CaveScene, home, shell};
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {
    dayseed_web::text::use_parts(&[dayseed_words::COMMON, dayseed_words::CAVE]);
    match site::page().as_str() {
        "index" => wasm_bindgen_futures::spawn_local(home::open()),
        _ => wasm_bindgen_futures::spawn_local(shell::open::<CaveScene>()),
    }
}

/// See [`shell::check_replay`].
#[wasm_bindgen(js_name = checkReplay)]
pub fn check_replay(bytes: &[u8]) -> Result<String, String> {
    shell::check_replay::<dayseed_cave::Cave>(bytes)
}
