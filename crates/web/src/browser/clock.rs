//! The time of day. The server's clock decides it; the device's serves when there is no server.

use std::cell::Cell;

use dayseed_api::Today;
use dayseed_core::{Day, Ruleset};
use js_sys::{Date, Promise};
use wasm_bindgen::UnwrapThrowExt;

use super::{dom, http::Request, site};

/// The longest that the first frame waits for the server's day.
const PATIENCE_MS: u32 = 1500;

thread_local! {
    /// Seconds to add to the device's clock.
    static CORRECTION: Cell<i64> = const { Cell::new(0) };
}

/// Milliseconds on the clock that stamps events and frames.
pub fn milliseconds() -> f64 {
    dom::window().performance().unwrap_throw().now()
}

pub fn unix_seconds() -> i64 {
    (Date::now() / 1000.0) as i64 + CORRECTION.get()
}

pub fn today() -> Day {
    Day::at(unix_seconds())
}

/// Sets the clock by the server's. Returns false if the server's rules are newer than this program's.
pub async fn synchronise() -> bool {
    if !site::has_server() || !dom::window().navigator().on_line() {
        return true;
    }
    let Ok(server) = Request::get("today").give_up_after(PATIENCE_MS).answer::<Today>().await
    else {
        return true;
    };
    CORRECTION.set(
        CORRECTION.get() + server.date.ends_at() - i64::from(server.seconds_left) - unix_seconds(),
    );
    Ruleset::try_from(server.ruleset).is_ok()
}

pub async fn sleep(milliseconds: i32) {
    let timer = Promise::new(&mut |wake, _| {
        dom::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&wake, milliseconds)
            .ok();
    });
    timer.await.ok();
}

/// Writes a moment as the browser would for the page's language. `options` are `Intl.DateTimeFormat`'s.
pub fn format(unix_seconds: i64, options: &[(&str, &str)]) -> String {
    let object = js_sys::Object::new();
    for &(name, value) in options {
        js_sys::Reflect::set(&object, &name.into(), &value.into()).ok();
    }
    let moment = Date::new(&(unix_seconds as f64 * 1000.0).into());
    // The browser's own variant of the language knows whether clocks there count to 12 or to 24.
    let language = dom::element("html").lang();
    let own =
        dom::window().navigator().language().filter(|own| own.split('-').next() == Some(&language));
    // A browser can report a tag that `Intl` would throw on, such as `en-US@posix`.
    let own =
        own.filter(|own| own.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'));
    moment.to_locale_string(&own.unwrap_or(language), &object).into()
}

/// Writes a day with `options`. A day is the same in every time zone.
pub fn format_day(day: Day, options: &[(&str, &str)]) -> String {
    format(day.starts_at(), &[options, &[("timeZone", "UTC")]].concat())
}

/// A number that differs from call to call, for free seeds and for spreading out retries.
pub fn entropy() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}
