//! Keys as a player would name them.

use std::cell::RefCell;

use js_sys::{Function, Map, Promise, Reflect};
use maud::{Markup, html};
use wasm_bindgen::{JsCast, JsValue};

use crate::{browser::dom, input::Action, saves::Settings, t};

thread_local! {
    static LAYOUT: RefCell<Option<Map>> = const { RefCell::new(None) };
}

/// Asks what is printed on each key, so that AZERTY shows Z where QWERTY has W. Not every browser tells.
pub async fn learn_layout() -> Result<(), JsValue> {
    let keyboard = Reflect::get(&dom::window().navigator(), &"keyboard".into())?;
    let ask: Function = Reflect::get(&keyboard, &"getLayoutMap".into())?.dyn_into()?;
    LAYOUT.set(Some(ask.call0(&keyboard)?.unchecked_into::<Promise>().await?.unchecked_into()));
    Ok(())
}

/// The label of the key at a physical position.
pub fn label(code: &str) -> String {
    let printed = LAYOUT.with_borrow(|layout| layout.as_ref()?.get(&code.into()).as_string());
    printed.map(|printed| printed.to_uppercase()).unwrap_or_else(|| match code {
        "Space" => t!("key-space"),
        "ArrowUp" => "↑".into(),
        "ArrowDown" => "↓".into(),
        "ArrowLeft" => "←".into(),
        "ArrowRight" => "→".into(),
        "Escape" => "Esc".into(),
        "ShiftLeft" => "Shift".into(),
        "ShiftRight" => "R Shift".into(),
        "Backspace" => "⌫".into(),
        _ => code.trim_start_matches("Key").trim_start_matches("Digit").into(),
    })
}

/// An action's first key.
pub fn cap(action: &Action, settings: &Settings) -> Markup {
    html! { @if let Some(code) = action.bound_keys(settings).first() { kbd { (label(code)) } } }
}
